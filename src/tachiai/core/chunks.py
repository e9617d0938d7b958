"""The chunks of a position that are stored once, in the checkpoint in which they first appear, and then referred to."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct

Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
Address = tuple[int, int]
"""The number of an entry, and an index among the chunks of its checkpoint."""
Index = Annotated[int, Meta(ge=0)]

LIST, JOINED = "list", "joined"
"""The kinds of chunk that hold a tuple: its items, or shorter tuples that make it up."""

GROWS = Meta(extra={"grows": True})
"""Marks a tuple of texts that gets longer as play goes on, so that it becomes a chunk once it is long."""


class Link(Struct, frozen=True, gc=False, array_like=True, forbid_unknown_fields=True):
    """Says which chunk belongs at a place that was left empty."""

    place: Place
    entry: Index
    chunk: Index

    @property
    def address(self) -> Address:
        return self.entry, self.chunk


class Chunk(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A chunk as it is stored. It links only to chunks that were stored before it."""

    kind: str
    data: Any
    links: tuple[Link, ...] = ()


class LoadedChunk(Struct, frozen=True, eq=False):
    """A stored chunk with the value that it stands for, which every position that has the chunk shares."""

    address: Address
    kind: str
    value: Any
    inner: tuple["LoadedChunk", ...]


def inner_chunks(chunks: Iterable[LoadedChunk]) -> list[LoadedChunk]:
    return [inner for chunk in chunks for inner in chunk.inner]
