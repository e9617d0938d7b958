"""Working through the top of the stack, one phase at a time, until somebody has to be asked."""

from tachiai.games.dream.rules.events.battles import ChainCut
from tachiai.games.dream.rules.events.skills import PutToMaster, SkillZeroed
from tachiai.games.dream.rules.referee import attacks, boosts, check_rolls, interrupts, own_skills
from tachiai.games.dream.rules.referee.declarations import close_window
from tachiai.games.dream.rules.referee.effects import apply_effects
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.sources import Source
from tachiai.games.dream.rules.referee.targets import is_last_stand
from tachiai.games.dream.rules.referee.workings import damage_in
from tachiai.games.dream.rules.state import StackFrame

# Every chain ends, but enough skills that are always used could keep a server busy for hours first.
MOST_UNASKED_PHASES = 2000
MOST_FRAMES = 200


def work(room: RoomWriter) -> bool:
    """Take the top of the stack one phase on. False if somebody has to be asked."""
    frame = room.top
    room.phases_worked += 1
    if room.phases_worked > MOST_UNASKED_PHASES or len(room.state.stack) > MOST_FRAMES:
        room.log(ChainCut())
        room.drop_chain()
    elif frame.what == "dodge" and frame.void:
        attacks.fail_dodge(room)
    elif _is_moot(room, frame):
        attacks.leave_the_stack(room)
    elif frame.phase == "done":
        attacks.finish_strike(room)
    elif frame.phase in interrupts.TRIGGERS:
        on_offer = interrupts.offers(room)
        if interrupts.askers(room, on_offer):
            return False
        close_window(room, on_offer)
    elif frame.phase == "ruling" or (frame.phase == "dodge" and is_pc(room.figure(frame.actor))):
        # An NPC has no boost to decide on, so it dodges unasked.
        return False
    else:
        {"dodge": _roll, "roll": _roll, "judge": _judge, "apply": _apply, "hit": attacks.hit}[frame.phase](room)
    return True


def _is_moot(room: RoomReader, frame: StackFrame) -> bool:
    if frame.void or (frame.answers is not None and room.state.stack[frame.answers].void):
        return True
    if frame.what == "blow":
        return frame.phase in ("damage", "hit") and room.figure(frame.subject).out
    if frame.what not in ("skill", "dodge") or not (figure := room.figure(frame.actor)).out:
        return False
    if frame.what == "dodge" or frame.answers is None:
        return True
    return not is_last_stand(figure, room.skill_in(frame), room.state.stack[frame.answers])


def _roll(room: RoomWriter) -> None:
    frame = room.top
    if frame.check is None:
        _go_without_a_check(room)
        return
    check = boosts.spend(room, room.figure(frame.actor), frame.check, frame.partner) if frame.partner else frame.check
    check = check_rolls.rolled(room, room.figure(frame.actor), check, frame.kinds, frame.targets)
    room.change_top(check=check, partner=None, phase="rolled")


def _go_without_a_check(room: RoomWriter) -> None:
    """Such a skill succeeds, unless a passive or a condition sets its achievement to 0 (dream-19)."""
    frame, user = room.top, room.figure(room.top.actor)
    changes = check_rolls.standing_changes(room, user, frame.kinds, frame.targets)
    zero = next((change for change in changes if change.zeroes_achievement), None)
    if zero is None:
        _take_effect(room)
        return
    room.log(SkillZeroed(room.name(user.id), room.skill_in(frame).name, zero.by))
    room.change_top(void=True)
    check_rolls.count_a_check(room, user, frame.kinds, frame.targets, only=zero.by)


def throw_again(room: RoomWriter) -> None:
    """Reroll the dice that going back has taken away from checks that are under way (table-3)."""
    for place, frame in enumerate(room.state.stack):
        if frame.check and frame.serial in room.state.to_throw_again:
            room.change_frame(place, check=check_rolls.thrown(room, room.figure(frame.actor), frame.check, frame.kinds))
    room.change(to_throw_again=())


def _judge(room: RoomWriter) -> None:
    frame = room.top
    figure = room.figure(frame.actor)
    success = frame.check is None or check_rolls.judge(room, figure, frame.check, frame.kinds)
    if frame.what == "skill" and success:
        _take_effect(room)
    elif frame.what == "dodge" and not success:
        attacks.fail_dodge(room)
    else:
        if frame.what == "dodge":
            room.note(figure.id, "dodged")
        if frame.what == "dodge" or "attack" in frame.kinds:
            room.note(frame.attacker, "missed")
        attacks.finish_strike(room)
    if trial := frame.trial:
        source = Source(trial.label or check_rolls.THE_GM)
        apply_effects(room, trial.success if success else trial.failure, source, [figure.id])


def _take_effect(room: RoomWriter) -> None:
    """Send a skill that has succeeded on to its effects or, if it is only free text, to the GM (dream-22)."""
    skill, user = room.skill_in(room.top), room.figure(room.top.actor)
    is_for_the_gm = skill.is_for_the_gm or own_skills.needs_the_gm(room, user, skill)
    if is_for_the_gm:
        room.log(PutToMaster(skill.name, "" if user.hidden else skill.text))
    room.change_top(phase="ruling" if is_for_the_gm else "apply")


def _apply(room: RoomWriter) -> None:
    """Apply a skill's effects. What an attack does to its target waits for the hit."""
    frame, skill = room.top, room.skill_in(room.top)
    is_attack = skill.power is not None
    now = [each for each in skill.effects if not (is_attack and attacks.waits_for_a_hit(each))]
    room.change_top(phase="done")
    source = Source(skill.name, frame.actor, frame.answers, damage=damage_in(room, room.answered_by(frame)))
    apply_effects(room, now, source, frame.targets)
    if is_attack:
        attacks.strike(room)
