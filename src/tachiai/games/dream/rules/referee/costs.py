"""Paying for a skill as it is declared (dream-32)."""

from tachiai.games.dream.content.formulas import variable_named
from tachiai.games.dream.content.requirements import Cost
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.referee import counters, vitals
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.scope import Scope


def can_pay(scope: Scope, cost: Cost) -> bool:
    """A cost in HP must leave its payer standing."""
    purse, amount = variable_named(cost.pay), scope.value(cost.amount)
    return amount <= 0 or scope.read(purse) - amount >= (1 if purse.word == "hp" else 0)


def pay(room: RoomWriter, scope: Scope, skill: Skill) -> None:
    """Pay each cost. Where the GM has let the skill be used regardless, as much is taken as there is."""
    for cost in skill.costs:
        purse = variable_named(cost.pay)
        held = scope.read(purse)
        amount = min(scope.value(cost.amount), held)
        if amount <= 0:
            continue
        if purse.word is None:
            counters.set_amount(room, scope.user.id, purse.counter, held - amount, "dream-32")
        else:
            set_stat = vitals.set_hp if purse.word == "hp" else vitals.set_clovers
            set_stat(room, scope.user.id, held - amount, rule="dream-32")
