"""A place in loose data, together with what the model wants there. Editors and spreadsheets are walks over places."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from msgspec import NODEFAULT
from msgspec import inspect as shapes

from tachiai.core.history import as_data
from tachiai.files.validation import LISTS, NAME, TABLES, TEXT, shape_of
from tachiai.games.mecha.cards.labels import label_of
from tachiai.text import LANGUAGES, Message

Key = str | int
Path = tuple[Key, ...]
Kind = Literal["cell", "name", "row", "list", "group", "keyed", "opaque"]
"""A row is a list of cells, a group has fixed keys, and a keyed table has the user's. What is opaque has no model."""


def bare(shape: shapes.Type) -> shapes.Type:
    """Without its annotations, and without None as an alternative."""
    if isinstance(shape, shapes.Metadata):
        return bare(shape.type)
    if isinstance(shape, shapes.UnionType) and shape.types != NAME:
        arms = [bare(arm) for arm in shape.types if not isinstance(arm, shapes.NoneType)]
        return next((arm for arm in arms if isinstance(arm, TABLES + LISTS)), arms[0])
    return shape


def kind_of(shape: shapes.Type) -> Kind:
    if isinstance(shape, LISTS):
        return "row" if kind_of(bare(shape.item_type)) == "cell" else "list"
    kinds: dict[type, Kind] = {
        shapes.StructType: "group",
        shapes.DictType: "keyed",
        shapes.UnionType: "name",
        shapes.AnyType: "opaque",
    }
    return kinds.get(type(shape), "cell")


@dataclass(frozen=True)
class Place:
    shape: Any
    value: Any = None
    """None where nothing is written."""
    path: Path = ()
    parent: "Place | None" = None
    default: Any = None
    is_required: bool = False

    @classmethod
    def top(cls, model: type, data: object = None) -> "Place":
        return cls(shape_of(model), data)

    @cached_property
    def kind(self) -> Kind:
        return kind_of(self.shape)

    @property
    def key(self) -> Key:
        return self.path[-1] if self.path else ""

    @property
    def model(self) -> str:
        """The name of a group's class."""
        return self.shape.cls.__name__ if self.kind == "group" else ""

    @property
    def owner(self) -> "Place":
        """The nearest place, from here up, that is a field of a group."""
        return self if self.parent is None or self.parent.kind == "group" else self.parent.owner

    @property
    def label(self) -> Message | str:
        if self.parent and self.parent.kind == "group":
            return label_of(self.parent.model, str(self.key))
        return str(self.key + 1) if isinstance(self.key, int) else self.key

    @property
    def trail(self) -> list["Place"]:
        """From just under the top down to here."""
        return [*self.parent.trail, self] if self.parent else []

    @property
    def top_place(self) -> "Place":
        return self.parent.top_place if self.parent else self

    @property
    def keys(self) -> list[Key]:
        if self.kind == "group":
            return [field.encode_name for field in self.shape.fields]
        if self.kind == "name":
            return list(LANGUAGES) if isinstance(self.value, dict) else []
        if self.kind == "opaque":
            return []
        if isinstance(self.value, list):
            return list(range(len(self.value)))
        return list(self.value) if isinstance(self.value, dict) else []

    @property
    def children(self) -> list["Place"]:
        return [self.child(key) for key in self.keys]

    @property
    def entry(self) -> "Place":
        """Where the next entry of a list would go, or any entry of a keyed table."""
        return self.child("" if self.kind == "keyed" else len(self.keys))

    @property
    def heading(self) -> "Place":
        """A key of this keyed table, as a cell."""
        return Place(bare(self.shape.key_type), None, self.path, self)

    def accepts(self, key: object) -> bool:
        if self.kind in ("row", "list"):
            return type(key) is int and key >= 0
        if self.kind == "keyed":
            return isinstance(key, str)
        return key in LANGUAGES if self.kind == "name" else self.kind == "group" and key in self.keys

    def child(self, key: Key) -> "Place":
        """The key must be one that it accepts."""
        value, path = _within(self.value, key), (*self.path, key)
        if self.kind == "group":
            field = next(field for field in self.shape.fields if field.encode_name == key)
            return Place(bare(field.type), value, path, self, _default_of(field), field.required)
        if self.kind == "name":
            return Place(TEXT, value, path, self)
        return Place(bare(self.shape.value_type if self.kind == "keyed" else self.shape.item_type), value, path, self)

    def at(self, path: Path) -> "Place":
        """As far along the path as the model goes."""
        return self.child(path[0]).at(path[1:]) if path and self.accepts(path[0]) else self

    def walk(self) -> Iterator["Place"]:
        yield self
        for child in self.children:
            yield from child.walk()


def _within(value: object, key: Key) -> Any:
    if isinstance(value, dict):
        return value.get(key)
    return value[key] if isinstance(value, list) and isinstance(key, int) and key < len(value) else None


def _default_of(field: shapes.Field) -> Any:
    if field.default_factory is not NODEFAULT:
        return as_data(field.default_factory())
    return None if field.default is NODEFAULT else as_data(field.default)
