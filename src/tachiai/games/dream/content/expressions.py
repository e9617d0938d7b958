"""A character's other portraits, which a line of chat chooses by name."""

from typing import Annotated

from msgspec import Meta

from tachiai.games.dream.content.values import Content, Picture

MOST_EXPRESSIONS = 50
ExpressionName = Annotated[str, Meta(min_length=1, max_length=40)]


class Expression(Content, frozen=True, kw_only=True):
    name: ExpressionName
    """Without the `@` that chat puts before it."""
    picture: Picture


Expressions = Annotated[tuple[Expression, ...], Meta(max_length=MOST_EXPRESSIONS)]
