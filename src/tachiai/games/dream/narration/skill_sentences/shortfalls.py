"""Why a skill cannot be used now, in words."""

from tachiai.games.dream.content.formulas import variable_named
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.narration.skill_sentences.requirements import fact, price
from tachiai.games.dream.narration.skill_sentences.skills import roles_in
from tachiai.games.dream.rules.shortfalls import Shortfall
from tachiai.text import Message, numeral


def lack_in(skill: Skill, shortfall: Shortfall) -> Message:
    roles, now = roles_in(skill), numeral(shortfall.now or 0)
    if cost := shortfall.cost:
        if variable_named(cost.pay).word == "hp":
            return Message("Cannot pay {cost} and stay standing (now {now}).", cost=price(cost, roles), now=now)
        return Message("Cannot pay {cost} (now {now}).", cost=price(cost, roles), now=now)
    assert shortfall.need
    if shortfall.now is None:
        return Message("Only if {fact}.", fact=fact(shortfall.need, roles))
    return Message("Only if {fact} (now {now}).", fact=fact(shortfall.need, roles), now=now)
