"""A sheet as a tabletop's piece, and back with nothing lost. The memo is the text sheet, which people may edit."""

from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec.structs import asdict, replace

from tachiai.core.errors import ContentError, Problem
from tachiai.files import conform, read_document
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.import_export.palettes import bars_of, numbers_of, rolls_of
from tachiai.games.dream.content.import_export.pieces import Piece, sheet_shown
from tachiai.games.dream.content.import_export.statuses import EXACT, Value, params_of, statuses_of
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.reader import ReadSheet
from tachiai.games.dream.content.sheets.writer import write_sheet
from tachiai.games.dream.content.sheets.written_skills import data_lines, written_skills
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.starter import starter
from tachiai.text import LANGUAGES, Language, Message, render

Part = TypeVar("Part")


def piece_of(sheet: Sheet, library: Library, options: RoomOptions, language: Language) -> Piece:
    piece = _piece(sheet, library, options, language)
    with suppress(ContentError):
        if sheet_shown(piece, starter()).sheet == sheet:
            return piece
    exact = Value(EXACT, msgspec.json.encode(_self_contained(sheet, library)).decode())
    return replace(piece, params=(*piece.params, exact))


def sheet_of(piece: Piece, library: Library) -> ReadSheet:
    """The sheet of a piece, from the exact data that we exported with it if it has that. Raises ContentError."""
    stored = next((str(each.value) for each in piece.params if each.label == EXACT), None)
    if stored is None:
        return sheet_shown(piece, library)
    try:
        exact = conform(read_document(stored.encode(), "sheet.json").data, Sheet)
        return _restored(_with_listed_skills(loaded_sheet(exact, library.listed, ()), library), piece, library)
    except ContentError:
        shown = sheet_shown(piece, library)
        message = Message("The param {label} cannot be read, so only the memo is used.", label=EXACT)
        return replace(shown, warnings=(*shown.warnings, Problem(message, ("data", "params"), severity="warning")))


def _piece(sheet: Sheet, library: Library, options: RoomOptions, language: Language) -> Piece:
    hp, speed = hp_of(sheet, library, options), speed_of(sheet, library, options)
    bars, numbers = bars_of(sheet, hp, options, language), numbers_of(sheet, hp, speed, options, language)
    palette, params = params_of(sheet.palette)
    # A counter is its status, which play changes. The memo keeps an item's text.
    memo = write_sheet(replace(sheet, counters=()), library, options, language, with_data=False)
    return Piece(
        name=render(sheet.name, language),
        memo=memo.replace("\n\n【", "\n【").rstrip(),
        initiative=speed,
        status=(*(Value(label, *bar) for label, bar in bars.items()), *statuses_of(sheet)),
        params=(*(Value(label, str(value)) for label, value in numbers.items()), *params),
        commands="\n".join(filter(None, [*rolls_of(sheet, library, language), palette])),
    )


def _self_contained(sheet: Sheet, library: Library) -> Sheet:
    """The sheet with a group's own skills written out, since the room that reads it may not list them."""
    bundled = {key for key, skill in starter().listed.items() if library.skills.get(key) == skill}
    return sheet.with_entries(lambda each: each if isinstance(each, str) and each in bundled else library.skill(each))


def _with_listed_skills(sheet: Sheet, library: Library) -> Sheet:
    listed = library.listed
    return sheet.with_entries(lambda each: each.id if isinstance(each, Skill) and listed.get(each.id) == each else each)


def _restored(exact: Sheet, piece: Piece, library: Library) -> ReadSheet:
    """The exact sheet, with whatever has been edited in the tabletop since it was exported."""
    written = {language: _piece(exact, library, RoomOptions(), language) for language in LANGUAGES}
    language = max(LANGUAGES, key=lambda each: len(set(written[each].memo.split("\n")) & set(piece.memo.split("\n"))))
    # With their data beneath them, edited skills are read just as on a text sheet.
    data = data_lines(written_skills(exact, library, language))
    shown, echo = (sheet_shown(each, library, data) for each in (piece, written[language]))
    edits = {field: value for field, value in asdict(shown.sheet).items() if value != getattr(echo.sheet, field)}
    for field in edits.keys() & {"skills", "counters", "items"}:
        edits[field] = _exact_where_unedited(edits[field], getattr(echo.sheet, field), getattr(exact, field))
    unedited = {each.render("en") for each in echo.warnings}
    warnings = tuple(each for each in shown.warnings if each.render("en") not in unedited)
    return ReadSheet(replace(exact, **edits), warnings)


def _exact_where_unedited(shown: tuple[Part, ...], echo: tuple[Part, ...], exact: tuple[Part, ...]) -> tuple[Part, ...]:
    """`echo` is what `exact` shows as, before any edit."""
    if len(echo) != len(exact):
        return shown
    return tuple(exact[echo.index(each)] if each in echo else each for each in shown)
