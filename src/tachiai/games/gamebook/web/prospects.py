"""How near a fighter's next raise is, as a duel's page shows it (duel-24, duel-26, duel-28)."""

from collections.abc import Sequence
from dataclasses import dataclass

from tachiai.games.gamebook.rules.growth import Raise
from tachiai.games.gamebook.web.careers.store import StoredFighter
from tachiai.games.gamebook.web.profile import Profile, RaiseOffer


@dataclass(frozen=True)
class Prospect:
    """A career as it stands after a duel."""

    experience: int
    price: int
    offers: Sequence[RaiseOffer]
    chapters: int
    """How long its history is, so that a purchase from an older page buys nothing."""
    is_busy: bool
    """In another duel, until the end of which no raise can be bought here."""
    bought: Sequence[object]
    """The names of the raises since its last duel."""


def prospect_of(kept: StoredFighter) -> Prospect:
    journal, profile = kept.journal, Profile(kept)
    bought: list[Raise] = []
    for stage in journal.stages:
        bought = [*bought, stage.chapter.bought] if stage.chapter.bought and stage.counts else []
    names = [profile.name_of(each) for each in bought]
    return Prospect(
        journal.growth.experience, journal.price, profile.offers, len(journal.history), kept.duel is not None, names
    )
