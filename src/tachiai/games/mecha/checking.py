"""From an order as it was sent to the order that the referee will follow, or to all of its problems."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import msgspec

from tachiai.core.errors import ContentError, FaultyOrderError, Problem
from tachiai.core.files import conform
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.field import Field
from tachiai.games.mecha.orders import COAST, Order, Plan
from tachiai.games.mecha.phases import parries, reactions, targets
from tachiai.games.mecha.planning.faults import Faults
from tachiai.games.mecha.planning.review import review
from tachiai.games.mecha.state import Battle, Machine, Phase
from tachiai.text import Message

T = TypeVar("T")
KINDS: dict[Phase, str] = {"plan": "plans", "targets": "targets", "reactions": "reactions", "parries": "parries"}
"""A phase's kind of request, which is also the key of its orders."""


def typed(data: object, kind: type[T], *path: str) -> T:
    """Most orders are exact, and take the quick way. The slow one forgives spellings, and finds every problem."""
    try:
        return msgspec.convert(data, kind)
    except (msgspec.ValidationError, UnicodeError):
        pass
    try:
        return conform(data, kind, path)
    except ContentError as error:
        raise FaultyOrderError(error.problems) from None


def asked_of(field: Field, battle: Battle, seat: str) -> list[str]:
    return [machine for machine in battle.asked if field.seat(machine) == seat]


def _checked_plan(field: Field, battle: Battle, machine: Machine, plan: Plan, faults: Faults) -> Plan:
    return review(field, machine, plan, faults).after.plan


def checked_order(field: Field, battle: Battle, seat: str, data: object) -> Order:
    order, kind, asked = typed(data, Order), KINDS[battle.phase], asked_of(field, battle, seat)
    problems: list[Problem] = []
    if [key for key in KINDS.values() if getattr(order, key) is not None] != [kind]:
        message = Message("This request is answered with {kind}, and nothing else.", kind=kind)
        raise FaultyOrderError([Problem(message, (kind,), rule="base-2")])

    def each(answers: Mapping[str, T], check: Callable[[Field, Battle, Machine, T, Faults], T]) -> dict[str, T]:
        checked = {}
        for name, answer in sorted(answers.items()):
            faults = Faults(kind, name)
            if name in asked:
                checked[name] = check(field, battle, battle.machines[name], answer, faults)
            else:
                faults.refuse("", not_among(name, asked), "base-2")
            problems.extend(faults.errors)
        return checked

    if order.plans is not None:
        plans = each(dict.fromkeys(asked, COAST) | order.plans, _checked_plan)
        order = Order(plans=plans, accept_resignation=order.accept_resignation)
    elif order.targets is not None:
        order = Order(targets=each(order.targets, targets.checked))
    elif order.reactions is not None:
        order = Order(reactions=each(order.reactions, reactions.checked))
    elif order.parries is not None:
        order = Order(parries=each(order.parries, parries.checked))
    if problems:
        raise FaultyOrderError(problems)
    return order


def merged(orders: Mapping[str, Order]) -> Order:
    """All the seats' answers as one."""
    given = orders.values()
    return Order(
        plans={name: answer for order in given for name, answer in (order.plans or {}).items()},
        targets={name: answer for order in given for name, answer in (order.targets or {}).items()},
        reactions={name: answer for order in given for name, answer in (order.reactions or {}).items()},
        parries={name: answer for order in given for name, answer in (order.parries or {}).items()},
    )
