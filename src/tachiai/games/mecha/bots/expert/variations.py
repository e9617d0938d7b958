"""The parts of a plan besides its move. Each function gives the other ways of filling in one part."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.mecha.bots.attacks import attack_options
from tachiai.games.mecha.content.unit import Weapon
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan, Points
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.forms import outfitted
from tachiai.games.mecha.rules.plans.review import actions_of
from tachiai.games.mecha.rules.state import Machine

THRUSTS = (0, 1, 2, 3, 5)
LONGEST_REACTION = 4


def attacks(field: Battlefield, machine: Machine, bare: Plan, piloting: int) -> Iterator[Plan]:
    """Each attack added to `bare`, a plan with no swaps but for a change of form. Its move takes `piloting` actions."""
    for opening in (bare, *_freeing_a_hand(field, machine, bare)):
        yield opening
        actions = field.condition(machine).actions - actions_of(field, opening) - piloting
        for option in attack_options(field, outfitted(field, machine, opening, Faults()), actions):
            plan, is_gun = option.plan, isinstance(option.weapon, Weapon)
            if opening is bare or (plan.fire and plan.fire.two_handed and not plan.draw):
                swaps = {"stow": opening.stow + plan.stow, "draw": plan.draw, "reload": plan.reload}
                yield replace(opening, **swaps, fire=plan.fire, melee=plan.melee, reaction=0 if is_gun else 2)


def _freeing_a_hand(field: Battlefield, machine: Machine, bare: Plan) -> list[Plan]:
    hardware, held = field.hardware(machine), sorted(machine.hands.values())
    blades = [item for item in held if item not in hardware.weapons]
    return [replace(bare, stow=(blades[0],))] if len(blades) == 1 < len(held) and not bare.transform else []


def defences(field: Battlefield, moved: Machine, plan: Plan) -> Iterator[Plan]:
    yield from (replace(plan, shield=False, evasion=thrust) for thrust in THRUSTS)
    if field.hardware(moved).shield(moved):
        yield replace(plan, shield=True, evasion=0)


def reactions(field: Battlefield, moved: Machine, plan: Plan) -> Iterator[Plan]:
    for thrust in range(LONGEST_REACTION + 1) if plan.strike else ():
        yield replace(plan, reaction=thrust, evasion=max(0, plan.evasion + min(0, plan.reaction - thrust)))


def divisions(field: Battlefield, moved: Machine, plan: Plan) -> Iterator[Plan]:
    """The ways to divide the PP that the rules have filled in. Only amounts that buy a better modifier are tried."""
    spent, table = moved.plan.points, field.tables.points
    have = spent.hit + spent.defence + spent.spot
    useful = [0, *(each for each in range(1, min(have + 1, len(table))) if table[each] > table[each - 1])]
    for hit in useful if plan.fire or plan.strike else [0]:
        for spot in useful[:2] if plan.spot else [0]:
            if hit + spot <= have:
                yield replace(plan, pp=Points(hit, have - hit - spot, spot))
