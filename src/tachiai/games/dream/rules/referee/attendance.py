"""The characters of players who are away. They are out of play, and are kept as they stand (table-16)."""

from tachiai.core.events import MASTER
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import RoomWriter


def follow_seats(room: RoomWriter) -> None:
    """Take out of play the characters whose seats are away, and bring the others back. Neither is a fall."""
    for figure in room.pcs:
        away = figure.seat in room.state.away
        if away != figure.away:
            room.change_figure(figure.id, away=away, out=away or (room.options.knockout and figure.hp <= 0))
        if away and room.state.calls:
            room.change(calls=tuple(call for call in room.state.calls if call.character != figure.id))


def is_deserted(room: RoomReader) -> bool:
    """Whether the players' side is missing only because its players are. A battle then waits, and is not lost."""
    is_anyone_away = any(seat != MASTER for seat in room.state.away)
    is_side_there = any(figure.side == "players" for figure in room.standing)
    return is_anyone_away and not is_side_there and all(figure.away for figure in room.pcs)
