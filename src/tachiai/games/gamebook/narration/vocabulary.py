"""The words in which a viewer reads of a fighter's effects. A book that is closed to them lends none (duel-1)."""

from tachiai.core.events import Viewer
from tachiai.games.gamebook.content.books.model import Book, Effect
from tachiai.games.gamebook.rules.closed_books import may_read
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.text import Message, Name, as_name


def words_for_effect(setup: Setup, seat: str, effect: Effect, by: str | None, viewer: Viewer) -> dict[str, Name]:
    """Its terms are words or move numbers of the fighter's own book, and its name is a word of the book that it is in.

    Where `by` does not say which that is, it is the first that has an effect of that name.
    """
    books = {each.seat: each.book for each in setup.fighters if may_read(each, viewer)}
    terms = (*effect.on, *effect.only, *effect.no)
    own = words_of(books[seat]) if seat in books else {}
    found = {term: own[term] for term in terms if term in own}
    sources = [by] if by else [each for each in (seat, *books) if each in books and _has(books[each], effect.name)]
    if effect.name and sources and sources[0] in books and effect.name in books[sources[0]].words:
        found[effect.name] = books[sources[0]].words[effect.name]
    return found


def words_of(book: Book) -> dict[str, Name]:
    """A book's words, with a name for each move number that a term may be."""
    names = {str(move.page): Message("{move} ({number})", move=move.name, number=move.page) for move in book.moves}
    return {number: as_name(name) for number, name in names.items()} | book.words


def _has(book: Book, name: str | None) -> bool:
    return any(each and each.name == name for page in book.pages.values() for each in (page.effect, page.inflict))
