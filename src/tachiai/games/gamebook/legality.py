"""Which moves a fighter may choose, and why the others are barred."""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec import Struct

from tachiai.games.gamebook.books.model import Book, Move, Page, Range


class Bar(Struct, frozen=True):
    """Why a move cannot be chosen. `words` are the terms, gear or attributes at fault."""

    reason: Literal["range", "gear", "cost", "only", "no"]
    rule: str
    words: tuple[str, ...] = ()


class Options(Struct, frozen=True):
    legal: tuple[int, ...]
    barred: dict[int, Bar]
    comment_dropped: bool


def range_between(one: Page, other: Page) -> Range:
    """The range is extended only when both pages say so (duel-3)."""
    return "extended" if one.range == other.range == "extended" else "close"


def gear_lost_after(page: Page, lost: Collection[str]) -> tuple[str, ...]:
    """What a fighter lacks on arriving at a page: `lose` first, then `regain` (duel-8)."""
    return tuple(sorted({*lost, *page.lose}.difference(page.regain)))


def physical_bar(move: Move, at_range: Range, lost: Collection[str], attributes: Mapping[str, int]) -> Bar | None:
    if move.range != at_range:
        return Bar("range", "duel-3", (at_range,))
    if missing := tuple(gear for gear in move.needs if gear in lost):
        return Bar("gear", "duel-8", missing)
    if unpaid := tuple(name for name, cost in move.costs.items() if attributes.get(name, 0) < cost):
        return Bar("cost", "duel-23", unpaid)
    return None


def comment_bar(move: Move, page: Page) -> Bar | None:
    if page.only and not move.matches(page.only):
        return Bar("only", "duel-7", page.only)
    if forbidden := tuple(term for term in page.no if move.matches((term,))):
        return Bar("no", "duel-7", forbidden)
    return None


def options(book: Book, page: Page, at_range: Range, lost: Collection[str], attributes: Mapping[str, int]) -> Options:
    """The moves of a fighter who is on `page`. A comment that leaves none is dropped (duel-11)."""
    barred = {move.page: bar for move in book.moves if (bar := physical_bar(move, at_range, lost, attributes))}
    possible = [move for move in book.moves if move.page not in barred]
    by_comment = {move.page: bar for move in possible if (bar := comment_bar(move, page))}
    comment_dropped = len(by_comment) == len(possible)
    if not comment_dropped:
        barred |= by_comment
    return Options(tuple(move.page for move in possible if move.page not in barred), barred, comment_dropped)
