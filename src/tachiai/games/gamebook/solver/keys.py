"""A solution's key: a hash of all that the solution depends on, and of nothing else."""

import hashlib

from msgspec import Struct

from tachiai.games.gamebook.rules.setup import Edition
from tachiai.games.gamebook.solver.archive import FORMAT
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.problem import DISCOUNT

RULES_REVISION = 1
"""The duel's last `revision` that changed which moves are legal, or what an exchange does with them."""


class SolutionKey(Struct, frozen=True):
    name: str
    is_swapped: bool
    """Both orders of two books share one solution, which has them in the order of their fingerprints."""


def key_for(fingerprints: list[str], heights: list[int], edition: Edition, discount: float = DISCOUNT) -> SolutionKey:
    # In one exchange the editions differ only in what height does (duel-13, duel-14).
    rules = edition.value if heights[0] != heights[1] else "either"
    facts = [FORMAT, RULES_REVISION, sorted(fingerprints), rules, float(discount)]
    return SolutionKey(hashlib.sha256(repr(facts).encode()).hexdigest()[:32], fingerprints[0] > fingerprints[1])


def key_of(pairing: BookPair, discount: float = DISCOUNT) -> SolutionKey:
    heights = [book.height for book in pairing.books]
    return key_for(list(pairing.setup.fingerprints.values()), heights, pairing.edition, discount)
