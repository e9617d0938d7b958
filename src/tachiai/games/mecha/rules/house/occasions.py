"""Tables that are rolled on for their text: after what a rules file says, or when someone asks (base-16)."""

from collections.abc import Iterable

from msgspec.structs import replace

from tachiai.core.dice import Roll
from tachiai.core.errors import OrderError
from tachiai.core.events import Event
from tachiai.games.mecha.content.callings import table_called
from tachiai.games.mecha.content.modifiers import Occasion, RollTable
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.rules import events
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import count_and_sides, result_of
from tachiai.games.mecha.rules.house.rolls import PURPOSE, result_on
from tachiai.games.mecha.rules.orders import TableRoll
from tachiai.games.mecha.rules.state import BEFORE_TURN_1
from tachiai.games.mecha.rules.turn import Turn

REFEREE = "(referee)"
"""The actor of a roll that is no machine's. No id can be written so."""


def roll_after(turn: Turn, happened: Iterable[Event]) -> None:
    """Roll for each thing that has `happened` in the phase or the act that is ending."""
    for event in happened:
        occasion, machines = _occasion_of(event)
        spot = event.spot if isinstance(event, events.Struck | events.SpotDestroyed) else None
        for machine in machines:
            for table in turn.field.tables_after.get(occasion, ()):
                purpose = " ".join(filter(None, (PURPOSE, table.id, "after", occasion, spot)))
                result = result_on(table, turn.roll(table.dice, turn[machine], purpose))
                turn.log(replace(result, machine=machine, after=occasion, spot=spot))


def _occasion_of(event: Event) -> tuple[Occasion, tuple[str, ...]]:
    """What an event is an occasion of, and for which machines. For most there is no machine."""
    match event:
        case events.Struck(machine, spot=str()):
            return "hit", (machine,)
        case events.SpotDestroyed(machine):
            return "spot_destroyed", (machine,)
        case events.Removed(machine, status="destroyed"):
            return "machine_destroyed", (machine,)
        case events.Handled(machine, how="jammed"):
            return "jam", (machine,)
        case events.Collided(machine, other, remote=remote):
            return "collision", (machine, other) if other and not remote else (machine,)
        case events.Tested(machine, trial="explode", passed=True):
            return "explosion", (machine,)
        case events.Tested(machine, trial="faint", passed=False):
            return "fainting", (machine,)
    return "turn", ()


def roll_after_the_turn(turn: Turn) -> None:
    for table in turn.field.tables_after.get("turn", ()):
        turn.log(replace(result_on(table, _by_the_referee(turn, table, "after turn")), after="turn"))


def checked(field: Battlefield, asked: TableRoll) -> TableRoll:
    """The act with its table's id, which it may have called by name."""
    table = table_called(asked.table, field.tables.roll_tables)
    if table is None:
        raise OrderError(not_among(asked.table, field.roll_tables), field="roll.table", rule="base-16")
    return replace(asked, table=table.id)


def roll_as_asked(turn: Turn, seat: str, asked: TableRoll) -> None:
    table = turn.field.roll_tables[asked.table]
    turn.log(replace(result_on(table, _by_the_referee(turn, table, f"for {seat}"), asked.modifier), seat=seat))


def _by_the_referee(turn: Turn, table: RollTable, tag: str) -> int:
    moment = BEFORE_TURN_1 if turn.battle.choosing else str(turn.battle.turn)
    rolled = turn.step.roll(Roll(*count_and_sides(table.dice), moment, REFEREE, f"{PURPOSE} {table.id} {tag}"))
    return result_of(table.dice, rolled.values) + rolled.modifier
