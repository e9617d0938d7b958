"""A pasted table to roll on: a roll or a run of rolls in each row, with what it gives."""

import re

from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.events import Data
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.files.spreadsheets.labels import plain
from tachiai.games.mecha.cards.marks import DASHES
from tachiai.games.mecha.cards.pasted_remarks import Remark, add_to_note, heads_remarks, is_figure
from tachiai.games.mecha.cards.spans import Ends, span_in
from tachiai.games.mecha.content.modifier_spellings import word_meant
from tachiai.games.mecha.rules.dice import outcomes
from tachiai.text import Message
from tachiai.text.spelling import fold, quotable, whole_number

DICE = re.compile(r"[(\[]?(?<![a-z0-9])(d66|[1-9]?d(?:100|20|1[0-9]|[2-9]))(?![a-z0-9])[)\]]?")
USUAL_DICE = ("1D6", "2D6", "3D6", "D66", "1D4", "1D8", "1D10", "1D12", "1D20", "1D100")
UP_TO = ("upto", "上限")
"""As a spreadsheet of the tables heads its rolls. Each is then the end of a run."""
COLUMNS = {
    "upto": ("roll", "dice", "die", "出目", "目", "ダイス", "ダイス目", *UP_TO),
    "text": ("text", "result", "results", "effect", "outcome", "内容", "結果", "効果"),
    "value": ("value", "modifier", "修正値", "修正", "値"),
}
KEY_OF = {label: key for key, labels in COLUMNS.items() for label in labels}


def heads_rolls(cell: Cell) -> bool:
    return _key_of(cell) == "upto"


def is_a_roll_table(rows: list[Row]) -> bool:
    return any(map(heads_rolls, rows[0][:2])) or span_in(rows[0][0].text) is not None


def roll_table(title: str, pasted: list[Row]) -> Data:
    """Its name and its dice only where they are said, or where the rolls fit one kind of dice."""
    is_headed = any(map(heads_rolls, pasted[0][:2]))
    rows, remarks = _upright(pasted) if is_headed else (pasted, [])
    keys = _keys_by_column(rows[0]) if is_headed else {rows[0][0].column: "upto"}
    records = [_cells_by_key(row, keys) for row in rows[is_headed:]]
    if not records:
        raise _refusal(rows[0][0], Message("This table has no rolls under its headings."))
    spans = [_span_of(record["upto"][0]) for record in records]
    if is_headed and any(plain(cell.text) in UP_TO for cell in rows[0]):
        spans = [Ends(None, each.high) for each in spans]
    dice = _dice_in(" ".join([*(cell.text for cell in rows[0][:2] if is_headed), title])) or _dice_for(spans)
    bounds = _bounds(spans, [record["upto"][0] for record in records], dice)
    name = " ".join(_without_dice(title).split())
    table: Data = {key: value for key, value in (("name", name), ("dice", dice)) if value}
    table["rows"] = [{"upto": bound} | _outcome(record) for bound, record in zip(bounds, records, strict=True)]
    add_to_note(table, (Remark(_said(each["upto"]), _said(each["note"])) for each in records if each["note"]))
    add_to_note(table, (cell.text.strip() for cell in remarks))
    return table


def _key_of(heading: Cell) -> str | None:
    is_dice = DICE.fullmatch(fold(heading.text))
    return "note" if heads_remarks(heading) else "upto" if is_dice else KEY_OF.get(plain(_without_dice(heading.text)))


def _upright(rows: list[Row]) -> tuple[list[Row], list[Cell]]:
    """A table with its rolls along the top is turned. What is under no roll is a remark."""
    rolls = [cell for cell in rows[0][1:] if not heads_remarks(cell)]
    if not rolls or not all(span_in(cell.text) for cell in rolls):
        return rows, []
    by_column: dict[int, Row] = {cell.column: [] for cell in (rows[0][0], *rolls)}
    remarks = [cell for row in rows[1:] for cell in row if cell.column not in by_column]
    for number, row in enumerate(rows, 1):
        for cell in (cell for cell in row if cell.column in by_column):
            by_column[cell.column].append(replace(cell, column=number))
    return list(by_column.values()), remarks


def _keys_by_column(header: Row) -> dict[int, str]:
    if cell := next((cell for cell in header if _key_of(cell) is None), None):
        label = quotable(cell.text)
        raise _refusal(cell, Message("There is no column {label}. These exist: roll, text, value, note.", label=label))
    return {cell.column: str(_key_of(cell)) for cell in header}


def _cells_by_key(row: Row, keys: dict[int, str]) -> dict[str, list[Cell]]:
    """With no headings, a number is the value, the first words are the text, and any after both are a remark."""
    cells: dict[str, list[Cell]] = {key: [] for key in (*COLUMNS, "note")}
    for cell in row:
        free = "value" if is_figure(cell) and not cells["value"] else "note" if cells["text"] else "text"
        cells[keys.get(cell.column) or (free if len(keys) == 1 else "note")].append(cell)
    if not cells["upto"]:
        raise _refusal(row[0], Message("This row needs its roll."))
    return cells


def _span_of(cell: Cell) -> Ends:
    """Percentile dice show 100 as 00."""
    if (span := span_in(re.sub(r"(?<![0-9])00\Z", "100", fold(cell.text)))) is None:
        raise _refusal(cell, Message("{typed} is no roll. Write one like 7, 2-4 or 10+.", typed=quotable(cell.text)))
    return span


def _dice_in(text: str) -> str:
    found = DICE.search(fold(text))
    return str(word_meant("dice", found[1])) if found else ""


def _without_dice(text: str) -> str:
    return re.sub(r"[(（\[]?(?<![A-Za-z0-9])[1-9１-９]?[DdＤｄ][0-9０-９]{1,3}(?![A-Za-z])[)）\]]?", "", text)


def _dice_for(spans: list[Ends]) -> str:
    ends = (spans[0].low, spans[-1].high)
    return next((dice for dice in USUAL_DICE if (min(outcomes(dice)), max(outcomes(dice))) == ends), "")


def _bounds(spans: list[Ends], cells: list[Cell], dice: str) -> list[int]:
    """Only each row's highest roll is kept, so a gap or an overlap would be closed without anyone knowing."""
    rolls = list(outcomes(dice)) if dice else []
    bounds: list[int] = []
    for (low, high), cell in zip(spans, cells, strict=True):
        if bounds and low is not None:
            following = next((roll for roll in rolls if roll > bounds[-1]), bounds[-1] + 1)
            if not bounds[-1] < low <= following:
                raise _refusal(cell, Message("This row should start at the roll {roll}.", roll=following))
        bounds.append(max([low or 0, *rolls]) if high is None else high)
    return bounds


def _outcome(record: dict[str, list[Cell]]) -> Data:
    text, value = _said(record["text"]), _said(record["value"])
    number = whole_number(value)
    said: Data = {"text": text, "value": value if number is None else number}
    return {key: each for key, each in said.items() if each != "" and fold(str(each)) not in DASHES}


def _said(cells: list[Cell]) -> str:
    return " ".join(cell.text.strip() for cell in cells)


def _refusal(cell: Cell, message: Message) -> ContentError:
    return ContentError([Problem(message, line=cell.row)])
