"""What a page asks without changing anything: about a draft or an edit, a character as text, or the next room."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from tachiai.core.errors import ContentError, OrderError, Problem
from tachiai.core.events import MASTER, Data, Viewer
from tachiai.files import conform
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.creation import creation_problems, hp_of, speed_of
from tachiai.games.dream.content.import_export.characters import is_from_a_tabletop, read_character
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.sheets.reader import ReadSheet, read_sheet
from tachiai.games.dream.content.sheets.writer import write_sheet
from tachiai.games.dream.rules.acts import character_edits, lookups
from tachiai.games.dream.rules.acts.types import EditCharacter
from tachiai.games.dream.rules.carry_over import current_sheet, next_setup
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.view.figures import may_read
from tachiai.text import LANGUAGES, Message, Name, as_name


class Remark(Struct, frozen=True):
    message: Name
    field: str
    line: int | None
    severity: Literal["error", "warning"]


class SheetPreview(Struct, frozen=True):
    problems: list[Remark]
    allowed: bool = False
    sheet: Sheet | None = None
    hp: int | None = None
    speed: int | None = None
    text: Name | None = None


class NextRoom(Struct, frozen=True):
    setup: Data


def preview(room: RoomReader, viewer: Viewer, query: object) -> Struct:
    match query:
        case {"sheet": draft, **rest} if not rest and viewer:
            return _draft(room, viewer, draft)
        case {"edit": edit, **rest} if not rest and viewer:
            return _edit(room, viewer, edit)
        case {"character": str(wanted), **rest} if not rest:
            figure = lookups.named_figure(room, wanted[:100])
            if not may_read(figure, viewer):
                raise OrderError(Message("That is not your character."), field="character")
            sheet = current_sheet(room, figure, viewer)
            problems = creation_problems(sheet, room.library, room.options) if is_pc(figure) else []
            return _sheet_preview(room, sheet, problems, allowed=True)
        case {"next_room": True, **rest} if not rest:
            return NextRoom(next_setup(room, viewer))
    message = Message("A preview is of one of these: {kinds}.", kinds=["sheet", "edit", "character", "next_room"])
    raise OrderError(message, code="malformed", field="query")


def _draft(room: RoomReader, viewer: str, draft: object) -> SheetPreview:
    skills = room.library.skills if viewer == MASTER else room.library.listed
    try:
        if isinstance(draft, Mapping):
            read = ReadSheet(loaded_sheet(conform(draft, Sheet), skills, ()), ())
        elif isinstance(draft, str) and is_from_a_tabletop(draft):
            # A tabletop's file is not held to the limit on text, being far longer than its sheet.
            read = read_character(draft, room.library)
        else:
            read = read_sheet(conform(draft, str), skills)
    except ContentError as error:
        return SheetPreview(_remarks(error.problems))
    problems = [*read.warnings, *creation_problems(read.sheet, room.library, room.options)]
    waived = viewer == MASTER or room.options.waive_creation
    return _sheet_preview(room, read.sheet, problems, waived or all(each.severity != "error" for each in problems))


def _edit(room: RoomReader, viewer: str, given: object) -> SheetPreview:
    try:
        act = conform(given, EditCharacter)
        figure = lookups.own_figure(room, viewer, act.character)
        sheet = character_edits.edited(room, figure, act)
    except ContentError as error:
        return SheetPreview(_remarks(error.problems))
    problems = character_edits.breaches(room, viewer, figure, sheet)
    return _sheet_preview(room, sheet, problems, allowed=not problems)


def _sheet_preview(room: RoomReader, sheet: Sheet, problems: list[Problem], allowed: bool) -> SheetPreview:
    library, options = room.library, room.options
    text: Name = {language: write_sheet(sheet, library, options, language) for language in LANGUAGES}
    numbers = hp_of(sheet, library, options), speed_of(sheet, library, options)
    return SheetPreview(_remarks(problems), allowed, sheet, *numbers, text)


def _remarks(problems: Iterable[Problem]) -> list[Remark]:
    return [Remark(as_name(each.message), each.field, each.line, each.severity) for each in problems]
