"""The lines of chat that roll a random table: its name, or `/roll-table` with the table under it (dice-7)."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.dice.commands import Command, Prefixes, command_of, read_prefixes
from tachiai.dice.limits import DiceError
from tachiai.dice.random_tables import TableRoll
from tachiai.dice.table_text import ROLL_TABLE, read_tables
from tachiai.text import Message
from tachiai.text.spelling import fold, narrow

MOST_WORDS = 40


class TableCall(Struct, frozen=True):
    name: str
    """In its `plain` form."""
    prefixes: Prefixes
    comment: str

    def command(self, table: TableRoll) -> Command:
        return command_of(table, self.prefixes, self.comment)


def read_call(line: str, names: Collection[str]) -> TableCall | None:
    """The table that a line calls for, among the `plain` names. Of two that fit, the longer is meant."""
    for prefixes in _readings(line) if names else ():
        rest = line[prefixes.end :]
        words = rest.split(maxsplit=MOST_WORDS)
        folded = [fold(word) for word in words[:MOST_WORDS]]
        for count in range(len(folded), 0, -1):
            name = "".join(folded[:count])
            # An English name may just be how a sentence starts, so it has to stand alone.
            if name in names and (count == len(words) or not name.isascii()):
                return TableCall(name, prefixes, "".join(rest.split(maxsplit=count)[count:]).strip())
    return None


def read_roll_table(line: str) -> Command | None:
    """CCFOLIA's command. Raises `DiceError` for a table with a fault, so that it is never said as talk."""
    for prefixes in _readings(line):
        first_word, *_ = line[prefixes.end :].split(maxsplit=1) or [""]
        if fold(first_word) != ROLL_TABLE:
            continue
        try:
            table, *others = read_tables(line[prefixes.end :].lstrip()[len(first_word) :])
        except ContentError as error:
            raise _refusal(error.problems[0]) from None
        if others:
            raise _refusal(Problem(Message("One command rolls one table."), line=others[0].name.number))
        return command_of(table.roll, prefixes, "")
    return None


def _refusal(problem: Problem) -> DiceError:
    placed = Message("Line {line}: {problem}", line=problem.line, problem=problem.message)
    return DiceError(placed if problem.line else problem.message, rule="dice-7")


def _readings(line: str) -> Iterator[Prefixes]:
    """Where the name may start. It can itself begin as a repeat or a secret roll does, so the whole comes first."""
    narrowed = narrow(line)
    yield Prefixes()
    prefixes = read_prefixes(narrowed)
    if prefixes.counts:
        yield prefixes
    if narrowed[prefixes.end : prefixes.end + 1] in ("s", "S"):
        yield Prefixes(True, prefixes.counts, prefixes.end + 1)
