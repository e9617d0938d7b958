"""The pages that the fighters' moves lead to. They depend on the books alone, and so can be cached."""

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from tachiai.core.errors import OrderError
from tachiai.core.events import Event
from tachiai.games.gamebook.content.books.model import Book, Critical, Move, Page, range_of_move
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.rules.events import PageTurned, RangeChanged, Redirected
from tachiai.games.gamebook.rules.legality import range_between
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.games.gamebook.rules.state import Aim, Facing, Intent, shared
from tachiai.text import Message


class Hit(Struct, frozen=True, gc=False):
    """A page with a score, and the opponent's move that led to it."""

    page: int
    score: int
    critical: Critical | None
    by: str
    move: int
    is_target: bool


class Effects(Struct, frozen=True, gc=False):
    """What an exchange brings to one fighter, from all opponents together."""

    seat: str
    move: int
    targets: tuple[str, ...]
    costs: tuple[tuple[str, int], ...]
    hits: tuple[Hit, ...]
    heal: int
    gear: Page | None
    """All that the pages take away and give back, as if it were on one page."""
    facings: tuple[Facing, ...]
    """How the fighter stands afterwards. In these, `may_escape` says only that the opponent is now on page 57."""
    may_escape: bool
    may_linger: bool
    """If this or `may_escape` is true, the facings depend on the earlier pages too."""


class Clash(Struct, frozen=True, gc=False):
    """The moves of one exchange, looked up in the books."""

    moves: dict[str, int]
    events: tuple[Event, ...]
    parts: tuple[Effects, ...]
    range_changes: tuple[RangeChanged, ...]


def move_numbered(book: Book, number: int) -> Move:
    return next(move for move in book.moves if move.page == number)


def clashing(intents: tuple[Intent, ...]) -> Iterator[tuple[Aim, Aim]]:
    """Each pair of opponents' aims at one another. A move is resolved against every opponent (duel-30)."""
    aims = {(intent.seat, aim.opponent): aim for intent in intents for aim in intent.aims}
    for one, other in combinations((intent.seat for intent in intents), 2):
        if (one, other) in aims:
            yield aims[one, other], aims[other, one]


def clash_of(setup: Setup, intents: tuple[Intent, ...]) -> Clash:
    events: list[Event] = []
    sides: dict[str, list[tuple[Facing, Aim, Aim]]] = {intent.seat: [] for intent in intents}
    range_changes = []
    for aim, reply in clashing(intents):
        first, second = setup.entrants[reply.opponent], setup.entrants[aim.opponent]
        one, other = _final_pages(first, aim.move, second, reply.move, events)
        at_range = range_between(_page(first.book, one), _page(second.book, other))
        sides[first.seat].append((Facing(second.seat, one, at_range, other == OPENING_PAGE), aim, reply))
        sides[second.seat].append((Facing(first.seat, other, at_range, one == OPENING_PAGE), reply, aim))
        if at_range != range_of_move(aim.move):
            range_changes.append(RangeChanged((first.seat, second.seat), at_range))
    parts = tuple(_effects(setup, intent, sides[intent.seat]) for intent in intents)
    return Clash(moves_of(intents), tuple(events), parts, shared(tuple(range_changes)))


def moves_of(intents: tuple[Intent, ...]) -> dict[str, int]:
    return {intent.seat: intent.move for intent in intents}


def _final_pages(first: Entrant, move: int, second: Entrant, reply: int, log: list[Event]) -> tuple[int, int]:
    turned = (_turn_page(first, move, second, reply), _turn_page(second, reply, first, move))
    redirects = (_redirect(first, turned[0], second, turned[1]), _redirect(second, turned[1], first, turned[0]))
    log += (*turned, *filter(None, redirects))
    return (redirects[0] or turned[0]).page, (redirects[1] or turned[1]).page


def _turn_page(entrant: Entrant, move: int, opponent: Entrant, against: int) -> PageTurned:
    """Look up the page that two moves lead to, in the fighter's own book (duel-5)."""
    page = entrant.book.matrix.get(against, {}).get(move)
    if page is None:
        # Starting and amending check the cells that play can reach, as far as a search can go.
        # The refusal names no move, since one of the two is still sealed.
        raise OrderError(Message("{book} has no cell for this exchange.", book=entrant.book.name), rule="duel-5")
    return PageTurned(entrant.seat, opponent.seat, move, against, page)


def _redirect(entrant: Entrant, own: PageTurned, opponent: Entrant, theirs: PageTurned) -> Redirected | None:
    """Where the opponent's page sends a fighter. It is judged on the matrices' pages, so none chain (duel-10)."""
    redirect = opponent.book.pages[theirs.page].redirect
    if redirect is None:
        return None
    applies = own.page in redirect.from_pages if redirect.from_pages else entrant.book.pages[own.page].score is not None
    return Redirected(entrant.seat, opponent.seat, own.page, redirect.to, theirs.page) if applies else None


def _page(book: Book, number: int) -> Page:
    if number not in book.pages:
        raise OrderError(Message("{book} has no page {page}.", book=book.name, page=number), rule="duel-10")
    return book.pages[number]


def _effects(setup: Setup, intent: Intent, sides: list[tuple[Facing, Aim, Aim]]) -> Effects:
    book = setup.entrants[intent.seat].book
    facings = shared(tuple(facing for facing, _, _ in sides))
    pages = [book.pages[facing.page] for facing in facings]
    played = [move_numbered(book, number) for number in (intent.move, *(aim.move for _, aim, _ in sides))]
    # A move and its x are one effort, so the dearer of the two is paid (duel-32).
    costs = {name: max(each.costs.get(name, 0) for each in played) for move in played for name in move.costs}
    targets = tuple(aim.opponent for aim in intent.aims if aim.is_target and len(intent.aims) > 1)
    paid = tuple(sorted(costs.items()))
    hits = tuple(
        shared(Hit(facing.page, page.score, page.critical, facing.opponent, reply.move, reply.is_target))
        for page, (facing, _, reply) in zip(pages, sides, strict=True)
        if page.score is not None
    )
    lose, regain = sum((page.lose for page in pages), ()), sum((page.regain for page in pages), ())
    gear = Page("", lose=lose, regain=regain) if lose or regain else None
    may_escape = any(facing.may_escape for facing in facings)
    may_linger = any(page.lasts > 1 for page in book.pages.values())
    heal = max(page.heal for page in pages)
    return shared(Effects(intent.seat, intent.move, targets, paid, hits, heal, gear, facings, may_escape, may_linger))
