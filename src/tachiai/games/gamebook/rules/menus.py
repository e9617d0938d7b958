"""What each fighter may choose from."""

from collections.abc import Collection
from functools import partial
from itertools import combinations

from msgspec import Struct

from tachiai.core.events import Data, Event
from tachiai.core.requests import Ask, Reference
from tachiai.games.gamebook.content.books.model import Book, Boost, Move, Page
from tachiai.games.gamebook.rules.events import CommentDropped, RestrictionWaived
from tachiai.games.gamebook.rules.legality import LegalMoves, options, under_effects
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Aim, Attributes, Departure, Facing, Intent, Lasting, present, shared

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
    waivers: tuple[Event, ...]
    """The events which say that a restriction would leave no move (duel-11, duel-39)."""
    may_escape: bool
    intents: dict[int, Intent]
    """For each legal move, what it comes to when it names no targets."""
    boosted: dict[str, dict[int, Intent]]
    """The same for each boost that can be paid for (duel-45)."""
    ask: Ask

    @property
    def every_intent(self) -> list[Intent]:
        """In the order of the choices."""
        return [intent for intents in (self.intents, *self.boosted.values()) for intent in intents.values()]


def menu_for(
    setup: Setup,
    seat: str,
    facings: tuple[Facing, ...],
    lost: tuple[str, ...],
    attributes: Attributes,
    criticals: tuple[int, ...],
    effects: tuple[Lasting, ...],
    departures: tuple[Departure, ...],
) -> Menu:
    book, left = setup.entrants[seat].book, present(setup, departures)
    # Once every opponent has gone, the sheet is shown as it last stood.
    live = [facing for facing in facings if facing.opponent in left] or facings
    facings = tuple(sorted(live, key=lambda facing: facing.range != "close"))
    at_range = facings[0].range
    near = [page for facing in facings if facing.range == at_range for page in comments_on(book, facing)]
    far = [page for facing in facings if facing.range != at_range for page in comments_on(book, facing)]
    points, crippled = dict(attributes), crippled_by(book, criticals)
    found = options(book, near, at_range, lost, points, far, crippled)
    if restricting := [each.effect for each in effects if each.effect.only or each.effect.no]:
        found = under_effects(book, found, restricting)
    opponents = [facing.opponent for facing in facings]
    aim = partial(_intent, seat, facings, opponents[: book.attacks])
    intents = {number: aim(number, found, None) for number in found.legal}
    boosted = {}
    for name, boost in sorted(book.boosts.items()):
        among = options(book, [], at_range, lost, points, [Page("")] * len(far), crippled) if boost.frees else found
        if moves := [number for number in among.legal if _can_boost(setup.moves[seat], number, among, boost, points)]:
            boosted[name] = {number: aim(number, among, name) for number in moves}
    choices = [order_for(intent) for each in (intents, *boosted.values()) for intent in each.values()]
    if len(opponents) > book.attacks:
        targets = list(combinations(sorted(opponents), book.attacks))
        choices = [order | {"targets": list(named)} for order in choices for named in targets]
    may_escape = all(facing.may_escape for facing in facings)
    # Players read each other's books (duel-1).
    ask = Ask("move", (*choices, ESCAPE) if may_escape else tuple(choices), reference=Reference(setup))
    waivers: list[Event] = [CommentDropped(seat, facings[0].page)] if found.comment_dropped else []
    waivers += [RestrictionWaived(seat)] if found.effect_waived else []
    return Menu(book, facings, found, tuple(waivers), may_escape, intents, boosted, ask)


def order_for(intent: Intent) -> Data:
    return PLAIN_ORDERS[intent.move] | {"boost": intent.boost} if intent.boost else PLAIN_ORDERS[intent.move]


def choices_of(book: Book) -> list[tuple[int, str | None]]:
    """Every move's number, and then for each boost the moves that it goes with, as a menu lists them (duel-45)."""
    choices: list[tuple[int, str | None]] = [(move.page, None) for move in book.moves]
    for name, boost in sorted(book.boosts.items()):
        choices += [(move.page, name) for move in book.moves if boost.goes_with(move)]
    return choices


def comments_on(book: Book, facing: Facing) -> list[Page]:
    return [book.pages[facing.page], *(book.pages[number] for number, _ in facing.lingering)]


def crippled_by(book: Book, criticals: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(term for number in criticals if (critical := book.pages[number].critical) for term in critical.no)


def _can_boost(moves: dict[int, Move], number: int, found: LegalMoves, boost: Boost, points: dict[str, int]) -> bool:
    """Whether the boost is for this move, and the points cover both (duel-45)."""
    played = moves[number], moves[found.counts_as.get(number, number)]
    return boost.goes_with(played[0]) and all(
        cost + max(move.costs.get(name, 0) for move in played) <= points.get(name, 0)
        for name, cost in boost.costs.items()
    )


def _intent(
    seat: str, facings: tuple[Facing, ...], targets: Collection[str], move: int, found: LegalMoves, boost: str | None
) -> Intent:
    far = found.counts_as.get(move, move)
    aims = (Aim(each.opponent, move if each.range == "close" else far, each.opponent in targets) for each in facings)
    return shared(Intent(seat, move, tuple(aims), boost))


def aimed_at(intent: Intent, targets: Collection[str]) -> Intent:
    aims = (Aim(aim.opponent, aim.move, aim.opponent in targets) for aim in intent.aims)
    return Intent(intent.seat, intent.move, tuple(aims), intent.boost)
