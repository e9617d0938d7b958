"""The parts of a plan besides its move. Each function gives the other ways of filling in one part."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.mecha.bots.allotment import worthwhile
from tachiai.games.mecha.bots.expert.arsenal import LONGEST_REACTION
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan, Points
from tachiai.games.mecha.rules.state import Machine

LONGEST_COVER = 3


def defences(field: Battlefield, moved: Machine, spare: int) -> Iterator[Plan]:
    plan = moved.plan
    for thrust in worthwhile(field.tables.evade.thrust, spare - plan.reaction - plan.cover):
        yield replace(plan, shield=False, evasion=thrust)
    if field.hardware(moved).shield(moved):
        yield replace(plan, shield=True, evasion=0)


def reactions(field: Battlefield, moved: Machine, spare: int) -> Iterator[Plan]:
    plan = moved.plan
    for thrust in range(min(spare - plan.cover, LONGEST_REACTION) + 1) if plan.strike and not plan.fire else ():
        yield replace(plan, reaction=thrust, evasion=min(plan.evasion, spare - plan.cover - thrust))


def covers(field: Battlefield, moved: Machine, spare: int) -> Iterator[Plan]:
    """A machine that covers makes no reaction move, and has only its shield against the fire that it takes."""
    plan = replace(moved.plan, reaction=0, reaction_turns=0)
    for thrust in range(1, min(spare, LONGEST_COVER) + 1):
        yield replace(plan, cover=thrust, evasion=0, shield=bool(field.hardware(moved).shield(moved)))


def stances(field: Battlefield, moved: Machine, spare: int) -> Iterator[Plan]:
    plan = moved.plan
    for stance in field.tables.melee.stances if plan.strike else ():
        yield replace(plan, melee=plan.melee and replace(plan.melee, stance=stance))


def divisions(field: Battlefield, moved: Machine) -> Iterator[Plan]:
    """The ways to divide the PP that the rules have filled in. They are left to share out the hit PP again."""
    if not field.has("mecha-5-2a"):
        return
    plan, spent = moved.plan, moved.plan.points
    fire = plan.fire and replace(plan.fire, shots=tuple(replace(shot, pp=None) for shot in plan.fire.shots))
    plan = replace(plan, fire=fire, melee=plan.melee and replace(plan.melee, pp=None))
    have = spent.hit + spent.defence + spent.spot
    useful = worthwhile(field.tables.points, have)
    for hit in useful if plan.fire or plan.strike else [0]:
        for spot in useful[:2] if plan.spot else [0]:
            if hit + spot <= have:
                yield replace(plan, pp=Points(hit, have - hit - spot, spot))
