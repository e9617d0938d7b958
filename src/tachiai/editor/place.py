"""A place in loose data, together with what the model wants there. Editors and spreadsheets are walks over places."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from msgspec import NODEFAULT
from msgspec import inspect as shapes

from tachiai.core.history import as_data
from tachiai.files.validation import LISTS, NAME, TABLES, TEXT, Path, fields_of
from tachiai.text import LANGUAGES, Language, Message, render

if TYPE_CHECKING:
    from tachiai.editor.schema import Schema

Key = str | int
Kind = Literal["cell", "name", "row", "pairs", "list", "group", "keyed", "opaque"]
"""A row is a list of cells, a group has fixed keys, and a keyed table has the user's. Pairs are a keyed table that is
typed in one cell, as `magic=4, luck=2`. What is opaque has no model."""
KINDS: dict[type, Kind] = {
    shapes.StructType: "group",
    shapes.DictType: "keyed",
    shapes.UnionType: "name",
    shapes.AnyType: "opaque",
}


def bare(shape: shapes.Type) -> shapes.Type:
    """Without its annotations, and without None as an alternative."""
    if isinstance(shape, shapes.Metadata):
        return bare(shape.type)
    if isinstance(shape, shapes.UnionType) and shape.types != NAME:
        arms = [bare(arm) for arm in shape.types if not isinstance(arm, shapes.NoneType)]
        return next((arm for arm in arms if isinstance(arm, TABLES + LISTS)), arms[0])
    return shape


def arms_of(shape: shapes.Type) -> tuple[shapes.Type, ...]:
    """The shapes that a value may take, where it may take several."""
    if isinstance(shape, shapes.Metadata):
        return arms_of(shape.type)
    types = shape.types if isinstance(shape, shapes.UnionType) else ()
    arms = tuple(bare(arm) for arm in types if not isinstance(arm, shapes.NoneType))
    return arms if len(arms) > 1 else ()


def kind_of(shape: shapes.Type) -> Kind:
    if isinstance(shape, LISTS):
        return "row" if kind_of(bare(shape.item_type)) == "cell" else "list"
    return KINDS.get(type(shape), "cell")


@dataclass(slots=True, eq=False)
class Place:
    """Its value is as it was when the place was made, or None where nothing is written."""

    schema: "Schema"
    shape: Any
    value: Any = None
    path: Path = ()
    parent: "Place | None" = None
    default: Any = None
    is_required: bool = False
    arms: tuple[shapes.Type, ...] = ()
    kind: Kind = field(init=False)

    def __post_init__(self) -> None:
        if self.arms:
            self.shape = self.schema.arm_at(self)
        self.kind = kind_of(self.shape)
        if self.kind == "keyed" and self.schema.is_flat and self.owner is self and self.entry.is_number:
            self.kind = "pairs"

    @property
    def key(self) -> Key:
        return self.path[-1] if self.path else ""

    @property
    def model(self) -> str:
        """The name of a group's class."""
        return self.shape.cls.__name__ if self.kind == "group" else ""

    @property
    def is_flag(self) -> bool:
        return isinstance(self.shape, shapes.BoolType)

    @property
    def is_number(self) -> bool:
        return isinstance(self.shape, shapes.IntType)

    @property
    def is_collection(self) -> bool:
        return self.kind in ("list", "keyed")

    @property
    def has_records(self) -> bool:
        return self.is_collection and self.entry.kind == "group"

    @property
    def owner(self) -> "Place":
        """The nearest place, from here up, that is a field of a group."""
        return self if self.parent is None or self.parent.kind == "group" else self.parent.owner

    @property
    def label(self) -> Message | str:
        if self.parent is None:
            return self.schema.top_label
        if self.parent.kind == "group":
            return self.schema.labels.get(self.schema.entry_for(self), str(self.key))
        return str(self.key + 1) if isinstance(self.key, int) else self.key

    @property
    def trail(self) -> list["Place"]:
        """From just under the top down to here."""
        return [*self.parent.trail, self] if self.parent else []

    @property
    def top(self) -> "Place":
        return self.parent.top if self.parent else self

    @property
    def keys(self) -> list[Key]:
        if self.kind == "group":
            return list(_members_of(self.shape.cls))
        if self.kind == "name":
            return list(LANGUAGES) if isinstance(self.value, dict) else []
        if self.kind in ("opaque", "pairs"):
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
        return self.child(len(self.value or ()) if self.kind in ("row", "list") else "")

    @property
    def heading(self) -> "Place":
        """A key of this keyed table, as a cell."""
        return Place(self.schema, bare(self.shape.key_type), None, self.path, self)

    def called(self, language: Language) -> str:
        """Its label, or its key as that is typed in a keyed table."""
        if self.parent and self.parent.kind == "keyed":
            return str(self.schema.write(replace(self.parent.heading, value=self.key), language))
        return render(self.label, language)

    def accepts(self, key: object) -> bool:
        if self.kind in ("row", "list"):
            return type(key) is int and key >= 0
        if self.kind == "keyed":
            return isinstance(key, str)
        return key in LANGUAGES if self.kind == "name" else self.kind == "group" and key in _members_of(self.shape.cls)

    def child(self, key: Key) -> "Place":
        """The key must be one that it accepts."""
        value, path = _within(self.value, key), (*self.path, key)
        if self.kind == "group":
            shape, default, is_required, arms = _members_of(self.shape.cls)[key]
            return Place(self.schema, shape, value, path, self, default, is_required, arms)
        if self.kind == "name":
            return Place(self.schema, TEXT, value, path, self)
        shape = self.shape.item_type if self.kind in ("row", "list") else self.shape.value_type
        return Place(self.schema, bare(shape), value, path, self, arms=arms_of(shape))

    def at(self, path: Path) -> "Place":
        """As far along the path as the model goes. A number will do for the key of a keyed table."""
        if not path:
            return self
        key = str(path[0]) if self.kind == "keyed" else path[0]
        return self.child(key).at(path[1:]) if self.accepts(key) else self

    def walk(self) -> Iterator["Place"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def written(self) -> Iterator["Place"]:
        """Like `walk`, but only through what holds a value, which in a long file of rare keys is far less."""
        yield self
        for key in self.keys if self.kind != "group" else self.value or ():
            yield from self.child(key).written()


def _within(value: object, key: Key) -> Any:
    if isinstance(value, dict):
        return value.get(key)
    return value[key] if isinstance(value, list) and isinstance(key, int) and key < len(value) else None


@cache
def _members_of(model: type) -> dict[Key, tuple[shapes.Type, Any, bool, tuple[shapes.Type, ...]]]:
    """Each field's shape, its default, whether it is required, and its arms."""
    return {
        each.encode_name: (bare(each.type), _default_of(each), each.required, arms_of(each.type))
        for each in fields_of(model).values()
    }


def _default_of(member: shapes.Field) -> Any:
    if member.default_factory is not NODEFAULT:
        return as_data(member.default_factory())
    return None if member.default is NODEFAULT else as_data(member.default)
