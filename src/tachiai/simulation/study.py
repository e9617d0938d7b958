"""What is to be played, and the pieces in which it is handed to workers."""

from typing import Literal

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.text import Name

MOST_MATCHES = 1_000_000_000
"""A match's number must fit the 32 bits from which an accelerator draws its random numbers."""


class Contender(Struct, frozen=True):
    """What a player brings to a match, bundled or from a file. It has a row in a table of matchups."""

    source: str
    name: Name
    content: Data | None = None
    """None for a bundled one, whose source is its name in a setup."""
    copy: int = 1
    """Counts those of one source."""

    @property
    def key(self) -> str:
        return self.source if self.copy == 1 else f"{self.source}{self.copy}"


class Side(Struct, frozen=True):
    """Seats that win together."""

    key: str
    name: Name
    seats: tuple[str, ...]


class Matchup(Struct, frozen=True):
    key: str
    """Goes into its seeds, so a matchup has one result whatever else is played beside it."""
    title: Name
    setup: Data
    sides: tuple[Side, ...]


class Study(Struct, frozen=True, kw_only=True):
    """One run of the simulator: the matchups, the bots and the number of matches."""

    game: str
    matchups: tuple[Matchup, ...]
    contenders: tuple[Contender, ...] = ()
    """For a table of matchups, whose sides then have the contenders' keys."""
    focus: str | None = None
    """The contender that meets all the others, unless all meet all."""
    bots: tuple[str, ...]
    """One for all seats, or one for each."""
    matches: int
    """Of each matchup."""
    seed: int
    judged: bool = False
    """Whether to find what each move, weapon or skill is worth."""


Kind = Literal["play", "compiled", "trial", "solve"]


class Job(Struct, frozen=True):
    """A worker's task: a batch of one matchup's matches, or solving it."""

    kind: Kind
    game: str
    matchup: Matchup
    bots: tuple[str, ...]
    seed: int
    numbers: range = range(0)
    """Of its matches. A match's dice and choices depend on the seed and its number, never on its batch."""

    @property
    def stream(self) -> str:
        return f"{self.seed} {self.matchup.key}{' trial' if self.kind == 'trial' else ''}"
