"""The tests of the base game, and the number that one needs."""

from typing import Literal

from msgspec import Struct

Trial = Literal["spot", "hit", "jam", "evade", "block", "parry", "collide", "brace", "explode", "faint", "wake"]


class Modifier(Struct, frozen=True):
    name: str
    value: int
    rule: str


class Need(Struct, frozen=True):
    """The number to roll at or under, and how it comes about."""

    number: int
    base: int
    modifiers: tuple[Modifier, ...]
    chance: float
