"""What each side has made the others lose, which decides a battle at its turn limit (match-8)."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.state import Battle, Blame, Loss, Machine

DEPARTED = ("left", "resigned", "forfeited")
NOTHING = Loss(0, 0)


def tally(field: Battlefield, battle: Battle) -> dict[str, Loss]:
    """The actions and the damage that each side has made the others lose."""
    actions, damage, departed = Counter[str](), Counter[str](), Counter[str]()
    for machine in battle.machines.values():
        for side, blame in machine.blame.items():
            actions[side] += blame.actions
            damage[side] += sum(blame.damage.values())
        if machine.status in DEPARTED:
            departed[field.side(machine.id)] += actions_left(field, machine)
    figures, all_departed = {}, departed.total()
    for side in sorted(set(field.sides.values())):
        correction = battle.tally_corrections.get(side, NOTHING)
        taken = actions[side] + all_departed - departed[side] + correction.actions
        figures[side] = Loss(max(0, taken), max(0, damage[side] + correction.damage))
    return figures


def actions_left(field: Battlefield, machine: Machine) -> int:
    condition = field.condition(machine)
    return 0 if condition.fatal or machine.status == "destroyed" else condition.actions


def with_damage_blamed(field: Battlefield, victim: Machine, sides: Collection[str], spot: str, damage: int) -> Machine:
    if not damage or spot in field.hardware(victim).shields:
        return victim
    blame = dict(victim.blame)
    for side in sorted(sides):
        so_far = blame.get(side, Blame())
        blame[side] = replace(so_far, damage={**so_far.damage, spot: so_far.damage.get(spot, 0) + damage})
    return replace(victim, blame=blame)


def with_actions_blamed(victim: Machine, lost: Mapping[str, int]) -> Machine:
    """The victim, with the actions that it has just `lost` to each side added to that side's blame."""
    blame = dict(victim.blame)
    for side, actions in sorted(lost.items()):
        if actions:
            so_far = blame.get(side, Blame())
            blame[side] = replace(so_far, actions=max(0, so_far.actions + actions))
    return replace(victim, blame=blame)


def with_blame_corrected(field: Battlefield, before: Machine, after: Machine) -> Machine:
    """`after`, with corrected damage blamed on the one side that hit the spot or, if none did, the only enemy."""
    enemies = set(field.sides.values()) - {field.side(after.id)}
    damage = {side: dict(blame.damage) for side, blame in after.blame.items()}
    concerned: set[str] = set()
    for spot in sorted({*before.damage, *after.damage} - field.hardware(after).shields):
        old, new = before.damage.get(spot, 0), after.damage.get(spot, 0)
        hitters = {side for side, dealt in damage.items() if spot in dealt}
        if new > old and len(sides := hitters or enemies) == 1:
            (side,) = sides
            dealt = damage.setdefault(side, {})
            dealt[spot] = dealt.get(spot, 0) + new - old
            concerned.add(side)
        elif new < old:
            for side in hitters:
                damage[side][spot] = max(0, min(damage[side][spot], old) - (old - new))
            concerned |= hitters
    change = actions_left(field, before) - actions_left(field, after)
    all_lost, blame = field.full_actions(after) - actions_left(field, after), {}
    for side, dealt in sorted(damage.items()):
        actions = after.blame.get(side, Blame()).actions + (change if side in concerned else 0)
        blame[side] = Blame(max(0, min(actions, all_lost)), {spot: amount for spot, amount in dealt.items() if amount})
    return replace(after, blame={side: each for side, each in blame.items() if each != Blame()})
