"""A figure's HP, clovers and depth. What a hidden NPC has left is told to the GM alone."""

from tachiai.games.dream.content.values import LARGEST
from tachiai.games.dream.rules.events import Fell, Moved, StatChanged
from tachiai.games.dream.rules.referee.passives import max_hp
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter, sheet_audience


def set_hp(room: RoomWriter, figure_id: str, hp: int, rule: str = "dream-22") -> None:
    """Nothing heals past the maximum, though the GM may have put HP above it."""
    figure = room.figure(figure_id)
    hp = max(min(hp, max(max_hp(figure), figure.hp)), 0)
    room.change_figure(figure_id, hp=hp)
    room.log(StatChanged(room.name(figure_id), "hp", figure.hp, hp, rule=rule, audience=sheet_audience(figure)))


def set_clovers(room: RoomWriter, figure_id: str, clovers: int, rule: str = "dream-22") -> None:
    figure, clovers = room.figure(figure_id), min(max(clovers, 0), LARGEST)
    room.change_figure(figure_id, clovers=clovers)
    name = room.name(figure_id)
    room.log(StatChanged(name, "clovers", figure.clovers, clovers, rule=rule, audience=sheet_audience(figure)))


def set_secret_clovers(room: RoomWriter, figure_id: str, clovers: int) -> None:
    before, after = room.figure(figure_id).secret_clovers, min(clovers, LARGEST)
    room.change_figure(figure_id, secret_clovers=after)
    room.log(StatChanged(room.name(figure_id), "secret_clovers", before, after, rule="dream-8", audience=GM_ONLY))


def move_to(room: RoomWriter, figure_id: str, depth: int) -> None:
    before, depth = room.figure(figure_id).depth, min(max(depth, 0), room.options.deepest)
    if depth != before:
        room.change_figure(figure_id, depth=depth)
        room.log(Moved(room.name(figure_id), before, depth))


def note_falls(room: RoomWriter) -> None:
    """At 0 HP a character is out, and is back as soon as it has more (dream-27)."""
    for figure in room.state.figures:
        out = room.options.knockout and figure.hp <= 0
        if out != figure.out:
            room.change_figure(figure.id, out=out)
            room.log(Fell(room.name(figure.id), out))
