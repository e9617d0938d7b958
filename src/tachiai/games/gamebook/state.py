"""The state of a duel. Pairs are in the order of the setup's fighters."""

from typing import Literal

from msgspec import Struct

from tachiai.games.gamebook.books.model import Range
from tachiai.games.gamebook.numbering import OPENING_PAGE
from tachiai.games.gamebook.setup import Setup

Fate = Literal["standing", "unconscious", "dead", "escaped"]
Reason = Literal["fall", "escape", "limit", "agreement", "resignation", "forfeit"]
Attributes = tuple[tuple[str, int], ...]


class Fighter(Struct, frozen=True, gc=False, omit_defaults=True):
    body: int
    page: int
    """The page of the fighter's own book, which the opponent looks at (duel-1)."""
    lost: tuple[str, ...] = ()
    attributes: Attributes = ()
    damage_taken: int = 0
    may_escape: bool = False
    last_move: int | None = None


class Ending(Struct, frozen=True):
    winners: tuple[str, ...]
    reason: Reason
    fates: dict[str, Fate]
    experience: dict[str, int]


class Duel(Struct, frozen=True, gc=False, omit_defaults=True):
    exchanges: int
    range: Range
    fighters: tuple[Fighter, Fighter]
    draw_offer: str | None = None
    ending: Ending | None = None


def opening_duel(setup: Setup) -> Duel:
    """Both start on page 57, at extended range (duel-2)."""
    books = (entrant.book for entrant in setup.fighters)
    first, second = (Fighter(book.body, OPENING_PAGE, (), tuple(sorted(book.attributes.items()))) for book in books)
    return Duel(0, "extended", (first, second))
