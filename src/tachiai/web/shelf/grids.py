"""A file as the editor's grids. Whatever was typed is kept, right or wrong."""

from collections import Counter

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.files.spreadsheets.columns import Column, plain
from tachiai.files.spreadsheets.formats import as_csv, read_spreadsheet
from tachiai.files.spreadsheets.layout import Layout, Section
from tachiai.files.spreadsheets.sections import Entry, parts_of
from tachiai.server.shelf.verdicts import verdict_on
from tachiai.store.shelves import File
from tachiai.text import Language


class Field(Struct, frozen=True):
    label: str
    key: str = ""
    """Where its value goes, such as `bonus.on`. It is empty for a label that the layout does not have."""
    holds: str = "text"
    spellings: list[str] = []
    """By which a pasted header is recognised."""


class Grid(Struct, frozen=True):
    key: str
    heading: str
    shape: str
    fields: list[Field]
    rows: list[list[str]]
    """Facts are one row."""
    spare: list[Field]
    """The columns of names that are not shown until they are asked for."""


def grids_of(file: File, kind: str, layout: Layout, language: Language) -> list[Grid] | None:
    """None for TOML or JSON with errors, which only its text can show."""
    spreadsheet = read_spreadsheet(file.content, file.filename)
    if spreadsheet is None:
        understood = verdict_on(file, kind).understood
        if understood is None or not isinstance(understood.data, dict):
            return None
        return grids_of(File("grids.csv", as_csv(understood.data, layout, language)), kind, layout, language)
    problems: list[Problem] = []
    parts = list(parts_of(spreadsheet.rows, layout, problems))
    # A section that the editor cannot show would be lost with the first key pressed.
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise ContentError(errors)
    entries = [[entry for part in parts if part.section is section for entry in part.entries] for section in layout]
    return [_grid(section, its_entries, language) for section, its_entries in zip(layout, entries, strict=True)]


def _grid(section: Section, entries: list[Entry], language: Language) -> Grid:
    if section.shape == "facts":
        entries = [[pair for entry in entries for pair in entry]]
    known = section.columns_by_label()
    used = [known.get(plain(label.text)) for entry in entries for label, cell in entry if not cell.is_blank]
    shown = section.columns_to_show(lambda column: column in used, language)
    spare = [_field(column, language) for column in section.every_column() if column not in shown]
    # A label that is repeated in one entry gets a second field.
    fields = {(column.label(language), 1): _field(column, language) for column in shown}
    rows = []
    for entry in entries:
        row, seen = {}, Counter[str]()
        for place, (label, cell) in enumerate(entry):
            column = section.columns[0] if section.shape == "grid" and place == 0 else known.get(plain(label.text))
            if column in shown or not cell.is_blank or section.shape == "grid":
                name = column.label(language) if column else label.text
                seen[name] += 1
                fields.setdefault((name, seen[name]), Field(name))
                row[name, seen[name]] = cell.text
        rows.append(row)
    texts = [[row.get(slot, "") for slot in fields] for row in rows]
    return Grid(section.key or "facts", section.heading(language), section.shape, list(fields.values()), texts, spare)


def _field(column: Column, language: Language) -> Field:
    return Field(column.label(language), ".".join(column.path), column.holds, column.labels())
