"""Checking an order against its request, and saying what is wrong with one that is not among the choices."""

import msgspec

from tachiai.core.errors import FaultyOrderError, OrderError
from tachiai.core.events import Data
from tachiai.core.requests import Ask
from tachiai.games.dream.content.effect_validation import effect_problems
from tachiai.games.dream.content.verbs import IN_A_RULING
from tachiai.games.dream.rules.legal_orders import LONGEST_MOVE_WITH_A_SKILL
from tachiai.games.dream.rules.orders import ORDERS, Order, Rule, TakeAction, read_instruction
from tachiai.text import Message

# The parts of an order, in the order in which a player settles them.
PARTS = {
    "do": (Message("That does not answer this request."), "dream-18"),
    "move": (Message("That move is not possible."), "dream-25"),
    "character": (Message("That character cannot be chosen now."), "dream-18"),
    "skill": (Message("That skill cannot be used now, or has nobody in range."), "dream-18"),
    "target": (Message("That is not a target of this skill, or is out of its range."), "dream-25"),
    "boost": (Message("A boost needs a check, and a bond between two unchecked characters."), "dream-12"),
}


def checked_order(ask: Ask, given: object) -> Order:
    order = read_instruction(given, ORDERS, "order")
    if isinstance(order, Rule) and ask.kind == "ruling":
        if problems := list(effect_problems(order.effects, IN_A_RULING, ("effects",))):
            raise FaultyOrderError(problems)
        return order
    data, choices = msgspec.to_builtins(order), list(ask.choices or ())
    if data in choices:
        return order
    move = order.move if isinstance(order, TakeAction) and order.skill and ask.kind == "action" else 0
    if abs(move) > LONGEST_MOVE_WITH_A_SKILL:
        raise OrderError(Message("A character who moves 2 cannot act."), field="move", rule="dream-25")
    raise _first_fault(data, choices)


def _first_fault(data: Data, choices: list[Data]) -> OrderError:
    for part, (message, rule) in PARTS.items():
        choices = [choice for choice in choices if choice.get(part) == data.get(part)]
        if not choices:
            return OrderError(message, field=part, rule=rule)
    return OrderError(PARTS["do"][0], field="order")
