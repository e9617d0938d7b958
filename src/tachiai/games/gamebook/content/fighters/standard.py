"""The standard fighter: an average one with a sword and no shield, from whom every style departs."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Move, Page
from tachiai.games.gamebook.content.standard_numbers import standard_name, standard_title
from tachiai.text import Name


class Standard(msgspec.Struct, frozen=True):
    moves: tuple[Move, ...]
    pages: dict[int, Page]
    words: dict[str, Name]
    unshielded_title: Name


@cache
def standard() -> Standard:
    data = tomllib.loads((files(__package__) / "standard.toml").read_text(encoding="utf-8"))
    for move in data["moves"]:
        move["name"] = standard_name(move["page"])
    for number, page in data["pages"].items():
        page["title"] = standard_title(int(number))
    return msgspec.convert(data, Standard, str_keys=True)


def with_a_shield(move: Move) -> Move:
    """A standard move as a fighter who carries a shield makes it."""
    needs = {"block": ("shield",), "protected": ("weapon", "shield")}
    return replace(move, needs=needs.get(move.category, move.needs))
