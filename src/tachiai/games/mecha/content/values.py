"""The small types that all content shares, with their limits."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from tachiai.text.spelling import whole_number

T = TypeVar("T")

Id = Annotated[str, Meta(pattern=r"^[\w＿－-]+\Z", max_length=40, examples=["rifle", "left-arm", "pod_2"])]
Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Signed = Annotated[int, Meta(ge=-99, le=99)]
Actions = Annotated[int, Meta(ge=1, le=20)]
Direction = Annotated[int, Meta(ge=1, le=6)]
Directions = Annotated[str, Meta(pattern=r"^[1-6]*\Z", max_length=99, examples=["1", "112"])]
WrittenHex = Annotated[str, Meta(max_length=12)]
Side = Literal["front", "right", "left", "rear"]
Stance = Literal["high", "middle", "low"]
Terrain = Literal["open", "road", "forest", "town", "city", "sea", "rubble"]
SIDES: tuple[Side, ...] = ("front", "right", "left", "rear")
STANCES: tuple[Stance, ...] = ("high", "middle", "low")


class BySide(Struct, Generic[T], frozen=True):
    front: T
    right: T
    left: T
    rear: T

    def on(self, side: Side) -> T:
        value: T = getattr(self, side)
        return value


def hex_meant(written: str) -> str:
    """A hex as four digits, since a spreadsheet turns 0101 into 101.0. What is no hex is left for the map to refuse."""
    number = whole_number(written)
    return f"{number:04}" if number is not None and number >= 0 else written


def clamped(row: tuple[T, ...], index: int) -> T:
    """A row's entry at an index. Past either end of the row, that end applies."""
    return row[max(0, min(index, len(row) - 1))]
