"""The kinds of value that content is made of, with their limits."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.core.names import plain
from tachiai.text import Message, Name, render

LanguageCode = Annotated[str, Meta(pattern="^(en|ja)$")]
LONGEST_LINE = 80
Line = Annotated[str, Meta(min_length=1, max_length=LONGEST_LINE)]
Paragraphs = Annotated[str, Meta(max_length=4000)]
Palette = Annotated[str, Meta(max_length=20_000)]
Title = Line | Annotated[dict[LanguageCode, Line], Meta(min_length=1)]
Prose = Paragraphs | dict[LanguageCode, Paragraphs]
Key = Annotated[str, Meta(max_length=100)]
Picture = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,100}\Z")]
"""The game only carries a picture's ID. Whoever shows the game keeps the pictures."""

LARGEST = 999
Number = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Amount = Annotated[int, Meta(ge=0, le=LARGEST)]
Count = Annotated[int, Meta(ge=1, le=LARGEST)]

Faction = Literal["bureau", "envoys", "mercenaries", "living"]
Side = Literal["players", "enemies"]
Path = tuple[str | int, ...]

DICE = re.compile(r"(-?)([0-9]{1,2})d([0-9]{1,3})")
MOST_DICE, MOST_SIDES = 20, 100
BAD_DICE = Message(
    "Write dice as 2D6, with up to {count} dice of up to {sides} sides.", count=MOST_DICE, sides=MOST_SIDES
)


class Content(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The base of all that groups write. Defaults are not stored."""


class Dice(Struct, frozen=True):
    count: int
    sides: int
    sign: int = 1


def dice_in(text: str) -> Dice:
    """Read `nDm`, which is n dice of m sides (dream-3). Raises ValueError for anything else."""
    found = DICE.fullmatch(plain(text))
    if not found or not (1 <= int(found[2]) <= MOST_DICE and 1 <= int(found[3]) <= MOST_SIDES):
        raise ValueError(text)
    return Dice(int(found[2]), int(found[3]), -1 if found[1] else 1)


def dice_problems(text: str | None, path: Path, signed: bool = False) -> Iterator[Problem]:
    """A problem if the text is not dice. Only `signed` ones, which are added to something, may have a minus."""
    try:
        is_readable = dice_in("2D6" if text is None else text).sign > 0 or signed
    except ValueError:
        is_readable = False
    if not is_readable:
        yield Problem(BAD_DICE, path)


def key_of(name: Name) -> str:
    return render(name, "en")


def numbered_keys(name: Name) -> Iterator[str]:
    """The IDs that characters of one name take in turn: the name, then the name with 2, 3 and so on."""
    key = key_of(name)
    return (key if number == 1 else f"{key} {number}" for number in count(1))


def refuse_errors(problems: Iterable[Problem]) -> None:
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise ContentError(errors, field=errors[0].field or None)
