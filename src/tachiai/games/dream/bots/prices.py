"""What costs, counters, summons and further phases are worth, in HP. Both bots agree on these."""

from tachiai.core.names import plain, spellings
from tachiai.games.dream.bots.guesses import Guess
from tachiai.games.dream.bots.knowledge import skills_of
from tachiai.games.dream.content.formulas import variable_named
from tachiai.games.dream.content.skills import Condition, Effect, Skill
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.rules.state import HeldSkill

USUAL_HIT = 0.45
"""About how often an attack gets past a dodge."""
LOW_HP = 7
PER_POINT = 0.15
PER_CLOVER, PER_HP = 0.6, 0.4
SUMMONS = 5.0
MOST_OUTNUMBERING = 2
CURE = 1.5
ROUNDS_TO_COME = 2
BETTER_WHEN_LOWER = ("critical", "difficulty", "damage_taken")


def price_of(guess: Guess, skill: Skill) -> float:
    per_hp = PER_HP * (3 if guess.hp_of(guess.user) <= LOW_HP else 1)
    rates = {"hp": per_hp, "clovers": PER_CLOVER}
    return sum(
        guess.value(cost.amount) * rates.get(variable_named(cost.pay).word or "", PER_POINT) for cost in skill.costs
    )


def worth_to_its_side(guess: Guess, skill: Skill, effect: Effect) -> float:
    """What an effect is worth to the side of whoever it is on."""
    bearer = guess.user if effect.on == "self" else guess.target
    own = Guess(guess.known, bearer, bearer)
    match effect.do:
        case "counter":
            costs = (cost for each in skills_of(bearer) for cost in each.costs)
            is_spent = any(plain(cost.pay) == plain(effect.name or "") for cost in costs)
            return PER_POINT * guess.gain(effect, own.counter(effect.name or "")) if is_spent else 0
        case "act" if guess.known.battle:
            is_had = HeldSkill(character=bearer.id, skill=key_of(skill.name)) in guess.known.battle.granted
            # The phase that it takes to gain one is no gain.
            is_swap = skill.timing == "action" and skill.power is None and bearer.id == guess.user.id
            return 0 if is_had or is_swap else USUAL_HIT * max(_usual_power(own), 3)
        case "summon":
            lead = len(guess.known.friends(guess.user)) - len(guess.known.foes(guess.user))
            worth = SUMMONS * max(guess.gain(effect, 0), 1) if lead < MOST_OUTNUMBERING else 0
            return worth if bearer.side == guess.user.side else -worth
        case "cure":
            ended = (
                each for each in bearer.conditions if not effect.name or plain(effect.name) in spellings(each.name)
            )
            return sum(CURE if is_harmful(own, each) else -CURE for each in ended)
    return 0


def is_harmful(guess: Guess, condition: Condition) -> bool:
    def harms(effect: Effect) -> bool:
        gain = guess.gain(effect, 7) * (-1 if effect.do in BETTER_WHEN_LOWER else 1)
        return effect.do in ("stun", "root", "suppress") or gain < 0

    return any(map(harms, condition.effects))


def _usual_power(guess: Guess) -> float:
    attacks = (each for each in skills_of(guess.user) if each.timing == "action" and guess.meets(each.needs))
    return max((guess.value(each.power) * guess.value(each.strikes) for each in attacks), default=0)


def opened_by_a_boost(guess: Guess) -> float:
    """What the user's attacks that wait for a boost would add in the rounds after one."""
    waiting = (
        skill
        for skill in skills_of(guess.user)
        if any(need.happened == "boosted" and not need.unless for need in skill.needs)
    )
    best = max((guess.value(each.power) * guess.value(each.strikes) for each in waiting), default=0)
    return max(best - _usual_power(guess), 0) * USUAL_HIT * ROUNDS_TO_COME if best else 0
