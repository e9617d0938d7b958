"""The referee's main loop: doing all that needs nobody's decision."""

from tachiai.games.dream.rules.referee import battles, calls, rival_passives, scenes, stack, suppression, vitals
from tachiai.games.dream.rules.referee.room_writer import RoomWriter


def advance(room: RoomWriter) -> None:
    if not room.state.beat:
        if first := scenes.next_scene(room):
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
    return room.state.battle is not None and battles.work(room, room.state.battle)
