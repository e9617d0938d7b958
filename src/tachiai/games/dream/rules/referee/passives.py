"""Passive skills and conditions, which apply whenever their condition holds (dream-18)."""

from collections.abc import Iterator

from msgspec import Struct

from tachiai.games.dream.content.skills import Effect, Kind, Skill, Verb
from tachiai.games.dream.rules.referee.checks import Change, changed
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc, relates
from tachiai.games.dream.rules.state import Figure, Held


def hp_allows(holder: Figure, skill: Skill) -> bool:
    return skill.when.hp_at_most is None or holder.hp <= skill.when.hp_at_most


def is_of(wanted: tuple[Kind, ...], kinds: tuple[Kind, ...]) -> bool:
    return not wanted or any(kind in wanted for kind in kinds)


def _own_passives(stage: Stage, holder: Figure) -> list[Skill]:
    if holder.out or any(effect.do == "suppress" for each in holder.conditions for effect in each.effects):
        return []
    return [skill for skill in stage.skills(holder) if skill.timing == "passive" and hp_allows(holder, skill)]


def suppressing_skill(stage: Stage, holder: Figure) -> Skill | None:
    passives = _own_passives(stage, holder)
    return next((skill for skill in passives if any(effect.do == "suppress" for effect in skill.effects)), None)


def suppresses(stage: Stage, holder: Figure, other: Figure) -> bool:
    skill = suppressing_skill(stage, holder)
    if skill is None:
        return False
    return relates(holder, skill.when.whose or "anyone", other) and stage.within(skill.range, holder, other)


def active_passives(stage: Stage, holder: Figure) -> list[Skill]:
    prevailing = [each for each in stage.room.figures if each.id in stage.room.prevailing]
    if not any(suppresses(stage, each, holder) for each in prevailing):
        return _own_passives(stage, holder)
    own = suppressing_skill(stage, holder) if holder.id in stage.room.prevailing else None
    return [own] if own else []


class Applying(Struct, frozen=True):
    """One effect of a passive that is at work."""

    holder: Figure
    skill: Skill
    effect: Effect

    @property
    def held(self) -> Held:
        return Held(character=self.holder.id, skill=self.skill.id)


def applying(stage: Stage, figure: Figure, verbs: tuple[Verb, ...], kinds: tuple[Kind, ...]) -> list[Applying]:
    """On one figure. PCs' passives come before NPCs'."""
    found = []
    for holder in sorted(stage.room.figures, key=lambda each: not is_pc(each)):
        for skill in active_passives(stage, holder):
            reaches = relates(holder, skill.when.whose or "self", figure) and stage.within(skill.range, holder, figure)
            if reaches and (not kinds or is_of(skill.when.of, kinds)):
                found += [Applying(holder, skill, effect) for effect in fitting(skill.effects, verbs, kinds)]
    return found


def rivals_in(at_work: list[Applying], verb: Verb) -> tuple[Held, ...]:
    """The passives that set this value, NPCs' first, if they do not agree on it (dream-21)."""
    values = {
        each.held: each.effect.to + each.effect.add
        for each in sorted(at_work, key=lambda each: is_pc(each.holder))
        if each.effect.do == verb and each.effect.to is not None
    }
    return tuple(values) if len(set(values.values())) > 1 else ()


def winner_of(stage: Stage, rivals: tuple[Held, ...]) -> Held | None:
    covering = (each for each in stage.room.verdicts if each.winner in rivals and set(rivals) <= set(each.rivals))
    return next((verdict.winner for verdict in covering), None)


def _has_lost(stage: Stage, one: Applying, at_work: list[Applying]) -> bool:
    if one.effect.to is None:
        return False
    return winner_of(stage, rivals_in(at_work, one.effect.do)) not in (None, one.held)


def standing_changes(
    stage: Stage, figure: Figure, verbs: tuple[Verb, ...], kinds: tuple[Kind, ...] = (), known_only: bool = False
) -> list[Change]:
    """What passives, and then conditions, do to a figure."""
    at_work = applying(stage, figure, verbs, kinds)
    changes = [
        Change(each.skill.name, each.effect.do, each.effect.add, each.effect.to)
        for each in at_work
        if not (known_only and each.holder.hidden) and not _has_lost(stage, each, at_work)
    ]
    return changes + condition_changes(figure, verbs, kinds)


def condition_changes(figure: Figure, verbs: tuple[Verb, ...], kinds: tuple[Kind, ...] = ()) -> list[Change]:
    return [
        Change(condition.name, effect.do, effect.add, effect.to)
        for condition in figure.conditions
        for effect in fitting(condition.effects, verbs, kinds)
    ]


def fitting(effects: tuple[Effect, ...], verbs: tuple[Verb, ...], kinds: tuple[Kind, ...]) -> Iterator[Effect]:
    return (effect for effect in effects if effect.do in verbs and (not kinds or is_of(effect.of, kinds)))


def speed(figure: Figure) -> int:
    """What passives add is already on the sheet (dream-16)."""
    return changed(figure.speed, condition_changes(figure, ("speed",)), "speed")


def max_hp(figure: Figure) -> int:
    return changed(figure.max_hp, condition_changes(figure, ("max_hp",)), "max_hp")


def reach(stage: Stage, figure: Figure, skill: Skill) -> int | None:
    if skill.range is None:
        return None
    return changed(skill.range, standing_changes(stage, figure, ("range",), skill.kinds), "range")


def suffers(stage: Stage, figure: Figure, verb: Verb) -> bool:
    return bool(standing_changes(stage, figure, (verb,)))
