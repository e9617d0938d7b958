"""What a player may order or do, and the refusal of anything else."""

from collections.abc import Mapping

from msgspec import Struct

from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.core.requests import Ask
from tachiai.games.gamebook.books.model import Book, Range
from tachiai.games.gamebook.clash import move_numbered
from tachiai.games.gamebook.legality import Options, options
from tachiai.games.gamebook.state import Fighter
from tachiai.games.gamebook.wording import reason_for
from tachiai.text import Message

ESCAPE: Data = {"escape": True}
ACTS = ({"draw": True}, {"draw": False}, {"resign": True})
QUIET_COLOURS = ("green", "brown", "yellow")


class Menu(Struct, frozen=True):
    """A fighter's choices in one position."""

    options: Options
    orders: dict[int, Data]
    ask: Ask


def menu_for(book: Book, fighter: Fighter, at_range: Range) -> Menu:
    found = options(book, book.pages[fighter.page], at_range, fighter.lost, dict(fighter.attributes))
    orders = {number: {"move": number} for number in found.legal}
    choices = (*orders.values(), ESCAPE) if fighter.may_escape else tuple(orders.values())
    return Menu(found, orders, Ask("move", choices))


def checked_order(order: object, book: Book, fighter: Fighter, menu: Menu, opponent: str) -> Data:
    match order:
        case {"escape": True, **rest} if not rest:
            if not fighter.may_escape:
                message = Message(
                    "You can escape only after your opponent goes from page 21, 23 or an extended page to 57."
                )
                raise OrderError(message, field="escape", rule="duel-16")
            return ESCAPE
        case {"move": int(number), **rest} if type(number) is int and rest in ({}, {"targets": [opponent]}):
            if number not in menu.orders:
                raise _barred(number, book, menu)
            return menu.orders[number]
    message = Message("An order is {move} or {escape}.", move='{"move": 50}', escape='{"escape": true}')
    raise OrderError(message, code="malformed", field="order")


def _barred(number: int, book: Book, menu: Menu) -> OrderError:
    bar = menu.options.barred.get(number)
    if bar is None:
        return OrderError(Message("{book} has no move {move}.", book=book.name, move=number), field="move")
    name, reason = move_numbered(book, number).name, reason_for(bar, book.words)
    return OrderError(Message("{move} is barred. {reason}.", move=name, reason=reason), field="move", rule=bar.rule)


def checked_act(act: object) -> Data:
    if isinstance(act, Mapping) and act in ACTS and all(type(value) is bool for value in act.values()):
        return dict(act)
    message = Message("An act is one of {acts}.", acts=['{"draw": true}', '{"draw": false}', '{"resign": true}'])
    raise OrderError(message, code="malformed", field="act")


def harmless_order(book: Book, menu: Menu) -> Data:
    """A free move of a colour that books use for blocks and jumps, or else the feeblest one."""
    legal = [move for move in book.moves if move.page in menu.orders]
    if not legal:
        raise OrderError(Message("{book} has no move here.", book=book.name), rule="duel-11")
    quietest = min(legal, key=lambda move: (bool(move.costs), move.colour not in QUIET_COLOURS, move.modifier))
    return menu.orders[quietest.page]
