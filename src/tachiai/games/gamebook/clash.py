"""What two moves come to, whoever's body and gear: the pages that result, and what each blow adds to a score."""

from msgspec import Struct

from tachiai.core.errors import OrderError
from tachiai.core.events import Event
from tachiai.games.gamebook.books.model import Book, Move, Page, Range
from tachiai.games.gamebook.events import PageTurned, Redirected
from tachiai.games.gamebook.legality import range_between
from tachiai.games.gamebook.setup import Edition, Entrant, Setup
from tachiai.text import Message


class Side(Struct, frozen=True):
    """One fighter's part in a clash."""

    seat: str
    book: Book
    move: Move
    height_adjustment: int
    page_number: int
    page: Page


class Clash(Struct, frozen=True):
    sides: tuple[Side, Side]
    moves: dict[str, int]
    range: Range
    events: tuple[Event, ...]


def height_adjustment(edition: Edition, advantage: int, colour: str) -> int:
    """What being taller, or shorter, by `advantage` adds to a blow (duel-13, duel-14)."""
    if edition is Edition.NEW:
        return 1 if advantage > 0 and colour == "red" else 0
    return advantage if colour in ("red", "orange") else 0


def bonus_for(move: Move, previous_page: Page) -> int:
    """What the page that a fighter was on adds to their blow (duel-9)."""
    bonus = previous_page.bonus
    return bonus.amount if bonus and (not bonus.on or move.matches(bonus.on)) else 0


def move_numbered(book: Book, number: int) -> Move:
    return next(move for move in book.moves if move.page == number)


def clash_of(setup: Setup, first_move: int, second_move: int) -> Clash:
    first, second = setup.fighters
    turned = (_turn_page(first, first_move, second_move), _turn_page(second, second_move, first_move))
    redirects = (_redirect(first, turned[0], second, turned[1]), _redirect(second, turned[1], first, turned[0]))
    sides = (
        _side(setup.edition, first, second, first_move, (redirects[0] or turned[0]).page),
        _side(setup.edition, second, first, second_move, (redirects[1] or turned[1]).page),
    )
    moves = {first.seat: first_move, second.seat: second_move}
    return Clash(sides, moves, range_between(sides[0].page, sides[1].page), (*turned, *filter(None, redirects)))


def _turn_page(entrant: Entrant, move: int, against: int) -> PageTurned:
    """Each page is looked up in its own fighter's book (duel-5)."""
    page = entrant.book.matrix.get(against, {}).get(move)
    if page is None:
        # Starting and amending check the cells that play can reach, as far as a search can go.
        # The refusal names no move, since one of the two is still sealed.
        raise OrderError(Message("{book} has no cell for this exchange.", book=entrant.book.name), rule="duel-5")
    return PageTurned(entrant.seat, move, against, page)


def _redirect(entrant: Entrant, own: PageTurned, opponent: Entrant, theirs: PageTurned) -> Redirected | None:
    """Judged on the pages that the matrices gave, so redirects never chain (duel-10)."""
    redirect = opponent.book.pages[theirs.page].redirect
    if redirect is None:
        return None
    applies = own.page in redirect.from_pages if redirect.from_pages else entrant.book.pages[own.page].score is not None
    return Redirected(entrant.seat, own.page, redirect.to, theirs.page) if applies else None


def _side(edition: Edition, entrant: Entrant, opponent: Entrant, move_number: int, page: int) -> Side:
    book = entrant.book
    if page not in book.pages:
        raise OrderError(Message("{book} has no page {page}.", book=book.name, page=page), rule="duel-10")
    move = move_numbered(book, move_number)
    adjustment = height_adjustment(edition, book.height - opponent.book.height, move.colour)
    return Side(entrant.seat, book, move, adjustment, page, book.pages[page])
