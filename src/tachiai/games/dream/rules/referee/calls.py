"""Checks that the GM calls, in the open or in secret (dream-27)."""

from tachiai.games.dream.content.scenes import Trial
from tachiai.games.dream.rules.events import CheckCalled
from tachiai.games.dream.rules.referee import check_rolls, conditions
from tachiai.games.dream.rules.referee.boosts import boosted
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, Play
from tachiai.games.dream.rules.state import Call, Figure, Frame


def call_check(play: Play, figures: list[Figure], trial: Trial, secret: bool = False) -> None:
    """A secret check is rolled at once: asking for a boost or an interrupt would give it away."""
    check, names = check_rolls.trial_check(play, trial), tuple(play.name(figure.id) for figure in figures)
    dice = f"{check.count}D{check.sides}"
    play.log(CheckCalled(names, trial.label, dice, check.difficulty, audience=GM_ONLY if secret else None))
    if not secret and play.room.battle is None:
        conditions.renew(play, "round")
    for figure in figures:
        if secret:
            check_rolls.judge(
                play, figure, check_rolls.rolled(play, figure, check, ("check",), secret), ("check",), secret
            )
        else:
            call = Call(serial=play.next_serial(), character=figure.id, trial=trial)
            play.change(calls=(*play.room.calls, call))


def call_for(stage: Stage, seat: str) -> Call | None:
    return next((call for call in stage.room.calls if stage.figure(call.character).seat == seat), None)


def answer_call(play: Play, call: Call, boost: str | None = None) -> None:
    play.change(calls=tuple(each for each in play.room.calls if each.serial != call.serial))
    check = boosted(play, check_rolls.trial_check(play, call.trial), boost)
    play.push(
        Frame(
            what="check",
            phase="roll",
            actor=call.character,
            kinds=("check",),
            check=check,
            partner=boost,
            trial=call.trial,
        )
    )


def work(play: Play) -> bool:
    """An NPC rolls unasked."""
    call = next((call for call in play.room.calls if not is_pc(play.figure(call.character))), None)
    if call:
        answer_call(play, call)
    return call is not None
