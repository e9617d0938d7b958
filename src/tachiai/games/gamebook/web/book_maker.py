"""Starting a book: from a description, from a bundled one, or with an empty matrix to type a printed one into."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from starlette.responses import Response

from tachiai.games.gamebook.content.books.model import Book, Page
from tachiai.games.gamebook.content.books.writer import book_as_file
from tachiai.games.gamebook.content.fighters import Style, bundled_book, derive_book
from tachiai.games.gamebook.content.fighters.style_reader import book_from_style
from tachiai.games.gamebook.content.fighters.traits import TRAITS
from tachiai.games.gamebook.content.standard_numbers import MOVE_NAMES
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, json_refusal
from tachiai.server.shelf.storage import add_item, file_named
from tachiai.store.shelves import Item
from tachiai.text import Language, Message, render
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)


class Start(Struct, frozen=True):
    style: dict[str, Any] | None = None
    bundled: str | None = None


@route("GET", "/make")
def maker_page(call: HttpCall) -> Response:
    return page(call, "gamebook/book_maker.html", traits=TRAITS, moves=MOVE_NAMES)


@route("POST", "/make", status=201, refuse=json_refusal)
def start_book(call: HttpCall, body: Start) -> Item:
    if body.style is not None:
        book = book_from_style(body.style).book
    else:
        book = bundled_book(body.bundled) if body.bundled else _outline(call.language)
    file = file_named(f"{render(book.name, call.language)}.csv", book_as_file(book, "csv", call.language))
    return add_item(call, file, book.name)


def _outline(language: Language) -> Book:
    """The standard numbers and names, without any figure that could be taken for one of the printed book's."""
    book = derive_book(Style(name=Message("My book").render(language), body=12, height=4))
    moves = tuple(replace(move, name=render(move.name, language), modifier=0, x=None) for move in book.moves)
    pages = {number: Page(render(each.title, language), each.range) for number, each in sorted(book.pages.items())}
    return replace(book, moves=moves, pages=pages, matrix={row: {} for row in book.matrix})
