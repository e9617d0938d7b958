"""Rolling on a rules file's tables for the modifiers that name them (base-16)."""

from collections.abc import Iterable
from typing import Protocol

from msgspec.structs import replace

from tachiai.games.mecha.content.modifiers import RollTable
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import chance_of
from tachiai.games.mecha.rules.events import Adjusted, Adjustment, BattleEvent, TableRolled
from tachiai.games.mecha.rules.hits import Firing, HitCause, Striking
from tachiai.games.mecha.rules.house.modifiers import on_a_hit
from tachiai.games.mecha.rules.need import Modifier, Need
from tachiai.games.mecha.rules.state import Machine, Place, hex_of
from tachiai.games.mecha.rules.trials import Test

PURPOSE = "table"


class Roller(Protocol):
    """What is needed here of a `Turn`, which itself calls this module."""

    field: Battlefield

    def roll(self, dice: str, machine: Machine, purpose: str, *, secret: bool = False) -> int: ...

    def log(self, event: BattleEvent) -> None: ...


def result_on(table: RollTable, roll: int, shift: int = 0) -> TableRolled:
    row = table.row_at(roll + shift)
    return TableRolled(table.id, table.title, roll, row.text, row.value, shift=shift)


def _rolled(turn: Roller, machine: Machine, modifiers: Iterable[Modifier], tag: str, secret: bool) -> list[Modifier]:
    """The modifiers, each with a value."""
    audience, settled = turn.field.own_side(machine) if secret else None, []
    for each in modifiers:
        if each.roll_on is None:
            settled.append(each)
            continue
        table = turn.field.roll_tables[each.roll_on]
        result = result_on(table, turn.roll(table.dice, machine, f"{PURPOSE} {table.id} {tag}", secret=secret))
        turn.log(replace(result, machine=machine.id, audience=audience))
        settled.append(replace(each, value=result.value or 0, roll_on=None))
    return settled


def with_tables_rolled(turn: Roller, test: Test) -> Test:
    """A test once the tables of its number have been rolled on."""
    need = test.need
    if not (turn.field.roll_tables and any(each.roll_on for each in need.modifiers)):
        return test
    modifiers = tuple(_rolled(turn, test.machine, need.modifiers, test.purpose, test.is_secret))
    number = need.base + sum(each.value for each in modifiers)
    return replace(test, need=Need(number, need.base, modifiers, chance_of(test.table_in(turn.field.tables), number)))


def adjusted(turn: Roller, what: Adjustment, base: int, cause: HitCause, victim: Place, tag: str) -> int:
    """A hit's power, or what is added to one of its rolls, with its house modifiers. Only shots and blows have any."""
    if what not in turn.field.modifiers or not isinstance(cause, Firing | Striking):
        return base
    attacker = cause.attacker
    modifiers = _rolled(turn, attacker, on_a_hit(turn.field, what, cause.attack, victim), f"{what} {tag}", False)
    if not modifiers:
        return base
    number = base + sum(each.value for each in modifiers)
    number = max(1, number) if what == "power" else number
    turn.log(Adjusted(attacker.id, hex_of(victim), what, base, tuple(modifiers), number))
    return number
