"""Crediting the actions that a phase's hits take to the sides that dealt them (match-8)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.tally import actions_left, with_actions_blamed
from tachiai.games.mecha.rules.turn import Turn


def note_wound(turn: Turn, machine: str, spot: str, sides: set[str]) -> None:
    turn.wounded.setdefault(machine, {}).setdefault(spot, set()).update(sides)


def harm_by_side(turn: Turn, earlier: Machine) -> dict[str, Machine]:
    """For each side that has just hit a machine: the machine with only the spots that it hit as they are now."""
    now, wounds = turn[earlier.id], turn.wounded.get(earlier.id, {})
    return {
        side: replace(now, damage=earlier.damage | {spot: now.damage[spot] for spot in wounds if side in wounds[spot]})
        for side in set().union(*wounds.values())
    }


def credit_actions(turn: Turn, earlier: Machine, harm: Mapping[str, Machine]) -> None:
    """Sides that destroy something together are each credited in full, so that no order of seats matters."""
    now = turn[earlier.id]
    had = actions_left(turn.field, replace(now, damage=earlier.damage))
    turn.put(with_actions_blamed(now, {side: had - actions_left(turn.field, hurt) for side, hurt in harm.items()}))
