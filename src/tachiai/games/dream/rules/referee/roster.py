"""Characters entering and leaving the room."""

from typing import Any

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.sheets.lines import is_marked
from tachiai.games.dream.content.values import Side, numbered_keys
from tachiai.games.dream.rules.events.characters import SheetRewritten
from tachiai.games.dream.rules.events.rooms import CharacterEntered, CharacterLeft
from tachiai.games.dream.rules.referee import boosts, built_npcs
from tachiai.games.dream.rules.referee.new_counters import take_counters_from
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.state import Figure, with_id
from tachiai.text import Message, Name

MOST_NPCS = 30


def free_id(room: RoomWriter, name: Name) -> str:
    return next(each for each in numbered_keys(name) if not room.has_figure(each))


def _new_figure(room: RoomWriter, written: str | Sheet, seat: str, depth: int) -> Figure:
    shelf = room.library.npcs if seat == MASTER else room.library.characters
    sheet = shelf[written] if isinstance(written, str) else written
    hp = hp_of(sheet, room.library, room.options)
    return Figure(
        id=free_id(room, sheet.name),
        sheet=written,
        seat=seat,
        hp=hp,
        max_hp=hp,
        speed=speed_of(sheet, room.library, room.options),
        depth=min(depth, room.options.deepest),
        clovers=sheet.clovers,
        counters=sheet.counters,
        items=sheet.items,
        checked=is_marked(sheet.boost),
    )


def _enter(room: RoomWriter, figure: Figure) -> None:
    """Bring a figure into the room. Whoever comes in the middle of a round acts last in it."""
    room.change(figures=(*room.state.figures, figure))
    boosts.hand_over_mark(room, room.name(figure.id), figure.id)
    if (battle := room.state.battle) and battle.order:
        room.change(battle=replace(battle, order=(*battle.order, figure.id)))
    rule = "dream-1" if figure.seat == MASTER else "dream-14"
    room.log(CharacterEntered(figure.id, room.name(figure.id), figure.seat, rule))


def with_sheet(room: RoomWriter, figure: Figure, sheet: Sheet) -> dict[str, Any]:
    """The changes to a figure whose sheet is rewritten. Its wounds stay."""
    max_hp, speed = hp_of(sheet, room.library, room.options), speed_of(sheet, room.library, room.options)
    hp = max(max_hp - (figure.max_hp - figure.hp), 0) if figure.hp else 0
    return {"sheet": sheet, "hp": hp, "max_hp": max_hp, "speed": speed}


def seat_character(room: RoomWriter, seat: str, written: str | Sheet) -> None:
    """Give a seat a character. A replacement keeps the wounds, clovers, check and spent uses, so it gains nothing."""
    old = room.figure_of(seat)
    if old is None:
        _enter(room, _new_figure(room, written, seat, room.scene.depth if room.scene else 1))
        return
    sheet = room.library.character(written)
    revised = with_sheet(room, old, sheet) | {"sheet": written}
    if sheet.name == room.sheet(old).name:
        room.change_figure(old.id, **revised)
        room.log(SheetRewritten(room.name(old.id)))
        take_counters_from(room, old.id, sheet)
        room.prune_chain()
        return
    calls, battle = room.state.calls, room.state.battle
    _remove(room, old.id)
    new = _new_figure(room, written, seat, old.depth)
    _enter(room, replace(old, id=new.id, **revised))
    take_counters_from(room, new.id, sheet)
    room.change(calls=tuple(replace(call, character=new.id) if call.character == old.id else call for call in calls))
    for place, frame in enumerate(room.state.stack):
        actor = new.id if frame.actor == old.id else frame.actor
        room.change_frame(place, actor=actor, targets=with_id(frame.targets, old.id, new.id))
    room.prune_chain()
    room.change(battle=battle and battle.with_id(old.id, new.id))


def add_npc(room: RoomWriter, written: str | Sheet, depth: int, side: Side, hidden: bool) -> None:
    if len(room.state.figures) - len(room.pcs) >= MOST_NPCS:
        raise OrderError(Message("A room holds up to {limit} NPCs at a time.", limit=MOST_NPCS))
    _enter(room, replace(_new_figure(room, written, MASTER, depth), side=side, hidden=hidden))


def dismiss(room: RoomWriter, figure_id: str) -> None:
    room.log(CharacterLeft(room.name(figure_id)))
    if room.figure(figure_id).checked:
        boosts.mark_absent(room, room.name(figure_id), checked=True)
    built_npcs.keep_as_it_leaves(room, room.figure(figure_id))
    _remove(room, figure_id)
    room.prune_chain()


def _remove(room: RoomWriter, figure_id: str) -> None:
    state = room.state
    room.change(
        battle=state.battle and state.battle.with_id(figure_id, None),
        figures=tuple(figure for figure in state.figures if figure.id != figure_id),
        calls=tuple(call for call in state.calls if call.character != figure_id),
        precedence=with_id(state.precedence, figure_id, None),
        prevailing=with_id(state.prevailing, figure_id, None),
    )
