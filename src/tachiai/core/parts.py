"""The parts of a position that are stored once, in the checkpoint in which they first appear, and then referred to."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct

Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
Address = tuple[int, int]
"""The number of an entry, and an index among the parts of its checkpoint."""
Index = Annotated[int, Meta(ge=0)]

LIST, JOINED = "list", "joined"
"""The kinds of part that hold a tuple: its items, or shorter tuples that make it up."""

GROWS = Meta(extra={"grows": True})
"""Marks a tuple of texts that gets longer as play goes on, so that it becomes a part once it is long."""


class Link(Struct, frozen=True, gc=False, array_like=True, forbid_unknown_fields=True):
    """Says which part belongs at a place that was left empty."""

    place: Place
    entry: Index
    part: Index

    @property
    def address(self) -> Address:
        return self.entry, self.part


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A part as it is stored. It links only to parts that were stored before it."""

    kind: str
    data: Any
    links: tuple[Link, ...] = ()


class LoadedPart(Struct, frozen=True, eq=False):
    """A stored part with the value that it stands for, which every position that has the part shares."""

    address: Address
    kind: str
    value: Any
    inner: tuple["LoadedPart", ...]


def inner_parts(parts: Iterable[LoadedPart]) -> list[LoadedPart]:
    return [inner for part in parts for inner in part.inner]
