"""A spreadsheet into loose data. It has blocks under headings in brackets, in any order on any sheets."""

from itertools import groupby
from typing import Self

from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.editor.cell_reader import REPEATED, CellReader
from tachiai.editor.grid import is_matrix, key_column, sections_of
from tachiai.editor.labels import known_labels, no_such_label, place_named, section_named, steps_of
from tachiai.editor.place import Place
from tachiai.editor.schema import Schema
from tachiai.editor.updates import container_of
from tachiai.files.limits import MAX_VALUES, TOO_MANY_VALUES
from tachiai.files.spreadsheets.cells import Cell, Row, by_column
from tachiai.files.spreadsheets.formats import Spreadsheet
from tachiai.files.spreadsheets.labels import HEADING, plain, spellings, states_format
from tachiai.text import Message
from tachiai.text.spelling import fold, quotable, whole_number

Block = tuple[Cell, list[Row]]
"""A heading, and the rows under it."""


class SpreadsheetReader(CellReader):
    """In a flat file, text that has no value beside it or under it is an explanation, and is passed over."""

    @classmethod
    def read(cls, schema: Schema, spreadsheet: Spreadsheet) -> Self:
        reader, skipped = cls(schema, spreadsheet.rows, spreadsheet.doubts), []
        for _, sheet in groupby(spreadsheet.rows, key=lambda row: row[0].sheet_number):
            if not reader.take_sheet(rows := list(sheet)):
                skipped.append(Problem(reader._why_skipped(), severity="warning", cell=rows[0][0].address))
        reader.warnings = (*reader.problems, *skipped)
        return reader

    def _why_skipped(self) -> Message:
        if not self.schema.is_flat:
            return Message("This sheet has no heading in brackets, and was not read.")
        return Message("This sheet has no heading such as {headings}, and was not read.", headings=self._headings())

    def _headings(self) -> list[Message]:
        return [Message("[{title}]", title=section.label) for section in sections_of(self.here())]

    def take_sheet(self, rows: list[Row]) -> bool:
        """Says whether it has any block."""
        blocks = self.blocks_in(rows)
        for heading, body in blocks:
            self.take_block(heading, body)
        return bool(blocks)

    def blocks_in(self, rows: list[Row]) -> list[Block]:
        """What stands above a sheet's first heading is a title."""
        blocks: list[Block] = []
        for row in rows:
            first = row[0]
            if len(row) == 1 and HEADING.fullmatch(fold(first.text)) and (blocks or self._is_known(first)):
                blocks.append((first, []))
            elif blocks:
                blocks[-1][1].append(row)
            elif states_format(row):
                blocks.append((first.blank_at(first.column), [row]))
        return blocks

    def _is_known(self, heading: Cell) -> bool:
        if self.schema.is_flat:
            return section_named(self.here(), heading.text) is not None
        return all(place_named(self.here(), label) for label in self._steps_in(heading)[:1])

    def _steps_in(self, heading: Cell) -> list[str]:
        inside = replace(heading, text=heading.text.strip()[1:-1])
        is_the_top = inside.is_blank or plain(inside.text) in spellings(self.schema.top_label)
        return [] if is_the_top else steps_of(self.schema, inside)

    def _place_under(self, heading: Cell) -> Place | None:
        """A heading that passes through a list means its latest entry."""
        place: Place | None = self.here()
        if self.schema.is_flat and not heading.is_blank:
            if (place := section_named(self.here(), heading.text)) is None:
                name, names = quotable(heading.text), self._headings()
                self.refuse(
                    heading, Message("There is no section {name}. These exist: {names}", name=name, names=names)
                )
            return place
        for label in self._steps_in(heading):
            if place and place.kind == "list":
                place = place.child(max(len(place.keys) - 1, 0))
            place = place and self.step(place, label, heading)
        return place

    def take_block(self, heading: Cell, rows: list[Row]) -> Place | None:
        """Gives the place that the heading names."""
        if (place := self._place_under(heading)) is None:
            return None
        self.locate(place, heading)
        if self.schema.is_flat:
            # Here a later block of facts overrules an earlier one, and a table is there even if it has no row.
            self._filled.clear()
            self._names.clear()
            container_of(self.data, place)
        if self.schema.is_table(place):
            self._take_table(place, rows)
        elif place.kind == "list" and place.has_records and rows:
            container_of(self.data, entry := place.entry)
            self.locate(entry, heading)
            self.take_facts(entry, rows)
        else:
            self.take_facts(place, rows)
        return place

    def take_facts(self, record: Place, rows: list[Row]) -> None:
        """A label in each row, with its values to the right."""
        for label, *cells in rows:
            if field := self._field(record, label, is_idle=not cells):
                self.take_across(field, label, cells)

    def _field(self, record: Place, label: Cell, is_idle: bool) -> Place | None:
        return place_named(record, label.text) if is_idle and self.schema.is_flat else self.follow(record, label)

    def _take_table(self, table: Place, rows: list[Row]) -> None:
        """Labels on top, and an entry in each row."""
        known = known_labels(table.entry) if self.schema.is_flat else {}
        while known and rows and len(rows[0]) == 1 and plain(rows[0][0].text) not in known:
            rows = rows[1:]
        if not rows:
            return
        if len(rows[0]) * len(rows) > 4 * MAX_VALUES:
            raise ContentError([Problem(TOO_MANY_VALUES)])
        key, labels = key_and_labels(table, rows[0])
        if table.kind == "keyed" and key is None:
            # The label of the keys may only be misspelt.
            for label in (each for each in labels if len(rows) > 1 and plain(each.text) not in known):
                self.refuse(label, no_such_label(known, label.text))
        # With nothing under it, this may be an entry that was typed without the labels.
        if len(rows) == 1 and not all(self.schema.is_flat or self.follow(table.entry, each) for each in labels):
            return
        self.use(*(each for each in rows[0] if not known or each is key or place_named(table.entry, each.text)))
        for row in rows[1:]:
            cells = by_column(row, [label.column for label in filter(None, (key, *labels))])
            if entry := self._new_entry(self.here(table.path), key, cells.pop(key.column, None) if key else None, row):
                self.take_entry(entry, labels, cells, row)

    def _new_entry(self, table: Place, label: Cell | None, key: Cell | None, row: Row) -> Place | None:
        entry: Place | None = table.entry
        if table.kind == "keyed":
            key = key or row[0].blank_at((label or row[0]).column)
            if (entry := place_named(table, key.text)) is None:
                title = key_column(table).title if self.schema.is_flat or not label else label.text
                self.refuse(key, Message("This row needs its {label}.", label=title))
            elif entry.value is not None:
                self.refuse(key, REPEATED)
                return None
        if entry:
            container_of(self.data, entry)
            self.locate(entry, key or row[0])
        return entry

    def take_entry(self, entry: Place, labels: list[Cell], cells: dict[int, Cell], row: Row) -> None:
        """`cells` are the row's, by column, but for its key."""
        for label in labels:
            cell = cells.pop(label.column, row[0].blank_at(label.column))
            if field := self._field(entry, label, is_idle=cell.is_blank):
                self.take(field, cell)
        self.refuse_unlabelled(list(cells.values()))


def key_and_labels(table: Place, header: Row) -> tuple[Cell | None, list[Cell]]:
    """The label over a keyed table's keys, and the others. A matrix's corner may be blank."""
    first = header[0]
    if table.kind != "keyed":
        return None, header
    if is_matrix(table) and whole_number(first.text) is not None and first.column > 1:
        return first.blank_at(first.column - 1), header
    if is_matrix(table) or not table.schema.is_flat:
        return first, header[1:]
    known = set(map(plain, key_column(table).labels()))
    key = next((label for label in header if plain(label.text) in known), None)
    return key, [label for label in header if label is not key]
