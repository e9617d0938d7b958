"""Terms and free words, brought to the one spelling in which they are compared."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.core.files import fold, whole_number
from tachiai.games.gamebook.books.model import Book, Move, Page
from tachiai.text import Message

T = TypeVar("T")


def word(typed: str) -> str:
    folded = fold(typed)
    number = whole_number(folded)
    return folded if number is None else str(number)


def words(typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(word, typed)))


def by_word(table: Mapping[str, T]) -> dict[str, T]:
    return {word(key): value for key, value in table.items()}


def with_plain_words(book: Book) -> Book:
    return replace(
        book,
        attributes=by_word(book.attributes),
        words=by_word(book.words),
        moves=tuple(map(plain_move, book.moves)),
        pages={number: plain_page(page) for number, page in book.pages.items()},
    )


def plain_move(move: Move) -> Move:
    return replace(
        move,
        category=word(move.category),
        colour=word(move.colour),
        tags=words(move.tags),
        needs=words(move.needs),
        costs=by_word(move.costs),
    )


def plain_page(page: Page) -> Page:
    bonus = page.bonus and replace(page.bonus, on=words(page.bonus.on))
    critical = page.critical and replace(page.critical, no=words(page.critical.no), lose=words(page.critical.lose))
    page = replace(page, only=words(page.only), no=words(page.no), lose=words(page.lose), regain=words(page.regain))
    return replace(page, bonus=bonus, critical=critical)


def clashing_words(book: Book) -> list[Problem]:
    """Keys that are one word once folded, so that one value would be lost."""
    tables: dict[tuple[str | int, ...], Mapping[str, object]] = {
        ("attributes",): book.attributes,
        ("words",): book.words,
        **{("moves", index, "costs"): move.costs for index, move in enumerate(book.moves)},
    }
    message = Message("Two keys here are the same word in two spellings.")
    return [Problem(message, path) for path, table in tables.items() if len(by_word(table)) < len(table)]
