"""What a seat can tell of each character, and the odds of an attack on one."""

from collections import Counter
from functools import cache, cached_property

from msgspec import Struct

from tachiai.core.dice import ways_to_roll
from tachiai.games.dream.bots.guesses import Guess
from tachiai.games.dream.bots.knowledge import Knowledge, skills_of
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.state import Battle
from tachiai.games.dream.rules.view.figures import FigureView

TWO_DICE = {total: ways / 36 for total, ways in ways_to_roll(2, 6).items()}
USUAL_HIT = 0.5
FOCUS = 0.5
AGREED = 1.3
MOST_URGENT = 4
REVIVAL = 0.25
"""What it adds to a character's threat, for each HP that it can bring an ally back with."""
USUAL_HP, USUAL_THREAT = 16, 2.5


class Strength(Struct, frozen=True):
    hp: int
    threat: float
    """The damage that it deals in a round."""
    reach: int


ONE_OF_MANY, ONE_OF_A_KIND = Strength(7, 2.0, 1), Strength(24, 4.0, 1)
"""What an NPC whose sheet is hidden is taken to be."""


class SeenBattle(Knowledge, frozen=True, dict=True):
    """The parts of a view that matter in a battle."""

    options: RoomOptions
    battle: Battle

    @cached_property
    def estimates(self) -> dict[str, Strength]:
        kinds = Counter(_kind_of(each) for each in self.characters)
        return {each.id: _estimate(self, each, is_one_of_many=kinds[_kind_of(each)] > 1) for each in self.characters}

    def wound(self, victim: FigureView, damage: float) -> float:
        """What damage is worth, in HP. It counts for more on one who is dangerous and frail, and if it fells."""
        known = self.estimates[victim.id]
        urgency = known.threat / max(known.hp, 1) * USUAL_HP / USUAL_THREAT
        worth = min(damage, known.hp) * min(urgency, MOST_URGENT) ** FOCUS
        return float(worth + known.threat * (damage >= known.hp)) * (AGREED if victim.id == self.agreed_target else 1)

    @cached_property
    def agreed_target(self) -> str | None:
        """The one hidden NPC that all go for, since wounds do not show: the last, as leaders come first."""
        return next((each.id for each in reversed(self.characters) if each.sheet is None and not each.out), None)

    def attack(self, aimed: Guess, skill: Skill, modifier: int, *, is_boosted: bool) -> tuple[float, float]:
        """What an attack's wounds are worth, and its chance to hit, assuming the usual two dice."""
        options, worth, chance = self.options, 0.0, 0.0
        victim, damage, dodge_bonus = aimed.target, aimed.damage_of(skill), round(aimed.dodge_bonus(skill))
        difficulty = options.difficulty if skill.difficulty is None else skill.difficulty
        for dice, of_dice in ({options.boost_value: 1.0} if is_boosted else TWO_DICE).items():
            if dice + modifier < difficulty and skill.has_check:
                continue
            to_beat = dice + modifier if options.dodge == "opposed" else options.difficulty
            dodge = options.critical_value if is_boosted else to_beat - dodge_bonus
            lands = of_dice * (1 - at_least(min(dodge, options.critical_value)) if skill.dodgeable else 1)
            extra = options.critical_damage * (options.criticals and dice >= options.critical_value)
            worth, chance = worth + lands * self.wound(victim, max(0, damage + extra)), chance + lands
        return worth, chance


@cache
def at_least(number: int) -> float:
    return sum(chance for total, chance in TWO_DICE.items() if total >= number)


def _kind_of(figure: FigureView) -> str:
    return figure.id.rstrip("0123456789 ")


def _estimate(known: Knowledge, figure: FigureView, *, is_one_of_many: bool) -> Strength:
    if figure.sheet is None:
        return ONE_OF_MANY if is_one_of_many else ONE_OF_A_KIND
    attacks = [each for each in skills_of(figure) if each.power and each.timing == "action" and each.uses is None]
    value = Guess(known, figure, figure).value
    threat = max(
        (value(each.power) * value(each.strikes) * (USUAL_HIT + each.bonus / 10) for each in attacks), default=0
    )
    on_the_fallen = (effect for each in skills_of(figure) if each.aim == "fallen" for effect in each.effects)
    revivals = (max(value(effect.to), 0) for effect in on_the_fallen)
    return Strength(
        figure.sheet.hp, max(threat, 1) + REVIVAL * sum(revivals), max((each.range or 0 for each in attacks), default=0)
    )
