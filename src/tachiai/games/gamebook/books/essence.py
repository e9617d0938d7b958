"""What of a book bears on play. Renaming or illustrating a book changes none of it."""

import hashlib

import msgspec
from msgspec.structs import replace

from tachiai.games.gamebook.books.model import Book


def essence(book: Book) -> Book:
    moves = tuple(replace(move, name="-", note="") for move in book.moves)
    pages = {number: replace(page, title="-", note="", picture=None) for number, page in book.pages.items()}
    return replace(book, name="-", about="", words={}, moves=moves, pages=pages)


def fingerprint(book: Book) -> str:
    data = msgspec.to_builtins(essence(book), str_keys=True)
    return hashlib.sha256(msgspec.json.encode(data, order="sorted")).hexdigest()[:32]
