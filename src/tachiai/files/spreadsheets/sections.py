"""Rows, sorted into the sections of a layout, with each cell paired to its label."""

import re
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.files.limits import MAX_VALUES, TOO_MANY_VALUES
from tachiai.files.spreadsheets.cells import Cell, Row, by_column
from tachiai.files.spreadsheets.columns import plain, spellings
from tachiai.files.spreadsheets.layout import FORMAT_COLUMN, Layout, Section
from tachiai.text import Message
from tachiai.text.spelling import fold, quotable, whole_number

HEADING = re.compile(r"\[.+\]|【.+】")

Entry = list[tuple[Cell, Cell]]
"""Labels with their values. Either may be blank."""


class Part(Struct, frozen=True):
    section: Section
    heading: Cell
    entries: list[Entry]


def states_format(row: Row) -> bool:
    return len(row) > 1 and plain(row[0].text) in spellings(FORMAT_COLUMN.title)


def parts_of(rows: list[Row], layout: Layout, problems: list[Problem]) -> Iterator[Part]:
    """What stands above a sheet's first heading is a title, and a sheet with no heading is not read."""
    sections = {spelling: section for section in layout for spelling in section.titles()}
    for _, sheet in groupby(rows, key=lambda row: row[0].sheet_number):
        sheet_rows, found = list(sheet), list[tuple[Section | None, Cell, list[Row]]]()
        for row in sheet_rows:
            first = row[0]
            if len(row) == 1 and HEADING.fullmatch(fold(first.text)) and (found or plain(first.text) in sections):
                found.append((sections.get(plain(first.text)), first, []))
            elif found:
                found[-1][2].append(row)
            elif states_format(row):
                found.append((layout[0], first, [row]))
        if not found:
            message = Message("This sheet has no heading such as {headings}, and was not read.", headings=_all(layout))
            problems.append(Problem(message, severity="warning", cell=sheet_rows[0][0].address))
        for section, heading, body in found:
            if section:
                yield Part(section, heading, _entries(section, body))
            else:
                name = quotable(heading.text)
                message = Message("There is no section {name}. These exist: {names}", name=name, names=_all(layout))
                problems.append(heading.problem(message))


def _all(layout: Layout) -> list[Message]:
    return [Message("[{title}]", title=section.title) for section in layout]


def _entries(section: Section, body: list[Row]) -> list[Entry]:
    if section.shape == "facts":
        return [[pair for row in body for pair in _fact(row)]]
    # A line of explanation may stand between the heading and the labels.
    known = section.columns_by_label()
    top = next((index for index, row in enumerate(body) if len(row) > 1 or plain(row[0].text) in known), None)
    if top is None:
        return []
    header = body[top]
    if section.shape == "grid" and whole_number(header[0].text) is not None and header[0].column > 1:
        header = [header[0].blank_at(header[0].column - 1), *header]
    if len(header) * len(body) > 4 * MAX_VALUES:
        raise ContentError([Problem(TOO_MANY_VALUES)])
    return [_labelled(header, row) for row in body[top + 1 :]]


def _fact(row: Row) -> Entry:
    label, *values = row
    value, *strays = values or [label.blank_at(label.column + 1)]
    return [(label, value), *((stray.blank_at(stray.column), stray) for stray in strays)]


def _labelled(header: Row, row: Row) -> Entry:
    cells = by_column(row, [label.column for label in header])
    entry = [(label, cells.pop(label.column, row[0].blank_at(label.column))) for label in header]
    return entry + [(header[0].blank_at(column), cell) for column, cell in cells.items()]
