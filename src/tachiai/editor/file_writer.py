"""A card, a scenario or the tables as a file of any form. Nothing is worked out until a form is asked for."""

from collections.abc import Callable
from functools import partial

import msgspec

from tachiai.editor.normal_form import tidied
from tachiai.editor.outline import Place
from tachiai.editor.sheet_writer import SheetWriter
from tachiai.files.spreadsheets.csv_file import write_csv
from tachiai.files.toml_writer import as_toml
from tachiai.text import Language

Forms = dict[str, Callable[[Language], bytes]]


def text_forms(model: type, data: object) -> Forms:
    return {suffix: partial(as_file, model, data, suffix) for suffix in ("toml", "json")}


def all_forms(model: type, data: object) -> Forms:
    return {suffix: partial(as_file, model, data, suffix) for suffix in ("xlsx", "csv")} | text_forms(model, data)


def as_file(model: type, data: object, suffix: str, language: Language) -> bytes:
    stated = {"format": Place.top(model).child("format").shape.values[0]}
    tidy = stated | {key: value for key, value in tidied(model, data)[0].items() if key not in stated}
    if suffix == "toml":
        return as_toml(tidy).encode()
    if suffix == "json":
        return msgspec.json.format(msgspec.json.encode(tidy)) + b"\n"
    sheets = SheetWriter(language).sheets(Place.top(model, tidy))
    if suffix == "csv":
        return write_csv([line for lines in sheets.values() for line in [*lines, []]])
    from tachiai.files.spreadsheets.xlsx_writer import write_workbook

    return write_workbook(sheets, headers=False)
