"""What a book's fighter carries, and what one book's words mean in another."""

from collections.abc import Mapping

from tachiai.games.gamebook.content.books.colours import USUAL_COLOURS
from tachiai.games.gamebook.content.books.model import Book, Terms
from tachiai.text import LANGUAGES, Name, render
from tachiai.text.spelling import fold

USUAL_GEAR: dict[str, Name] = {"weapon": "武器", "shield": "盾"}


def gear_of(book: Book) -> set[str]:
    """All that the fighter starts with. An attribute that is named as gear is a counted thing (duel-44)."""
    return gear_in_use(book).union(book.gear)


def gear_in_use(book: Book) -> set[str]:
    """What the moves need, in either column."""
    columns = [move.without for move in book.moves if move.without]
    return set().union(*(move.needs for move in book.moves), *(each.gear + each.needs for each in columns))


def things_named(book: Book) -> set[str]:
    """The gear, the attributes, and whatever a page loses."""
    return gear_of(book).union(book.attributes, *(page.lose for page in book.pages.values()))


def gear_called(book: Book, word: str) -> str | None:
    """The book's own word for gear that any book may name so, such as 盾 for a shield. None if it has none."""
    carried = things_named(book)
    if word in carried:
        return word
    return next(
        (gear for gear in sorted(carried) if word in _names(gear, book.words) or USUAL_GEAR.get(word) == gear), None
    )


def _names(gear: str, words: Mapping[str, Name]) -> set[str]:
    names = [table[gear] for table in (USUAL_GEAR, words) if gear in table]
    return {fold(render(name, language)) for name in names for language in LANGUAGES}


def terms_for(opponent: Book, book: Book, terms: Terms) -> Terms:
    """A book's terms for its opponent's moves. One that the opponent's book lacks goes by number (duel-39)."""
    return tuple(dict.fromkeys(each for term in terms for each in _meanings(opponent, book, term)))


def _meanings(opponent: Book, book: Book, term: str) -> list[str]:
    if term in USUAL_COLOURS or any(move.matches((term,)) for move in opponent.moves):
        return [term]
    kinds = {kind for move in opponent.moves for kind in move.kinds}
    if shown_so := [kind for kind in sorted(kinds) if term in _names(kind, opponent.words)]:
        return shown_so
    if gear := gear_called(opponent, term):
        return [gear]
    meant = {move.page for move in book.moves if move.matches((term,))}
    return [str(move.page) for move in opponent.moves if move.page in meant] or [term]
