"""A group's own random tables, which chat rolls by name (dice-7)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tachiai import dice
from tachiai.core.errors import ContentError, Problem
from tachiai.core.names import plain, spellings
from tachiai.dice.random_tables import TableDice, TableRoll, TableRow, read_table_dice
from tachiai.dice.table_rows import numbered_lines, read_rows
from tachiai.dice.table_text import BAD_DICE, WrittenTable, read_tables
from tachiai.files import decode_text
from tachiai.games.dream.content.values import (
    LONGEST_LINE,
    Content,
    Key,
    Path,
    Title,
    key_of,
    numbered_keys,
    refuse_errors,
)
from tachiai.text import LANGUAGES, Message, render

MOST_TABLES = 100
LONGEST_ROWS = 20_000
Access = Literal["roll", "read", "nothing"]
ACCESS_NAMES: dict[Access, Message] = {
    "roll": Message("Roll it, but not read its rows"),
    "read": Message("Roll it and read its rows"),
    "nothing": Message("Not even see its name"),
}
LABELS = {
    "name": Message("Table's name"),
    "dice": Message("check::Dice"),
    "rows": Message("Rows, one to a line, such as 1:Rain"),
    "players_may": Message("Players may"),
}


class RandomTable(Content, frozen=True, kw_only=True):
    id: Key = ""
    name: Title
    dice: Key = "1D6"
    rows: Annotated[str, Meta(max_length=LONGEST_ROWS)]
    """As BCDice has them, one to a line: `1:Rain`."""
    players_may: Access = "roll"


def roll_of(table: RandomTable) -> TableRoll:
    """A table that has been loaded, ready to roll."""
    thrown = read_table_dice(table.dice)
    assert thrown, "a table's dice are checked on loading"
    return TableRoll(table.name, thrown, _rows_in(thrown, table.rows))


@lru_cache(maxsize=2 * MOST_TABLES)
def _rows_in(thrown: TableDice, rows: str) -> tuple[TableRow, ...]:
    return read_rows(thrown, numbered_lines(rows))


def table_problems(tables: Sequence[RandomTable], earlier: Mapping[str, RandomTable], path: Path) -> Iterator[Problem]:
    """The problems of tables that are to join the `earlier` ones, or replace those with their IDs."""
    arriving = {table.id for table in tables}
    taken = {name for key, table in earlier.items() if key not in arriving for name in spellings(table.name)}
    for index, table in enumerate(tables):
        if taken & spellings(table.name):
            yield Problem(Message("Another table is called {name}.", name=table.name), (*path, index, "name"))
        taken |= spellings(table.name)
        yield from _problems_of(table, (*path, index))


def placed_among(earlier: Mapping[str, RandomTable], tables: Iterable[RandomTable]) -> tuple[RandomTable, ...]:
    """Tables from text, which has no IDs. Each replaces the one of its name, and no other."""
    keys = {name: key for key, table in earlier.items() for name in spellings(table.name)}
    placed = []
    for table in tables:
        free = next(key for key in numbered_keys(table.name) if key not in earlier)
        placed.append(replace(table, id=keys.get(plain(key_of(table.name)), free)))
    return tuple(placed)


def _problems_of(table: RandomTable, path: Path) -> list[Problem]:
    names = dict.fromkeys(render(table.name, language) for language in LANGUAGES)
    problems = [Problem(fault, (*path, "name")) for name in names if (fault := _fault_of_name(name))]
    if read_table_dice(table.dice) is None:
        return [*problems, Problem(BAD_DICE, (*path, "dice"), rule="dice-7")]
    try:
        roll_of(table)
    except ContentError as error:
        for each in error.problems:
            placed = Message("Line {line} of the rows: {problem}", line=each.line, problem=each.message)
            problems.append(Problem(placed if each.line else each.message, (*path, "rows"), rule=each.rule))
    return problems


def tables_in(text: str) -> tuple[RandomTable, ...]:
    """The tables in BCDice's text. Raises ContentError, whose problems have their lines."""
    written = read_tables(text)
    refuse_errors(Problem(fault, line=each.name.number) for each in written if (fault := _fault_of_text(each)))
    return tuple(RandomTable(name=each.name.text, dice=each.dice, rows=each.rows) for each in written)


def tables_in_file(content: bytes) -> tuple[RandomTable, ...]:
    return tables_in(decode_text(content))


def _fault_of_text(table: WrittenTable) -> Message | None:
    if len(table.name.text) > LONGEST_LINE or len(table.rows) > LONGEST_ROWS:
        limits = {"name": LONGEST_LINE, "rows": format(LONGEST_ROWS, ",")}
        return Message("A table's name has up to {name} characters, and its rows up to {rows} in all.", **limits)
    return _fault_of_name(table.name.text)


def _fault_of_name(name: str) -> Message | None:
    """A table is rolled by typing its name, so a name must not take the place of a command."""
    try:
        command = dice.parse(name)
    except dice.DiceError:
        command = None
    if not name.strip() or (command and not command.comment):
        return Message("A table needs a name that is not a dice command.")
    return None
