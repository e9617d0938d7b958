"""Looking up what an act names, and refusing an act that names what is not there."""

from collections.abc import Iterable, Mapping

from tachiai.core.errors import OrderError, no_such_seat, not_a_choice
from tachiai.core.events import MASTER
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.import_export.characters import is_from_a_tabletop, read_character
from tachiai.games.dream.content.library import Found, find, not_found
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.sheets.reader import read_sheet
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message

ONLY_THE_GM = Message("Only the GM can do that. You can suggest it.")


def named_figure(room: RoomReader, wanted: str, field: str = "character") -> Figure:
    if not room.has_figure(wanted):
        raise OrderError(not_a_choice(not_found(wanted, [figure.id for figure in room.state.figures])), field=field)
    return room.figure(wanted)


def named_figures(room: RoomReader, wanted: Iterable[str]) -> list[Figure]:
    return [named_figure(room, each, "characters") for each in dict.fromkeys(wanted)]


def own_figure(room: RoomReader, seat: str, wanted: str) -> Figure:
    """A character that a seat may speak and act for. The GM may for anyone."""
    figure = named_figure(room, wanted)
    if seat not in (figure.seat, MASTER):
        raise OrderError(Message("That is not your character."), field="character")
    return figure


def named_skill(room: RoomReader, figure: Figure, wanted: str) -> Skill:
    if (skill := room.skill(figure, wanted)) is None:
        raise OrderError(not_a_choice(not_found(wanted, [each.id for each in room.skills(figure)])), field="skill")
    return skill


def named_seat(room: RoomReader, wanted: str, field: str = "seat") -> str:
    if wanted not in room.players:
        message = no_such_seat(wanted, room.players)
        raise OrderError(message, code="unknown_seat", field=field)
    return wanted


def named_item(items: Mapping[str, Found], wanted: str, field: str) -> Found:
    if (item := find(items, wanted)) is None:
        raise OrderError(not_a_choice(not_found(wanted, items)), field=field)
    return item


def named_sheet(
    room: RoomReader, given: str | Sheet, prepared: Mapping[str, Sheet], skills: Mapping[str, Skill]
) -> str | Sheet:
    """A prepared sheet's ID, or a new sheet from data, from a tabletop or from text, which has more than one line."""
    if isinstance(given, Sheet):
        return loaded_sheet(given, skills, ("sheet",))
    if is_from_a_tabletop(given):
        return read_character(given, room.library).sheet
    if "\n" in given or "\r" in given:
        return read_sheet(given, skills).sheet
    return named_item(prepared, given[:100], "sheet").id
