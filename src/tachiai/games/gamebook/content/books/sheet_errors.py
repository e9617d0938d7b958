"""The errors of a sheet's second columns, boosts and words."""

from collections.abc import Iterable, Iterator

from tachiai.core.errors import Problem
from tachiai.editor.grid import is_provisional
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.model import Book
from tachiai.text import Message
from tachiai.text.spelling import closest

LONGEST_SHOWN_WORD = 40
"""The name of an effect or a boost has to fit on a badge or a button."""


def sheet_errors(book: Book) -> list[Problem]:
    return [*_column_errors(book), *_boost_errors(book), *_provisional_keys(book)]


def unknown_attributes(book: Book, names: Iterable[str], at: Path) -> Iterator[Problem]:
    for name in (name for name in names if name not in book.attributes):
        if meant := closest(name, book.attributes):
            message = Message("The book has no attribute {name}; did you mean {meant}?", name=name, meant=meant)
        else:
            message = Message("The book has no attribute {name}. Add it to its attributes.", name=name)
        yield Problem(message, (*at, name))


def overlong_word(name: str, at: Path) -> Iterator[Problem]:
    if not name:
        yield Problem(Message("This cannot be empty."), at)
    elif len(name) > LONGEST_SHOWN_WORD:
        yield Problem(Message("This text is too long. The limit is {limit} characters.", limit=LONGEST_SHOWN_WORD), at)


def _column_errors(book: Book) -> Iterator[Problem]:
    for index, move in enumerate(book.moves):
        if move.without and not move.without.gear:
            message = Message("Name the gear without which this second column is used (duel-38).")
            yield Problem(message, ("moves", index, "without", "gear"))


def _boost_errors(book: Book) -> Iterator[Problem]:
    for name, boost in book.boosts.items():
        at = ("boosts", name)
        yield from overlong_word(name, at)
        yield from unknown_attributes(book, boost.costs, (*at, "costs"))
        if not any(boost.costs.values()):
            yield Problem(Message("A boost has to cost at least one point (duel-45)."), (*at, "costs"))
        if not (boost.modifier or boost.guard or boost.frees):
            message = Message("This boost does nothing. Give it a modifier or a guard, or let it free a barred move.")
            yield Problem(message, (*at, "modifier"))


def _provisional_keys(book: Book) -> Iterator[Problem]:
    """A draft that is downloaded, or edited as text, still has the editor's marks."""
    message = Message("The editor marked this row with ~~ because its word was blank or taken. Give it its own word.")
    for section, keys in (("words", book.words), ("boosts", book.boosts)):
        yield from (Problem(message, (section, key)) for key in keys if is_provisional(key))
