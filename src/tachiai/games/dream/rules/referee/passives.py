"""Passive skills and conditions, which apply whenever their condition holds (dream-18)."""

from collections.abc import Iterator

from msgspec import Struct

from tachiai.games.dream.content.skills import Effect, Kinds, Skill, Verb
from tachiai.games.dream.rules.referee.checks import Change, changed
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc, relates
from tachiai.games.dream.rules.state import Figure, HeldSkill


def hp_allows(holder: Figure, skill: Skill) -> bool:
    return skill.when.hp_at_most is None or holder.hp <= skill.when.hp_at_most


def is_of(wanted: Kinds, kinds: Kinds) -> bool:
    return not wanted or any(kind in wanted for kind in kinds)


def _own_passives(room: RoomReader, holder: Figure) -> list[Skill]:
    if holder.out or any(effect.do == "suppress" for each in holder.conditions for effect in each.effects):
        return []
    return [skill for skill in room.skills(holder) if skill.timing == "passive" and hp_allows(holder, skill)]


def suppressing_skill(room: RoomReader, holder: Figure) -> Skill | None:
    passives = _own_passives(room, holder)
    return next((skill for skill in passives if any(effect.do == "suppress" for effect in skill.effects)), None)


def suppresses(room: RoomReader, holder: Figure, other: Figure) -> bool:
    skill = suppressing_skill(room, holder)
    if skill is None:
        return False
    return relates(holder, skill.when.whose or "anyone", other) and room.within(skill.range, holder, other)


def active_passives(room: RoomReader, holder: Figure) -> list[Skill]:
    prevailing = [each for each in room.state.figures if each.id in room.state.prevailing]
    if not any(suppresses(room, each, holder) for each in prevailing):
        return _own_passives(room, holder)
    own = suppressing_skill(room, holder) if holder.id in room.state.prevailing else None
    return [own] if own else []


class ActiveEffect(Struct, frozen=True):
    """One effect of a passive that is at work."""

    holder: Figure
    skill: Skill
    effect: Effect

    @property
    def held(self) -> HeldSkill:
        return HeldSkill(character=self.holder.id, skill=self.skill.id)


def active_effects(room: RoomReader, figure: Figure, verbs: tuple[Verb, ...], kinds: Kinds) -> list[ActiveEffect]:
    """The passives' effects that are at work on one figure, PCs' before NPCs'."""
    found = []
    for holder in sorted(room.state.figures, key=lambda each: not is_pc(each)):
        for skill in active_passives(room, holder):
            reaches = relates(holder, skill.when.whose or "self", figure) and room.within(skill.range, holder, figure)
            if reaches and (not kinds or is_of(skill.when.of, kinds)):
                found += [ActiveEffect(holder, skill, effect) for effect in fitting(skill.effects, verbs, kinds)]
    return found


def rivals_in(at_work: list[ActiveEffect], verb: Verb) -> tuple[HeldSkill, ...]:
    """The passives that set this value, NPCs' first, if they do not agree on it (dream-21)."""
    values = {
        each.held: each.effect.to + each.effect.add
        for each in sorted(at_work, key=lambda each: is_pc(each.holder))
        if each.effect.do == verb and each.effect.to is not None
    }
    return tuple(values) if len(set(values.values())) > 1 else ()


def winner_of(room: RoomReader, rivals: tuple[HeldSkill, ...]) -> HeldSkill | None:
    covering = (each for each in room.state.verdicts if each.winner in rivals and set(rivals) <= set(each.rivals))
    return next((verdict.winner for verdict in covering), None)


def _has_lost(room: RoomReader, one: ActiveEffect, at_work: list[ActiveEffect]) -> bool:
    if one.effect.to is None:
        return False
    return winner_of(room, rivals_in(at_work, one.effect.do)) not in (None, one.held)


def passive_changes(
    room: RoomReader, figure: Figure, verbs: tuple[Verb, ...], kinds: Kinds = (), known_only: bool = False
) -> list[Change]:
    """What passives, and then conditions, do to a figure."""
    at_work = active_effects(room, figure, verbs, kinds)
    changes = [
        Change(each.skill.name, each.effect.do, each.effect.add, each.effect.to)
        for each in at_work
        if not (known_only and each.holder.hidden) and not _has_lost(room, each, at_work)
    ]
    return changes + condition_changes(figure, verbs, kinds)


def condition_changes(figure: Figure, verbs: tuple[Verb, ...], kinds: Kinds = ()) -> list[Change]:
    return [
        Change(condition.name, effect.do, effect.add, effect.to)
        for condition in figure.conditions
        for effect in fitting(condition.effects, verbs, kinds)
    ]


def fitting(effects: tuple[Effect, ...], verbs: tuple[Verb, ...], kinds: Kinds) -> Iterator[Effect]:
    return (effect for effect in effects if effect.do in verbs and (not kinds or is_of(effect.of, kinds)))


def speed(figure: Figure) -> int:
    """A figure's speed, with its conditions. What passives add is already on the sheet (dream-16)."""
    return changed(figure.speed, condition_changes(figure, ("speed",)), "speed")


def max_hp(figure: Figure) -> int:
    return changed(figure.max_hp, condition_changes(figure, ("max_hp",)), "max_hp")


def reach(room: RoomReader, figure: Figure, skill: Skill) -> int | None:
    if skill.range is None:
        return None
    return changed(skill.range, passive_changes(room, figure, ("range",), skill.kinds), "range")


def suffers(room: RoomReader, figure: Figure, verb: Verb) -> bool:
    return bool(passive_changes(room, figure, (verb,)))
