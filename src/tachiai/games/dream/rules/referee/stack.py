"""Working through the top of the stack, one phase at a time, until somebody has to be asked."""

from tachiai.games.dream.content.skill_validation import ON_A_CHARACTER
from tachiai.games.dream.rules.events import ChainCut, PutToMaster
from tachiai.games.dream.rules.referee import attacks, boosts, check_rolls, interrupts
from tachiai.games.dream.rules.referee.declarations import close_window
from tachiai.games.dream.rules.referee.effects import Source, apply_effects
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.referee.targets import is_last_stand
from tachiai.games.dream.rules.state import Frame

# Every chain ends, but enough skills that are always used could keep a server busy for hours first.
MOST_UNASKED_PHASES = 2000
MOST_FRAMES = 200


def work(play: Play) -> bool:
    """Whether anything could be done."""
    frame = play.top
    play.phases_worked += 1
    if play.phases_worked > MOST_UNASKED_PHASES or len(play.room.stack) > MOST_FRAMES:
        play.log(ChainCut())
        play.drop_chain()
    elif frame.what == "dodge" and frame.void:
        attacks.fail_dodge(play)
    elif frame.phase == "done" or _is_moot(play, frame):
        play.pop()
    elif frame.phase in interrupts.TRIGGERS:
        if interrupts.askers(play, interrupts.offers(play)):
            return False
        close_window(play)
    elif frame.phase == "ruling" or (frame.phase == "dodge" and is_pc(play.figure(frame.actor))):
        # An NPC has no boost to decide on, so it dodges unasked.
        return False
    else:
        {"dodge": _roll, "roll": _roll, "judge": _judge, "apply": _apply, "hit": attacks.hit}[frame.phase](play)
    return True


def _is_moot(stage: Stage, frame: Frame) -> bool:
    if frame.void or (frame.answers is not None and stage.room.stack[frame.answers].void):
        return True
    if frame.what not in ("skill", "dodge") or not (figure := stage.figure(frame.actor)).out:
        return False
    if frame.what == "dodge" or frame.answers is None:
        return True
    return not is_last_stand(figure, stage.skill_in(frame), stage.room.stack[frame.answers])


def _roll(play: Play) -> None:
    frame = play.top
    if frame.check is None:
        _take_effect(play)
        return
    check = boosts.spend(play, play.figure(frame.actor), frame.check, frame.partner) if frame.partner else frame.check
    check = check_rolls.rolled(play, play.figure(frame.actor), check, frame.kinds)
    play.change_top(check=check, partner=None, phase="rolled")


def throw_again(play: Play) -> None:
    """The dice that going back has taken away from checks that are under way (table-3)."""
    for place, frame in enumerate(play.room.stack):
        if frame.check and frame.serial in play.room.to_throw_again:
            play.change_frame(place, check=check_rolls.thrown(play, play.figure(frame.actor), frame.check, frame.kinds))
    play.change(to_throw_again=())


def _judge(play: Play) -> None:
    frame = play.top
    figure = play.figure(frame.actor)
    success = frame.check is None or check_rolls.judge(play, figure, frame.check, frame.kinds)
    if frame.what == "skill" and success:
        _take_effect(play)
    elif frame.what == "dodge" and not success:
        attacks.fail_dodge(play)
    else:
        play.pop()
    if trial := frame.trial:
        source = Source(trial.label or check_rolls.THE_GM)
        apply_effects(play, trial.success if success else trial.failure, source, [figure.id])


def _take_effect(play: Play) -> None:
    """A skill that is only free text is put to the GM (dream-22)."""
    skill = play.skill_in(play.top)
    if skill.is_free_text or skill.ruling:
        play.log(PutToMaster(skill.name, "" if play.figure(play.top.actor).hidden else skill.text))
    play.change_top(phase="ruling" if skill.is_free_text or skill.ruling else "apply")


def _apply(play: Play) -> None:
    """What an attack does to its target waits for the hit."""
    frame, skill = play.top, play.skill_in(play.top)
    is_attack = skill.power is not None
    now = [each for each in skill.effects if not is_attack or each.on == "self" or each.do not in ON_A_CHARACTER]
    play.change_top(phase="done")
    apply_effects(play, now, Source(skill.name, frame.actor, frame.answers), frame.targets)
    if is_attack:
        attacks.strike(play)
