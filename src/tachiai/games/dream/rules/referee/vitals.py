"""A figure's HP, clovers and depth. What a hidden NPC has left is told to the GM alone."""

from tachiai.games.dream.content.values import LARGEST
from tachiai.games.dream.rules.events.battles import Moved
from tachiai.games.dream.rules.events.characters import Fell, Stat, StatChanged
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter, sheet_audience
from tachiai.games.dream.rules.referee.stats import max_hp
from tachiai.games.dream.rules.state import Figure


def change_stat(room: RoomWriter, figure_id: str, stat: Stat, value: int, rule: str) -> None:
    """Set one of a figure's numbers or flags, and tell those who may know it."""
    figure = room.figure(figure_id)
    room.change_figure(figure_id, **{stat: value})
    before, audience = int(getattr(figure, stat)), stat_audience(figure, stat)
    room.log(StatChanged(room.name(figure_id), stat, before, int(value), rule=rule, audience=audience))


def tell_new_numbers(room: RoomWriter, before: Figure) -> None:
    """Log how a figure's HP and speed have followed a change of its skills (dream-16)."""
    name, audience, after = room.name(before.id), sheet_audience(before), room.figure(before.id)
    for stat in ("max_hp", "hp", "speed"):
        if (old := getattr(before, stat)) != (new := getattr(after, stat)):
            room.log(StatChanged(name, stat, old, new, rule="dream-16", audience=audience))


def stat_audience(figure: Figure, stat: Stat) -> tuple[str, ...] | None:
    if stat == "secret_clovers":
        return GM_ONLY
    return None if stat in ("depth", "hidden", "checked") else sheet_audience(figure)


def set_hp(room: RoomWriter, figure_id: str, hp: int, rule: str = "dream-22") -> None:
    """Set a figure's HP. Nothing heals past the maximum, though the GM may have put HP above it."""
    figure = room.figure(figure_id)
    change_stat(room, figure_id, "hp", max(min(hp, max(max_hp(figure), figure.hp)), 0), rule)


def set_clovers(room: RoomWriter, figure_id: str, clovers: int, rule: str = "dream-22") -> None:
    change_stat(room, figure_id, "clovers", min(max(clovers, 0), LARGEST), rule)


def move_to(room: RoomWriter, figure_id: str, depth: int) -> None:
    before, depth = room.figure(figure_id).depth, min(max(depth, 0), room.options.deepest)
    if depth != before:
        room.change_figure(figure_id, depth=depth)
        room.log(Moved(room.name(figure_id), before, depth))


def note_falls(room: RoomWriter) -> None:
    """Mark the characters at 0 HP as out, and those that have more again as back (dream-27)."""
    knockout = room.options.knockout
    for figure in room.state.figures:
        out = knockout and figure.hp <= 0
        if out != figure.out and not figure.away:
            room.change_figure(figure.id, out=out)
            room.log(Fell(room.name(figure.id), out))
            if out:
                room.note(figure.id, "fell")
