"""The words typed into a critical's own fields, which are questioned as a comment's are."""

from collections.abc import Container, Iterator

from tachiai.games.gamebook.content.books.model import Book, Critical
from tachiai.games.gamebook.content.comments.names import Names, plain
from tachiai.games.gamebook.content.comments.reading import Question
from tachiai.games.gamebook.entry.prompts import Remark


def unknown_words(critical: Critical, typed: Container[str], sheet: Book) -> Iterator[Remark]:
    """`typed` has the keys of the fields that were changed."""
    names = Names(sheet)
    for key, words in (("no", critical.no), ("on", critical.on), ("lose", critical.lose)):
        field = f"critical/{key}"
        for word in words if field in typed else ():
            name = plain(word)
            terms = () if key == "lose" else names.terms_named(name)
            gear = () if key == "no" else names.gear_named(name)
            if word not in (*terms, *gear):
                yield Remark(field, Question(word, ", ".join(terms or gear) or names.closest(name)).message)
