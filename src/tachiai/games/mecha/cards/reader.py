"""Reading a card's spreadsheet, with its printed tables, its marks and its column of remarks."""

from collections.abc import Mapping
from itertools import pairwise

from msgspec.structs import replace

from tachiai.editor.cell_reader import REPEATED
from tachiai.editor.labels import key_named
from tachiai.editor.place import Place
from tachiai.editor.schema import Schema, blank_for
from tachiai.editor.spreadsheet_reader import SpreadsheetReader
from tachiai.editor.updates import put
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.games.mecha.cards.marks import DASHES, PRODUCT
from tachiai.games.mecha.cards.printed import BY_RANGE, take_part, take_weapon
from tachiai.games.mecha.cards.remarks import without_remarks
from tachiai.games.mecha.cards.schema import EMPTY, is_dashed
from tachiai.games.mecha.cards.spans import span_in
from tachiai.text import Message
from tachiai.text.spelling import fold, quotable


class CardReader(SpreadsheetReader):
    def __init__(self, schema: Schema, rows: list[Row], doubts: Mapping[Cell, Message]) -> None:
        super().__init__(schema, rows, doubts)
        self._remarks: dict[int, Cell] = {}
        """By row, those of this sheet that have not been put in a note yet."""

    def take_sheet(self, rows: list[Row]) -> bool:
        kept, self._remarks = without_remarks(rows)
        if blocks := self.blocks_in(kept):
            self.use(*{cell for row in rows for cell in row} - {cell for row in kept for cell in row})
        bounds = [1, *(heading.row for heading, _ in blocks[1:]), rows[-1][0].row + 1]
        for (heading, body), (start, end) in zip(blocks, pairwise(bounds), strict=False):
            place = self.take_block(heading, body)
            remarks = [self._remarks.pop(row) for row in range(start, end) if row in self._remarks]
            self._keep_remarks(self.here(place.path if place else ()), body, remarks)
        return bool(blocks)

    def _keep_remarks(self, place: Place, rows: list[Row], remarks: list[Cell]) -> None:
        """Each with the label that it stood beside, in the note of the block's record."""
        labels = {row[0].row: row[0].text.strip() for row in rows}
        record = place.children[-1] if place.kind == "list" and place.children else place
        for remark in remarks:
            is_of_a_table = record.model == "Weapon" and key_named(record, labels.get(remark.row, "")) in BY_RANGE
            label = "" if is_of_a_table else labels.get(remark.row)
            self._add_note(record, f"{label}: {remark.text}" if label else remark.text)

    def _add_note(self, record: Place, text: str) -> None:
        """To this record, or else to the nearest above it that has a note."""
        while record.parent and not (record.kind == "group" and "note" in record.keys):
            record = record.parent
        note = self.here(record.path).child("note")
        put(self.data, note, " / ".join(filter(None, (note.value, text))))

    def take_facts(self, record: Place, rows: list[Row]) -> None:
        if record.model == "Weapon":
            rows = take_weapon(self, record, rows)
        elif record.model == "Part":
            rows = take_part(self, record, rows)
        for row in rows:
            if record.key == "hands" and len(row) == 1 and not str(key_named(record, row[0].text)).endswith("arm"):
                # A weapon with no arm beside it would otherwise be taken for an empty hand.
                self.refuse_unlabelled(row)
            else:
                super().take_facts(record, [row])

    def take_entry(self, entry: Place, labels: list[Cell], cells: dict[int, Cell], row: Row) -> None:
        super().take_entry(entry, labels, cells, row)
        if "note" in entry.keys and (remark := self._remarks.pop(row[0].row, None)):
            self._add_note(entry, remark.text)

    def fill(self, place: Place, cell: Cell) -> None:
        assert place.parent
        is_optional = place.is_number and not is_dashed(place) and not place.is_required and place.owner is place
        is_a_condition = place.path[0] == "modifiers" and not place.is_required and place.key != "note"
        if (is_optional or is_a_condition) and fold(cell.text) in DASHES:
            return
        if place.model == "Span" and cell.text.strip() != EMPTY:
            self._fill_span(place, cell)
        elif place.key == "note" and place.parent.kind == "group":
            self._add_note(place.parent, cell.text)
        elif self.is_filled(place) or (place.kind == "name" and isinstance(self.here(place.path).value, dict)):
            self.refuse(cell, REPEATED)
        elif cell.text.strip() == EMPTY and place.kind != "name":
            self.keep(place, blank_for(place))
        else:
            # Typed as =3*2, it would otherwise be six rounds on one mount.
            is_product = place.key == "ammunition" and PRODUCT.fullmatch(cell.formula)
            super().fill(place, replace(cell, text=cell.formula) if is_product else cell)

    def _fill_span(self, span: Place, cell: Cell) -> None:
        if (ends := span_in(cell.text)) is None:
            typed = quotable(cell.text)
            self.refuse(cell, Message("{typed} is no number or run of numbers, such as 3, 3-5 or 6+.", typed=typed))
        elif self.here(span.path).value:
            self.refuse(cell, REPEATED)
        else:
            self.keep(span, {key: end for key, end in zip(("min", "max"), ends, strict=True) if end is not None})
