"""What each fighter may choose from."""

from collections.abc import Collection
from itertools import combinations

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.core.requests import Ask
from tachiai.games.gamebook.content.books.model import Book, Page
from tachiai.games.gamebook.rules.legality import LegalMoves, options
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Aim, Attributes, Departure, Facing, Intent, present, shared

ESCAPE: Data = {"escape": True}
MOVE_NUMBERS = range(1000)
# Menus share these, which keeps them in the processor's cache.
PLAIN_ORDERS: tuple[Data, ...] = tuple({"move": number} for number in MOVE_NUMBERS)


class Menu(Struct, frozen=True, gc=False):
    """A fighter's choices in one position."""

    book: Book
    facings: tuple[Facing, ...]
    """How the fighter stands toward each opponent who is left, the close ones first."""
    options: LegalMoves
    comment_dropped: bool
    may_escape: bool
    intents: dict[int, Intent]
    """For each legal move, what it comes to when it names no targets."""
    ask: Ask


def menu_for(
    setup: Setup,
    seat: str,
    facings: tuple[Facing, ...],
    lost: tuple[str, ...],
    attributes: Attributes,
    criticals: tuple[int, ...],
    departures: tuple[Departure, ...],
) -> Menu:
    book, left = setup.entrants[seat].book, present(setup, departures)
    # Once every opponent has gone, the sheet is shown as it last stood.
    live = [facing for facing in facings if facing.opponent in left] or facings
    facings = tuple(sorted(live, key=lambda facing: facing.range != "close"))
    at_range = facings[0].range
    near = [page for facing in facings if facing.range == at_range for page in comments_on(book, facing)]
    far = [page for facing in facings if facing.range != at_range for page in comments_on(book, facing)]
    found = options(book, near, at_range, lost, dict(attributes), far, crippled_by(book, criticals))
    opponents = [facing.opponent for facing in facings]
    may_escape = all(facing.may_escape for facing in facings)
    intents = {number: _intent(seat, number, facings, found, opponents[: book.attacks]) for number in found.legal}
    choices = [PLAIN_ORDERS[number] for number in found.legal]
    if len(opponents) > book.attacks:
        targets = list(combinations(sorted(opponents), book.attacks))
        choices = [order | {"targets": list(named)} for order in choices for named in targets]
    ask = Ask("move", (*choices, ESCAPE) if may_escape else tuple(choices))
    return Menu(book, facings, found, found.comment_dropped, may_escape, intents, ask)


def comments_on(book: Book, facing: Facing) -> list[Page]:
    return [book.pages[facing.page], *(book.pages[number] for number, _ in facing.lingering)]


def crippled_by(book: Book, criticals: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(term for number in criticals if (critical := book.pages[number].critical) for term in critical.no)


def _intent(seat: str, move: int, facings: tuple[Facing, ...], found: LegalMoves, targets: Collection[str]) -> Intent:
    far = found.counts_as.get(move, move)
    aims = (Aim(each.opponent, move if each.range == "close" else far, each.opponent in targets) for each in facings)
    return shared(Intent(seat, move, tuple(aims)))


def aimed_at(intent: Intent, targets: Collection[str]) -> Intent:
    aims = (Aim(aim.opponent, aim.move, aim.opponent in targets) for aim in intent.aims)
    return Intent(intent.seat, intent.move, tuple(aims))
