"""Attacks that one click can plan, spending the actions that the rest of the plan leaves."""

from dataclasses import dataclass

from tachiai.core.events import Data
from tachiai.games.mecha.content.unit import Method, Unit, Weapon
from tachiai.games.mecha.orders import Plan
from tachiai.games.mecha.planning.attacks import shares
from tachiai.games.mecha.preview import PlanPreview
from tachiai.games.mecha.view import BattleView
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


def attacks_for(view: BattleView, unit: Unit, draft: Plan, preview: PlanPreview) -> list[Attack]:
    stores = preview.stores
    guns = [_fire(view, each, draft, preview) for each in unit.weapons if each.id in stores.guns]
    return guns + [_melee(view, each, draft, preview) for each in unit.melee if each.id in stores.methods]


def _spare_actions(draft: Plan, preview: PlanPreview) -> int:
    """Counting those that the present attack takes."""
    firing = sum(1 + shot.aim for shot in draft.fire.shots) if draft.fire else 0
    return max(1, preview.actions.left + firing + (draft.melee.blows if draft.melee else 0))


def most_aim(view: BattleView) -> int:
    """More than this adds nothing."""
    return len(view.tables.fire.aim) - 1 if view.tables else 0


def _aimed(view: BattleView, count: int, actions: int, missiles: int) -> list[Data]:
    shots: list[Data] = [{"aim": min(aim, most_aim(view))} for aim in shares(max(0, actions - count), count)]
    if missiles:
        return [shot | {"missiles": max(1, share)} for shot, share in zip(shots, shares(missiles, count), strict=True)]
    return shots


def with_shots(view: BattleView, draft: Plan, preview: PlanPreview, count: int) -> Data:
    missiles = sum(shot.missiles or 0 for shot in draft.fire.shots) if draft.fire else 0
    return {"fire.shots": _aimed(view, count, _spare_actions(draft, preview), missiles)}


def _instead_of(view: BattleView, other: str) -> Data:
    return {other: None} if "mecha-12-1" in view.amendments else {}


def _fire(view: BattleView, weapon: Weapon, draft: Plan, preview: PlanPreview) -> Attack:
    actions, rounds = _spare_actions(draft, preview), preview.stores.ammunition[weapon.id]
    most = max(1, min(weapon.shots, rounds))
    count, missiles = (1, most) if weapon.circled else (min(most, actions, USUAL_SHOTS), 0)
    shots = _aimed(view, count, actions, missiles)
    edit = {"fire": {"weapon": weapon.id, "shots": shots}} | _instead_of(view, "melee")
    return Attack(weapon.id, weapon.name, draft.fire is not None and draft.fire.weapon == weapon.id, edit, rounds)


def _melee(view: BattleView, method: Method, draft: Plan, preview: PlanPreview) -> Attack:
    melee = {"method": method.id, "blows": min(method.blows, _spare_actions(draft, preview))}
    is_chosen = draft.melee is not None and draft.melee.method == method.id
    return Attack(method.id, method.name, is_chosen, {"melee": melee} | _instead_of(view, "fire"))
