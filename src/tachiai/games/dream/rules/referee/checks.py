"""The arithmetic of a check (dream-3 to dream-11)."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.dice import ways_to_roll
from tachiai.games.dream.content.skills import Verb
from tachiai.text import Name

LARGEST_SHARE = 999_999_999
"""Percentages multiply, so enough of them would pass what a record can hold."""


class Change(Struct, frozen=True, omit_defaults=True):
    """One effect on a number, with the name of its source for the working."""

    by: Name
    what: Verb
    add: int = 0
    to: int | None = None
    percent: int | None = None
    round_up: bool = False

    @property
    def zeroes_achievement(self) -> bool:
        return self.what == "achievement" and 0 in (self.to, self.percent) and self.add <= 0


def changed(number: int, changes: Iterable[Change], *what: Verb) -> int:
    """A number after the changes of these kinds. The floor of 0 applies after each (dream-4)."""
    for change in changes:
        if change.what in what:
            if change.to is not None:
                number = change.to
            if change.percent is not None:
                number = min((number * change.percent + (99 if change.round_up else 0)) // 100, LARGEST_SHARE)
            number = max(number + change.add, 0)
    return number


class Check(Struct, frozen=True, kw_only=True, omit_defaults=True):
    count: int = 2
    sides: int = 6
    base_difficulty: int
    base_critical: int
    criticals: bool = True
    damaging: bool = False
    boost: int | None = None
    """What the dice count as, in a boosted check."""
    needs_special: bool = False
    total: int | None = None
    """The sum of the dice, once they are down."""
    changes: tuple[Change, ...] = ()
    forced: bool | None = None

    @property
    def shown(self) -> int:
        return changed(self.total or 0, self.changes, "dice")

    @property
    def achievement(self) -> int:
        return changed(self.shown, self.changes, "achievement")

    @property
    def difficulty(self) -> int:
        return changed(self.base_difficulty, self.changes, "difficulty")

    @property
    def critical_value(self) -> int:
        return changed(self.base_critical, self.changes, "critical")

    @property
    def is_special(self) -> bool:
        """Whether the dice alone reach the critical value (dream-6), and no skill has zeroed the check (dream-19)."""
        return self.shown >= self.critical_value and not any(change.zeroes_achievement for change in self.changes)

    @property
    def is_critical(self) -> bool:
        return self.criticals and self.is_special

    @property
    def succeeds(self) -> bool:
        if self.forced is not None:
            return self.forced
        if self.needs_special:
            return self.is_special
        return (self.is_critical and not self.damaging) or self.achievement >= self.difficulty

    @property
    def earns_clover(self) -> bool:
        return self.is_critical and not self.damaging and self.succeeds


def chance_of(check: Check) -> Fraction:
    """A check's exact chance of success, if nobody interrupts."""
    ways = {check.boost: 1} if check.boost is not None else ways_to_roll(check.count, check.sides)
    good = sum(count for total, count in ways.items() if replace(check, total=total).succeeds)
    return Fraction(good, sum(ways.values()))
