"""What each word of the effect vocabulary does (dream-22)."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.dream.content.skill_validation import ON_A_CHARACTER
from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.content.values import dice_in
from tachiai.games.dream.rules.events import Covered, Healed, NumberChanged, SkillVoided
from tachiai.games.dream.rules.referee import check_rolls, conditions, vitals
from tachiai.games.dream.rules.referee.checks import Change, Check, changed
from tachiai.games.dream.rules.referee.room_reader import Stage
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, Play
from tachiai.games.dream.rules.state import Frame
from tachiai.text import Name


class Source(Struct, frozen=True):
    """Where effects come from: a skill's user, or nobody when it is the GM or a scene."""

    name: Name
    user: str | None = None
    answers: int | None = None
    is_secret: bool = False
    """It is a ruling on hidden sheets alone."""


def apply_effects(play: Play, effects: Iterable[Effect], source: Source, targets: Iterable[str]) -> None:
    for effect in effects:
        if effect.do not in ON_A_CHARACTER:
            if source.answers is not None:
                _answer(play, effect, source, source.answers)
            continue
        for target in (source.user,) if effect.on == "self" and source.user else targets:
            _affect(play, effect, source, target)


def _change(play: Play, effect: Effect, source: Source, subject: str | None) -> Change:
    add = effect.add
    if effect.roll:
        dice = dice_in(effect.roll)
        roller = play.figure(source.user or subject)
        add += dice.sign * play.roll(roller, dice.count, dice.sides, "effect", source.is_secret).total
    return Change(source.name, effect.do, add, effect.to)


def _affect(play: Play, effect: Effect, source: Source, target: str) -> None:
    figure, change = play.figure(target), _change(play, effect, source, target)
    match effect.do:
        # Whoever uses a skill while out is answering the blow that felled them.
        case "heal" if not figure.out or source.user == target:
            play.log(Healed(play.name(target), max(change.add, 0), audience=GM_ONLY if source.is_secret else None))
            vitals.set_hp(play, target, figure.hp + max(change.add, 0))
        case "hp":
            vitals.set_hp(play, target, changed(figure.hp, [change], "hp"))
        case "clover":
            vitals.set_clovers(play, target, changed(figure.clovers, [change], "clover"))
        case "move":
            vitals.move_to(play, target, changed(figure.depth, [change], "move"))
        case "push":
            origin = play.figure(source.user).depth if source.user else 0
            away = 1 if figure.depth >= origin else -1
            # A pull stops at whoever pulls.
            distance = max(abs(figure.depth - origin) + change.add, 0)
            vitals.move_to(play, target, origin + away * distance)
        case "condition" if effect.condition:
            conditions.gain(play, target, effect.condition)
        case "cure":
            conditions.end(play, target)


def _answer(play: Play, effect: Effect, source: Source, place: int) -> None:
    frame = play.room.stack[place]
    if frame.actor is None or frame.void:
        return
    check = frame.check
    match effect.do:
        case "cancel":
            void(play, place)
        case "cover" if frame.phase == "damage" and source.user:
            play.log(Covered(play.name(source.user), play.name(frame.targets[0])))
            play.change_frame(place, targets=(source.user,))
        case "damage":
            _change_damage(play, place, _change(play, effect, source, frame.actor))
        case "reroll" if check and check.total is not None:
            play.change_frame(place, check=check_rolls.thrown(play, play.figure(frame.actor), check, frame.kinds))
            if check.boost is None:
                # New dice are a new timing.
                play.change_frame(place, offered=None, passed=())
        case verb if check and verb in check_rolls.CHECK_VERBS:
            _change_check(play, place, check, _change(play, effect, source, frame.actor))
        case "achievement" if effect.to == 0 and frame.what == "skill":
            # A skill that needs no check still fails when its achievement is set to 0 (dream-19).
            void(play, place)


def void(play: Play, place: int) -> None:
    play.change_frame(place, void=True)
    play.log(SkillVoided(play.name(play.room.stack[place].actor)))


def pending_damage(stage: Stage, frame: Frame) -> int:
    return changed(stage.skill_in(frame).power or 0, frame.damage, "damage", "damage_taken")


def _change_damage(play: Play, place: int, change: Change) -> None:
    frame = play.room.stack[place]
    after = replace(frame, damage=(*frame.damage, change))
    play.change_frame(place, damage=after.damage)
    if frame.what == "blow":
        numbers = pending_damage(play, frame), pending_damage(play, after)
        play.log(NumberChanged(play.name(frame.actor), change, *numbers))
    else:
        play.log(NumberChanged(play.name(frame.actor), change, None, None))


def _change_check(play: Play, place: int, check: Check, change: Change) -> None:
    after = replace(check, changes=(*check.changes, change))
    play.change_frame(place, check=after)
    name = play.name(play.room.stack[place].actor)
    play.log(NumberChanged(name, change, _reading(check, change), _reading(after, change)))


def _reading(check: Check, change: Change) -> int | None:
    if check.total is None:
        return None
    readings = {"dice": check.shown, "critical": check.critical_value, "difficulty": check.difficulty}
    return readings.get(change.what, check.achievement)
