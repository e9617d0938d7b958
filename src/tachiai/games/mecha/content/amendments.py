"""Which amendments, errata and regulations are in force (mecha-0)."""

from collections.abc import Collection
from string import ascii_lowercase
from typing import Literal

Edition = Literal["undated", "2002-12-09", "2003-12-14", "2004-01-07", "2006-01-04"]
EDITIONS: tuple[Edition, ...] = ("undated", "2002-12-09", "2003-12-14", "2004-01-07", "2006-01-04")

CLAUSES = (
    *("mecha-5-2a", "mecha-5-2b", "mecha-5-2c", "mecha-5-2d", "mecha-5-2e", "mecha-5-2f", "mecha-5-2g"),
    *("mecha-6", "mecha-6-1w", "mecha-6-1m", "mecha-6-1t", "mecha-6-1c"),
    *("mecha-7-1-2a", "mecha-7-1-2b", "mecha-8-8-2", "mecha-8-9-2"),
    *("mecha-9-5a", "mecha-9-5b", "mecha-9-6a", "mecha-9-6b", "mecha-9-6c", "mecha-11-4", "mecha-11-6-4"),
    *("mecha-12-1", "mecha-14-3-8a", "mecha-14-3-8b", "mecha-14-3-9a", "mecha-14-3-9b", "mecha-16-3-2"),
    *("mecha-17-9", "mecha-17-10", "mecha-19-1a", "mecha-19-1b", "mecha-20-2"),
    *("mecha-20-6a", "mecha-20-6b", "mecha-20-6c", "mecha-20-6d", "mecha-20-8", "mecha-22-2"),
    *("mecha-33-1", "mecha-33-2", "mecha-33-3", "mecha-50a", "mecha-50b", "mecha-50c"),
    *("mecha-52-2", "mecha-52-5", "mecha-52-6"),
    *(f"card-{card}" for card in (58, 61, 71, 80, 81, 85, 87, 96, 99, 106, 107, 108, 127, 139, 158, 162, 173, 174)),
    *(f"match-{number}" for number in range(1, 10)),
)
ADDED_IN: dict[str, Edition] = {"mecha-9-5b": "2004-01-07", "mecha-9-6c": "2006-01-04", "mecha-16-3-2": "2006-01-04"}
ADDED_IN |= {"mecha-33-1": "2003-12-14", "mecha-33-2": "2003-12-14", "mecha-33-3": "2003-12-14"}


def section_of(clause: str) -> str:
    """The section that a clause is in, by which it can be switched off. All the errata make one section."""
    return "cards" if clause.startswith("card-") else clause.rstrip(ascii_lowercase)


SECTIONS = tuple(dict.fromkeys(map(section_of, CLAUSES)))


class Amendments:
    def __init__(self, edition: Edition, off: Collection[str]) -> None:
        self._dates = EDITIONS[: EDITIONS.index(edition) + 1]
        agreed = (clause for clause in CLAUSES if clause not in off and section_of(clause) not in off)
        self.in_force = frozenset(clause for clause in agreed if self.since(ADDED_IN.get(clause, "undated")))

    def since(self, date: Edition) -> bool:
        """Whether the edition in force is of that date or later."""
        return date in self._dates
