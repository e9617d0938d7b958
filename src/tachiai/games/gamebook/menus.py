"""What each fighter may choose from."""

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.core.requests import Ask
from tachiai.games.gamebook.books.model import Book, Range
from tachiai.games.gamebook.legality import Options, options
from tachiai.games.gamebook.setup import Setup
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


class Menus:
    """Remembers each menu that it has worked out, since a few hundred serve every duel of one setup."""

    def __init__(self, setup: Setup) -> None:
        self._entrants = setup.fighters
        self._known: dict[tuple[object, ...], Menu] = {}
        # One state is asked about several times running. As one tuple, this is safe to share between threads.
        self._latest: tuple[Duel | None, tuple[Menu, Menu] | None] = (None, None)

    def of(self, duel: Duel) -> tuple[Menu, Menu]:
        latest, menus = self._latest
        if latest is not duel or menus is None:
            menus = (self._menu(duel, 0), self._menu(duel, 1))
            self._latest = (duel, menus)
        return menus

    def _menu(self, duel: Duel, place: int) -> Menu:
        fighter = duel.fighters[place]
        key = (place, duel.range, fighter.page, fighter.lost, fighter.attributes, fighter.may_escape)
        menu = self._known.get(key)
        if menu is None:
            menu = self._known[key] = menu_for(self._entrants[place].book, fighter, duel.range)
        return menu
