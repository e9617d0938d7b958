"""How a bot tires of an attack that is not working. The machine's own count of vain attacks is all that it goes by."""

from collections.abc import Iterable

from tachiai.games.mecha.content.unit import Method, Weapon
from tachiai.games.mecha.content.values import Stance
from tachiai.games.mecha.rules.state import Machine

# The turns for which an attack may come to nothing before it is trusted less. A gun's first turns are at long range.
PATIENCE_WITH_A_GUN = 4
PATIENCE_IN_MELEE = 2
TRUST_KEPT = 0.5
"""In each turn after that."""
LEAST_TRUST = 0.02
EXHAUSTED_AFTER = 4
BREATHER = 3
"""A melee attack that has come to nothing for EXHAUSTED_AFTER turns is set aside in every turn that this divides."""
STANCES_IN_TURN: tuple[Stance, ...] = ("middle", "middle", "low", "high")


def trust_in(machine: Machine, attacks: Iterable[Weapon | Method]) -> dict[str, float]:
    """The share of its worth that each attack is credited with. The best trusted has all, so the bot never gives up."""
    overdue = {each.id: max(0, machine.in_vain.get(each.id, 0) - _patience_with(each)) for each in attacks}
    least = min(overdue.values(), default=0)
    return {name: max(LEAST_TRUST, TRUST_KEPT ** (turns - least)) for name, turns in overdue.items()}


def _patience_with(attack: Weapon | Method) -> int:
    return PATIENCE_WITH_A_GUN if isinstance(attack, Weapon) else PATIENCE_IN_MELEE


def set_aside(machine: Machine, methods: Iterable[Method], turn: int) -> set[str]:
    """The melee attacks that are not made in this turn, even if there is no other."""
    exhausted = {method.id for method in methods if machine.in_vain.get(method.id, 0) >= EXHAUSTED_AFTER}
    return exhausted if turn % BREATHER == 0 else set()


def stance_for(machine: Machine, method: Method) -> Stance:
    """The middle stance while it works, and then each of the others, which are parried differently."""
    return STANCES_IN_TURN[machine.in_vain.get(method.id, 0) % len(STANCES_IN_TURN)]
