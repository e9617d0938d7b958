"""The change that players agree on for a note. It is relative, so that it can be made again (duel-36)."""

from typing import Annotated

from msgspec import Meta, Struct

from tachiai.games.gamebook.content.books.model import (
    MOST_TIMES,
    Amount,
    Count,
    Effect,
    Gains,
    Number,
    Terms,
    Words,
)
from tachiai.text import Name


class NotePlace(Struct, frozen=True, omit_defaults=True):
    """The fighter whose book has a note, and either its page or its move."""

    seat: str
    page: Number | None = None
    move: Number | None = None


class AgreedEffect(Struct, frozen=True, omit_defaults=True):
    """The keys of an `Effect` that players can set. Without `lasts` it is for good."""

    modifier: Amount = 0
    double: bool = False
    on: Terms = ()
    score: Amount = 0
    only: Terms = ()
    no: Terms = ()
    damage: Count = 0
    lasts: Number | None = None

    def as_effect(self) -> Effect:
        """One for good has no time to start again, so it piles up when it is agreed again."""
        return Effect(
            modifier=self.modifier,
            double=self.double,
            on=self.on,
            score=self.score,
            only=self.only,
            no=self.no,
            damage=self.damage,
            lasts=self.lasts,
            for_good=self.lasts is None,
            times=MOST_TIMES if self.lasts is None else 1,
        )


class Change(Struct, frozen=True, omit_defaults=True):
    """What a note does to one fighter."""

    body: Amount = 0
    points: Gains = {}
    lose: Words = ()
    regain: Words = ()
    pages: Annotated[dict[str, Number], Meta(max_length=8)] = {}
    """The page to turn to, toward each opponent."""
    effect: AgreedEffect | None = None
    end: Annotated[tuple[Effect, ...], Meta(max_length=100)] = ()

    @property
    def only_harms(self) -> bool:
        effect = self.effect or AgreedEffect()
        gains = (self.body, *self.points.values(), effect.modifier, -effect.score)
        return max(gains) <= 0 and not (self.regain or self.pages or self.end or effect.double)


Changes = dict[str, Change]
"""By seat."""


class Proposal(Struct, frozen=True, omit_defaults=True):
    note: NotePlace
    changes: Annotated[Changes, Meta(max_length=8)] = {}


class AppliedNote(Struct, frozen=True, omit_defaults=True):
    """The change that was last agreed for a note."""

    place: NotePlace
    text: Name
    opponents: tuple[str, ...]
    """Those toward whom it was on show."""
    changes: Changes
    exchange: int | None = None
    """The one after which it was applied, unless that has since been entered again (duel-34)."""
