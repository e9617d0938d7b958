"""What a seat expects of formulas, requirements and passives. A hidden NPC's numbers are guessed."""

import random
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.dice import ways_to_roll
from tachiai.core.names import plain, spellings
from tachiai.games.dream.bots.knowledge import Knowledge, skills_of
from tachiai.games.dream.content.counters import LARGEST_COUNTER
from tachiai.games.dream.content.formulas import Variable, Who, evaluate, leaves, term_of
from tachiai.games.dream.content.requirements import Requirement
from tachiai.games.dream.content.skills import SET_AIMS, Condition, Effect, Kinds, Skill, Verb, is_for
from tachiai.games.dream.content.values import LARGEST, Dice, dice_in
from tachiai.games.dream.rules.view.figures import FigureView

HIDDEN_HP = (12, 30)
HIDDEN_SPEED = 3


class Guess(Struct, frozen=True):
    known: Knowledge
    user: FigureView
    target: FigureView
    damage: float = 0

    def on(self, target: FigureView) -> "Guess":
        return replace(self, target=target)

    def value(self, value: int | str | None, who: Who = "self") -> float:
        """A formula's value with its dice at their mean, which may lie between two whole numbers."""
        if not isinstance(value, str):
            return value or 0
        return (self._rounded(value, who, 0) + self._rounded(value, who, 1)) / 2

    def _rounded(self, formula: str, who: Who, up: int) -> int:
        def read(leaf: Dice | Variable) -> int:
            return (leaf.count * (leaf.sides + 1) + up) // 2 if isinstance(leaf, Dice) else self._read(leaf, who)

        return min(max(evaluate(term_of(formula), read), -LARGEST_COUNTER), LARGEST_COUNTER)

    def _read(self, variable: Variable, who: Who = "self") -> int:
        figure = self.user if (variable.who or who) == "self" else self.target
        sheet = figure.sheet
        match variable.word:
            case None:
                values = sheet.values.items() if sheet else ()
                return next((value for name, value in values if plain(name) == plain(variable.counter)), 0)
            case "hp":
                return self.hp_of(figure)
            case "max_hp":
                return sheet.max_hp if sheet else self.hp_of(figure) + figure.past.damage
            case "speed":
                return sheet.speed if sheet else HIDDEN_SPEED
            case "clovers":
                return sheet.clovers if sheet else 0
        return {
            "depth": figure.depth,
            "allies": len(self.known.friends(figure)),
            "enemies": len(self.known.foes(figure)),
            "damage": round(self.damage),
            "distance": abs(self.user.depth - self.target.depth),
            "round": self.known.round,
        }[variable.word]

    def counter(self, name: str) -> int:
        return self._read(Variable(None, name))

    def hp_of(self, figure: FigureView) -> int:
        """A hidden NPC's is drawn anew in each round, so that a wrong guess is not made for ever."""
        if figure.sheet:
            return figure.sheet.hp
        taken, (least, most) = figure.past.damage, HIDDEN_HP
        draw = random.Random(f"{self.known.round} {self.user.id} {figure.id} {taken}")
        return draw.randint(max(least, taken + 1), max(most, 2 * taken)) - taken

    def meets(self, needs: Iterable[Requirement]) -> bool:
        def is_met(need: Requirement) -> bool:
            figure = self.user if need.who == "self" else self.target
            conditions, happenings = (each.name for each in figure.conditions), figure.past.during(need.during)
            return need.is_met(lambda value: self.value(value, need.who), conditions, happenings)

        return all(map(is_met, needs))

    def gain(self, effect: Effect, number: float) -> float:
        """What an effect would add to a number."""
        after = number if effect.to is None else self.value(effect.to)
        after *= 1 if effect.percent is None else effect.percent / 100
        dice = dice_in(effect.roll) if effect.roll else Dice(0, 0)
        return after + self.value(effect.add) + dice.sign * dice.count * (dice.sides + 1) / 2 - number

    def with_passives(self, number: float, verb: Verb, kinds: Kinds) -> float:
        """One of the user's numbers after its own known passives and its conditions."""
        for effect in self._lasting(verb, kinds):
            number = min(max(number + self.gain(effect, number), -LARGEST), LARGEST)
        return number

    def _lasting(self, verb: Verb, kinds: Kinds) -> Iterator[Effect]:
        def is_at_work(skill: Skill) -> bool:
            when = skill.when
            is_low = when.hp_at_most is None or self.hp_of(self.user) <= when.hp_at_most
            is_own = when.whose not in ("other", "enemy")
            return is_own and is_low and is_for(when, kinds) and self.meets(skill.needs)

        passives = (each for each in skills_of(self.user) if each.timing == "passive" and is_at_work(each))
        sources: list[Skill | Condition] = [*passives, *self.user.conditions]
        effects = (effect for source in sources for effect in source.effects)
        return (each for each in effects if each.do == verb and is_for(each, kinds) and self.meets(each.needs))

    @property
    def reversed(self) -> "Guess":
        return Guess(self.known, self.target, self.user)

    def damage_of(self, skill: Skill) -> float:
        """What one hit on the target would deal."""
        dealt = self.with_passives(min(self.value(skill.power), LARGEST), "damage", skill.kinds)
        return max(self.reversed.with_passives(dealt, "damage_taken", skill.kinds), 0)

    def dodge_bonus(self, skill: Skill) -> float:
        return self.reversed.with_passives(0, "achievement", ("dodge", *skill.style))

    def would_take(self, condition: Condition) -> bool:
        """Whether the target lacks a condition, and is not known to be immune to it."""
        immunities = {plain(effect.name or "") for effect in self.reversed._lasting("immune", ())}
        has_it = condition.name in [each.name for each in self.target.conditions]
        return not has_it and not immunities & spellings(condition.name)

    def reached(self, skill: Skill, reach: int | None) -> list[tuple[FigureView, float]]:
        """Whom a skill would affect, each with the chance of it. Where one is chosen, that is the target."""
        if skill.aim in SET_AIMS:
            gaps = ((each, abs(each.depth - self.user.depth)) for each in self._kind_aimed_at(skill))
            found = [each for each, gap in gaps if skill.min_range <= gap and (reach is None or gap <= reach)]
        elif skill.spread is not None:
            found = [each for each in self._kind_aimed_at(skill) if abs(each.depth - self.target.depth) <= skill.spread]
        else:
            found = [self.target]
        found = [each for each in found if self.on(each).meets(skill.needs)]
        by_lot = min(skill.random / len(found), 1) if skill.random and found else 1
        return [(each, by_lot * self._chance_of(skill.at_depth, each.depth)) for each in found]

    def _kind_aimed_at(self, skill: Skill) -> list[FigureView]:
        friends = [each for each in self.known.friends(self.user) if each.id != self.user.id]
        friends += [] if skill.not_self else [self.user]
        foes = self.known.foes(self.user)
        return {"ally": friends, "allies": friends, "enemy": foes, "enemies": foes}.get(skill.aim, friends + foes)

    def _chance_of(self, depth: int | str | None, wanted: int) -> float:
        """The chance that a formula gives this depth, taking all its dice to fall as the first do."""
        if depth is None:
            return 1
        term = term_of(depth)
        dice = next((leaf for leaf in leaves(term) if isinstance(leaf, Dice)), Dice(1, 1))
        ways = ways_to_roll(dice.count, dice.sides)

        def gives_it(total: int) -> bool:
            return evaluate(term, lambda leaf: total if isinstance(leaf, Dice) else self._read(leaf)) == wanted

        return sum(count for total, count in ways.items() if gives_it(total)) / sum(ways.values())
