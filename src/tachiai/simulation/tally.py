"""The counts from simulated matches, and from solving a matchup.

Those of matches are whole numbers, and a matchup is solved only once, so its jobs add up to the same in any order.
"""

import math
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from tachiai.text import Name


class Use(Struct):
    """The counts for one move, weapon or skill."""

    name: Name
    offered: int = 0
    chosen: int = 0
    damage: int = 0
    kept: int = 0
    """Trial matches in which its owner had it. The next three are of trial matches too."""
    won_with: int = 0
    withheld: int = 0
    won_without: int = 0
    perfect_offered: float = 0
    """In matches between perfect players, as are the next two."""
    perfect_chosen: float = 0
    """The sum of its chances."""
    least_cost: float = math.inf
    """How much worse than the best move it was, where it came closest."""

    def note_trial(self, is_withheld: bool, has_won: bool) -> None:
        if is_withheld:
            self.withheld += 1
            self.won_without += has_won
        else:
            self.kept += 1
            self.won_with += has_won

    def add(self, other: "Use") -> None:
        self.offered += other.offered
        self.chosen += other.chosen
        self.damage += other.damage
        self.kept += other.kept
        self.won_with += other.won_with
        self.withheld += other.withheld
        self.won_without += other.won_without
        self.perfect_offered += other.perfect_offered
        self.perfect_chosen += other.perfect_chosen
        self.least_cost = min(self.least_cost, other.least_cost)


class Kit(Struct):
    """The moves, weapons or skills of one combatant."""

    owner: Name
    uses: dict[str, Use] = {}

    def use(self, option: str, name: Name) -> Use:
        return self.uses.setdefault(option, Use(name))

    def add(self, other: "Kit") -> None:
        for option, use in other.uses.items():
            self.use(option, use.name).add(use)


class Tally(Struct):
    endings: Counter[tuple[str, ...]] = field(default_factory=Counter)
    """By the winning seats."""
    at_limit: int = 0
    """Matches that were ended by the game's limit on their length."""
    lengths: Counter[int] = field(default_factory=Counter)
    kits: dict[str, Kit] = {}
    value: float | None = None
    """Of a solved matchup, to the first seat: from −1, a sure loss, to +1."""

    @property
    def matches(self) -> int:
        return self.endings.total()

    @property
    def draws(self) -> int:
        return self.endings[()]

    def wins_of(self, seats: Iterable[str]) -> int:
        """How many matches any of these seats won. A side's other seats may have fallen or fled."""
        side = set(seats)
        return sum(times for winners, times in self.endings.items() if side.intersection(winners))

    def kit(self, key: str, owner: Name) -> Kit:
        return self.kits.setdefault(key, Kit(owner))

    def note_match(self, winners: Iterable[str], length: int, at_limit: bool) -> None:
        self.endings[tuple(winners)] += 1
        self.at_limit += at_limit
        self.lengths[length] += 1

    def add(self, other: "Tally") -> None:
        self.endings.update(other.endings)
        self.at_limit += other.at_limit
        self.lengths.update(other.lengths)
        if other.value is not None:
            self.value = other.value
        for key, kit in other.kits.items():
            self.kit(key, kit.owner).add(kit)


Answer = Tally | None
"""To a job. None is from compiled code that could not do it: the matchup is too large, or time ran out."""
