"""The referee's main loop: doing all that needs nobody's decision."""

from tachiai.games.dream.rules.referee import (
    attendance,
    battles,
    calls,
    rival_passives,
    scenes,
    stack,
    suppression,
    vitals,
)
from tachiai.games.dream.rules.referee.room_writer import RoomWriter


def advance(room: RoomWriter) -> None:
    attendance.follow_seats(room)
    if not room.state.beat and not room.state.away:
        if not room.state.wait_for_cue and (first := scenes.next_scene(room)):
            scenes.open_scene(room, first.id)
        else:
            room.change(beat=1)
    stack.throw_again(room)
    while not room.state.ended and _work(room):
        pass
    room.change(settled=True)


def _work(room: RoomWriter) -> bool:
    vitals.note_falls(room)
    if suppression.awaits_choice(room):
        return False
    suppression.follow_suppressors(room)
    if rival_passives.undecided(room):
        return False
    if room.state.stack:
        return stack.work(room)
    if room.state.calls:
        return calls.work(room)
    battle = room.state.battle
    return battle is not None and not attendance.is_deserted(room) and battles.work(room, battle)
