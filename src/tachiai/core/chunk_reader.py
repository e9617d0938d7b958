"""Reading the chunks that a checkpoint links to. Those that are in memory are neither read nor checked again."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

import msgspec
from msgspec import Struct

from tachiai.core.chunks import JOINED, LIST, Address, Chunk, Link, LoadedChunk, Place, inner_chunks
from tachiai.core.entries import Entry
from tachiai.core.events import kind_of

MOST_REPEATED_BYTES = 20_000_000
"""How much a position may outweigh all of a record's chunks, by linking to some of them more than once."""

EntriesNumbered = Callable[[Sequence[int]], Sequence[Entry]]


class ChunkReader:
    def __init__(self, classes: Iterable[type[Struct]], entries: EntriesNumbered, known: Iterable[LoadedChunk]) -> None:
        self._classes = {kind_of(shape.__name__): shape for shape in classes}
        self._entries = entries
        self._unopened = list(known)
        self._loaded = {chunk.address: chunk for chunk in self._unopened}
        self._newest = max(self._loaded, default=(-1, 0))

    def chunks_at(self, links: Sequence[Link]) -> tuple[LoadedChunk, ...]:
        stored = self._not_yet_loaded(links)
        for address in sorted(stored):
            self._loaded[address] = self._load(address, stored[address])
        return tuple(self._loaded[link.address] for link in links)

    def _not_yet_loaded(self, links: Sequence[Link]) -> dict[Address, Chunk]:
        """The stored chunks that the links lead to, however indirectly. Each depth takes one read of the entries."""
        found: dict[Address, Chunk] = {}
        by_entry: dict[int, Sequence[Chunk]] = {}
        while wanted := {link.address for link in links if not (link.address in found or self._has(link.address))}:
            numbers = sorted({number for number, _ in wanted} - by_entry.keys())
            by_entry.update(zip(numbers, map(_chunks_of, self._entries(numbers)), strict=True))
            found |= {(number, index): by_entry[number][index] for number, index in wanted}
            links = [link for address in wanted for link in found[address].links]
        return found

    def _has(self, address: Address) -> bool:
        """Whether a chunk is in memory. The known ones are looked into only as deeply as it takes to tell."""
        while address not in self._loaded and address < self._newest and self._unopened:
            self._unopened = inner_chunks(dict.fromkeys(self._unopened))
            self._loaded |= {chunk.address: chunk for chunk in self._unopened}
        return address in self._loaded

    def _load(self, address: Address, chunk: Chunk) -> LoadedChunk:
        inner = tuple(self._loaded[link.address] for link in chunk.links)
        data = filled(chunk.data, chunk.links, inner)
        value: Any
        if chunk.kind in (LIST, JOINED):
            value = tuple(data if chunk.kind == LIST else chain.from_iterable(data))
        else:
            value = msgspec.convert(data, self._classes[chunk.kind], str_keys=True)
        return LoadedChunk(address, chunk.kind, value, inner)


def filled(data: Any, links: Sequence[Link], chunks: Sequence[LoadedChunk]) -> Any:
    """Stored data with the value of each chunk in its place. The data itself is left as it is."""
    return _with_values(data, {link.place: chunk.value for link, chunk in zip(links, chunks, strict=True)})


def _with_values(data: Any, values: Mapping[Place, Any]) -> Any:
    by_key: dict[str | int, dict[Place, Any]] = {}
    for place, value in values.items():
        by_key.setdefault(place[0], {})[place[1:]] = value
    copy = data.copy()
    for key, inside in by_key.items():
        copy[key] = inside[()] if () in inside else _with_values(data[key], inside)
    return copy


def _chunks_of(entry: Entry) -> Sequence[Chunk]:
    return entry.checkpoint.chunks if entry.checkpoint else ()


def first_badly_linked(entries: Sequence[Entry]) -> int | None:
    """The first entry that links to no earlier chunk, or so often that a small record would fill the memory."""
    weights: dict[Address, int] = {}
    limit = MOST_REPEATED_BYTES

    def weight_of(links: Sequence[Link]) -> int:
        return sum(weights.get(link.address, limit + 1) for link in links)

    for number, entry in enumerate(entries):
        for index, chunk in enumerate(_chunks_of(entry)):
            own, linked = len(msgspec.json.encode(chunk)), weight_of(chunk.links)
            if linked > limit:
                return number
            weights[number, index] = own + linked
            limit += own
        if entry.checkpoint and weight_of(entry.checkpoint.links) > limit:
            return number
    return None
