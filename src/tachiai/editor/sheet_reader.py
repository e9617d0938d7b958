"""A spreadsheet of a card or of the tables: blocks under headings such as `[weapons]`, in any order on any sheets."""

from itertools import groupby

from tachiai.core.errors import Problem
from tachiai.editor.cell_reader import Filling, key_named, steps_of
from tachiai.editor.outline import Place
from tachiai.editor.remarks import Remarks, without_remarks
from tachiai.editor.sheet_writer import is_table
from tachiai.editor.updates import container_of
from tachiai.files.spreadsheets.cell_document import REPEATED
from tachiai.files.spreadsheets.cells import Cell, Row, by_column
from tachiai.files.spreadsheets.columns import plain, spellings
from tachiai.files.spreadsheets.formats import Spreadsheet
from tachiai.files.spreadsheets.sections import HEADING, states_format
from tachiai.games.mecha.cards.labels import GENERAL
from tachiai.games.mecha.cards.printed import BY_RANGE, take_part, take_weapon
from tachiai.text import Message
from tachiai.text.spelling import fold

NOT_READ = Message("This sheet has no heading in brackets, and was not read.")


def read_sheets(model: type, spreadsheet: Spreadsheet) -> Filling:
    filling, skipped = Filling(model, spreadsheet.rows, spreadsheet.doubts), []
    for _, sheet in groupby(spreadsheet.rows, key=lambda row: row[0].sheet_number):
        whole = list(sheet)
        rows, remarks = without_remarks(whole)
        if not (blocks := _blocks(filling.here(), rows)):
            skipped.append(Problem(NOT_READ, severity="warning", cell=whole[0][0].address))
            continue
        filling.use(*{cell for row in whole for cell in row} - {cell for row in rows for cell in row})
        for index, (heading, body) in enumerate(blocks):
            end = blocks[index + 1][0].row if index + 1 < len(blocks) else whole[-1][0].row + 1
            if place := _place_under(filling, heading):
                _take_block(filling, place, heading, body, remarks)
            _keep_remarks(filling, place or filling.here(), body, remarks.taken_above(end))
    filling.finish().warnings += tuple(skipped)
    return filling


def _blocks(top: Place, rows: list[Row]) -> list[tuple[Cell, list[Row]]]:
    """What stands above a sheet's first heading is a title."""
    blocks: list[tuple[Cell, list[Row]]] = []
    for row in rows:
        first = row[0]
        inside = Cell(first.sheet_number, first.row, first.column, first.text.strip()[1:-1], first.sheet)
        is_known = _is_general(inside) or key_named(top, steps_of(inside)[0]) is not None
        if len(row) == 1 and HEADING.fullmatch(fold(first.text)) and (blocks or is_known):
            blocks.append((inside, []))
        elif blocks:
            blocks[-1][1].append(row)
        elif states_format(row):
            blocks.append((first.blank_at(first.column), [row]))
    return blocks


def _is_general(heading: Cell) -> bool:
    return heading.is_blank or plain(heading.text) in spellings(GENERAL)


def _place_under(filling: Filling, heading: Cell) -> Place | None:
    """A heading that passes through a list means its latest entry."""
    place: Place | None = filling.here()
    for label in [] if _is_general(heading) else steps_of(heading):
        if place and place.kind == "list":
            place = place.child(max(len(place.keys) - 1, 0))
        place = place and filling.step(place, label, heading)
    return place


def _take_block(filling: Filling, place: Place, heading: Cell, rows: list[Row], remarks: Remarks) -> None:
    filling.locate(place, heading)
    if is_table(place):
        _take_table(filling, place, rows, remarks)
        return
    if place.kind == "list" and place.entry.kind == "group" and rows:
        place = place.entry
        container_of(filling.data, place)
        filling.locate(place, heading)
    take_facts(filling, place, rows)


def _keep_remarks(filling: Filling, place: Place, rows: list[Row], remarks: list[Cell]) -> None:
    """Each with the label that it stood beside, in the note of the block's record."""
    place, labels = filling.here(place.path), {row[0].row: row[0].text.strip() for row in rows}
    record = place.children[-1] if place.kind == "list" and place.children else place
    for remark in remarks:
        is_of_a_table = record.model == "Weapon" and key_named(record, labels.get(remark.row, "")) in BY_RANGE
        label = "" if is_of_a_table else labels.get(remark.row)
        filling.add_note(record, f"{label}: {remark.text}" if label else remark.text)


def take_facts(filling: Filling, place: Place, rows: list[Row]) -> None:
    """A label in each row, with its values to the right."""
    if place.model == "Weapon":
        rows = take_weapon(filling, place, rows)
    elif place.model == "Part":
        rows = take_part(filling, place, rows)
    for label, *cells in rows:
        if place.key == "hands" and not cells and not str(key_named(place, label.text)).endswith("arm"):
            # A weapon with no arm beside it would otherwise be taken for an empty hand.
            filling.refuse_unlabelled([label])
        elif field := filling.follow(place, label):
            filling.take_across(field, label, cells)


def _take_table(filling: Filling, place: Place, rows: list[Row], remarks: Remarks) -> None:
    """Labels on top, and an entry in each row. In a keyed table the first column has the keys."""
    if len(rows) == 1:
        # With nothing under it, this may be an entry that was typed without the labels.
        blank = filling.here(place.path).entry
        if not all(filling.follow(blank, label) for label in rows[0][place.kind == "keyed" :]):
            return
    filling.use(*(cell for row in rows[:1] for cell in row))
    for row in rows[1:]:
        labels = rows[0]
        cells = by_column(row, [label.column for label in labels])
        entry = filling.here(place.path).entry
        if place.kind == "keyed":
            key, labels = cells.pop(labels[0].column, row[0].blank_at(labels[0].column)), labels[1:]
            if (name := key_named(place, key.text)) is None:
                filling.refuse(key, Message("This row needs its {label}.", label=rows[0][0].text))
                continue
            if (entry := filling.here(place.path).child(name)).value is not None:
                filling.refuse(key, REPEATED)
        container_of(filling.data, entry)
        filling.locate(entry, row[0])
        for label in labels:
            cell = cells.pop(label.column, row[0].blank_at(label.column))
            if field := filling.follow(entry, label):
                filling.take(field, cell)
        filling.refuse_unlabelled(list(cells.values()))
        if "note" in entry.keys and (remark := remarks.taken_beside(row)):
            filling.add_note(entry, remark.text)
