"""What each way of spending an action phase is worth, in HP."""

from msgspec.structs import replace

from tachiai.games.dream.bots.expert.estimates import SeenBattle
from tachiai.games.dream.bots.guesses import Guess
from tachiai.games.dream.bots.knowledge import after_moving
from tachiai.games.dream.bots.prices import is_harmful, opened_by_a_boost, price_of, worth_to_its_side
from tachiai.games.dream.content.skills import Effect, Skill
from tachiai.games.dream.rules.asks import Detail
from tachiai.games.dream.rules.orders import TakeAction
from tachiai.games.dream.rules.view.figures import FigureView

BOOST = 8.0
"""What a boost must gain to be used, since it checks two characters for the whole scenario."""
LAST_STAND = 2.0
LIMITED_USE = 0.3
EXPOSURE = 0.25
PER_STEP_SHORT = 0.9
HEALING = 0.7
LESSER_CONDITION = 0.7


class ActionValues:
    def __init__(self, seen: SeenBattle, detail: Detail) -> None:
        self.seen, self.me = seen, seen.figure(detail.character)
        self.usable = {each.skill: each for each in detail.skills}

    def worth(self, order: TakeAction) -> float:
        depth = self.me.depth + order.move
        of_skill = self._of_skill(order, self.seen.skill(self.me.id, order.skill)) if order.skill else 0.0
        price = price_of_a_boost(self.seen, self.me) + self.seen.cost_of_naming(order.boost) if order.boost else 0
        return of_skill + self._of_place(depth) - price

    def _of_place(self, depth: int) -> float:
        """What a depth is worth: best near enough to step in and strike, and beyond foes who cannot."""
        seen, own = self.seen, self.seen.estimates[self.me.id]
        gaps = [(abs(foe.depth - depth), seen.estimates[foe.id]) for foe in seen.foes(self.me)]
        short = max(0, min((gap for gap, _ in gaps), default=0) - own.reach - 1)
        threats = sum(foe.threat for gap, foe in gaps if gap <= foe.reach + 1)
        exposure = EXPOSURE * seen.wound(self.me, threats) / len(seen.friends(self.me))
        return -PER_STEP_SHORT * short - min(exposure, PER_STEP_SHORT / 2)

    def _of_skill(self, order: TakeAction, skill: Skill) -> float:
        usable = self.usable[skill.id]
        odds = usable.odds_for(order.move, order.target)
        passes = 1.0 if odds is None or order.boost else odds.chance.percent / 100
        user = after_moving(self.me, order.move)
        guess = Guess(self.seen, user, self.seen.figure(order.target) if order.target else user)
        reached = guess.reached(skill, usable.range)
        at_once = [each for each in skill.effects if each.is_on_its_user_at_once]
        on_targets = [each for each in skill.effects if not each.is_on_its_user_at_once]
        worth = passes * sum(self._of_effect(guess, skill, each) for each in at_once)
        for target, share in reached:
            aimed, lands = guess.on(target), passes
            if skill.power is not None:
                wounds, lands = self._of_strikes(aimed, skill, odds.modifier if odds else 0, bool(order.boost))
                worth += share * (wounds if target.side != self.me.side else -wounds)
                aimed = replace(aimed, damage=aimed.damage_of(skill))
            worth += share * lands * sum(self._of_effect(aimed, skill, each) for each in on_targets)
        return worth - LIMITED_USE * (skill.uses is not None) - price_of(guess, skill)

    def _of_strikes(self, aimed: Guess, skill: Skill, modifier: int, is_boosted: bool) -> tuple[float, float]:
        """What an attack's wounds are worth, and how many hits to expect. Only its first strike can be boosted."""
        wounds, hits = self.seen.attack(aimed, skill, modifier, is_boosted=is_boosted)
        further = max(aimed.value(skill.strikes) - 1, 0)
        later_wounds, later_hits = self.seen.attack(aimed, skill, modifier, is_boosted=False) if further else (0, 0)
        return wounds + further * later_wounds, hits + further * later_hits

    def _of_effect(self, guess: Guess, skill: Skill, effect: Effect) -> float:
        if not guess.meets(effect.needs):
            return 0.0
        target = guess.user if effect.on == "self" else guess.target
        sheet, known = target.sheet, self.seen.estimates[target.id]
        sign = 1 if target.side == self.me.side else -1
        match effect.do:
            case "heal" if sheet:
                urgency = 1.3 if sheet.hp <= sheet.max_hp / 2 else 1
                return sign * HEALING * min(guess.gain(effect, 0), sheet.max_hp - sheet.hp) * urgency
            case "hp":
                return sign * (guess.gain(effect, known.hp) + known.threat * target.out)
            case "condition" if effect.condition and guess.on(target).would_take(effect.condition):
                lasting, own = effect.condition.effects, Guess(self.seen, target, target)
                drain = sum(abs(own.gain(each, known.hp)) for each in lasting if each.do == "hp")
                worth = 0.8 * drain * (effect.condition.lasts or 3)
                worth += known.threat if any(each.do == "stun" for each in lasting) else LESSER_CONDITION
                return -worth if sign > 0 and is_harmful(own, effect.condition) else worth
        return sign * worth_to_its_side(guess, skill, effect)


def price_of_a_boost(seen: SeenBattle, figure: FigureView) -> float:
    """What a boost must gain now. It falls as the side weakens, since a boost is worthless once all is lost."""
    sheets = [(each.sheet, each.out) for each in seen.characters if each.side == figure.side and each.sheet]
    left = sum(max(sheet.hp, 0) for sheet, out in sheets if not out) / max(1, sum(sheet.max_hp for sheet, _ in sheets))
    return LAST_STAND + (BOOST - LAST_STAND) * min(1, 1.5 * left) - opened_by_a_boost(Guess(seen, figure, figure))
