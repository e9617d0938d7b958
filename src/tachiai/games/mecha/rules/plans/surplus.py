"""Warnings about thrust, PP and aim that go past the end of their tables, and so buy nothing."""

from collections.abc import Iterator

from tachiai.games.mecha.content.hand_steps import HandStep
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.text import Message


def warn_of_surplus(field: Battlefield, written: Plan, plan: Plan, faults: Faults) -> None:
    """`plan` is `written` filled in. A step that is ruled by hand is left alone: the printed tables may go further."""
    tables, by_hand = field.tables, field.scenario.by_hand
    most = len(tables.evade.thrust) - 1
    if plan.evasion > most and "defending" not in by_hand:
        message = Message("Evasion thrust beyond {most} adds nothing to evading, but burns propellant.", most=most)
        faults.warn("evasion", message, "base-8")
    most = len(tables.fire.aim) - 1
    if plan.fire and any(shot.aim > most for shot in plan.fire.shots) and "hitting" not in by_hand:
        message = Message("Aim beyond {most} adds nothing to a shot, but takes actions.", most=most)
        faults.warn("fire.shots", message, "base-7")
    most = len(tables.points) - 1
    # PP that the referee has divided are no choice of the player's.
    if written.pp is not None and field.has("mecha-5-2a"):
        for step, spent, template in _uses_of_points(plan):
            if spent > most and step not in by_hand:
                faults.warn("pp", Message(template.template, most=most), "base-5")


def _uses_of_points(plan: Plan) -> Iterator[tuple[HandStep, int, Message]]:
    """For each use, the most PP that one roll gets. Concentrated shots and a melee may each have a share."""
    points, melee = plan.points, plan.strike
    shares = [plan.points_of_shot(shot) for shot in plan.fire.shots] if plan.fire else []
    shares += [plan.points_of_blows(melee)] if melee else []
    yield "hitting", max(shares, default=points.hit), Message("Hit PP beyond {most} add nothing to a roll.")
    yield "defending", points.defence, Message("Defence PP beyond {most} add nothing to a roll.")
    yield "spotting", points.spot, Message("Spotting PP beyond {most} add nothing to a roll.")
