"""The state of a fight. One on one is the case in which each fighter has a single opponent."""

from functools import lru_cache
from typing import Literal, TypeVar, cast

from msgspec import Struct

from tachiai.games.gamebook.content.books.model import Effect, Page, Range
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.rules.notes.changes import AppliedNote
from tachiai.games.gamebook.rules.setup import Setup

Fate = Literal["standing", "unconscious", "dead", "escaped"]
Reason = Literal["fall", "escape", "limit", "agreement", "resignation", "forfeit"]
Attributes = tuple[tuple[str, int], ...]
Value = TypeVar("Value")


class Facing(Struct, frozen=True, gc=False, omit_defaults=True, cache_hash=True):
    """How a fighter stands toward one opponent (duel-30)."""

    opponent: str
    page: int
    """The page of the fighter's own book, which that opponent looks at (duel-1)."""
    range: Range
    may_escape: bool = False
    lingering: tuple[tuple[int, int], ...] = ()
    """Earlier pages whose restrictions still hold, and for how many exchanges (duel-35)."""


class Lasting(Struct, frozen=True, gc=False, omit_defaults=True, cache_hash=True):
    """An effect that is on a fighter (duel-37)."""

    effect: Effect
    left: int | None = None
    """The exchanges in which it still holds, unless it is for good."""
    count: int = 1
    by: str | None = None
    """The opponent who inflicted it."""


class Fighter(Struct, frozen=True, gc=False, omit_defaults=True):
    body: int
    facings: tuple[Facing, ...]
    lost: tuple[str, ...] = ()
    attributes: Attributes = ()
    damage_taken: int = 0
    damage_by: dict[str, int] = {}
    criticals: tuple[int, ...] = ()
    """The pages whose criticals the fighter has suffered (duel-35)."""
    last_move: int | None = None
    last_targets: tuple[str, ...] = ()
    """The opponents that the last move was aimed at, if there was a choice (duel-31)."""
    effects: tuple[Lasting, ...] = ()

    def toward(self, opponent: str) -> Facing:
        for facing in self.facings:
            if facing.opponent == opponent:
                return facing
        return opening_facing(opponent)


class Aim(Struct, frozen=True, gc=False):
    """What a move counts as toward one opponent (duel-32), and whether it can damage them (duel-31)."""

    opponent: str
    move: int
    is_target: bool


class Intent(Struct, frozen=True, gc=False, omit_defaults=True, cache_hash=True):
    seat: str
    move: int
    aims: tuple[Aim, ...]
    boost: str | None = None


class Departure(Struct, frozen=True, gc=False):
    seat: str
    reason: Reason
    exchange: int
    remaining: tuple[str, ...]
    """The opponents who were still there afterwards."""


class Transcript(Struct, frozen=True, omit_defaults=True):
    """What has been entered of a printed book (duel-34)."""

    matrix: dict[int, dict[int, int]] = {}
    pages: dict[int, Page] = {}
    doubted: tuple[int, ...] = ()
    """Pages that are to be entered again when they come up."""
    holder: str | None = None
    """The seat to which a correction has handed the book."""


class Paper(Struct, frozen=True, omit_defaults=True):
    transcripts: dict[str, Transcript]
    revealed: tuple[Intent, ...] = ()
    """The moves of an exchange that waits for entries."""
    last: tuple[dict[str, Fighter], tuple[Intent, ...]] | None = None
    """The fighters before the last exchange, and its moves, so that it can be entered again."""
    forfeiting: tuple[str, ...] = ()
    """The seats that leave once the revealed moves have been played out (duel-21)."""


class Ending(Struct, frozen=True, omit_defaults=True):
    winners: tuple[str, ...]
    reason: Reason
    fates: dict[str, Fate]
    experience: dict[str, int]
    raises: dict[str, list[int]] = {}


class Duel(Struct, frozen=True, gc=False, omit_defaults=True):
    exchanges: int
    fighters: dict[str, Fighter]
    departures: tuple[Departure, ...] = ()
    raises: tuple[tuple[str, int], ...] = ()
    """Each seat and move that has been raised during the duel (duel-28)."""
    paper: Paper | None = None
    draw_offers: tuple[str, ...] = ()
    ending: Ending | None = None
    notes: tuple[AppliedNote, ...] = ()

    @property
    def is_mid_exchange(self) -> bool:
        """Whether moves have been revealed, and wait for printed pages to be read out."""
        return self.ending is None and self.paper is not None and bool(self.paper.revealed)

    def raises_of(self, seat: str) -> list[int]:
        return [move for buyer, move in self.raises if buyer == seat]


@lru_cache(maxsize=16384)
def _first_equal(value: object) -> object:
    return value


def shared(value: Value) -> Value:
    """One object for equal values, which compare quickly as keys, and stay in the processor's cache."""
    return cast(Value, _first_equal(value))


def present(setup: Setup, departures: tuple[Departure, ...]) -> list[str]:
    if not departures:
        return list(setup.entrants)
    gone = {departure.seat for departure in departures}
    return [seat for seat in setup.entrants if seat not in gone]


def opening_facing(opponent: str) -> Facing:
    """Everyone starts on page 57, at extended range (duel-2)."""
    return Facing(opponent, OPENING_PAGE, "extended")


def opening_duel(setup: Setup) -> Duel:
    fighters = {}
    for seat, entrant in setup.entrants.items():
        facings = tuple(map(opening_facing, setup.opponents[seat]))
        fighters[seat] = Fighter(entrant.book.body, facings, (), tuple(sorted(entrant.book.attributes.items())))
    return Duel(0, fighters, paper=opening_paper(setup))


def opening_paper(setup: Setup) -> Paper | None:
    printed = {each.seat: Transcript(each.book.matrix, each.book.pages) for each in setup.fighters if each.holder}
    return Paper(printed) if printed else None
