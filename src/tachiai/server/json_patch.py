"""The JSON Patch (RFC 6902) from one value to another, made without encoding the parts that are the same.

A patch depends on the two values alone, never on which parts they share or on what is cached, so it tells nothing that
they do not. Neither value may be changed afterwards.
"""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple

from tachiai.text import LANGUAGES

LONG_ARRAY = 8
TINY_OBJECT = len(LANGUAGES)
# A struct within both of these is replaced whole, which is shorter than the operations on its fields would be.
FEW_FIELDS, SHORT_JSON = 3, 200
BYTES_REMEMBERED = 16_000_000
# How many times more memory a tuple takes than its JSON.
OBJECT_OVERHEAD = 5
ARRAYS = frozenset({tuple, list})
SCALARS = frozenset({str, int, float, bool, type(None)})

_encode = msgspec.json.Encoder().encode


class Add(Struct, tag_field="op", tag="add", gc=False):
    path: str
    value: object


class Remove(Struct, tag_field="op", tag="remove", gc=False):
    path: str


class Replace(Struct, tag_field="op", tag="replace", gc=False):
    path: str
    value: object


Patch = list[Add | Remove | Replace | Raw]
"""A `Raw` is one operation or more, already encoded."""


def patch_between(old: object, new: object) -> Patch:
    patch: Patch = []
    if old != new:
        _compare(old, new, "", patch)
    return patch


def patch_by_id(old: Sequence[Hashable], new: Mapping[Any, object], path: str) -> Patch:
    """For an array whose items come and go, but never swap places. It ignores changes to them.

    `old` has the IDs that it held.
    """
    known = set(old)
    gone = [Remove(f"{path}/{index}") for index, each in enumerate(old) if each not in new]
    come = [Add(f"{path}/{index}", item) for index, (each, item) in enumerate(new.items()) if each not in known]
    return [*reversed(gone), *come]


def _compare(old: Any, new: Any, path: str, patch: Patch) -> None:
    """Add the operations between two values that Python finds unequal."""
    kind = type(new)
    if kind is type(old) and (steps := _STEPS[kind]) and (len(steps) > FEW_FIELDS or _is_long(new)):
        for step, before, after in zip(steps, astuple(old), astuple(new), strict=False):
            if before is after or before == after:
                continue
            if type(after) in SCALARS or before is None or (type(after) is dict and _is_tiny(after)):
                patch.append(Replace(path + step, after))
            else:
                _compare(before, after, path + step, patch)
    elif kind is dict and type(old) is dict:
        _compare_objects(old, new, path, patch)
    elif kind in ARRAYS and type(old) in ARRAYS:
        if len(new) < LONG_ARRAY and len(old) < LONG_ARRAY:
            _compare_items(old, new, path, patch)
        elif operations := _LONG_ARRAYS.operations(old, new, path):
            patch.append(Raw(operations))
    elif (encoded := _encode(new)) != _encode(old):
        patch.append(Replace(path, Raw(encoded)))


class _Steps(dict[type, tuple[str, ...]]):
    """By type, the step to each field of a struct whose JSON always has them all. Any other type has none."""

    def __missing__(self, kind: type) -> tuple[str, ...]:
        keys: tuple[str, ...] = ()
        if issubclass(kind, Struct) and not (kind.__struct_config__.omit_defaults or kind.__struct_config__.array_like):
            keys = kind.__struct_encode_fields__
        return self.setdefault(kind, tuple(map(_step_to, keys)))


_STEPS = _Steps()


@lru_cache(1024, typed=True)
def _step_to(key: Hashable) -> str:
    return "/" + str(key).replace("~", "~0").replace("/", "~1")


def _is_long(value: object) -> bool:
    return len(_encode(value)) > SHORT_JSON


def _compare_objects(old: dict[Any, Any], new: dict[Any, Any], path: str, patch: Patch) -> None:
    if _is_tiny(new) or _is_tiny(old):
        patch.append(Replace(path, new))
        return
    if old.keys() != new.keys():
        old, new = ({str(key): value for key, value in each.items()} for each in (old, new))
        patch += [Remove(path + _step_to(key)) for key in old if key not in new]
    for key, after in new.items():
        if key not in old:
            patch.append(Add(path + _step_to(key), after))
        elif (before := old[key]) is after or before == after:
            continue
        elif type(after) in SCALARS:
            patch.append(Replace(path + _step_to(key), after))
        else:
            _compare(before, after, path + _step_to(key), patch)


def _is_tiny(value: dict[Any, Any]) -> bool:
    """Text by language is among these. It must be replaced whole, since a client may have one language in its place."""
    return len(value) <= TINY_OBJECT and SCALARS.issuperset(map(type, value.values()))


def _compare_items(old: Sequence[Any], new: Sequence[Any], path: str, patch: Patch) -> None:
    if len(new) < len(old) or (not old and new):
        patch.append(Replace(path, new))
        return
    for index, (before, after) in enumerate(zip(old, new, strict=False)):
        if before is after or before == after:
            continue
        if type(after) in SCALARS or (type(after) is dict and _is_tiny(after)):
            patch.append(Replace(f"{path}/{index}", after))
        else:
            _compare(before, after, f"{path}/{index}", patch)
    if len(new) > len(old):
        patch += [Add(f"{path}/-", item) for item in new[len(old) :]]


class _LongArrays:
    """Remembers the operations between long arrays. A game may keep a few, such as lists of moves, for every match."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        # A tuple is kept with its JSON, or another could be given its id.
        self._json: dict[int, tuple[Sequence[Any], bytes]] = {}
        self._first_equal: dict[bytes, bytes] = {}
        """One object for equal JSON, so that keys are compared without being read."""
        self._operations: dict[tuple[bytes, bytes, str], bytes] = {}
        self._size = 0

    def operations(self, old: Sequence[Any], new: Sequence[Any], path: str) -> bytes:
        """Those on the items, or else one that replaces the array, if that is shorter."""
        if type(old) is list or type(new) is list:
            return self._shorter(old, new, path, _encode(new))
        key = self._json_of(old), self._json_of(new), path
        if (operations := self._operations.get(key)) is None:
            operations = self._operations[key] = self._shorter(old, new, path, key[1])
            self._count(len(operations))
        return operations

    @staticmethod
    def _shorter(old: Sequence[Any], new: Sequence[Any], path: str, whole: bytes) -> bytes:
        patch: Patch = []
        _compare_items(old, new, path, patch)
        return min(_encode(patch)[1:-1], _encode(Replace(path, Raw(whole))), key=len)

    def _json_of(self, items: Sequence[Any]) -> bytes:
        if (known := self._json.get(id(items))) is None:
            encoded = _encode(items)
            known = self._json[id(items)] = items, self._first_equal.setdefault(encoded, encoded)
            self._count(OBJECT_OVERHEAD * len(known[1]))
        return known[1]

    def _count(self, size: int) -> None:
        self._size += size
        if self._size > BYTES_REMEMBERED:
            self._forget()


_LONG_ARRAYS = _LongArrays()
