"""Paying for a skill as it is declared (dream-32)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.dream.content.formulas import Variable, variable_named
from tachiai.games.dream.content.requirements import Cost
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.referee import counters, vitals
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.state import Figure


def can_pay(scope: Scope, cost: Cost) -> bool:
    """A cost in HP must leave its payer standing."""
    purse, amount = variable_named(cost.pay), scope.value(cost.amount)
    return amount <= 0 or scope.read(purse) - amount >= (1 if purse.word == "hp" else 0)


def _left_after(scope: Scope, skill: Skill) -> Iterator[tuple[Variable, int]]:
    """What each cost leaves. Where the GM has let the skill be used regardless, as much is taken as there is."""
    for cost in skill.costs:
        purse = variable_named(cost.pay)
        held = scope.read(purse)
        amount = min(scope.value(cost.amount), held)
        if amount > 0:
            yield purse, held - amount


def pay(room: RoomWriter, scope: Scope, skill: Skill) -> None:
    for purse, left in _left_after(scope, skill):
        if purse.word is None:
            counters.set_amount(room, scope.user.id, purse.counter, left, "dream-32")
        else:
            set_stat = vitals.set_hp if purse.word == "hp" else vitals.set_clovers
            set_stat(room, scope.user.id, left, rule="dream-32")


def after_paying(scope: Scope, skill: Skill) -> Figure:
    """A skill's user as it would be once it had paid."""
    user = scope.user
    for purse, left in _left_after(scope, skill):
        if purse.word is None:
            user = counters.with_amount(user, purse.counter, left)
        else:
            user = replace(user, hp=left) if purse.word == "hp" else replace(user, clovers=left)
    return user
