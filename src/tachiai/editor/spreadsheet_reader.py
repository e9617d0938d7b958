"""A spreadsheet into loose data. It has blocks under headings in brackets, in any order on any sheets."""

from collections.abc import Container
from itertools import groupby
from typing import Self

from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.editor.cell_reader import REPEATED, CellReader
from tachiai.editor.grid import is_matrix, key_column, sections_of
from tachiai.editor.labels import known_labels, no_such_label, place_named, steps_of
from tachiai.editor.place import Place
from tachiai.editor.schema import Schema
from tachiai.editor.updates import container_of
from tachiai.files.limits import MAX_PROBLEMS, MAX_VALUES, TOO_MANY_VALUES
from tachiai.files.spreadsheets.cells import Cell, Row, by_column
from tachiai.files.spreadsheets.formats import Spreadsheet
from tachiai.files.spreadsheets.labels import HEADING, plain, spellings, states_format
from tachiai.text import Message
from tachiai.text.spelling import fold, quotable, whole_number

OVERRULED = Message("This value is not used, since a later section gives another.")
LONE_ROW = Message("This row was not read. A table needs a row of labels, with its entries under it.")
Block = tuple[Cell, list[Row]]
"""A heading, and the rows under it."""


class SpreadsheetReader(CellReader):
    """In a flat file, text that has no value beside it or under it is an explanation, and is passed over."""

    @classmethod
    def read(cls, schema: Schema, spreadsheet: Spreadsheet) -> Self:
        reader = cls(schema, spreadsheet.rows, spreadsheet.doubts)
        for _, sheet in groupby(spreadsheet.rows, key=lambda row: row[0].sheet_number):
            if not reader.take_sheet(rows := list(sheet)):
                skipped = Message(
                    "This sheet has no heading such as {headings}, and was not read.", headings=reader._headings()
                )
                reader._warn(skipped, rows[0][0].address)
        reader.warnings = (*reader.problems, *reader.warnings)
        return reader

    def _warn(self, message: Message, address: str | None) -> None:
        self.warnings = (*self.warnings, Problem(message, severity="warning", cell=address))[:MAX_PROBLEMS]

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
        """In a flat file, only a table has a heading of its own."""
        named = (place_named(self.here(), label) for label in self._steps_in(heading)[:1])
        return all(each and (each.is_collection or not self.schema.is_flat) for each in named)

    def _steps_in(self, heading: Cell) -> list[str]:
        inside, top = replace(heading, text=heading.text.strip()[1:-1]), self.here()
        of_the_top = {*spellings(top.label), *map(plain, self.schema.spellings(top.model, top.model))}
        is_the_top = (heading if self.schema.is_flat else inside).is_blank or plain(inside.text) in of_the_top
        return [] if is_the_top else steps_of(self.schema, inside)

    def _place_under(self, heading: Cell) -> Place | None:
        """A heading that passes through a list means its latest entry."""
        if self.schema.is_flat and not self._is_known(heading):
            name, names = quotable(heading.text), self._headings()
            self.refuse(heading, Message("There is no section {name}. These exist: {names}", name=name, names=names))
            return None
        place: Place | None = self.here()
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
        self._unlabelled.clear()
        if self.schema.is_table(place):
            self._take_table(place, rows)
        elif self.schema.is_flat:
            self._overrule_facts(place, rows)
        elif place.kind == "list" and place.has_records and rows:
            container_of(self.data, entry := place.entry)
            self.locate(entry, heading)
            self.take_facts(entry, rows)
        else:
            self.take_facts(place, rows)
        return place

    def _overrule_facts(self, top: Place, rows: list[Row]) -> None:
        """A flat file may give a fact again in a later block, which wins."""
        earlier = dict(self.data)
        self._filled.clear()
        self._names.clear()
        self.take_facts(top, rows)
        for key in (key for key, value in earlier.items() if self.data[key] != value):
            self._warn(OVERRULED, self.address_of((key,)))

    def take_facts(self, record: Place, rows: list[Row]) -> None:
        """A label in each row, with its values to the right."""
        for label, *cells in rows:
            if field := self._field(record, label, is_idle=not cells):
                self.take_across(field, label, cells)

    def _field(self, record: Place, label: Cell, is_idle: bool) -> Place | None:
        return place_named(record, label.text) if is_idle and self.schema.is_flat else self.follow(record, label)

    def _from_its_labels(self, rows: list[Row], known: Container[str]) -> list[Row]:
        """A flat file's table, without the explanations above it."""
        while len(rows) > 1 and len(rows[0]) == 1 and plain(rows[0][0].text) not in known:
            rows = rows[1:]
        if len(rows) == 1 and plain(rows[0][0].text) not in known:
            self._warn(LONE_ROW, rows[0][0].address)
            return []
        return rows

    def _take_table(self, table: Place, rows: list[Row]) -> None:
        """Labels on top, and an entry in each row. In a flat file, a table is there even if it has no row."""
        if known := known_labels(table.entry) if self.schema.is_flat else {}:
            container_of(self.data, table)
            rows = self._from_its_labels(rows, known)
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
    known = key_column(table).labels()
    key = next((label for label in header if plain(label.text) in known), None)
    return key, [label for label in header if label is not key]
