"""What is known of a printed book before play: its sheet, and whatever earlier duels have read out."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.files import conform
from tachiai.games.gamebook.content.books.checks import errors_of_the_parts, unsure_ranges
from tachiai.games.gamebook.content.books.gear import gear_of
from tachiai.games.gamebook.content.books.labels import Relabelled
from tachiai.games.gamebook.content.books.model import (
    FORMAT,
    Book,
    Boost,
    Count,
    Move,
    Number,
    Numbers,
    Page,
    Points,
    Positive,
    Word,
    Words,
)
from tachiai.games.gamebook.content.books.reader import without_blanks
from tachiai.games.gamebook.content.books.words import with_plain_words
from tachiai.games.gamebook.content.fighters.standard import standard, with_a_shield
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE, standard_title
from tachiai.games.gamebook.rules.paper.typed_sheets import as_a_file_has_it, named_boosts
from tachiai.games.gamebook.rules.setup import Entrant
from tachiai.games.gamebook.rules.state import Duel
from tachiai.text import Name

Path = tuple[str, ...]


class PrintedSheet(Struct, frozen=True):
    name: Name
    body: Positive
    height: Count
    attacks: Positive = 1
    attributes: Points = {}
    moves: dict[Number, dict[str, Any] | bool] = {}
    """How the sheet differs from the standard one: the keys of a move that change, or false for a move it lacks."""
    lacks: Numbers = ()
    shield: bool = False
    """Whether the blocks and the protected attacks are made with one."""
    gear: Words = ()
    boosts: Annotated[dict[Word, Boost], Meta(max_length=8)] = {}


def blank_page(number: int) -> Page:
    """A page of which only the number is known."""
    usual = standard().pages.get(number)
    return Page(standard_title(number), usual.range if usual else "close")


def printed_book(data: object, path: Path) -> Book:
    """The known part of a printed book, from its sheet or from a partial book that an earlier duel exported."""
    is_partial_book = isinstance(data, Mapping) and "format" in data
    book = with_plain_words(
        conform(Relabelled(data).data, Book, path)
        if is_partial_book
        else _book_of(conform(as_a_file_has_it(data, path), PrintedSheet, path), path)
    )
    pages = {OPENING_PAGE: blank_page(OPENING_PAGE)} | book.pages
    book = replace(book, format=FORMAT, pages=pages, matrix=without_blanks(book.matrix))
    # Any gear may turn out to be lost on a page that has yet to be read out.
    if problems := [*errors_of_the_parts(book), *unsure_ranges(book, gear_of(book))]:
        raise ContentError([Problem(each.message, (*path, *each.path)) for each in problems], field=".".join(path))
    return book if is_partial_book else replace(book, boosts=named_boosts(book.boosts))


def _book_of(sheet: PrintedSheet, path: Path) -> Book:
    moves = {move.page: move for move in standard().moves}
    if sheet.shield:
        moves = {number: with_a_shield(move) for number, move in moves.items()}
    for number, changes in (sheet.moves | dict.fromkeys(sheet.lacks, False)).items():
        if changes is False:
            moves.pop(number, None)
        elif changes is not True:
            usual = msgspec.to_builtins(moves[number]) if number in moves else {}
            moves[number] = conform(usual | changes | {"page": number}, Move, (*path, "moves", number))
    return Book(
        format=FORMAT,
        name=sheet.name,
        body=sheet.body,
        height=sheet.height,
        attacks=sheet.attacks,
        attributes=sheet.attributes,
        gear=sheet.gear,
        boosts=sheet.boosts,
        words=standard().words,
        moves=tuple(move if move.x in moves else replace(move, x=None) for move in moves.values()),
        pages={},
        matrix={},
    )


def as_read_out(entrant: Entrant, duel: Duel) -> Entrant:
    """The entrant with all that the duel has entered of its printed book, and with whoever holds that now."""
    known = duel.paper and duel.paper.transcripts.get(entrant.seat)
    if not known:
        return entrant
    book = replace(entrant.book, matrix=known.matrix, pages=known.pages)
    return replace(entrant, book=book, holder=known.holder or entrant.holder)
