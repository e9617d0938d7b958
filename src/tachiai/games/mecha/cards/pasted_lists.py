"""What is pasted into house tables or a pilot: tables to roll on, and lists of modifiers or of abilities."""

import re

from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.events import Data
from tachiai.editor.edits import ids_in, unused
from tachiai.editor.labels import key_named, steps_of
from tachiai.editor.place import Place
from tachiai.editor.updates import container_of
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.files.validation import Path
from tachiai.games.mecha.cards.pasted_cells import RULE, at_their_lines, pasted_rows
from tachiai.games.mecha.cards.pasted_remarks import Remark, add_to_note, heads_remarks, is_figure
from tachiai.games.mecha.cards.pasted_rolls import heads_rolls, is_a_roll_table, roll_table
from tachiai.games.mecha.cards.reader import CardReader
from tachiai.games.mecha.cards.schema import PILOT, RULES
from tachiai.games.mecha.cards.spans import span_in
from tachiai.text import Message, as_name

USUAL_COLUMNS = {"modifiers": ("name", "tests", "value"), "abilities": ("name", "value")}
"""Of a list that has no headings."""
NO_LIST = Message("No table was found. Each row needs at least two cells, such as a roll and its result.")
WHOSE = re.compile(r"(?:(?P<own>自機|自分|own)|相手|敵|other)(?:の| +)(?P<condition>[^/／]+)", re.IGNORECASE)
SPACED_ROLL = re.compile(
    r"^[^\S\n]*([-+~～〜0-9０-９－・]+(?:以上|以下)?)[:：]?[^\S\n]+(.*?)(?:[^\S\n]+([-+−－＋±]?[0-9０-９]+))?[^\S\n]*$",
    re.MULTILINE,
)


def paste_lists(data: Data, aim: Place, text: str) -> list[Path]:
    top = aim.schema.top(data)
    if aim.schema == PILOT:
        return _paste_list(data, top.child("abilities"), pasted_rows(text))
    tables = _tables(pasted_rows(_with_rolls_in_cells(text)))
    if not tables:
        raise ContentError([Problem(NO_LIST)])
    changed = []
    for title, rows in tables:
        top = aim.schema.top(data)
        if is_a_roll_table(rows):
            changed.append(_paste_roll_table(data, top, roll_table(title, rows), aim if len(tables) == 1 else top))
        else:
            changed += _paste_list(data, top.child("modifiers"), rows)
    return changed


def _with_rolls_in_cells(text: str) -> str:
    """Where only spaces part the cells, a result's words are still one cell."""
    lines = [line for line in text.splitlines() if line.strip()]
    rolls = [line for line in lines if SPACED_ROLL.fullmatch(line)]
    if "\t" in text or RULE.search(text) or len(rolls) * 2 <= len(lines):
        return text
    return "\n".join(map(_in_cells, text.splitlines()))


def _in_cells(line: str) -> str:
    if found := SPACED_ROLL.fullmatch(line):
        return "|".join(filter(None, found.groups()))
    words = line.split()
    return "|".join(words) if words and heads_rolls(Cell(0, 0, 0, words[0])) else line


def _tables(rows: list[Row]) -> list[tuple[str, list[Row]]]:
    """Each with its title, which is a line by itself above it."""
    tables: list[tuple[str, list[Row]]] = [("", [])]
    for row in rows:
        title, table = tables[-1]
        if len(row) == 1 and row[0].column == 1 and not span_in(row[0].text):
            tables.append((row[0].text if table or not title else f"{title} {row[0].text}", []))
        elif table and (heads_rolls(row[0]) or _heads_modifiers(row)):
            tables.append(("", [row]))
        else:
            table.append(row)
    return [(title, table) for title, table in tables if table]


def _heads_modifiers(row: Row) -> bool:
    modifier = RULES.top().child("modifiers").entry
    return {"name", "tests"} <= {key_named(modifier, cell.text) for cell in row}


def _paste_roll_table(data: Data, top: Place, pasted: Data, aim: Place) -> Path:
    """Into the table that it was pasted in, or that has its name, or else a new one."""
    tables = top.child("roll_tables")
    namesakes = (each for each in tables.children if pasted.get("name") in as_name(each.value.get("name", "")).values())
    place = next((each for each in aim.trail if each.model == "RollTable"), None) or next(namesakes, tables.entry)
    table = container_of(data, place)
    table.setdefault("id", unused("table", ids_in(tables)))
    add_to_note(table, [pasted.pop("note", "")])
    table |= pasted | ({"name": table["name"]} if isinstance(table.get("name"), dict) else {})
    return place.path


def _paste_list(data: Data, place: Place, rows: list[Row]) -> list[Path]:
    """An entry that is there already is not added again."""
    if not rows:
        raise ContentError([Problem(NO_LIST)])
    is_headed = any(key_named(place.entry, steps_of(place.schema, cell)[0]) == "name" for cell in rows[0])
    usual = enumerate(USUAL_COLUMNS[str(place.key)], 1)
    header = rows[0] if is_headed else [Cell(0, 0, column, key) for column, key in usual]
    labels = [_with_its_party(place.entry, cell) for cell in header if not heads_remarks(cell)]
    headed = {cell.column for cell in header} - {cell.column for cell in labels}
    entries, changed = container_of(data, place), []
    for row in rows[is_headed:]:
        beyond = [cell for cell in row if cell.column > header[-1].column]
        remarks = [cell for cell in row if cell.column in headed]
        remarks += beyond if header[-1].column in headed or not all(map(is_figure, beyond)) else []
        entry = _entry(place, labels, [cell for cell in row if cell not in remarks] or [row[0].blank_at(1)])
        if said := " ".join(cell.text.strip() for cell in remarks):
            has_its_own = "note" in place.entry.keys
            add_to_note(
                entry if has_its_own else data, [Remark("" if has_its_own else str(entry.get("name", "")), said)]
            )
        if entry not in entries:
            entries.append(entry)
        changed.append((*place.path, entries.index(entry)))
    return changed


def _with_its_party(entry: Place, heading: Cell) -> Cell:
    """相手の地形 is the spreadsheet's 相手 / 地形. Alone, 地形 could be either machine's."""
    if "other" not in entry.keys or key_named(entry, heading.text):
        return heading
    if key_named(entry.child("other"), heading.text):
        message = Message(
            "Say whose “{label}” it is: head the column “own {label}” or “other {label}”.", label=heading.text
        )
        raise ContentError([Problem(message, line=heading.row)])
    found = WHOSE.fullmatch(heading.text)
    if found and key_named(entry.child("other"), found["condition"]):
        return replace(heading, text=f"{'own' if found['own'] else 'other'}/{found['condition']}")
    return heading


def _entry(place: Place, labels: Row, row: Row) -> Data:
    reader = CardReader(place.schema, [labels, row], {})
    entry = reader.here(place.path).entry
    record: Data = container_of(reader.data, entry)
    reader.take_entry(entry, labels, {cell.column: cell for cell in row}, row)
    if reader.problems:
        raise ContentError(at_their_lines(reader.problems))
    return record
