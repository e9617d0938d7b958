"""Doing all that needs nobody's decision."""

from tachiai.games.dream.rules.referee import battles, calls, rival_passives, scenes, stack, suppression, vitals
from tachiai.games.dream.rules.referee.room_writer import Play


def advance(play: Play) -> None:
    if not play.room.beat:
        _raise_curtain(play)
    stack.throw_again(play)
    while not play.room.ended and _work(play):
        pass
    play.change(settled=True)


def _raise_curtain(play: Play) -> None:
    if first := scenes.next_scene(play):
        scenes.open_scene(play, first.id)
    else:
        play.change(beat=1)


def _work(play: Play) -> bool:
    vitals.note_falls(play)
    if suppression.awaits_choice(play):
        return False
    suppression.follow_suppressors(play)
    if rival_passives.undecided(play):
        return False
    if play.room.stack:
        return stack.work(play)
    if play.room.calls:
        return calls.work(play)
    return play.room.battle is not None and battles.work(play, play.room.battle)
