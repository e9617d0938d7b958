"""What a player may order, and the refusal of anything else."""

from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.games.gamebook.content.books.model import Move
from tachiai.games.gamebook.narration.vocabulary import words_of
from tachiai.games.gamebook.narration.words import reason_for, word
from tachiai.games.gamebook.rules.clash import move_numbered
from tachiai.games.gamebook.rules.menus import ESCAPE, MOVE_NUMBERS, PLAIN_ORDERS, Menu, order_for
from tachiai.text import Message, Technical

DEFENSIVE_COLOURS = ("green", "brown")
NO_ESCAPE = Message("You can escape only after your opponent goes from page 21, 23 or an extended page to 57.")
NO_ESCAPE_FROM_ALL = Message(
    "You can escape only after every opponent goes from page 21, 23 or an extended page to 57."
)


def checked_order(order: object, menu: Menu) -> Data:
    # Nearly every order is a plain legal move, which this finds several times faster than the patterns would.
    if type(order) is dict and len(order) == 1 and type(move := order.get("move")) is int and move in menu.intents:
        return PLAIN_ORDERS[move]
    match order:
        case {"escape": True, **rest} if rest.keys() <= {"targets", "boost"}:
            if not menu.may_escape:
                raise OrderError(
                    NO_ESCAPE if len(menu.facings) == 1 else NO_ESCAPE_FROM_ALL, field="escape", rule="duel-16"
                )
            return ESCAPE
        case {"move": number, **rest} if is_move_number(number) and rest.keys() <= {"targets", "boost"}:
            boost = rest.get("boost")
            checked = _plain(number, menu) if boost in (None, "") else _boosted(number, boost, menu)
            return _with_targets(checked, rest["targets"], menu) if "targets" in rest else checked
    message = Technical(
        Message("An order is {move} or {escape}.", move='{"move": 50}', escape='{"escape": true}'),
        Message("Choose a move first."),
    )
    raise OrderError(message, code="malformed", field="order")


def is_move_number(value: object) -> bool:
    return type(value) is int and value in MOVE_NUMBERS


def _plain(number: int, menu: Menu) -> Data:
    if number not in menu.intents:
        raise _barred(number, menu)
    return PLAIN_ORDERS[number]


def _boosted(number: int, name: object, menu: Menu) -> Data:
    book = menu.book
    if not isinstance(name, str) or name not in book.boosts:
        raise OrderError(
            Message("{book} has no such way to spend points.", book=book.name), field="boost", rule="duel-45"
        )
    if intent := menu.boosted.get(name, {}).get(number):
        return order_for(intent)
    boost, bar = book.boosts[name], menu.options.barred.get(number)
    if number not in menu.intents and not (boost.frees and bar and bar.reason in ("only", "no", "x")):
        raise _barred(number, menu)
    move = move_numbered(book, number)
    names = {"boost": word(name, book.words), "move": move.name}
    if not boost.goes_with(move):
        raise OrderError(Message("{boost} does not go with {move}.", **names), field="boost", rule="duel-45")
    raise OrderError(
        Message("There are too few points for {move} with {boost}.", **names), field="boost", rule="duel-45"
    )


def _barred(number: int, menu: Menu) -> OrderError:
    book, bar = menu.book, menu.options.barred.get(number)
    if bar is None:
        return OrderError(Message("{book} has no move {move}.", book=book.name, move=number), field="move")
    name, reason = (
        move_numbered(book, number).name,
        reason_for(bar, words_of(book) if bar.rule == "duel-39" else book.words),
    )
    return OrderError(Message("{move} is barred. {reason}.", move=name, reason=reason), field="move", rule=bar.rule)


def _with_targets(order: Data, targets: object, menu: Menu) -> Data:
    """The order with its targets checked: no more opponents than the book's `attacks` (duel-31)."""
    opponents, most = [facing.opponent for facing in menu.facings], min(menu.book.attacks, len(menu.facings))
    named = sorted(seat for seat in opponents if seat in targets) if isinstance(targets, list | tuple) else []
    if not isinstance(targets, list | tuple) or not 1 <= len(named) == len(targets) <= most:
        message = Technical(
            Message(
                "An order is aimed at up to {most} of these opponents, each named once: {seats}.",
                most=most,
                seats=sorted(opponents),
            ),
            Message("Aim at one or more opponents who are still fighting, and at {most} at most.", most=most),
        )
        raise OrderError(message, field="targets", rule="duel-31" if len(opponents) > 1 else None)
    return order if len(named) == len(opponents) else order | {"targets": named}


def harmless_order(menu: Menu) -> Data:
    """A free move of a colour that books use for blocks and jumps, or else the feeblest one. It has no boost."""
    legal = [move for move in menu.book.moves if move.page in menu.intents]
    return PLAIN_ORDERS[min(legal, key=_boldness).page]


def _boldness(move: Move) -> tuple[int, bool, bool, bool, int]:
    return move.recoil, bool(move.costs), move.colour not in DEFENSIVE_COLOURS, move.double, move.modifier
