"""The words that comments are made of, in both languages, by the part that each plays."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct


class Kind(Struct, frozen=True):
    """A kind of move that most books have."""

    names: tuple[str, ...]
    moves: tuple[int, ...]
    """Its standard numbers, for a book that has none of the names."""


class Keywords(Struct, frozen=True):
    roles: dict[str, tuple[str, ...]]
    parts: dict[str, tuple[str, ...]]
    numbers: dict[str, int]
    gear: dict[str, tuple[str, ...]]
    kinds: tuple[Kind, ...]


@cache
def keywords() -> Keywords:
    return msgspec.convert(tomllib.loads((files(__package__) / "keywords.toml").read_text(encoding="utf-8")), Keywords)
