"""A career's duels and raises. Growth is worked out from them afresh, so a result can be taken back (table-4)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.games.gamebook.content.books.model import Book, Count, Number
from tachiai.games.gamebook.rules.growth import Raise, after_raise, growth_after, with_body_of_colours
from tachiai.games.gamebook.rules.result import fates_in
from tachiai.games.gamebook.rules.setup import Edition, Growth, Setup
from tachiai.games.gamebook.rules.state import Duel, Fate
from tachiai.text import Name

MOST_EXPERIENCE = 1_000_000


class Fought(Struct, frozen=True, omit_defaults=True):
    opponents: tuple[Name, ...]
    outcome: Literal["won", "lost", "drawn"]
    fate: Fate
    experience: Count
    raises: tuple[Number, ...] = ()
    """The moves that were raised during the duel (duel-28)."""
    match: Annotated[str, Meta(pattern=r"^[\w-]{1,100}$")] | None = None
    """The match's ID, if it was played on a site."""
    taken_back: bool = False
    raised_at_full_body: bool = False
    """Whether `raises` were priced with the body of the colours completed since the last duel (duel-29)."""
    corrected_against_bot: bool = False
    """Such a duel awards nothing (duel-22)."""


class Chapter(Struct, frozen=True, omit_defaults=True):
    """One item of a career's history: a duel or a raise."""

    duel: Fought | None = None
    bought: Raise | None = None


class ChapterGrowth(Struct, frozen=True):
    """A chapter, and the growth that it left the fighter with."""

    chapter: Chapter
    growth: Growth
    counts: bool
    """False for a result that was taken back, and for a raise that only such a result could have paid for."""
    as_priced: Growth
    """The growth with the body that the last duel left, which prices all the raises that follow it (duel-26)."""


def fought_in(setup: Setup, result: Data, seat: str) -> Fought:
    winners = result["winners"]
    return Fought(
        opponents=_opponents_of(setup, seat),
        outcome="won" if seat in winners else "lost" if winners else "drawn",
        fate=result["fates"][seat],
        experience=min(result["experience"][seat], MOST_EXPERIENCE),
        raises=tuple(result.get("raises", {}).get(seat, ())),
    )


def given_up_in(setup: Setup, duel: Duel, seat: str) -> Fought:
    """The career's entry for a duel left unfinished. It is lost and earns nothing, and a death in it stands."""
    return Fought(_opponents_of(setup, seat), "lost", fates_in(setup, duel)[seat], 0, tuple(duel.raises_of(seat)))


def _opponents_of(setup: Setup, seat: str) -> tuple[Name, ...]:
    return tuple(setup.entrants[opponent].name for opponent in setup.opponents[seat])


def stages(book: Book, edition: Edition, history: Iterable[Chapter]) -> Iterator[ChapterGrowth]:
    growth = Growth()
    for chapter in history:
        before, duel = growth, chapter.duel
        if duel and not duel.taken_back:
            growth = _after_duel(book, edition, growth, duel)
        elif chapter.bought:
            growth = after_raise(book, edition, growth, chapter.bought)
        counts = not duel.taken_back if duel else growth != before
        yield ChapterGrowth(chapter, with_body_of_colours(book, edition, growth), counts, growth)


def _after_duel(book: Book, edition: Edition, growth: Growth, duel: Fought) -> Growth:
    if duel.fate == "dead":
        # Death loses all experience and growth (duel-22).
        return Growth()
    if duel.raised_at_full_body:
        growth = with_body_of_colours(book, edition, growth)
    if edition is Edition.OLD:
        growth = with_body_of_colours(book, edition, growth_after(book, growth, duel.raises))
    return replace(growth, experience=min(growth.experience + duel.experience, MOST_EXPERIENCE))
