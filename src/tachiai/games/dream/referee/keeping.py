"""An NPC that the GM builds in play joins the prepared ones, to be brought in again in any later scene."""

from itertools import count

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import MOST_NPC_SHEETS, Shelf
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.referee.play import Play
from tachiai.games.dream.state import Figure
from tachiai.text import Message


def keep(play: Play, sheet: Sheet) -> Sheet:
    """The sheet with the ID that it is kept under. It never takes the place of another."""
    npcs, name = play.library.npcs, key_of(sheet.name)
    keys = (name if number == 1 else f"{name} {number}" for number in count(1))
    kept = next(replace(sheet, id=key) for key in keys if key not in npcs or npcs[key] == replace(sheet, id=key))
    if kept.id not in npcs and len(npcs) >= MOST_NPC_SHEETS:
        raise OrderError(Message("A room keeps up to {limit} kinds of NPC.", limit=MOST_NPC_SHEETS), field="sheet")
    play.add(Shelf(npcs=(kept,)))
    return kept


def keep_as_it_leaves(play: Play, figure: Figure) -> None:
    """With the portrait, palette and skills that it has been given. A scenario's own NPC stays as it was written."""
    sheet = figure.sheet
    if not isinstance(sheet, Sheet):
        return
    kept = play.library.npcs.get(sheet.id)
    if kept is None or kept.name != sheet.name:
        if len(play.library.npcs) < MOST_NPC_SHEETS:
            keep(play, sheet)
    elif kept in play.room.added.npcs and not any(each.sheet == sheet.id for each in play.room.figures):
        play.add(Shelf(npcs=(sheet,)))
