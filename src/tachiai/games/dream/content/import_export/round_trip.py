"""A sheet as a tabletop's piece, and back with nothing lost. The memo is the text sheet, which people may edit."""

from contextlib import suppress

import msgspec
from msgspec.structs import asdict, replace

from tachiai.core.errors import ContentError, Problem
from tachiai.files import conform, read_document
from tachiai.games.dream.content.characters import Entry, Sheet
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.import_export.palettes import counters_of, numbers_of, rolls_of
from tachiai.games.dream.content.import_export.pieces import EXACT, Piece, Value, sheet_shown
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.reader import ReadSheet
from tachiai.games.dream.content.sheets.writer import write_sheet
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.starter import starter
from tachiai.text import LANGUAGES, Language, Message, render


def piece_of(sheet: Sheet, library: Library, options: RoomOptions, language: Language) -> Piece:
    piece = _piece(sheet, library, options, language)
    with suppress(ContentError):
        if sheet_shown(piece, starter()).sheet == sheet:
            return piece
    exact = Value(EXACT, msgspec.json.encode(_self_contained(sheet, library)).decode())
    return replace(piece, params=(*piece.params, exact))


def sheet_of(piece: Piece, library: Library) -> ReadSheet:
    """The sheet of a piece, from the exact data that we exported with it if it has that. Raises ContentError."""
    shown = sheet_shown(piece, library)
    stored = next((str(each.value) for each in piece.params if each.label == EXACT), None)
    if stored is None:
        return shown
    try:
        exact = conform(read_document(stored.encode(), "sheet.json").data, Sheet)
        return _restored(_with_listed_skills(loaded_sheet(exact, library.listed, ()), library), piece, shown, library)
    except ContentError:
        message = Message("The param {label} cannot be read, so only the memo is used.", label=EXACT)
        return replace(shown, warnings=(*shown.warnings, Problem(message, ("data", "params"), severity="warning")))


def _piece(sheet: Sheet, library: Library, options: RoomOptions, language: Language) -> Piece:
    hp, speed = hp_of(sheet, library, options), speed_of(sheet, library, options)
    counters, numbers = counters_of(sheet, hp, options, language), numbers_of(sheet, hp, speed, options, language)
    return Piece(
        name=render(sheet.name, language),
        memo=write_sheet(sheet, library, options, language).replace("\n\n【", "\n【").rstrip(),
        initiative=speed,
        status=tuple(Value(label, value, most) for label, (value, most) in counters.items()),
        params=tuple(Value(label, str(value)) for label, value in numbers.items()),
        commands="\n".join(filter(None, [*rolls_of(sheet, library, language), sheet.palette])),
    )


def _self_contained(sheet: Sheet, library: Library) -> Sheet:
    """The sheet with a group's own skills written out, since the room that reads it may not list them."""
    bundled = {key for key, skill in starter().listed.items() if library.skills.get(key) == skill}
    return sheet.with_entries(lambda each: each if isinstance(each, str) and each in bundled else library.skill(each))


def _with_listed_skills(sheet: Sheet, library: Library) -> Sheet:
    listed = library.listed
    return sheet.with_entries(lambda each: each.id if isinstance(each, Skill) and listed.get(each.id) == each else each)


def _restored(exact: Sheet, piece: Piece, shown: ReadSheet, library: Library) -> ReadSheet:
    """The exact sheet, with whatever has been edited in the tabletop since it was exported."""
    written = {language: _piece(exact, library, RoomOptions(), language) for language in LANGUAGES}
    language = max(LANGUAGES, key=lambda each: len(set(written[each].memo.split("\n")) & set(piece.memo.split("\n"))))
    echo = sheet_shown(written[language], library)
    edits = {field: value for field, value in asdict(shown.sheet).items() if value != getattr(echo.sheet, field)}
    if "skills" in edits:
        edits["skills"] = tuple(_skill_behind(each, exact, library, language) for each in shown.sheet.skills)
    return ReadSheet(replace(exact, **edits), shown.warnings if edits else ())


def _skill_behind(shown: Entry, exact: Sheet, library: Library, language: Language) -> Entry:
    for entry in exact.skills:
        alone = _piece(Sheet(name="?", skills=(entry,)), library, RoomOptions(), language)
        if sheet_shown(alone, library).sheet.skills == (shown,):
            return entry
    return shown
