"""One machine's draft, what the referee says of it, and the moves that a click can give it."""

from dataclasses import dataclass
from functools import cached_property

from tachiai.core.events import Data
from tachiai.games.mecha import hexes
from tachiai.games.mecha.checking import typed
from tachiai.games.mecha.content.unit import Unit
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.orders import Plan
from tachiai.games.mecha.planning.routes import Route
from tachiai.games.mecha.preview import PlanPreview
from tachiai.games.mecha.prospects import Prospect
from tachiai.games.mecha.view import BattleView, MachineView
from tachiai.web.mecha.attacks import Attack, attacks_for, most_aim, with_shots


@dataclass(frozen=True)
class Plot:
    id: str
    view: BattleView
    written: Data
    preview: PlanPreview

    @property
    def machine(self) -> MachineView:
        return self.view.machines[self.id]

    @property
    def unit(self) -> Unit:
        return self.view.units[self.machine.unit]

    @cached_property
    def draft(self) -> Plan:
        """As it is written. The preview's plan is filled in."""
        return typed(self.written, Plan)

    @cached_property
    def enemies(self) -> dict[str, MachineView]:
        machines = self.view.machines.items()
        return {name: each for name, each in machines if each.side != self.machine.side and each.state.active}

    @cached_property
    def allies(self) -> dict[str, MachineView]:
        machines = self.view.machines.items()
        return {name: each for name, each in machines if each.state.active and name not in (self.id, *self.enemies)}

    @cached_property
    def routes(self) -> dict[Hex, Route]:
        """To each hex, the cheapest move, facing the nearest enemy as well as that allows."""
        return {place: self._best(place, by_facing) for place, by_facing in (self.preview.reachable or {}).items()}

    def _best(self, place: Hex, by_facing: dict[int, Route]) -> Route:
        threats = (hexes.offset(place, enemy.drift) for enemy in self.enemies.values())
        bearing = min(threats, key=hexes.length, default=hexes.STILL)

        def cost(facing: int) -> tuple[int, int, int]:
            hour, route = hexes.hour_of(bearing, facing), by_facing[facing]
            return route.thrust, min(hour, 12 - hour), len(route.move)

        return by_facing[min(by_facing, key=cost)]

    @property
    def facings(self) -> dict[int, Route]:
        """The moves that end in the planned hex."""
        return (self.preview.reachable or {}).get(self.preview.hex, {})

    def nudged(self, direction: int) -> Route | None:
        return self.routes.get(hexes.shifted(self.preview.hex, hexes.STEPS[direction]))

    @cached_property
    def attacks(self) -> list[Attack]:
        return attacks_for(self.view, self.unit, self.draft, self.preview)

    @property
    def targets(self) -> list[Prospect]:
        """The enemies that the attack would reach, and that the plan tries to spot if it has to."""
        preview = self.preview
        is_blind_fire = preview.plan.fire is not None and preview.plan.fire.concentrated
        within_reach = [each for each in preview.prospects if each.shots or each.in_reach]
        return [each for each in within_reach if is_blind_fire or each.target in preview.spotting]

    @property
    def most_aim(self) -> int:
        return most_aim(self.view)

    def with_shots(self, count: int) -> Data:
        return with_shots(self.view, self.draft, self.preview, count)

    def toggled(self, key: str, item: str) -> Data:
        """The edit that puts an item into one of the plan's lists, or takes it out."""
        items = getattr(self.draft, key)
        return {key: [each for each in items if each != item] if item in items else [*items, item]}

    def with_points(self, use: str, count: int) -> Data:
        return {f"pp.{key}": getattr(self.preview.plan.points, key) for key in ("hit", "defence", "spot")} | {
            f"pp.{use}": count
        }
