"""Attacks that one click can plan, spending the actions that the rest of the plan leaves."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.games.mecha.content.unit import Method, Unit, Weapon
from tachiai.games.mecha.preview import PlanPreview
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.attacks import shares
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.view import BattleView
from tachiai.games.mecha.web.edits import edited
from tachiai.games.mecha.web.remotes import RemoteDraft, sent_at_the_enemy
from tachiai.text import Name

USUAL_SHOTS = 2


@dataclass(frozen=True)
class Attack:
    id: str
    name: Name
    is_chosen: bool
    edit: Data
    rounds: int | None = None
    """None in melee."""
    needs: Literal["draw", "reload"] | None = None
    """The swap that its edit also plans."""


@dataclass(frozen=True)
class AttackOptions:
    view: BattleView
    unit: Unit
    """In the form that the draft ends in."""
    state: Machine
    draft: Plan
    preview: PlanPreview
    remotes: list[RemoteDraft]

    @cached_property
    def attacks(self) -> list[Attack]:
        stores = self.preview.stores
        usable = {*stores.guns, *stores.methods, *filter(self._drawing, stores.stowed)}
        guns = [self._fire(each) for each in self.unit.weapons if each.id in usable]
        return guns + [self._melee(each) for each in self.unit.melee if each.id in usable]

    def most_aim(self, weapon: Weapon) -> int:
        """More than this adds nothing."""
        return len(self.view.tables.fire.aim) - 1 if self.view.tables and not self._is_a_flash(weapon) else 0

    def most_aim_offered(self, weapon: Weapon) -> int:
        """A master who rules on hitting may have a table that goes further than ours."""
        if "hitting" in self.view.scenario.by_hand and not self._is_a_flash(weapon):
            return max(self.most_aim(weapon), self.preview.actions.have - 1)
        return self.most_aim(weapon)

    def _is_a_flash(self, weapon: Weapon) -> bool:
        return weapon.dazzle and "mecha-33-1" in self.view.amendments

    def muzzles(self, weapon: Weapon) -> list[RemoteDraft]:
        """The remote weapons that could make its shots. One that the player is recalling is left to come back."""
        own = (each for each in self.remotes if each.store.weapon == weapon.id and each.id not in self.draft.recall)
        return [each for each in own if each.store.state in ("aboard", "out")]

    def most_shots(self, weapon: Weapon, is_remote: bool) -> int:
        if not (is_remote and weapon.remote and self.view.tables):
            return weapon.shots
        return weapon.shots * min(len(self.muzzles(weapon)), weapon.remote.active or self.view.tables.remote.active)

    def with_shots(self, weapon: Weapon, count: int) -> Data:
        missiles = sum(shot.missiles or 0 for shot in self.draft.fire.shots) if self.draft.fire else 0
        return {"fire.shots": self._aimed(weapon, count, self._spare_actions(self._keeps_melee), missiles)}

    def _goes_with_fire(self, name: str) -> bool:
        method = next((each for each in self.unit.melee if each.id == name), None)
        if method and method.kind == "ram" and "mecha-9-5b" in self.view.amendments:
            return False
        has_hidden_arm = method is not None and method.hidden and "fire_and_melee" in self.unit.traits
        return has_hidden_arm or "mecha-12-1" not in self.view.amendments

    @property
    def _no_ram(self) -> Data:
        """A ram in the move is the turn's attack, so another attack replaces it."""
        return {"ram": None} if self.draft.ram and "mecha-9-5b" in self.view.amendments else {}

    @property
    def _keeps_melee(self) -> bool:
        return self.draft.melee is not None and self._goes_with_fire(self.draft.melee.method)

    def _spare_actions(self, keeps_melee: bool = False, keeps_fire: bool = False) -> int:
        """Counting those of the attacks that are replaced."""
        fire, melee = self.draft.fire, self.draft.melee
        firing = sum(1 + shot.aim for shot in fire.shots) if fire and not keeps_fire else 0
        return self.preview.actions.left + firing + (melee.blows if melee and not keeps_melee else 0)

    def _aimed(self, weapon: Weapon, count: int, actions: int, missiles: int) -> list[Data]:
        aims = shares(max(0, actions - count), count)
        shots: list[Data] = [{"aim": min(aim, self.most_aim(weapon))} for aim in aims]
        if not missiles:
            return shots
        return [shot | {"missiles": max(1, share)} for shot, share in zip(shots, shares(missiles, count), strict=True)]

    def _drawing(self, item: str) -> Data:
        """The swaps that put a stowed weapon into a hand: a free one, or else the first."""
        stores, draft = self.preview.stores, self.draft
        if item not in stores.stowed or "mecha-5-2g" not in self.view.amendments:
            return {}
        if item in draft.stow:
            undrawn: Data = {f"draw.{arm}": None for arm, held in self.state.hands.items() if held == item}
            return undrawn | {"stow": [each for each in draft.stow if each != item]}
        if arm := next(iter((*stores.free_hands, *draft.draw)), None):
            return {f"draw.{arm}": item}
        return next(({"stow": [*draft.stow, held], f"draw.{arm}": item} for arm, held in self.state.hands.items()), {})

    def _reloading(self, weapon: Weapon) -> Data:
        """The swaps that clear a jam, or fill an empty gun, for which the other hand lets go."""
        stores, draft, edit = self.preview.stores, self.draft, {"reload": [*self.draft.reload, weapon.id]}
        if weapon.id in draft.reload or "mecha-5-2g" not in self.view.amendments:
            return {}
        if weapon.id in self.state.jammed:
            return edit
        if stores.ammunition[weapon.id] or not stores.magazines[weapon.id]:
            return {}
        others = [held for held in self.state.hands.values() if held not in (weapon.id, *draft.stow, *draft.drop)]
        needs_a_hand = others and not stores.free_hands and "mecha-6-1m" in self.view.amendments
        return edit | {"stow": [*draft.stow, others[0]]} if needs_a_hand else edit

    def _actions_for(self, swaps: Data) -> int:
        """Less than 0 if they take back swaps of the draft."""
        if not swaps:
            return 0
        before, after = self.draft, typed(edited(as_data(self.draft), swaps), Plan)
        return sum(len(getattr(after, key)) - len(getattr(before, key)) for key in ("stow", "draw", "reload"))

    def _fire(self, weapon: Weapon) -> Attack:
        drawing, rounds = self._drawing(weapon.id), self.preview.stores.ammunition[weapon.id]
        swaps = drawing or self._reloading(weapon)
        actions = max(1, self._spare_actions(self._keeps_melee) - self._actions_for(swaps))
        is_remote = weapon.remote is not None and weapon.remote.kind != "hand"
        most = max(1, min(self.most_shots(weapon, is_remote), rounds or weapon.capacity))
        usual = most if is_remote else 1 if weapon.dazzle else USUAL_SHOTS
        count, missiles = (1, most) if weapon.circled else (min(most, actions, usual), 0)
        fire = {"weapon": weapon.id, "shots": self._aimed(weapon, count, actions, missiles)}
        unsent = [each for each in self.muzzles(weapon) if is_remote and each.id not in self.draft.remotes]
        placed = [drone.hex for name, drone in self.preview.remotes.items() if name in self.draft.remotes]
        edit = {"fire": fire} | swaps | sent_at_the_enemy(unsent, placed)
        edit |= ({} if self._keeps_melee else {"melee": None}) | self._no_ram
        is_chosen = self.draft.fire is not None and self.draft.fire.weapon == weapon.id
        if is_chosen and self._keeps_melee:
            edit = {"fire": None, "melee.pp": None}
        return Attack(
            weapon.id, weapon.name, is_chosen, edit, rounds, "draw" if drawing else "reload" if swaps else None
        )

    def _melee(self, method: Method) -> Attack:
        drawing, keeps_fire = self._drawing(method.id), self._goes_with_fire(method.id)
        blows = min(method.blows, max(1, self._spare_actions(keeps_fire=keeps_fire) - self._actions_for(drawing)))
        edit = {"melee": {"method": method.id, "blows": blows}} | drawing | ({} if keeps_fire else {"fire": None})
        edit |= self._no_ram
        is_chosen = self.draft.melee is not None and self.draft.melee.method == method.id
        if is_chosen and keeps_fire and self.draft.fire:
            edit = {"melee": None}
        return Attack(method.id, method.name, is_chosen, edit, needs="draw" if drawing else None)
