"""A move's name in a sentence, where no heading of the sheet stands over it."""

from collections.abc import Iterable

from tachiai.core.events import Viewer
from tachiai.games.gamebook.content.books.model import Move
from tachiai.games.gamebook.narration.words import Words, word
from tachiai.games.gamebook.rules.closed_books import may_read, move_name
from tachiai.games.gamebook.rules.setup import Entrant
from tachiai.text import Message, Name, as_name


def full_name(move: Move, sheet: Iterable[Move], words: Words) -> Name:
    """Printed sheets call several moves just "High", so those get their kind: "High thrust"."""
    kinds = {other.category for other in sheet if other.name == move.name and other.range == move.range}
    if len(kinds) < 2:
        return move.name
    return as_name(Message("move::{name} {kind}", name=move.name, kind=word(move.category, words)))


def full_name_for(entrant: Entrant, number: int, viewer: Viewer) -> Name:
    """Whoever may not read the book gets the standard name."""
    book = entrant.book
    move = next((move for move in book.moves if move.page == number), None)
    if move and may_read(entrant, viewer):
        return full_name(move, book.moves, book.words)
    return move_name(entrant, number, viewer)
