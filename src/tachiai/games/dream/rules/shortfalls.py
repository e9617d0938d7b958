"""What a character lacks to use a skill: a requirement that is not met, or a cost that cannot be paid."""

from collections.abc import Iterable

from msgspec import Struct

from tachiai.games.dream.content.formulas import variable_named, variables_in
from tachiai.games.dream.content.requirements import Cost, Requirement
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.referee.costs import can_pay
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.state import Figure


class Shortfall(Struct, frozen=True, omit_defaults=True):
    need: Requirement | None = None
    cost: Cost | None = None
    now: int | None = None
    """What the requirement's value stands at, or how much there is to pay with."""


def all_needs(skill: Skill) -> tuple[Requirement, ...]:
    """With `when.hp_at_most`, which says the same as a requirement."""
    limit = skill.when.hp_at_most
    return skill.needs if limit is None else (Requirement(value="hp", at_most=limit), *skill.needs)


def unmet(scope: Scope, needs: Iterable[Requirement]) -> list[Shortfall]:
    failing = (need for need in needs if scope.verdict(need) is False)
    return [Shortfall(need, now=scope.value(need.value, need.who) if need.value else None) for need in failing]


def unpaid(scope: Scope, skill: Skill) -> list[Shortfall]:
    failing = (cost for cost in skill.costs if not can_pay(scope, cost))
    return [Shortfall(cost=cost, now=scope.read(variable_named(cost.pay))) for cost in failing]


def own_shortfalls(room: RoomReader, figure: Figure, skill: Skill) -> list[Shortfall]:
    """Those that its holder's sheet alone decides. With no target, nobody else's can show through them."""
    if not (all_needs(skill) or skill.costs) or skill.is_for_no_hp:
        return []
    scope = Scope(room, figure)
    found = [*unmet(scope, all_needs(skill)), *unpaid(scope, skill)]
    return [each for each in found if not _waits_for_a_blow(each)]


def _waits_for_a_blow(shortfall: Shortfall) -> bool:
    written = shortfall.need.values if shortfall.need else (shortfall.cost.amount,) if shortfall.cost else ()
    return any(variable.word == "damage" for variable in variables_in(*written))
