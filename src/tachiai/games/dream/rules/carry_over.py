"""What a room passes on to the next one."""

from msgspec.structs import asdict, replace

from tachiai.core.events import MASTER, Data, Viewer
from tachiai.core.history import as_data
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import Shelf, by_id
from tachiai.games.dream.content.loader import FORMAT
from tachiai.games.dream.content.sheets.lines import is_marked
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.rules.referee.built_npcs import placed_among
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.state import Figure

CHECK_MARK = "✓"


def current_sheet(room: RoomReader, figure: Figure, viewer: Viewer) -> Sheet:
    """The sheet with what play has changed on it. Wounds and conditions are no part of it."""
    sheet = room.sheet(figure)
    boost = sheet.boost if is_marked(sheet.boost) == figure.checked else CHECK_MARK if figure.checked else ""
    if viewer != MASTER and not is_pc(figure):
        sheet = replace(sheet, expressions=())
    palette = sheet.palette if viewer in (figure.seat, MASTER) else ""
    return replace(sheet, hp=figure.max_hp, speed=figure.speed, clovers=figure.clovers, boost=boost, palette=palette)


def next_setup(room: RoomReader, viewer: Viewer) -> Data:
    """The next room's setup, with all that the viewer may know. A new scenario clears boosts' checks (dream-12)."""
    shelf, bundled = room.library.shelf, asdict(starter().shelf)
    figures = [room.figure_of(seat) for seat in room.players]
    carried = [replace(current_sheet(room, each, viewer), id=each.id, boost="") if each else "" for each in figures]
    players = carried if viewer else len(figures)
    kept = Shelf()
    if viewer == MASTER:
        sheets = [each.sheet for each in room.state.figures if isinstance(each.sheet, Sheet) and not is_pc(each)]
        built = [each for each in sheets if each.id not in by_id(room.state.added.npcs)]
        npcs = dict(room.library.npcs)
        for each in built:
            placed = each if each.id else placed_among(npcs, each)
            npcs[placed.id] = placed
        kept = replace(shelf, npcs=tuple(npcs.values()))
    elif viewer:
        kept = Shelf(skills=tuple(room.library.listed.values()), characters=shelf.characters)
    content = {key: [each for each in items if each not in bundled[key]] for key, items in asdict(kept).items()}
    # The characters were accepted once, perhaps by a waiver, and are not judged again.
    setup: Data = as_data({"format": FORMAT, "options": room.options, "players": players, "carried": True, **content})
    unshown = {figure.seat: figure.secret_clovers for figure in room.pcs if figure.secret_clovers}
    return setup | {"secret_clovers": unshown} if unshown and viewer == MASTER else setup
