"""The JSON Patch (RFC 6902) from one value to another, made without encoding the parts that are the same.

A patch depends on the JSON of the two values alone, never on their types or on what is cached, so it tells nothing
that they do not. Neither value may be changed afterwards.
"""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple

from tachiai.text import LANGUAGES

LONG_ARRAY = 8
BYTES_REMEMBERED = 16_000_000
# How many times more memory a tuple takes than its JSON.
OBJECT_OVERHEAD = 5
SCALARS = frozenset({str, int, float, bool, type(None)})

_encode = msgspec.json.Encoder().encode
_ANY_LANGUAGE = frozenset(LANGUAGES)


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
    _compare(old, new, "", patch)
    return patch


def patch_by_id(old: Sequence[Hashable], new: Mapping[Any, object], path: str) -> Patch:
    """For an array whose items come and go, but never change or swap places. `old` has the IDs that it held."""
    known = set(old)
    gone = [Remove(f"{path}/{index}") for index, each in enumerate(old) if each not in new]
    come = [Add(f"{path}/{index}", item) for index, (each, item) in enumerate(new.items()) if each not in known]
    return [*reversed(gone), *come]


def _compare(old: Any, new: Any, path: str, patch: Patch) -> None:
    kind: Any = type(new)
    if kind is type(old) and (steps := _steps_in(kind)):
        for step, before, after in zip(steps, astuple(old), astuple(new), strict=False):
            if before is after or before == after:
                continue
            if type(after) in SCALARS:
                patch.append(Replace(path + step, after))
            else:
                _compare(before, after, path + step, patch)
    elif kind is dict and type(old) is dict:
        _compare_objects(old, new, path, patch)
    elif kind in (tuple, list) and type(old) in (tuple, list):
        _compare_arrays(old, new, path, patch)
    elif kind in SCALARS or type(old) in SCALARS:
        if _encode(old) != _encode(new):
            patch.append(Replace(path, new))
    elif _is_plain(old) and _is_plain(new):
        patch.append(Replace(path, new))
    else:
        _compare(_plain(old), _plain(new), path, patch)


@cache
def _steps_in(kind: Any) -> tuple[str, ...]:
    """The step to each field of a struct whose JSON always has them all. Any other type has none."""
    if not issubclass(kind, Struct) or kind.__struct_config__.omit_defaults or kind.__struct_config__.array_like:
        return ()
    return tuple(map(_step_to, kind.__struct_encode_fields__))


def _step_to(key: str) -> str:
    return "/" + key.replace("~", "~0").replace("/", "~1")


def _is_plain(value: object) -> bool:
    return type(value) in (dict, list, tuple)


def _plain(value: object) -> object:
    return value if _is_plain(value) else msgspec.to_builtins(value)


def _compare_objects(old: dict[Any, Any], new: dict[Any, Any], path: str, patch: Patch) -> None:
    # Text by language is replaced whole, since a client may have been given one language in its place.
    if _is_by_language(new) or _is_by_language(old):
        patch.append(Replace(path, new))
        return
    if old.keys() != new.keys():
        old, new = ({str(key): value for key, value in each.items()} for each in (old, new))
        patch += [Remove(path + _step_to(key)) for key in old if key not in new]
    for key, after in new.items():
        if key not in old:
            patch.append(Add(path + _step_to(key), after))
        elif (before := old[key]) is not after and before != after:
            _compare(before, after, path + _step_to(str(key)), patch)


def _is_by_language(value: dict[Any, Any]) -> bool:
    return bool(value) and _ANY_LANGUAGE.issuperset(value) and all(type(text) is str for text in value.values())


def _compare_arrays(old: Sequence[Any], new: Sequence[Any], path: str, patch: Patch) -> None:
    if len(new) < LONG_ARRAY and len(old) < LONG_ARRAY:
        _compare_items(old, new, path, patch)
    elif operations := _LONG_ARRAYS.operations(old, new, path):
        patch.append(Raw(operations))


def _compare_items(old: Sequence[Any], new: Sequence[Any], path: str, patch: Patch) -> None:
    if len(new) < len(old) or (not old and new):
        patch.append(Replace(path, new))
        return
    for index, (before, after) in enumerate(zip(old, new, strict=False)):
        if before is not after and before != after:
            _compare(before, after, f"{path}/{index}", patch)
    patch += [Add(f"{path}/-", item) for item in new[len(old) :]]


class _LongArrays:
    """Remembers the operations between long arrays. A game may keep a few, such as lists of moves, for every match."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        # A tuple is kept with its JSON, or another could be given its id.
        self._json: dict[int, tuple[Sequence[Any], bytes]] = {}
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
            known = self._json[id(items)] = items, _encode(items)
            self._count(OBJECT_OVERHEAD * len(known[1]))
        return known[1]

    def _count(self, size: int) -> None:
        self._size += size
        if self._size > BYTES_REMEMBERED:
            self._forget()


_LONG_ARRAYS = _LongArrays()
