"""What was measured of one version. A figure that was not asked for is missing."""

from collections import defaultdict
from dataclasses import dataclass, field

from bench.pages.meter import Cost


@dataclass(frozen=True)
class Sizes:
    record: int
    database: int


@dataclass
class Figures:
    costs: defaultdict[tuple[str, str], list[Cost]] = field(default_factory=lambda: defaultdict(list))
    """By the work and when it was done, such as ("a line of chat", "one evening")."""
    sizes: dict[int, Sizes] = field(default_factory=dict)
    """By the number of evenings."""
    verdict: str = ""
    """What `tachiai verify` said of the record of ten evenings."""
    seconds_to_both_screens: dict[str, float] = field(default_factory=dict)
    """By what slowed the network."""
    notes: list[str] = field(default_factory=list)
