"""The setup, the state and the order of odds and evens."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

SEATS = ("odds", "evens")


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    points_to_win: Annotated[int, Meta(ge=1, le=20)] = 3


class Score(Struct, frozen=True):
    points: dict[str, int]
    resigned: tuple[str, ...] = ()


class Hand(Struct, frozen=True, forbid_unknown_fields=True):
    fingers: Literal[1, 2]
