"""Keeping the NPCs that the GM builds in play among the prepared ones, to be brought in again in later scenes."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import MOST_NPC_SHEETS, Shelf
from tachiai.games.dream.content.values import numbered_keys
from tachiai.games.dream.rules.referee.counters import with_counters
from tachiai.games.dream.rules.referee.room_reader import is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message


def placed_among(npcs: Mapping[str, Sheet], sheet: Sheet) -> Sheet:
    """The sheet with an ID under which it takes the place of no other."""
    keys = numbered_keys(sheet.name)
    return next(replace(sheet, id=key) for key in keys if key not in npcs or npcs[key] == replace(sheet, id=key))


def keep(room: RoomWriter, sheet: Sheet) -> Sheet:
    """Add an NPC's sheet to the room's list, and return it with the ID that it is kept under."""
    npcs = room.library.npcs
    kept = placed_among(npcs, sheet)
    if kept.id not in npcs and len(npcs) >= MOST_NPC_SHEETS:
        raise OrderError(Message("A room keeps up to {limit} kinds of NPC.", limit=MOST_NPC_SHEETS), field="sheet")
    room.add(Shelf(npcs=(kept,)))
    return kept


def keep_changes(room: RoomWriter, before: tuple[Figure, ...]) -> None:
    """Update the list with the NPCs' sheets that have changed since `before`. A scenario's own stay as written."""
    sheets = {figure.id: figure.sheet for figure in before}
    for figure in room.state.figures:
        sheet = figure.sheet
        if is_pc(figure) or isinstance(sheet, str) or sheets.get(figure.id, sheet) == sheet:
            continue
        kept = room.library.npcs.get(sheet.id)
        if kept and kept.name == sheet.name and kept in room.state.added.npcs:
            # The others of its kind that are in the room stay as they are.
            for other in room.state.figures:
                if not is_pc(other) and other.sheet == kept.id:
                    room.change_figure(other.id, sheet=kept)
            room.add(Shelf(npcs=(sheet,)))


def keep_as_it_leaves(room: RoomWriter, figure: Figure) -> None:
    """Add a departing NPC to the list if it is not there, as after a change of name, or else update its counters."""
    if isinstance(figure.sheet, str):
        return
    sheet, npcs = with_counters(figure.sheet, figure), room.library.npcs
    listed = npcs.get(sheet.id)
    if listed is None or listed.name != sheet.name:
        if len(npcs) < MOST_NPC_SHEETS:
            keep(room, sheet)
    elif listed in room.state.added.npcs and with_counters(listed, figure) != listed:
        room.add(Shelf(npcs=(with_counters(listed, figure),)))
