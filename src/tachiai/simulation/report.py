"""What a study found. As JSON, these are the keys that docs/authors/simulation.md lists."""

from typing import Literal

from msgspec import Struct

from tachiai.simulation.intervals import Estimate
from tachiai.text import Name

Verdict = Literal["useful", "never", "rare", "unchosen", "unavailable", "unclear"]


class Score(Struct, frozen=True):
    """How a side or a contender fared."""

    key: str
    name: Name
    matches: int
    wins: int
    win_rate: Estimate


class Lengths(Struct, frozen=True):
    mean: Estimate
    median: int
    ninetieth: int
    at_limit: int
    counts: dict[int, int]


class MatchupReport(Struct, frozen=True):
    key: str
    title: Name
    matches: int
    wins: dict[str, int]
    draws: int
    draw_rate: Estimate
    sides: list[Score]
    lengths: Lengths
    value: float | None
    """To the first side under perfect play, if the matchup was solved."""


class OptionReport(Struct, frozen=True, kw_only=True):
    """How much one move, weapon or skill was used, and what it is worth."""

    key: str
    name: Name
    offered: int
    chosen: int
    damage: int | None
    verdict: Verdict
    gain: Estimate | None = None
    """What having it adds to its side's win rate."""
    perfect_use: float | None = None
    """How often perfect play picks it when it may."""
    least_cost: float | None = None

    @property
    def use(self) -> float:
        return self.chosen / self.offered if self.offered else 0


class KitReport(Struct, frozen=True):
    key: str
    owner: Name
    options: list[OptionReport]


class Report(Struct, frozen=True, kw_only=True):
    matches: int
    wins: dict[str, int]
    draws: int
    win_rates: dict[str, Estimate]
    draw_rate: Estimate
    game: str
    seed: int
    bots: tuple[str, ...]
    confidence: float
    lengths: Lengths
    matchups: list[MatchupReport]
    standings: list[Score]
    """In a table of matchups, each contender against all that it met."""
    focus: str | None
    kits: list[KitReport]
    judged: bool
    """Whether the worth of each option was looked for."""

    @property
    def ranking(self) -> list[Score]:
        return sorted(self.standings, key=lambda score: -score.win_rate.value)
