"""What can be set in the scratch room: only what the tried skill reads, each with the value it usually has."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tachiai.core.names import plain
from tachiai.games.dream.content.counters import LARGEST_COUNTER
from tachiai.games.dream.content.formulas import Variable, Word, variable_named, variables_in
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.requirements import Happening, Requirement, Span
from tachiai.games.dream.content.skills import SET_AIMS, Effect, Skill
from tachiai.games.dream.content.values import LARGEST
from tachiai.games.dream.dummy.cast import Role
from tachiai.games.dream.dummy.occasions import Occasion, beneficiary_of, target_in

MOST_ON_A_SIDE = 6
USUAL_BLOW, USUAL_COUNTER = 5, 3
ANY_CONDITION = "?"


class Dial(Struct, frozen=True):
    """A formula's word, a counter, whether someone has a condition, or whether something has happened to them."""

    what: Word | Literal["counter", "condition"] | Happening
    role: Role = "User"
    name: str = ""
    during: Span | None = None

    @property
    def key(self) -> str:
        return ":".join((self.role, self.what, self.during or plain(self.name)))

    @property
    def is_a_switch(self) -> bool:
        return self.what == "condition" or self.during is not None


Values = dict[Dial, int]
DISTANCE, DEPTH, BLOW, ROUND = Dial("distance"), Dial("depth"), Dial("damage"), Dial("round")
ALLIES, ENEMIES = Dial("allies"), Dial("enemies")


def span_of(dial: Dial, options: RoomOptions) -> range:
    if dial.is_a_switch:
        return range(2)
    if dial in (DISTANCE, DEPTH):
        return range(options.deepest + 1)
    if dial in (ALLIES, ENEMIES):
        return range(1, MOST_ON_A_SIDE + 1)
    if dial.what in ("round", "max_hp") or (dial.what == "hp" and dial.role != "Ally"):
        return range(1, LARGEST + 1)
    return range((LARGEST_COUNTER if dial.what == "counter" else LARGEST) + 1)


def usual_values(skill: Skill, occasion: Occasion, options: RoomOptions, full_hp: int) -> Values:
    """`full_hp` is the user's, with the skill."""
    target = target_in(skill, occasion)
    reached = beneficiary_of(skill) if skill.timing == "passive" else target
    roles: tuple[Role, ...] = ("User", "Dummy", occasion.actor, occasion.other, reached)
    present = dict.fromkeys(roles)
    is_for_a_crowd = skill.timing != "passive" and (skill.aim in SET_AIMS or skill.spread is not None)
    # Healing shows only on the wounded.
    share = 2 if any(effect.do in ("heal", "hp") for effect in skill.effects) else 1
    values = {DISTANCE: min(max(skill.min_range, 1 if skill.range is None else min(skill.range, 2)), options.deepest)}
    for role in present:
        values[Dial("hp", role)] = max((full_hp if role == "User" else options.starting_hp) // share, 1)
    if skill.aim == "fallen":
        values[Dial("hp", "Ally")] = 0
    if occasion.deed in ("attack", "dodge", "blow"):
        values[BLOW] = USUAL_BLOW
    if is_for_a_crowd:
        values[ENEMIES if target == "Dummy" else ALLIES] = 2 if target == "Dummy" else 3
    if skill.aim == "everyone":
        values[ALLIES] = 2
    usual = {"max_hp": options.starting_hp, "speed": options.starting_speed, "counter": USUAL_COUNTER}
    for dial in _read_by(skill, target):
        if not any(each.key == dial.key for each in values) and dial != BLOW:
            values[dial] = (2 if "Ally" in present else 1) if dial == ALLIES else usual.get(dial.what, 1)
    return values


def dials_of(need: Requirement, target: Role) -> list[Dial]:
    """Those that decide a requirement."""
    about: Role = target if need.who == "target" else "User"
    if need.has:
        return [Dial("condition", about, need.has)]
    if need.happened:
        return [Dial(need.happened, about, during=need.during)]
    return [dial for variable in variables_in(*need.values) for dial in dials_in(variable, about, target)]


def dials_in(variable: Variable, about: Role, target: Role) -> list[Dial]:
    role: Role = about if variable.who is None else target if variable.who == "target" else "User"
    match variable.word:
        case None:
            return [Dial("counter", role, variable.counter)]
        case "depth":
            return [DEPTH] if role == "User" else [DISTANCE, DEPTH]
        case "allies" | "enemies":
            return [ALLIES if (variable.word == "allies") == (role != "Dummy") else ENEMIES]
        case "damage" | "distance" | "round":
            return [Dial(variable.word)]
    return [Dial(variable.word, role)]


def _read_by(skill: Skill, target: Role) -> Iterator[Dial]:
    for need in (*skill.needs, *(need for effect in skill.effects for need in effect.needs)):
        yield from dials_of(need, target)
    read = variables_in(skill.power, skill.strikes, skill.at_depth, *(cost.amount for cost in skill.costs))
    read += [variable_named(cost.pay) for cost in skill.costs]
    read += [variable for effect in skill.effects for variable in variables_in(effect.add, effect.to)]
    for variable in read:
        yield from dials_in(variable, "User", target)
    for effect in skill.effects:
        yield from _changed_by(effect, "User" if effect.on == "self" else target)


def _changed_by(effect: Effect, role: Role) -> Iterator[Dial]:
    if effect.do == "counter":
        yield Dial("counter", role, effect.name or "")
    elif effect.do == "cure":
        yield Dial("condition", role, effect.name or ANY_CONDITION)
    elif effect.do == "clover":
        yield Dial("clovers", role)
