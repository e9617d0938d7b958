"""A character's other portraits, which a line of chat chooses by name."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta, Struct

from tachiai.core.errors import Problem
from tachiai.core.names import plain
from tachiai.games.dream.content.values import Content, Path, Picture
from tachiai.text import Language, Message

MOST_EXPRESSIONS = 50
LONGEST_NAME = 40
AT_SIGNS = "@＠"
USUAL = {"en": "normal", "ja": "通常"}
"""These go back to the usual portrait, unless the sheet has an expression of that name."""
CALL = re.compile(rf"[{AT_SIGNS}]([^{AT_SIGNS}\r\n]+)\Z")

ExpressionName = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]


class Expression(Content, frozen=True, kw_only=True):
    name: ExpressionName
    picture: Picture


Expressions = Annotated[tuple[Expression, ...], Meta(max_length=MOST_EXPRESSIONS)]


class ExpressiveLine(Struct, frozen=True):
    """A line of chat that ended in `@name`."""

    text: str
    """What is left to say or roll, which may be nothing."""
    expression: Expression | None
    """None for the usual portrait."""


def bare_name(name: str) -> str:
    """CCFOLIA's users write the @ as part of the name."""
    return name.strip().lstrip(AT_SIGNS).strip()


def expression_named(expressions: Iterable[Expression], name: str) -> Expression | None:
    wanted = plain(bare_name(name))
    return next((each for each in expressions if plain(bare_name(each.name)) == wanted), None)


def usual_name(expressions: tuple[Expression, ...], language: Language) -> str | None:
    """What chooses the usual portrait, in the reader's language if the sheet has left that word free."""
    return next((name for name in (USUAL[language], *USUAL.values()) if not expression_named(expressions, name)), None)


def read_expression(expressions: tuple[Expression, ...], line: str) -> ExpressiveLine | None:
    """None unless the line ends in one of these names, so an e-mail address or a mention stays text."""
    call = CALL.search(line.rstrip())
    if call is None or not expressions:
        return None
    expression = expression_named(expressions, call[1])
    if expression is None and plain(call[1]) not in USUAL.values():
        return None
    return ExpressiveLine(line[: call.start()].rstrip(), expression)


def expression_problems(expressions: tuple[Expression, ...], path: Path) -> Iterator[Problem]:
    """A problem for each name that chat could not choose."""
    taken = set()
    for index, expression in enumerate(expressions):
        name, place = bare_name(expression.name), (*path, index, "name")
        if not CALL.fullmatch(f"@{name}"):
            yield Problem(Message("Name an expression in one line of text, with no @ inside it."), place)
        elif plain(name) in taken:
            yield Problem(Message("There is already an expression called {name}.", name=name), place)
        taken.add(plain(name))
