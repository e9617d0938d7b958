"""One exchange between two books, in points of body. It is rougher than the referee, and many times quicker."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from threading import Lock

from cachetools import LRUCache, cached
from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.gamebook.bots.search.guesswork import filled_in
from tachiai.games.gamebook.bots.search.landing import Blow, Landing, harm_of, landings_of
from tachiai.games.gamebook.bots.search.setback import Shape, setback
from tachiai.games.gamebook.content.books.fingerprint import fingerprint
from tachiai.games.gamebook.rules.clash import Holdings, holdings_of, movers_in
from tachiai.games.gamebook.rules.damage import strength_of
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Aim, Intent, shared
from tachiai.games.gamebook.solver.book_pair import SEATS, BookPair, Position, Stance

PAIRS_KEPT = 8
SHAPES_KEPT = 128
STANCES_KEPT = 1024
HOLDINGS_KEPT = 8
Harm = Callable[[Landing, Blow | None, int], float]


class Effort(Struct, frozen=True, gc=False, cache_hash=True):
    """A move, with or without a boost, as its fighter would now make it."""

    move: int
    blow: Blow | None
    guard: int
    price: float


class Sketch:
    def __init__(self, pairing: BookPair) -> None:
        first, second = pairing.books
        self.pairing = BookPair((filled_in(first, second), filled_in(second, first)), pairing.edition)
        self.setbacks = [lru_cache(STANCES_KEPT)(partial(setback, book)) for book in self.pairing.books]
        self.intents = lru_cache(STANCES_KEPT)(self._intents)
        self._harm = lru_cache(SHAPES_KEPT)(self._harm_to)
        self._landings = lru_cache(HOLDINGS_KEPT)(self._landings_with)

    def _intents(self, side: int, stance: Stance) -> list[Intent]:
        return self.pairing.menu(side, stance).every_intent

    def efforts(self, side: int, stance: Stance, intents: Sequence[Intent]) -> list[Effort]:
        setup, seat, book = self.pairing.setup, SEATS[side], self.pairing.books[side]
        fighter, shape, efforts = stance.as_fighter(side, 1), Shape.of(stance), []
        for intent in intents:
            [aim] = intent.aims
            move, boost = setup.moves[seat][aim.move], book.boosts[intent.boost] if intent.boost else None
            strength = strength_of(setup, seat, fighter, move, fighter.facings[0])
            blow = shared(Blow(strength.total + (boost.modifier if boost else 0), strength.is_doubled))
            price = self._price(side, shape, move.costs, boost.costs if boost else {}) if move.costs or boost else 0.0
            efforts.append(Effort(aim.move, blow if aim.is_target else None, boost.guard if boost else 0, price))
        return efforts

    def _price(self, side: int, shape: Shape, *costs: dict[str, int]) -> float:
        left = tuple((name, points - sum(each.get(name, 0) for each in costs)) for name, points in shape.attributes)
        return self.setbacks[side](replace(shape, attributes=left)) - self.setbacks[side](shape)

    def gains(self, position: Position, firsts: Sequence[Effort], seconds: Sequence[Effort]) -> list[list[float]]:
        """What the first side gains by each pair of efforts."""
        setup = self.pairing.setup
        fighters = {seat: position[side].as_fighter(side, 1) for side, seat in enumerate(SEATS)}
        landings = self._landings(holdings_of(setup, fighters))
        taken, dealt = self._harm(0, Shape.of(position[0])), self._harm(1, Shape.of(position[1]))
        rows = []
        for own in firsts:
            row = []
            for reply in seconds:
                here, there = landings(own.move, reply.move)
                harm = dealt(there, own.blow, reply.guard) - taken(here, reply.blow, own.guard)
                row.append(harm + reply.price - own.price)
            rows.append(row)
        return rows

    def _harm_to(self, side: int, shape: Shape) -> Harm:
        return cache(partial(harm_of, self.pairing.books[side], self.setbacks[side], shape))

    def _landings_with(self, holdings: Holdings) -> Callable[[int, int], tuple[Landing, Landing]]:
        @cache
        def landings(move: int, reply: int) -> tuple[Landing, Landing]:
            aims = Aim(SEATS[1], move, True), Aim(SEATS[0], reply, True)
            return landings_of(*movers_in(self.pairing.setup, *aims, holdings))

        return landings


def _key_of(setup: Setup, *seats: str) -> tuple[str, ...]:
    prints = (setup.fingerprints.get(seat) or fingerprint(setup.entrants[seat].book) for seat in seats)
    return setup.edition, *prints


@cached(LRUCache(PAIRS_KEPT), key=_key_of, lock=Lock())
def sketch_of(setup: Setup, first: str, second: str) -> Sketch:
    """Of two seats' books. A process keeps the last few, with all that they have worked out."""
    return Sketch(BookPair((setup.entrants[first].book, setup.entrants[second].book), setup.edition))
