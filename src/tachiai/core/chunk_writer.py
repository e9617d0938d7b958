"""Making a position into a checkpoint, which links to the chunks that the last one had and holds only the new ones.

What is written depends on nothing but the values in the two positions. So a match that was resumed has the same record
as one that was not.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import replace

from tachiai.core.causes import Checkpoint, Position
from tachiai.core.chunks import GROWS, JOINED, LIST, Chunk, Link, LoadedChunk, Place
from tachiai.core.epoch_runs import with_runs
from tachiai.core.events import kind_of

LONGEST_LIST = 8
"""A longer tuple is stored in pieces, so that adding to it writes only its last pieces again."""

ChunkClasses = tuple[type[Struct], ...]
Found = list[tuple[Place, LoadedChunk]]

_kind_of = cache(kind_of)


class ChunkWriter:
    """Writes the checkpoint of one entry."""

    def __init__(self, classes: ChunkClasses, entry: int, earlier: Iterable[LoadedChunk]) -> None:
        self._classes = classes
        self._entry = entry
        self._written: list[Chunk] = []
        self._known: dict[str, list[LoadedChunk]] = defaultdict(list)
        self._unopened: dict[str, list[LoadedChunk]] = defaultdict(list)
        self._know(earlier)

    def checkpoint_of(self, position: Position) -> tuple[Checkpoint, tuple[LoadedChunk, ...]]:
        """The checkpoint, and the chunks that it links to."""
        found: Found = []
        state = self._hollowed(position.state, (), found)
        dice = position.dice and with_runs(position.dice)
        checkpoint = Checkpoint(state, position.asked, dice, position.rolling, _links(found), tuple(self._written))
        return checkpoint, tuple(chunk for _, chunk in found)

    def _hollowed(self, value: Any, place: Place, found: Found) -> Any:
        """The value with its chunks taken out and put in `found`. One that has none is given back as it is."""
        if isinstance(value, Struct):
            changes = {}
            for field, key in _fields_with_chunks(type(value), self._classes):
                if (held := getattr(value, field)) and (left := self._left_of(held, (*place, key), found)) is not held:
                    changes[field] = left
            return replace(value, **changes) if changes else value
        if isinstance(value, tuple | list):
            return [self._left_of(item, (*place, index), found) for index, item in enumerate(value)]
        if isinstance(value, dict):
            return {key: self._left_of(item, (*place, str(key)), found) for key, item in value.items()}
        return value

    def _left_of(self, value: Any, place: Place, found: Found) -> Any:
        """What is stored in a value's place, which is nothing if it is a chunk."""
        if type(value) in self._classes:
            found.append((place, self._chunk_for(value, _kind_of(type(value).__name__))))
            return None
        if type(value) is tuple and self._is_worth_a_chunk(value):
            found.append((place, self._chunk_for_tuple(value)))
            return ()
        return self._hollowed(value, place, found)

    def _is_worth_a_chunk(self, items: tuple[Any, ...]) -> bool:
        if len(items) > LONGEST_LIST:
            return set(map(type, items)) <= {str, dict, *self._classes}
        return len(items) > 1 and all(type(item) in self._classes for item in items)

    def _chunk_for_tuple(self, items: tuple[Any, ...]) -> LoadedChunk:
        return self._chunk_for(items, JOINED if len(items) > LONGEST_LIST else LIST)

    def _chunk_for(self, value: Any, kind: str) -> LoadedChunk:
        if chunk := self._known_as(value, kind):
            return chunk
        # Only now are the earlier chunks looked into, and only those that this may be a new version of.
        self._open_tuples()
        if chunk := self._known_as(value, kind):
            return chunk
        self._open(kind)
        self._open_tuples()
        return self._write(value, kind)

    def _write(self, value: Any, kind: str) -> LoadedChunk:
        found: Found = []
        if kind == JOINED:
            found += [((index,), self._chunk_for_tuple(piece)) for index, piece in enumerate(_pieces(value))]
            data = [()] * len(found)
        else:
            data = self._hollowed(value, (), found)
        chunk = LoadedChunk((self._entry, len(self._written)), kind, value, tuple(inner for _, inner in found))
        self._written.append(Chunk(kind, data, _links(found)))
        self._known[kind].append(chunk)
        return chunk

    def _known_as(self, value: Any, kind: str) -> LoadedChunk | None:
        for chunk in self._known[kind]:
            if chunk.value is value or chunk.value == value:
                return chunk
        return None

    def _know(self, chunks: Iterable[LoadedChunk]) -> None:
        for chunk in chunks:
            self._known[chunk.kind].append(chunk)
            if chunk.inner:
                self._unopened[chunk.kind].append(chunk)

    def _open(self, kind: str) -> None:
        for chunk in self._unopened.pop(kind, ()):
            self._know(chunk.inner)

    def _open_tuples(self) -> None:
        while JOINED in self._unopened:
            self._open(JOINED)
        self._open(LIST)


def _links(found: Found) -> tuple[Link, ...]:
    return tuple(Link(place, *chunk.address) for place, chunk in found)


def _pieces(items: tuple[Any, ...]) -> Sequence[tuple[Any, ...]]:
    """A long tuple in at most `LONGEST_LIST` pieces, which stay the same as items are added at its end."""
    length = LONGEST_LIST
    while length * LONGEST_LIST < len(items):
        length *= LONGEST_LIST
    return [items[start : start + length] for start in range(0, len(items), length)]


@cache
def _fields_with_chunks(shape: type[Struct], classes: ChunkClasses) -> tuple[tuple[str, str], ...]:
    """The name and the stored key of each field whose type allows for a chunk. No other is looked into."""
    described = inspect.type_info(shape)
    assert isinstance(described, inspect.StructType)
    fields = (field for field in described.fields if _may_hold_chunk(field.type, classes, {shape}))
    return tuple((field.name, field.encode_name) for field in fields)


def _may_hold_chunk(described: inspect.Type, classes: ChunkClasses, seen: set[type]) -> bool:
    inside: Sequence[inspect.Type] = ()
    match described:
        case inspect.Metadata(extra=GROWS.extra):
            return True
        case inspect.StructType(cls=shape) if shape in classes:
            return True
        case inspect.StructType(cls=shape, fields=fields) if shape not in seen:
            seen.add(shape)
            inside = [field.type for field in fields]
        case inspect.UnionType(types=several) | inspect.TupleType(item_types=several):
            inside = several
        case inspect.Metadata(type=one) | inspect.CollectionType(item_type=one) | inspect.DictType(value_type=one):
            inside = [one]
    return any(_may_hold_chunk(each, classes, seen) for each in inside)
