"""What a player may order or do, and the refusal of anything else."""

from collections.abc import Mapping

from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.games.gamebook.clash import move_numbered
from tachiai.games.gamebook.menus import ESCAPE, Menu
from tachiai.games.gamebook.wording import reason_for
from tachiai.text import Message

ACTS = ({"draw": True}, {"draw": False}, {"resign": True})
DEFENSIVE_COLOURS = ("green", "brown")
MOVE_NUMBERS = range(1000)


def checked_order(order: object, menu: Menu, opponent: str) -> Data:
    # Nearly every order is a plain legal move, which this finds several times faster than the patterns would.
    if type(order) is dict and len(order) == 1 and type(move := order.get("move")) is int and move in menu.orders:
        return menu.orders[move]
    match order:
        case {"escape": True, **rest} if not rest:
            if not menu.may_escape:
                message = Message(
                    "You can escape only after your opponent goes from page 21, 23 or an extended page to 57."
                )
                raise OrderError(message, field="escape", rule="duel-16")
            return ESCAPE
        case {"move": number, **rest} if _is_move_number(number) and rest in ({}, {"targets": [opponent]}):
            if number not in menu.orders:
                raise _barred(number, menu)
            return menu.orders[number]
    message = Message("An order is {move} or {escape}.", move='{"move": 50}', escape='{"escape": true}')
    raise OrderError(message, code="malformed", field="order")


def _is_move_number(value: object) -> bool:
    return type(value) is int and value in MOVE_NUMBERS


def _barred(number: int, menu: Menu) -> OrderError:
    book, bar = menu.book, menu.options.barred.get(number)
    if bar is None:
        return OrderError(Message("{book} has no move {move}.", book=book.name, move=number), field="move")
    name, reason = move_numbered(book, number).name, reason_for(bar, book.words)
    return OrderError(Message("{move} is barred. {reason}.", move=name, reason=reason), field="move", rule=bar.rule)


def checked_act(act: object) -> Data:
    if isinstance(act, Mapping) and all(type(value) is bool for value in act.values()) and act in ACTS:
        return dict(act)
    message = Message("An act is one of {acts}.", acts=['{"draw": true}', '{"draw": false}', '{"resign": true}'])
    raise OrderError(message, code="malformed", field="act")


def harmless_order(menu: Menu) -> Data:
    """A free move of a colour that books use for blocks and jumps, or else the feeblest one."""
    legal = [move for move in menu.book.moves if move.page in menu.orders]
    quietest = min(legal, key=lambda move: (bool(move.costs), move.colour not in DEFENSIVE_COLOURS, move.modifier))
    return menu.orders[quietest.page]
