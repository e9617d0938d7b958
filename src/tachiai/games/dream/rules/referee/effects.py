"""What each word of the effect vocabulary does (dream-22)."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.dream.content.skill_validation import ON_A_CHARACTER, ON_A_CHECK
from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.content.values import dice_in
from tachiai.games.dream.rules.events import Covered, Healed, NumberChanged, SkillVoided
from tachiai.games.dream.rules.referee import check_rolls, conditions, vitals
from tachiai.games.dream.rules.referee.checks import Change, Check, changed
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.state import StackFrame
from tachiai.text import Name


class Source(Struct, frozen=True):
    """Where effects come from: a skill's user, or nobody when it is the GM or a scene."""

    name: Name
    user: str | None = None
    answers: int | None = None
    is_secret: bool = False
    """Whether it is a ruling on hidden sheets alone, which only the GM is told of."""


def apply_effects(room: RoomWriter, effects: Iterable[Effect], source: Source, targets: Iterable[str]) -> None:
    for effect in effects:
        if effect.do not in ON_A_CHARACTER:
            if source.answers is not None:
                _answer(room, effect, source, source.answers)
            continue
        for target in (source.user,) if effect.on == "self" and source.user else targets:
            _affect(room, effect, source, target)


def _change(room: RoomWriter, effect: Effect, source: Source, subject: str | None) -> Change:
    add = effect.add
    if effect.roll:
        dice = dice_in(effect.roll)
        roller = room.figure(source.user or subject)
        add += dice.sign * room.roll(roller, dice.count, dice.sides, "effect", source.is_secret).total
    return Change(source.name, effect.do, add, effect.to)


def _affect(room: RoomWriter, effect: Effect, source: Source, target: str) -> None:
    figure, change = room.figure(target), _change(room, effect, source, target)
    match effect.do:
        # Whoever uses a skill while out is answering the blow that felled them.
        case "heal" if not figure.out or source.user == target:
            room.log(Healed(room.name(target), max(change.add, 0), audience=GM_ONLY if source.is_secret else None))
            vitals.set_hp(room, target, figure.hp + max(change.add, 0))
        case "hp":
            vitals.set_hp(room, target, changed(figure.hp, [change], "hp"))
        case "clover":
            vitals.set_clovers(room, target, changed(figure.clovers, [change], "clover"))
        case "move":
            vitals.move_to(room, target, changed(figure.depth, [change], "move"))
        case "push":
            origin = room.figure(source.user).depth if source.user else 0
            away = 1 if figure.depth >= origin else -1
            # A pull stops at whoever pulls.
            distance = max(abs(figure.depth - origin) + change.add, 0)
            vitals.move_to(room, target, origin + away * distance)
        case "condition" if effect.condition:
            conditions.gain(room, target, effect.condition)
        case "cure":
            conditions.end(room, target)


def _answer(room: RoomWriter, effect: Effect, source: Source, place: int) -> None:
    frame = room.state.stack[place]
    if frame.actor is None or frame.void:
        return
    check = frame.check
    match effect.do:
        case "cancel":
            void(room, place)
        case "cover" if frame.phase == "damage" and source.user:
            room.log(Covered(room.name(source.user), room.name(frame.targets[0])))
            room.change_frame(place, targets=(source.user,))
        case "damage":
            _change_damage(room, place, _change(room, effect, source, frame.actor))
        case "reroll" if check and check.total is not None:
            room.change_frame(place, check=check_rolls.thrown(room, room.figure(frame.actor), check, frame.kinds))
            if check.boost is None:
                # New dice are a new timing.
                room.change_frame(place, offered=None, passed=())
        case verb if check and verb in ON_A_CHECK:
            _change_check(room, place, check, _change(room, effect, source, frame.actor))
        case "achievement" if effect.to == 0 and frame.what == "skill":
            # A skill that needs no check still fails when its achievement is set to 0 (dream-19).
            void(room, place)


def void(room: RoomWriter, place: int) -> None:
    room.change_frame(place, void=True)
    room.log(SkillVoided(room.name(room.state.stack[place].actor)))


def pending_damage(room: RoomReader, frame: StackFrame) -> int:
    return changed(room.skill_in(frame).power or 0, frame.damage, "damage", "damage_taken")


def _change_damage(room: RoomWriter, place: int, change: Change) -> None:
    frame = room.state.stack[place]
    after = replace(frame, damage=(*frame.damage, change))
    room.change_frame(place, damage=after.damage)
    numbers = (pending_damage(room, frame), pending_damage(room, after)) if frame.what == "blow" else (None, None)
    room.log(NumberChanged(room.name(frame.actor), change, *numbers))


def _change_check(room: RoomWriter, place: int, check: Check, change: Change) -> None:
    after = replace(check, changes=(*check.changes, change))
    room.change_frame(place, check=after)
    name = room.name(room.state.stack[place].actor)
    room.log(NumberChanged(name, change, _reading(check, change), _reading(after, change)))


def _reading(check: Check, change: Change) -> int | None:
    if check.total is None:
        return None
    readings = {"dice": check.shown, "critical": check.critical_value, "difficulty": check.difficulty}
    return readings.get(change.what, check.achievement)
