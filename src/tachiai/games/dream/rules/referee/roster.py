"""Characters entering and leaving the room."""

from typing import Any

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.sheets.lines import is_marked
from tachiai.games.dream.content.values import Side, numbered_keys
from tachiai.games.dream.rules.events import CharacterEntered, CharacterLeft, SheetRewritten
from tachiai.games.dream.rules.referee import boosts, built_npcs
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.state import Figure, Frame
from tachiai.text import Message, Name

MOST_NPCS = 30


def free_id(play: Play, name: Name) -> str:
    return next(each for each in numbered_keys(name) if not play.has_figure(each))


def _new_figure(play: Play, written: str | Sheet, seat: str, depth: int) -> Figure:
    shelf = play.library.npcs if seat == MASTER else play.library.characters
    sheet = shelf[written] if isinstance(written, str) else written
    hp = hp_of(sheet, play.library, play.options)
    return Figure(
        id=free_id(play, sheet.name),
        sheet=written,
        seat=seat,
        hp=hp,
        max_hp=hp,
        speed=speed_of(sheet, play.library, play.options),
        depth=min(depth, play.options.deepest),
        clovers=sheet.clovers,
        checked=is_marked(sheet.boost),
    )


def _enter(play: Play, figure: Figure) -> None:
    """Whoever comes in the middle of a round acts last in it."""
    play.change(figures=(*play.room.figures, figure))
    boosts.hand_over_mark(play, play.name(figure.id), figure.id)
    if (battle := play.room.battle) and battle.order:
        play.change(battle=replace(battle, order=(*battle.order, figure.id)))
    rule = "dream-1" if figure.seat == MASTER else "dream-14"
    play.log(CharacterEntered(figure.id, play.name(figure.id), figure.seat, rule))


def with_sheet(play: Play, figure: Figure, sheet: Sheet) -> dict[str, Any]:
    """The changes to a figure whose sheet is rewritten. Its wounds stay."""
    max_hp, speed = hp_of(sheet, play.library, play.options), speed_of(sheet, play.library, play.options)
    hp = max(max_hp - (figure.max_hp - figure.hp), 0) if figure.hp else 0
    return {"sheet": sheet, "hp": hp, "max_hp": max_hp, "speed": speed}


def seat_character(play: Play, seat: str, written: str | Sheet) -> None:
    """A replacement takes over the wounds, clovers, check and spent uses, so rewriting a sheet gains nothing."""
    old = play.figure_of(seat)
    if old is None:
        _enter(play, _new_figure(play, written, seat, play.scene.depth if play.scene else 1))
        return
    sheet = play.library.characters[written] if isinstance(written, str) else written
    revised = with_sheet(play, old, sheet) | {"sheet": written}
    if sheet.name == play.sheet(old).name:
        play.change_figure(old.id, **revised)
        play.log(SheetRewritten(play.name(old.id)))
        play.mend_chain()
        return
    calls, battle = play.room.calls, play.room.battle
    _remove(play, old.id)
    new = _new_figure(play, written, seat, old.depth)
    _enter(play, replace(old, id=new.id, **revised))
    play.change(calls=tuple(replace(call, character=new.id) if call.character == old.id else call for call in calls))
    play.change(stack=tuple(_taken_over(frame, old.id, new.id) for frame in play.room.stack))
    play.mend_chain()
    if battle:
        order, acted = (
            tuple(new.id if each == old.id else each for each in ids) for ids in (battle.order, battle.acted)
        )
        actor = new.id if battle.actor == old.id else battle.actor
        play.change(battle=replace(battle, order=order, acted=acted, actor=actor))


def _taken_over(frame: Frame, old: str, new: str) -> Frame:
    targets = tuple(new if each == old else each for each in frame.targets)
    return replace(frame, actor=new if frame.actor == old else frame.actor, targets=targets)


def add_npc(play: Play, written: str | Sheet, depth: int, side: Side, hidden: bool) -> None:
    if len(play.room.figures) - len(play.pcs) >= MOST_NPCS:
        raise OrderError(Message("A room holds up to {limit} NPCs at a time.", limit=MOST_NPCS))
    _enter(play, replace(_new_figure(play, written, MASTER, depth), side=side, hidden=hidden))


def dismiss(play: Play, figure_id: str) -> None:
    play.log(CharacterLeft(play.name(figure_id)))
    if play.figure(figure_id).checked:
        boosts.mark_absent(play, play.name(figure_id), checked=True)
    built_npcs.keep_as_it_leaves(play, play.figure(figure_id))
    _remove(play, figure_id)
    play.mend_chain()


def _remove(play: Play, figure_id: str) -> None:
    def others(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in ids if each != figure_id)

    room = play.room
    if battle := room.battle:
        actor = None if battle.actor == figure_id else battle.actor
        play.change(battle=replace(battle, order=others(battle.order), acted=others(battle.acted), actor=actor))
    play.change(
        figures=tuple(figure for figure in room.figures if figure.id != figure_id),
        calls=tuple(call for call in room.calls if call.character != figure_id),
        precedence=others(room.precedence),
        prevailing=others(room.prevailing),
    )
