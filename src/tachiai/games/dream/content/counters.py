"""A character's own counters, such as 気力, and the items that it carries."""

from collections.abc import Sized
from typing import Annotated

from msgspec import Meta

from tachiai.games.dream.content.values import Content, Line, Paragraphs
from tachiai.text import Message

LARGEST_COUNTER = 999_999_999
MOST_COUNTERS, MOST_ITEMS = 50, 100
Reading = Annotated[int, Meta(ge=-LARGEST_COUNTER, le=LARGEST_COUNTER)]
Quantity = Annotated[int, Meta(ge=0, le=LARGEST_COUNTER)]


class Counter(Content, frozen=True, kw_only=True):
    name: Line
    value: Reading = 0
    max: Quantity | None = None


class Item(Content, frozen=True, kw_only=True):
    name: Line
    count: Quantity = 1
    text: Paragraphs = ""


Counters = Annotated[tuple[Counter, ...], Meta(max_length=MOST_COUNTERS)]
Items = Annotated[tuple[Item, ...], Meta(max_length=MOST_ITEMS)]

TOO_MANY = Message(
    "A character has up to {counters} counters and {items} items.", counters=MOST_COUNTERS, items=MOST_ITEMS
)


def has_room_for(new: Counter | Item, counters: Sized, items: Sized) -> bool:
    return len(counters) < MOST_COUNTERS if isinstance(new, Counter) else len(items) < MOST_ITEMS
