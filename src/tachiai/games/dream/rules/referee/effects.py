"""What each word of the effect vocabulary does (dream-22)."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.names import plain, spellings
from tachiai.games.dream.content.counters import LARGEST_COUNTER, Counter
from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.content.values import LARGEST, dice_in, key_of
from tachiai.games.dream.content.verbs import ON_A_CHARACTER, ON_A_CHECK
from tachiai.games.dream.rules.events import Covered, Healed, NumberChanged, PhaseGranted, SkillVoided
from tachiai.games.dream.rules.referee import check_rolls, conditions, counters, summons, vitals
from tachiai.games.dream.rules.referee.checks import Change, Check, changed
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.referee.workings import pending_damage, with_dice, worked_out
from tachiai.games.dream.rules.state import Figure, HeldSkill
from tachiai.text import Name


class Source(Struct, frozen=True):
    """Where effects come from: a skill's user, or nobody when it is the GM or a scene."""

    name: Name
    user: str | None = None
    answers: int | None = None
    is_secret: bool = False
    """Whether it is a ruling on hidden sheets alone, which only the GM is told of."""
    damage: int = 0
    """The damage of the blow that they follow or answer."""


def apply_effects(room: RoomWriter, effects: Iterable[Effect], source: Source, targets: Sequence[str]) -> None:
    for effect in effects:
        if effect.do not in ON_A_CHARACTER:
            if source.answers is not None:
                _answer(room, effect, source, source.answers, targets)
            continue
        user = source.user if effect.on == "self" else None
        for target in (user,) if user and not effect.reads_the_target else targets:
            scope = _scope(room, source, target)
            # A skill may have been aimed at one whose player has since left (table-16).
            is_spared = source.user is not None and room.figure(user or target).away
            if not is_spared and scope.meets(effect.needs):
                _affect(room, effect, source, user or target, _change(room, effect, source, scope))


def _scope(room: RoomWriter, source: Source, target: str) -> Scope:
    """Effects with no user, such as a scene's, are worked out for whoever they are on."""
    scope = Scope(room, room.figure(source.user or target), room.figure(target), source.damage)
    return with_dice(room, scope, "effect", source.is_secret)


def _change(room: RoomWriter, effect: Effect, source: Source, scope: Scope) -> Change:
    limit = LARGEST_COUNTER if effect.do == "counter" else LARGEST
    to = None if effect.to is None else worked_out(room, scope, effect.to, source.name, limit)
    add = worked_out(room, scope, effect.add, source.name, limit)
    if effect.roll:
        dice = dice_in(effect.roll)
        add += dice.sign * scope.throw(dice)
    return Change(source.name, effect.do, add, to, effect.percent, effect.round_up)


def _affect(room: RoomWriter, effect: Effect, source: Source, target: str, change: Change) -> None:  # noqa: C901 (one case for each effect)
    figure, name = room.figure(target), effect.name or ""
    match effect.do:
        case "heal" if not figure.out or (source.user == target and _has_just_fallen(room, target)):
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
            conditions.end(room, target, lambda each: not name or plain(name) in spellings(each.name))
        case "counter":
            _change_counter(room, figure, name, change)
        case "act":
            _grant_a_phase(room, source, target)
        case "summon":
            count = change.add if effect.add or effect.roll else 1
            summons.summon(room, name, count, room.figure(source.user) if source.user else None, figure.depth)


def _has_just_fallen(room: RoomWriter, figure_id: str) -> bool:
    """Whether the blow that felled a figure is still being answered (dream-27)."""
    return any(frame.phase == "hurt" and frame.targets == (figure_id,) for frame in room.state.stack)


def _change_counter(room: RoomWriter, figure: Figure, name: str, change: Change) -> None:
    """An effect takes no counter below 0 or past its maximum, though people may have put it there (dream-32)."""
    found, before = counters.counter_named(figure, name), counters.amount_of(figure, name)
    after = changed(before, [change], "counter")
    if before < 0 and change.to is None and change.percent is None:
        after = before + max(change.add, 0)
    if isinstance(found, Counter) and found.max is not None:
        after = min(after, max(found.max, before))
    counters.set_amount(room, figure.id, name, after, "dream-32")


def _grant_a_phase(room: RoomWriter, source: Source, target: str) -> None:
    """A skill gives a character another phase once a round, so that the round ends (dream-31)."""
    battle, grant = room.state.battle, HeldSkill(character=target, skill=key_of(source.name))
    if battle is None or (source.user and grant in battle.granted):
        room.log(PhaseGranted(room.name(target), is_granted=False))
        return
    room.change(battle=replace(battle, again=(*battle.again, target), granted=(*battle.granted, grant)))
    room.log(PhaseGranted(room.name(target), is_granted=True))


def _answer(room: RoomWriter, effect: Effect, source: Source, place: int, targets: Sequence[str]) -> None:
    frame = room.state.stack[place]
    if frame.actor is None or frame.void:
        return
    check, scope = frame.check, _scope(room, source, targets[0] if source.user and targets else frame.actor)
    if not scope.meets(effect.needs):
        return
    match effect.do:
        case "cancel":
            void(room, place)
        case "cover" if frame.phase == "damage" and source.user:
            room.log(Covered(room.name(source.user), room.name(frame.targets[0])))
            room.change_frame(place, targets=(source.user,))
        case "damage":
            _change_damage(room, place, _change(room, effect, source, scope))
        case "reroll" if check and check.total is not None:
            room.change_frame(place, check=check_rolls.thrown(room, room.figure(frame.actor), check, frame.kinds))
            if check.boost is None:
                # New dice are a new timing.
                room.change_frame(place, offered=None, passed=())
        case verb if check and verb in ON_A_CHECK:
            _change_check(room, place, check, _change(room, effect, source, scope))
        case "achievement" if effect.to == 0 and frame.what == "skill":
            # A skill that needs no check still fails when its achievement is set to 0 (dream-19).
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
