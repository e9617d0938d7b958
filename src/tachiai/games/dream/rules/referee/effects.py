"""Applying effects, and what each does to a character (dream-22)."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tachiai.core.names import plain, spellings
from tachiai.games.dream.content.counters import Counter
from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.content.verbs import ON_A_CHARACTER
from tachiai.games.dream.rules.events.characters import Healed
from tachiai.games.dream.rules.events.effects import PhaseGranted
from tachiai.games.dream.rules.referee import conditions, counters, summons, vitals
from tachiai.games.dream.rules.referee.answers import answer
from tachiai.games.dream.rules.referee.checks import Change, changed
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.referee.sources import Source, change_by, scope_of
from tachiai.games.dream.rules.state import Figure, HeldSkill


def apply_effects(room: RoomWriter, effects: Iterable[Effect], source: Source, targets: Sequence[str]) -> None:
    for effect in effects:
        if effect.do not in ON_A_CHARACTER:
            if source.answers is not None:
                answer(room, effect, source, source.answers, targets)
            continue
        user = source.user if effect.on == "self" else None
        for target in (user,) if user and not effect.reads_the_target else targets:
            scope = scope_of(room, source, target)
            # A skill may have been aimed at one whose player has since left (table-16).
            is_spared = source.user is not None and room.figure(user or target).away
            if not is_spared and scope.meets(effect.needs):
                _affect(room, effect, source, user or target, change_by(room, effect, source, scope))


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
