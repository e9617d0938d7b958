"""Data as a file of any form: xlsx, CSV, TOML or JSON."""

from collections.abc import Callable, Iterable
from functools import partial

import msgspec

from tachiai.editor.normal_form import tidied
from tachiai.editor.schema import Schema
from tachiai.editor.spreadsheet_writer import SpreadsheetWriter
from tachiai.files.spreadsheets.csv_file import write_csv
from tachiai.files.toml_writer import as_toml
from tachiai.text import Language

TEXT = ("toml", "json")
SUFFIXES = ("xlsx", "csv", *TEXT)


def forms_of(
    schema: Schema,
    data: object,
    suffixes: Iterable[str] = SUFFIXES,
    writer: type[SpreadsheetWriter] = SpreadsheetWriter,
) -> dict[str, Callable[[Language], bytes]]:
    """By suffix. Nothing is worked out until a form is asked for."""
    return {suffix: partial(as_file, schema, data, suffix, writer=writer) for suffix in suffixes}


def as_file(
    schema: Schema, data: object, suffix: str, language: Language, writer: type[SpreadsheetWriter] = SpreadsheetWriter
) -> bytes:
    """Tidy, and with its format first. The language is that of a spreadsheet's labels."""
    stated = {"format": ""} | tidied(schema, data)[0] | {"format": schema.format}
    if suffix == "toml":
        return as_toml(stated).encode()
    if suffix == "json":
        return msgspec.json.format(msgspec.json.encode(stated)) + b"\n"
    sheets = writer(language).sheets(schema.top(stated))
    if suffix == "csv":
        return write_csv([line for lines in sheets.values() for line in [*lines, []]])
    from tachiai.files.spreadsheets.xlsx_writer import write_workbook

    return write_workbook(sheets, headers=schema.is_flat)
