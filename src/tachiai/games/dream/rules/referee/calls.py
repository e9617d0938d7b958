"""Checks that the GM calls, in the open or in secret (dream-27)."""

from msgspec.structs import replace

from tachiai.games.dream.content.scenes import Trial
from tachiai.games.dream.rules.events.skills import CheckCalled
from tachiai.games.dream.rules.referee import check_rolls, conditions
from tachiai.games.dream.rules.referee.boosts import boosted
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.state import CalledCheck, Figure, StackFrame


def call_check(room: RoomWriter, figures: list[Figure], trial: Trial, secret: bool = False) -> None:
    """Call a check. A secret one is rolled at once: asking for a boost or an interrupt would give it away."""
    check, names = check_rolls.trial_check(room, trial), tuple(room.name(figure.id) for figure in figures)
    dice = f"{check.count}D{check.sides}"
    room.log(CheckCalled(names, trial.label, dice, check.difficulty, audience=GM_ONLY if secret else None))
    if not secret and room.state.battle is None:
        conditions.renew(room, "round")
    for figure in figures:
        if secret:
            rolled = check_rolls.rolled(room, figure, check, ("check",), secret=True)
            check_rolls.judge(room, figure, rolled, ("check",), secret)
        else:
            call = CalledCheck(serial=room.next_serial(), character=figure.id, trial=trial)
            room.change(calls=(*room.state.calls, call))


def call_for(room: RoomReader, seat: str) -> CalledCheck | None:
    return next((call for call in room.state.calls if room.figure(call.character).seat == seat), None)


def answer_call(room: RoomWriter, call: CalledCheck, boost: str | None = None) -> None:
    room.change(calls=tuple(each for each in room.state.calls if each.serial != call.serial))
    check = boosted(room, check_rolls.trial_check(room, call.trial), boost)
    frame = StackFrame(what="check", phase="roll", actor=call.character, kinds=("check",), trial=call.trial)
    room.push(replace(frame, check=check, partner=boost))


def work(room: RoomWriter) -> bool:
    """Roll the next called check of an NPC, which needs no asking. False if there is none."""
    call = next((call for call in room.state.calls if not is_pc(room.figure(call.character))), None)
    if call:
        answer_call(room, call)
    return call is not None
