"""The tests of the base game, and the number that one needs."""

from typing import Literal

from msgspec import Struct

from tachiai.text import Name

Trial = Literal["spot", "hit", "jam", "evade", "block", "parry", "collide", "brace", "explode", "faint", "wake"]


class Modifier(Struct, frozen=True, omit_defaults=True):
    name: str
    value: int
    rule: str
    label: Name | None = None
    """What the rules file calls a house modifier (base-16)."""
    roll_on: str | None = None
    """The table that has yet to give its value. `Need.chance` counts all that it may give, and `Need.number` none."""


class Need(Struct, frozen=True):
    """The number to roll at or under, and how it comes about."""

    number: int
    base: int
    modifiers: tuple[Modifier, ...]
    chance: float
