"""One machine's draft, what the referee says of it, and the moves that a click can give it."""

from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import asdict

from tachiai.core.events import Data
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit import Unit
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.preview import PlanPreview, placings_of
from tachiai.games.mecha.rules.attack_odds import AttackOdds
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.space_routes import Route
from tachiai.games.mecha.view import BattleView, MachineView
from tachiai.games.mecha.web.attacks import AttackOptions
from tachiai.games.mecha.web.reach import Reach, Surveyor
from tachiai.games.mecha.web.remotes import RemoteDraft, remotes_in, sent_at_the_enemy
from tachiai.games.mecha.web.special_equipment import key_in_form
from tachiai.text import Name


@dataclass(frozen=True, eq=False)
class MachineDraft:
    """It is equal only to itself. One is kept for as long as neither the battle nor its plan changes."""

    id: str
    view: BattleView
    written: Data
    preview: PlanPreview
    """Without its arc and its routes, which are found only for a plan that is on a page."""
    surveyor: Surveyor

    @property
    def machine(self) -> MachineView:
        return self.view.machines[self.id]

    @property
    def unit(self) -> Unit:
        """In the form that the draft ends in."""
        return self.view.units[self.unit_key]

    @property
    def unit_key(self) -> str:
        return key_in_form(self.machine, self.preview.form)

    @property
    def unit_with_hands(self) -> Unit:
        """The form in which the draft's swaps are made."""
        return self.unit if self.machine.state.form == "ma" else self.view.units[self.machine.unit]

    @property
    def is_airborne(self) -> bool:
        building = self.view.buildings.get(self.preview.hex)
        return self.preview.altitude > (building.height if building and not building.fallen else 0)

    @cached_property
    def draft(self) -> Plan:
        """As it is written. The preview's plan is filled in."""
        return typed(self.written, Plan)

    @cached_property
    def enemies(self) -> dict[str, MachineView]:
        machines = self.view.machines.items()
        return {name: each for name, each in machines if each.side != self.machine.side and each.state.active}

    @property
    def nearest_enemy(self) -> MachineView | None:
        """Once the draft has moved and the enemies have coasted."""
        return min(self.enemies.values(), key=lambda each: hexes.distance(self.preview.hex, each.drift), default=None)

    @property
    def is_turned_by_choice(self) -> bool:
        """Whether it ends with another facing than a click on its hex would give."""
        usual = self.reach.routes.get(self.preview.hex)
        return bool(self.draft.move) and usual is not None and self.facings.get(self.preview.facing) != usual

    @cached_property
    def allies(self) -> dict[str, MachineView]:
        machines = self.view.machines.items()
        return {name: each for name, each in machines if each.state.active and name not in (self.id, *self.enemies)}

    @cached_property
    def reach(self) -> Reach:
        """On the ground, the routes end as high as the draft does."""
        return self.surveyor.reach(self.id, self.draft, self.preview.altitude if self.is_airborne else 0)

    @cached_property
    def arc(self) -> dict[Hex, int]:
        return self.surveyor.arc(self.id, self.draft)

    @property
    def facings(self) -> dict[int, Route]:
        """The moves that end in the planned hex."""
        return self.reach.by_facing.get(self.preview.hex, {})

    @property
    def nudges(self) -> dict[int, Route | None]:
        """By direction, the move that ends one hex further that way."""
        return {way: self.reach.routes.get(hexes.shifted(self.preview.hex, step)) for way, step in hexes.STEPS.items()}

    @property
    def falling(self) -> dict[str, Name]:
        """The held weapons that the draft's transformation would lose (mecha-6-1t)."""
        if self.preview.form != "ma" or "free_hands" in self.unit.traits or "mecha-6-1t" not in self.view.amendments:
            return {}
        safe = {*self.draft.stow, *self.draft.drop, *(each.id for each in self.unit.weapons)}
        held, before = set(self.machine.state.hands.values()) - safe, self.view.units[self.machine.unit]
        return {each.id: each.name for each in before.weapons + before.melee if each.id in held}

    @cached_property
    def remotes(self) -> list[RemoteDraft]:
        if not self.preview.stores.remotes:
            return []
        places = placings_of(self.surveyor.field, self.machine.state, self.draft)
        return remotes_in(self.draft, self.preview, places, [enemy.drift for enemy in self.enemies.values()])

    def all_sent(self, weapon: str) -> Data:
        return sent_at_the_enemy([each for each in self.remotes if each.store.weapon == weapon])

    @cached_property
    def arsenal(self) -> AttackOptions:
        return AttackOptions(self.view, self.unit, self.machine.state, self.draft, self.preview, self.remotes)

    @cached_property
    def targets(self) -> list[AttackOdds]:
        """The enemies that the attack would reach, and that the plan tries to spot if it has to."""
        preview = self.preview
        is_blind_fire = preview.plan.fire is not None and preview.plan.fire.concentrated
        within_reach = [each for each in preview.prospects if each.shots or each.in_reach or each.dazzles]
        return [each for each in within_reach if is_blind_fire or each.target in preview.spotting]

    @property
    def muzzles(self) -> list[Hex]:
        """The hexes that the attack comes from."""
        fire, drones = self.preview.plan.fire, self.preview.remotes
        sources = (drones.get(shot.remote or "") for shot in fire.shots) if fire else [None]
        return list(dict.fromkeys(drone.hex if drone else self.preview.hex for drone in sources))

    def toggled(self, key: str, item: str) -> Data:
        """The edit that puts an item into one of the plan's lists, or takes it out."""
        items = getattr(self.draft, key)
        return {key: [each for each in items if each != item] if item in items else [*items, item]}

    def with_points(self, use: str, count: int) -> Data:
        points = asdict(self.preview.plan.points) | {use: count}
        return {f"pp.{key}": spent for key, spent in points.items()}
