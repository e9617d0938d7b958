"""Data as a file of any form: xlsx, CSV, TOML or JSON."""

from collections.abc import Callable
from functools import partial

import msgspec

from tachiai.core.events import Data
from tachiai.editor.normal_form import tidied
from tachiai.editor.schema import Schema
from tachiai.editor.spreadsheet_writer import SpreadsheetWriter
from tachiai.files.spreadsheets.csv_file import write_csv
from tachiai.files.toml_writer import as_toml
from tachiai.text import Language

Forms = dict[str, Callable[[Language], bytes]]
"""By suffix. Nothing is worked out until a form is asked for."""


def text_forms(schema: Schema, data: object) -> Forms:
    return {suffix: partial(as_text, schema, data, suffix) for suffix in ("toml", "json")}


def spreadsheet_forms(schema: Schema, data: object, writer: type[SpreadsheetWriter] = SpreadsheetWriter) -> Forms:
    return {suffix: partial(_as_spreadsheet, schema, data, writer, suffix) for suffix in ("xlsx", "csv")}


def as_text(schema: Schema, data: object, suffix: str, _: Language = "en") -> bytes:
    stated = _stated(schema, data)
    return as_toml(stated).encode() if suffix == "toml" else msgspec.json.format(msgspec.json.encode(stated)) + b"\n"


def _as_spreadsheet(
    schema: Schema, data: object, writer: type[SpreadsheetWriter], suffix: str, language: Language
) -> bytes:
    sheets = writer(language).sheets(schema.top(_stated(schema, data)))
    if suffix == "csv":
        return write_csv([line for lines in sheets.values() for line in [*lines, []]])
    from tachiai.files.spreadsheets.xlsx_writer import write_workbook

    return write_workbook(sheets, headers=schema.is_flat)


def _stated(schema: Schema, data: object) -> Data:
    """Tidy, and with its format first."""
    return {"format": schema.format} | {key: value for key, value in tidied(schema, data)[0].items() if key != "format"}
