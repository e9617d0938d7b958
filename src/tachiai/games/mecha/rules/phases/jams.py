"""A weapon jamming (base-7, mecha-5-2f)."""

from tachiai.games.mecha.rules.dice import chance_of
from tachiai.games.mecha.rules.events import Handled, Need
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.turn import Turn


def jams_unaimed(turn: Turn, machine: Machine, tag: str, rule: str) -> bool:
    """Roll for a shot that has nothing to hit, and say whether the weapon jams."""
    table = turn.field.tables.fire
    sound = Need(table.jam - 1, table.jam - 1, (), chance_of(table, table.jam - 1))
    return not turn.test("jam", machine, sound, rule, tag=tag).passed


def jam(turn: Turn, machine: str, weapon: str) -> None:
    turn.change(machine, jammed=tuple(sorted((*turn[machine].jammed, weapon))))
    turn.log(Handled(machine, weapon, "jammed", "base-7"))
