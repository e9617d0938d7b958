"""What a room passes on to the next one."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from tachiai.core.events import MASTER, Data, Viewer
from tachiai.core.history import as_data
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.library import EMPTY, Shelf, by_id
from tachiai.games.dream.content.loader import FORMAT
from tachiai.games.dream.content.sheets.lines import is_marked
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.rules.memo import text_of
from tachiai.games.dream.rules.referee.built_npcs import placed_among
from tachiai.games.dream.rules.referee.counters import with_counters
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.setup import seat_numbered
from tachiai.games.dream.rules.state import Figure

CHECK_MARK = "✓"


def current_sheet(room: RoomReader, figure: Figure, viewer: Viewer) -> Sheet:
    """The sheet with what play has changed on it. Wounds and conditions are no part of it."""
    sheet = with_counters(room.sheet(figure), figure)
    boost = sheet.boost if is_marked(sheet.boost) == figure.checked else CHECK_MARK if figure.checked else ""
    if viewer != MASTER and not is_pc(figure):
        sheet = replace(sheet, expressions=())
    palette = sheet.palette if viewer in (figure.seat, MASTER) else ""
    return replace(sheet, hp=figure.max_hp, speed=figure.speed, clovers=figure.clovers, boost=boost, palette=palette)


def next_setup(room: RoomReader, viewer: Viewer) -> Data:
    """The next room's setup, with all that the viewer may know."""
    return carried_setup(room, viewer, room.players, own_content(room, viewer))


def carried_setup(room: RoomReader, viewer: Viewer, seats: Sequence[str | None], content: Shelf) -> Data:
    """A setup with this content, whose players are those of these seats in this order. None is a new seat."""
    figures = [room.figure_of(seat) if seat else None for seat in seats]
    players = [_carried_sheet(room, each, viewer) if each else "" for each in figures] if viewer else len(figures)
    # The characters were accepted once, perhaps by a waiver, and are not judged again.
    setup = {"format": FORMAT, "options": room.options, "players": players, "carried": True, **asdict(content)}
    if not _has_starter_set(room):
        setup["starter"] = False
    if viewer and room.state.memo:
        setup["memo"] = text_of(room.state.memo)
    seated = {seat_numbered(number): each for number, each in enumerate(figures, 1) if each}
    if viewer == MASTER:
        unshown = {seat: each.secret_clovers for seat, each in seated.items() if each.secret_clovers}
        modes = {seat: each.modes for seat, each in seated.items() if each.modes}
        setup |= {key: kept for key, kept in (("secret_clovers", unshown), ("modes", modes)) if kept}
    data: Data = as_data(setup)
    return data


def with_scenarios_memo(setup: Data, memo: str) -> Data:
    """A carried setup, with what a new scenario puts in the memo after what the group has written."""
    written = setup.get("memo", "")
    return setup if memo.strip() in written else setup | {"memo": "\n\n".join(filter(None, (written, memo)))}


def _carried_sheet(room: RoomReader, figure: Figure, viewer: Viewer) -> Sheet:
    """A new scenario clears a boost's check (dream-12). HP and speed that follow from the skills go on doing so."""
    written = room.sheet(figure)
    hp = written.hp if hp_of(written, room.library, room.options) == figure.max_hp else figure.max_hp
    speed = written.speed if speed_of(written, room.library, room.options) == figure.speed else figure.speed
    return replace(current_sheet(room, figure, viewer), id=figure.id, boost="", hp=hp, speed=speed)


def own_content(room: RoomReader, viewer: Viewer) -> Shelf:
    """The room's content that the viewer may know, less what every room starts with."""
    shelf, bundled = room.library.shelf, asdict(starter().shelf if _has_starter_set(room) else EMPTY)
    known = Shelf()
    if viewer == MASTER:
        known = replace(shelf, npcs=_all_npcs(room))
    elif viewer:
        known = Shelf(skills=tuple(room.library.listed.values()), characters=shelf.characters)
    own = {kind: tuple(each for each in items if each not in bundled[kind]) for kind, items in asdict(known).items()}
    return Shelf(**own)


def _has_starter_set(room: RoomReader) -> bool:
    """A room that has it cannot delete any of it, and one of an earlier release may lack only the newest parts."""
    return not starter().skills.keys().isdisjoint(room.prepared.skills)


def _all_npcs(room: RoomReader) -> tuple[Sheet, ...]:
    """Those on the list, with any in the room that the GM has built or changed."""
    listed, npcs = by_id(room.state.added.npcs), dict(room.library.npcs)
    for figure in room.state.figures:
        if isinstance(figure.sheet, Sheet) and not is_pc(figure):
            built = with_counters(listed.get(figure.sheet.id, figure.sheet), figure)
            placed = built if built.id else placed_among(npcs, built)
            npcs[placed.id] = placed
    return tuple(npcs.values())
