"""Passive skills and conditions, which apply whenever their condition holds (dream-18)."""

from collections.abc import Iterator

from msgspec import Struct

from tachiai.core.names import plain, spellings
from tachiai.games.dream.content.skills import Condition, Effect, Kinds, Skill, Verb, is_for
from tachiai.games.dream.content.values import LARGEST
from tachiai.games.dream.rules.referee.checks import Change, changed
from tachiai.games.dream.rules.referee.own_skills import is_players_own
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc, relates
from tachiai.games.dream.rules.referee.scope import Scope, UnknownError
from tachiai.games.dream.rules.state import Figure, HeldSkill
from tachiai.text import Name


def hp_allows(holder: Figure, skill: Skill) -> bool:
    return skill.when.hp_at_most is None or holder.hp <= skill.when.hp_at_most


def would_apply(room: RoomReader, holder: Figure, passive: Skill) -> bool:
    """Whether a passive's condition holds, so that it is at work unless it is suppressed."""
    if holder.out or not hp_allows(holder, passive):
        return False
    return not passive.needs or Scope(room, holder).may_meet(passive.needs)


def _is_suppressing(room: RoomReader, holder: Figure, source: Skill | Condition) -> bool:
    return any(effect.do == "suppress" and Scope(room, holder).meets(effect.needs) for effect in source.effects)


def _own_passives(room: RoomReader, holder: Figure) -> list[Skill]:
    if any(_is_suppressing(room, holder, condition) for condition in holder.conditions):
        return []
    return [skill for skill in room.holdings(holder).passives if would_apply(room, holder, skill)]


def suppressing_skill(room: RoomReader, holder: Figure) -> Skill | None:
    return next((skill for skill in _own_passives(room, holder) if _is_suppressing(room, holder, skill)), None)


def _reaches(room: RoomReader, holder: Figure, skill: Skill, other: Figure) -> bool:
    return room.within(skill.range, holder, other, skill.min_range)


def suppresses(room: RoomReader, holder: Figure, other: Figure) -> bool:
    skill = suppressing_skill(room, holder)
    if skill is None:
        return False
    return relates(holder, skill.when.whose or "anyone", other) and _reaches(room, holder, skill, other)


def active_passives(room: RoomReader, holder: Figure) -> list[Skill]:
    prevailing = [room.figure(each) for each in room.state.prevailing if room.has_figure(each)]
    if not any(suppresses(room, each, holder) for each in prevailing):
        return _own_passives(room, holder)
    own = suppressing_skill(room, holder) if holder.id in room.state.prevailing else None
    return [own] if own else []


class ActiveEffect(Struct, frozen=True):
    """One effect of a passive that is at work, unless it needs something of a target who lacks it."""

    holder: Figure
    skill: Skill
    effect: Effect

    @property
    def held(self) -> HeldSkill:
        return HeldSkill(character=self.holder.id, skill=self.skill.id)


def setting_of(effect: Effect, identity: object) -> object:
    """What an effect sets its value to. Formulas may come out differently, so no two count as the same."""
    if isinstance(effect.to, int) and isinstance(effect.add, int) and effect.percent is None:
        return effect.to + effect.add
    return (identity,)


def active_effects(room: RoomReader, figure: Figure, verbs: tuple[Verb, ...], kinds: Kinds) -> list[ActiveEffect]:
    """The passives' effects that are at work on one figure, PCs' before NPCs'."""
    found = []
    for holder in sorted(room.holders_of(*verbs), key=lambda each: not is_pc(each)):
        for skill in active_passives(room, holder):
            reaches = relates(holder, skill.when.whose or "self", figure) and _reaches(room, holder, skill, figure)
            if reaches and (not kinds or is_for(skill.when, kinds)):
                found += [ActiveEffect(holder, skill, effect) for effect in fitting(skill.effects, verbs, kinds)]
    return [each for each in found if Scope(room, each.holder).may_meet(each.effect.needs)]


def rivals_in(at_work: list[ActiveEffect], verb: Verb) -> tuple[HeldSkill, ...]:
    """The passives that set this value, NPCs' first, if they do not agree on it (dream-21)."""
    values = {
        each.held: setting_of(each.effect, each.held)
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
    room: RoomReader,
    figure: Figure,
    verbs: tuple[Verb, ...],
    kinds: Kinds = (),
    other: Figure | None = None,
    known_only: bool = False,
) -> list[Change]:
    """What passives, and then conditions, do to a figure. Their target is the `other` in its check or blow."""

    def scope_of(holder: Figure) -> Scope:
        return Scope(room, holder, other, public=known_only)

    def applies(one: ActiveEffect) -> bool:
        is_known = not (known_only and one.holder.hidden)
        return is_known and scope_of(one.holder).meets((*one.skill.needs, *one.effect.needs))

    def change_by(one: ActiveEffect) -> Change | None:
        # A passive cannot be put to the GM, so a player's own gets nothing from a hidden sheet (dream-28).
        is_own = other is not None and other.hidden and is_players_own(room, one.holder, one.skill)
        return _change(Scope(room, one.holder, other, public=known_only or is_own), one.skill.name, one.effect)

    at_work = list(filter(applies, active_effects(room, figure, verbs, kinds)))
    changes = [change_by(each) for each in at_work if not _has_lost(room, each, at_work)]
    changes += [
        _change(scope_of(figure), condition.name, effect)
        for condition in figure.conditions
        for effect in fitting(condition.effects, verbs, kinds)
        if scope_of(figure).meets(effect.needs)
    ]
    return [change for change in changes if change]


def may_read_a_target(room: RoomReader, figure: Figure) -> bool:
    """Whether what passives and conditions do to a figure can depend on whom it is up against."""
    lasting = (effect for condition in figure.conditions for effect in condition.effects)
    return room.index.reads_targets or any(effect.reads_the_target for effect in lasting)


def _change(scope: Scope, by: Name, effect: Effect) -> Change | None:
    def number(value: int | str) -> int:
        return min(max(scope.value(value), -LARGEST), LARGEST)

    try:
        add, to = number(effect.add), None if effect.to is None else number(effect.to)
    except UnknownError:
        return None
    return Change(by, effect.do, add, to, effect.percent, effect.round_up)


def fitting(effects: tuple[Effect, ...], verbs: tuple[Verb, ...], kinds: Kinds) -> Iterator[Effect]:
    return (effect for effect in effects if effect.do in verbs and (not kinds or is_for(effect, kinds)))


def reach(room: RoomReader, figure: Figure, skill: Skill) -> int | None:
    if skill.range is None:
        return None
    return changed(skill.range, passive_changes(room, figure, ("range",), skill.kinds), "range")


def suffers(room: RoomReader, figure: Figure, verb: Verb) -> bool:
    return bool(passive_changes(room, figure, (verb,)))


def immunity_to(room: RoomReader, figure: Figure, condition: Condition) -> Name | None:
    """The name of the passive or the condition that keeps this one off a figure (dream-33)."""
    guards = [(each.skill.name, each.effect) for each in active_effects(room, figure, ("immune",), ())]
    guards += [
        (each.name, effect)
        for each in figure.conditions
        for effect in fitting(each.effects, ("immune",), ())
        if Scope(room, figure).meets(effect.needs)
    ]
    return next((name for name, effect in guards if plain(effect.name or "") in spellings(condition.name)), None)
