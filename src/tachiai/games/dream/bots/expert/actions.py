"""What each way of spending an action phase is worth, in HP."""

from msgspec.structs import replace

from tachiai.games.dream.bots.expert.estimates import SeenBattle, modifier_of
from tachiai.games.dream.bots.knowledge import usual_amount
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
        of_skill = self._of_skill(order, self.seen.skill(self.me.id, order.skill), depth) if order.skill else 0.0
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

    def _of_skill(self, order: TakeAction, skill: Skill, depth: int) -> float:
        usable = self.usable[skill.id]
        odds = usable.odds_after.get(str(order.move), usable.odds)
        passes = 1.0 if odds is None or order.boost else odds.chance.percent / 100
        worth = passes * sum(self._of_effect(each, self.me) for each in skill.effects if each.on == "self")
        for target in self.seen.targets(self.me, skill, order.target, depth, usable.range):
            lands = passes
            if skill.power is not None:
                armed = replace(skill, power=skill.power + modifier_of(self.me, "damage"))
                modifier = odds.modifier if odds else 0
                wounds, lands = self.seen.attack(armed, modifier, target, is_boosted=bool(order.boost))
                worth += wounds if target.side != self.me.side else -wounds
            worth += lands * sum(self._of_effect(each, target) for each in skill.effects if each.on == "target")
        return worth - LIMITED_USE * (skill.uses is not None)

    def _of_effect(self, effect: Effect, target: FigureView) -> float:
        sheet, known = target.sheet, self.seen.estimates[target.id]
        sign = 1 if target.side == self.me.side else -1
        amount = usual_amount(effect)
        match effect.do:
            case "heal" if sheet:
                urgency = 1.3 if sheet.hp <= sheet.max_hp / 2 else 1
                return sign * HEALING * min(amount, sheet.max_hp - sheet.hp) * urgency
            case "hp":
                set_to = effect.to - known.hp if effect.to is not None else 0
                return sign * (amount + set_to + known.threat * target.out)
            case "condition" if effect.condition and effect.condition.name not in [c.name for c in target.conditions]:
                lasting = effect.condition.effects
                drain = sum(abs(each.add) for each in lasting if each.do == "hp") * (effect.condition.lasts or 3)
                return 0.8 * drain + (known.threat if any(each.do == "stun" for each in lasting) else LESSER_CONDITION)
        return 0.0


def price_of_a_boost(seen: SeenBattle, figure: FigureView) -> float:
    """What a boost must gain now. It falls as the side weakens, since a boost is worthless once all is lost."""
    sheets = [(each.sheet, each.out) for each in seen.characters if each.side == figure.side and each.sheet]
    left = sum(max(sheet.hp, 0) for sheet, out in sheets if not out) / max(1, sum(sheet.max_hp for sheet, _ in sheets))
    return LAST_STAND + (BOOST - LAST_STAND) * min(1, 1.5 * left)
