"""What effects do to the check, the skill or the blow that they answer (dream-19, dream-22)."""

from collections.abc import Sequence

from msgspec.structs import replace

from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.content.verbs import ON_A_CHECK
from tachiai.games.dream.rules.events.characters import Covered
from tachiai.games.dream.rules.events.skills import NumberChanged, SkillVoided
from tachiai.games.dream.rules.referee import check_rolls
from tachiai.games.dream.rules.referee.checks import Change, Check
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.sources import Source, change_by, scope_of
from tachiai.games.dream.rules.referee.workings import pending_damage


def answer(room: RoomWriter, effect: Effect, source: Source, place: int, targets: Sequence[str]) -> None:
    frame = room.state.stack[place]
    if frame.actor is None or frame.void:
        return
    check, scope = frame.check, scope_of(room, source, targets[0] if source.user and targets else frame.actor)
    if not scope.meets(effect.needs):
        return
    match effect.do:
        case "cancel":
            void(room, place)
        case "cover" if frame.phase == "damage" and source.user:
            room.log(Covered(room.name(source.user), room.name(frame.targets[0])))
            room.change_frame(place, targets=(source.user,))
        case "damage":
            _change_damage(room, place, change_by(room, effect, source, scope))
        case "reroll" if check and check.total is not None:
            room.change_frame(place, check=check_rolls.thrown(room, room.figure(frame.actor), check, frame.kinds))
            if check.boost is None:
                # New dice are a new timing.
                room.change_frame(place, offered=None, passed=())
        case verb if check and verb in ON_A_CHECK:
            _change_check(room, place, check, change_by(room, effect, source, scope))
        case "achievement" if 0 in (effect.to, effect.percent) and frame.what == "skill":
            _fail_if_zeroed(room, place, change_by(room, effect, source, scope))


def _fail_if_zeroed(room: RoomWriter, place: int, change: Change) -> None:
    """A skill that needs no check still fails when its achievement is set to 0 (dream-19)."""
    if change.zeroes_achievement:
        void(room, place)


def void(room: RoomWriter, place: int) -> None:
    room.change_frame(place, void=True)
    room.log(SkillVoided(room.name(room.state.stack[place].actor)))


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
