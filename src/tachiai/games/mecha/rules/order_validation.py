"""From an order as it was sent to the order that the referee will follow, or to all of its problems."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from tachiai.core.errors import ContentError, FaultyOrderError, Problem
from tachiai.files import conform
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import COAST, Order
from tachiai.games.mecha.rules.phases.sequence import ASKING
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.state import Battle
from tachiai.text import Message, Name, Technical

T = TypeVar("T")

KINDS = {phase: "plans" if phase == "plan" else phase for phase in ASKING}
"""Each phase's kind of request, which is also the key of the order that answers it."""


class IllegalOrderError(FaultyOrderError):
    """A readable order that breaks the rules. Each problem is told under its machine's name, not its field's path."""

    def __init__(self, problems: Sequence[Problem], names: Mapping[str, Name]) -> None:
        super().__init__(problems)
        self._names = names

    def told(self, problem: Problem) -> Problem:
        name = self._names.get(str(problem.path[1]))
        message = Message("refusal::{name}: {problem}", name=name, problem=problem.message) if name else problem.message
        return Problem(message, rule=problem.rule)


def typed(data: object, kind: type[T], *path: str) -> T:
    """Data as a `kind`. What msgspec refuses is read again, forgiving spellings and finding every problem."""
    try:
        return msgspec.convert(data, kind)
    except (msgspec.ValidationError, UnicodeError):
        pass
    try:
        return conform(data, kind, path)
    except ContentError as error:
        raise FaultyOrderError(error.problems) from None


def asked_of(field: Battlefield, battle: Battle, seat: str) -> list[str]:
    return [machine for machine in battle.asked if field.seat(machine) == seat]


def checked_order(field: Battlefield, battle: Battle, seat: str, data: object) -> Order:
    order, kind, asked = typed(data, Order), KINDS[battle.phase], asked_of(field, battle, seat)
    if [key for key in KINDS.values() if getattr(order, key) is not None] != [kind]:
        message = Technical(
            Message("This request is answered with {kind}, and nothing else.", kind=kind),
            Message("That does not answer this request."),
        )
        raise FaultyOrderError([Problem(message, (kind,), rule="base-2")])
    answers = (dict.fromkeys(asked, COAST) if kind == "plans" else {}) | getattr(order, kind)
    checked, problems = {}, []
    for name, answer in sorted(answers.items()):
        faults = Faults(kind, name)
        if name in asked:
            checked[name] = ASKING[battle.phase].checked(field, battle, battle.machines[name], answer, faults)
        else:
            faults.refuse("", not_among(name, asked), "base-2")
        problems += faults.errors
    if problems:
        raise IllegalOrderError(problems, field.names)
    return replace(Order(accept_resignation=order.accept_resignation and kind == "plans"), **{kind: checked})


def answers_in(orders: Iterable[Order]) -> dict[str, Any]:
    """Every machine's answer, from all the seats' orders for one phase."""
    given = (getattr(order, kind) or {} for order in orders for kind in KINDS.values())
    return {machine: answer for answers in given for machine, answer in answers.items()}
