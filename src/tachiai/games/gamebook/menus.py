"""What each fighter may choose from."""

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.core.requests import Ask
from tachiai.games.gamebook.books.model import Book, Range
from tachiai.games.gamebook.legality import Options, options
from tachiai.games.gamebook.setup import Entrant, Setup
from tachiai.games.gamebook.state import Duel, Fighter

ESCAPE: Data = {"escape": True}


class Menu(Struct, frozen=True):
    """A fighter's choices in one position."""

    book: Book
    options: Options
    may_escape: bool
    orders: dict[int, Data]
    ask: Ask


def menu_for(book: Book, fighter: Fighter, at_range: Range) -> Menu:
    found = options(book, book.pages[fighter.page], at_range, fighter.lost, dict(fighter.attributes))
    orders = {number: {"move": number} for number in found.legal}
    choices = (*orders.values(), ESCAPE) if fighter.may_escape else tuple(orders.values())
    return Menu(book, found, fighter.may_escape, orders, Ask("move", choices))


class Turn(Struct, frozen=True, gc=False):
    """Both fighters' menus in one state, by seat."""

    duel: Duel | None
    menus: dict[str, Menu]
    asks: dict[str, Ask]
    any_comment_dropped: bool


class Menus:
    """Remembers each menu that it has worked out, since a few hundred serve every duel of one setup."""

    def __init__(self, setup: Setup) -> None:
        self._entrants = setup.fighters
        self._known: dict[tuple[object, ...], Menu] = {}
        # One state is asked about several times running. A turn is immutable, so threads may share it.
        self._latest = Turn(None, {}, {}, False)

    def turn(self, duel: Duel) -> Turn:
        turn = self._latest
        if turn.duel is not duel:
            first, second = self._entrants
            one, other = (
                self._menu(first, duel.fighters[0], duel.range),
                self._menu(second, duel.fighters[1], duel.range),
            )
            menus, asks = {first.seat: one, second.seat: other}, {first.seat: one.ask, second.seat: other.ask}
            turn = self._latest = Turn(duel, menus, asks, one.options.comment_dropped or other.options.comment_dropped)
        return turn

    def _menu(self, entrant: Entrant, fighter: Fighter, at_range: Range) -> Menu:
        key = (entrant.seat, at_range, fighter.page, fighter.lost, fighter.attributes, fighter.may_escape)
        try:
            return self._known[key]
        except KeyError:
            return self._known.setdefault(key, menu_for(entrant.book, fighter, at_range))
