"""Loose data to typed values. msgspec describes the types; its own `convert` would stop at the first problem."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar, cast, get_origin, overload

from msgspec import inspect as shapes

from tachiai.core.errors import OUT_OF_DATE, ContentError, Problem
from tachiai.files import scalars
from tachiai.files.limits import MAX_DEPTH, MAX_VALUES, TOO_DEEP, TOO_MANY_VALUES, add_problem
from tachiai.files.scalars import MismatchError, wrong_kind
from tachiai.text import LANGUAGES, Message, Technical
from tachiai.text.spelling import closest, fold, quotable, whole_number

T = TypeVar("T")
Path = tuple[str | int, ...]

TEXT = shapes.StrType()
ANYTHING = shapes.AnyType()
ANY_TABLE = shapes.DictType(ANYTHING, ANYTHING)
TEXT_BY_LANGUAGE = shapes.DictType(shapes.LiteralType(LANGUAGES), TEXT, min_length=1)
NAME = (TEXT, shapes.DictType(TEXT, TEXT))
TABLES = (shapes.StructType, shapes.DictType)
LISTS = (shapes.VarTupleType, shapes.ListType)
SHAPES_BY_KIND: dict[Any, Any] = {
    Mapping: TABLES,
    list | tuple: LISTS,
    bool: shapes.BoolType,
    str: shapes.StrType,
    int: shapes.IntType,
    float: shapes.FloatType,
}
SCALARS = frozenset({shapes.IntType, shapes.StrType, shapes.BoolType, shapes.LiteralType})
GIVEN_TWICE = Message("This is given twice, in two spellings.")


@overload
def conform(data: object, kind: type[T], path: Sequence[str | int] = ()) -> T: ...
@overload
def conform(data: object, kind: object, path: Sequence[str | int] = ()) -> Any: ...
def conform(data: object, kind: Any, path: Sequence[str | int] = ()) -> Any:
    """`data` as a value of type `kind`. Raises ContentError with every problem, each under `path`."""
    walk = Walk(max_depth=len(path) + MAX_DEPTH)
    value = walk.visit(data, shape_of(kind), tuple(path))
    if walk.problems:
        raise ContentError(walk.problems, field=walk.problems[0].field or None)
    return value


@cache
def shape_of(kind: Any) -> shapes.Type:
    return shapes.type_info(kind)


@cache
def fields_of(struct: Any) -> dict[str, shapes.Field]:
    return {field.encode_name.lower(): field for field in cast("shapes.StructType", shape_of(struct)).fields}


class Walk:
    """One pass over the data. A value with a problem comes out as None, and nothing is built from it."""

    def __init__(self, max_depth: int) -> None:
        self.problems: list[Problem] = []
        self.max_depth = max_depth
        self.values = 0

    def note(self, message: Message, path: Path) -> None:
        add_problem(self.problems, Problem(message, path))

    def visit(self, value: object, shape: shapes.Type, path: Path) -> Any:
        self.values += 1
        if self.values > MAX_VALUES:
            raise ContentError([Problem(TOO_MANY_VALUES)])
        if len(path) > self.max_depth:
            raise ContentError([Problem(TOO_DEEP, path)])
        try:
            return self.convert(value, shape, path)
        except MismatchError as error:
            self.note(error.message, path)
            return None

    def convert(self, value: object, shape: shapes.Type, path: Path) -> Any:
        # Most values are these, and each case below that fails has a cost.
        if type(shape) in SCALARS:
            return scalar(value, shape)
        match shape:
            case shapes.AnyType():
                return self.anything(value, path)
            case shapes.StructType():
                return self.struct(value, shape, path)
            case shapes.DictType():
                return self.table(value, shape, path)
            case shapes.VarTupleType():
                return tuple(self.items(value, shape, path))
            case shapes.ListType():
                return self.items(value, shape, path)
            case shapes.UnionType():
                return self.either(value, shape, path)
            case shapes.Metadata():
                return self.annotated(value, shape, path)
        return scalar(value, shape)

    def annotated(self, value: object, shape: shapes.Metadata, path: Path) -> object:
        """Where a type gives examples, they tell a user more than its pattern does."""
        try:
            return self.convert(value, shape.type, path)
        except scalars.PatternError:
            if examples := (shape.extra_json_schema or {}).get("examples"):
                raise MismatchError(
                    Message("This must be written like one of these: {examples}", examples=examples)
                ) from None
            raise

    def struct(self, value: object, shape: shapes.StructType, path: Path) -> object:
        kind = get_origin(shape.cls) or shape.cls
        if isinstance(value, kind):
            return value
        if not isinstance(value, Mapping):
            raise wrong_kind(Message("a table"), value)
        problems_before = len(self.problems)
        fields = fields_of(shape.cls)
        given: dict[str, object] = {}
        misspelt = set()
        for key, item in value.items():
            field = fields.get(key) or fields.get(fold(key)) if isinstance(key, str) else None
            if field is None:
                misspelt.add(self.unknown_key(key, list(fields), path))
            elif field.name in given:
                self.note(GIVEN_TWICE, (*path, field.encode_name))
            else:
                given[field.name] = self.visit(item, field.type, (*path, field.encode_name))
        for name, field in fields.items():
            if field.required and field.name not in given and name not in misspelt:
                self.note(Message("This is required, but missing."), (*path, field.encode_name))
        return kind(**given) if len(self.problems) == problems_before else None

    def unknown_key(self, key: object, known: list[str], path: Path) -> str | None:
        """Note the key, and say which one was probably meant."""
        step = step_of(key)
        if meant := closest(str(step), known):
            message = Technical(
                Message("There is no key {key}; did you mean {meant}?", key=step, meant=meant), OUT_OF_DATE
            )
        else:
            message = Technical(
                Message("There is no key {key}. The keys here are {keys}.", key=step, keys=known), OUT_OF_DATE
            )
        self.note(message, (*path, step))
        return meant

    def table(self, value: object, shape: shapes.DictType, path: Path) -> dict[object, object]:
        if not isinstance(value, Mapping):
            raise wrong_kind(Message("a table"), value)
        check_length(len(value), shape)
        table = {}
        for typed_key, item in value.items():
            try:
                key = self.convert(typed_key, shape.key_type, path)
            except MismatchError as error:
                self.note(error.message, (*path, step_of(typed_key)))
                continue
            if key in table:
                self.note(GIVEN_TWICE, (*path, step_of(key)))
            table[key] = self.visit(item, shape.value_type, (*path, step_of(key)))
        return table

    def items(self, value: object, shape: shapes.VarTupleType | shapes.ListType, path: Path) -> list[object]:
        # `needs = "weapon"` can only mean a list of one.
        if isinstance(value, str | int | float) and not isinstance(shape.item_type, TABLES):
            value = [value]
        if not isinstance(value, list | tuple):
            raise wrong_kind(Message("a list"), value)
        check_length(len(value), shape)
        return [self.visit(item, shape.item_type, (*path, index)) for index, item in enumerate(value)]

    def either(self, value: object, shape: shapes.UnionType, path: Path) -> object:
        arms = tuple(arm for arm in shape.types if not isinstance(arm, shapes.NoneType))
        if value is None and len(arms) < len(shape.types):
            return None
        if len(arms) == 1:
            return self.convert(value, arms[0], path)
        if arms == NAME:
            arms = (TEXT, TEXT_BY_LANGUAGE)
        return self.convert(value, min(arms, key=lambda arm: misfit(value, arm)), path)

    def anything(self, value: object, path: Path) -> object:
        """Any data that a record could store."""
        if isinstance(value, str):
            return scalars.as_text(value, TEXT)
        if isinstance(value, Mapping):
            return self.table(value, ANY_TABLE, path)
        if isinstance(value, list | tuple):
            items = self.items(value, shapes.ListType(ANYTHING), path)
            return tuple(items) if isinstance(value, tuple) else items
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int):
            return scalar(value, shapes.IntType())
        return scalar(value, shapes.FloatType() if isinstance(value, float) else TEXT)


def scalar(value: object, shape: shapes.Type) -> object:
    match shape:
        case shapes.StrType():
            return scalars.as_text(value, shape)
        case shapes.IntType():
            return scalars.as_integer(value, shape)
        case shapes.FloatType():
            return scalars.as_decimal(value, shape)
        case shapes.BoolType():
            return scalars.as_flag(value)
        case shapes.LiteralType():
            return scalars.as_choice(value, shape.values)
        case shapes.EnumType():
            return shape.cls(scalars.as_choice(getattr(value, "value", value), [item.value for item in shape.cls]))
    raise TypeError(f"conform does not support {shape}")


def misfit(value: object, arm: shapes.Type) -> int:
    """How far one arm of a union is from the value's own kind: 0 for the same, 1 if it may convert, otherwise 2."""
    own = next((shape for kind, shape in SHAPES_BY_KIND.items() if isinstance(value, kind)), ())
    if isinstance(arm, own) or (isinstance(arm, shapes.IntType) and whole_number(value) is not None):
        return 0
    if isinstance(arm, shapes.LiteralType):
        return 0 if any(scalars.is_choice(value, choice) for choice in arm.values) else 2
    return 2 if isinstance(arm, TABLES + LISTS) else 1


def check_length(length: int, shape: shapes.DictType | shapes.CollectionType) -> None:
    if shape.min_length and not length:
        raise MismatchError(Message("This cannot be empty."))
    if shape.min_length and length < shape.min_length:
        raise MismatchError(Message("This needs at least {limit} entries.", limit=shape.min_length))
    if shape.max_length is not None and length > shape.max_length:
        raise MismatchError(Message("This has too many entries. The limit is {limit}.", limit=shape.max_length))


def step_of(key: object) -> str | int:
    """A key as a problem's path shows it."""
    if isinstance(key, str):
        return quotable(key)
    return key if type(key) is int and key.bit_length() < 64 else str(scalars.described(key))
