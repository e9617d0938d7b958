"""What a comment may call a book's moves and gear, and the book's own words for them."""

import re
from collections.abc import Iterable

from msgspec import Struct

from tachiai.games.gamebook.content.books.colours import COLOURS_BY_NAME, USUAL_COLOURS
from tachiai.games.gamebook.content.books.gear import USUAL_GEAR, things_named
from tachiai.games.gamebook.content.books.model import Book, Terms
from tachiai.games.gamebook.content.comments.keywords import Kind, keywords
from tachiai.text import LANGUAGES, Name, render
from tachiai.text.spelling import closest, fold, whole_number


class Meaning(Struct, frozen=True):
    """One name can be both: a dagger is a move to throw and a thing to lose."""

    terms: Terms = ()
    gear: str | None = None


def plain(text: str) -> str:
    """Folded, without the marks that change no meaning."""
    text = re.sub(r"[ーｰ](?=\d)", "-", fold(text).replace("’", "'"))
    text = re.sub(r"[」』] ?[「『]|:", "、", text)
    text = re.sub(r"(?<=[^\W\d])[-_](?=[^\W\d])|[\"“”‘]|(?<![a-z])'|'(?![a-z])", " ", text)
    text = re.sub(r"(?<=[ -~])[()\[\]]|[()\[\]](?=[ -~])", " ", text)
    return " ".join(re.sub(r"[()\[\]「」『』【】《》〈〉]", "", text).split())


def spellings(name: Name) -> list[str]:
    return [plain(render(name, language)) for language in LANGUAGES]


class Names:
    def __init__(self, book: Book) -> None:
        self.book = book
        self._kinds = list(dict.fromkeys(word for move in book.moves for word in (move.category, *move.tags)))
        self._moves: dict[str, set[int]] = {}
        for move in book.moves:
            for term in (move.colour, move.category, str(move.page), *move.tags):
                self._moves.setdefault(term, set()).add(move.page)
        terms, gear = self._terms(), self._gear()
        self.meanings = {name: Meaning(terms.get(name, ()), gear.get(name)) for name in terms | gear if name}
        self._singular = list(self.meanings)
        for name in filter(str.isascii, self._singular):
            for plural in (f"{name}s", f"{name}es", f"{name.removesuffix('y')}ies"):
                self.meanings.setdefault(plural, self.meanings[name])

    def closest(self, typed: str) -> str | None:
        """The name that this is probably a slip for."""
        alike = sorted(self._singular, key=lambda name: -len(set(name) & set(typed)) / len(set(name) | set(typed)))
        return closest(typed, alike)

    def terms_named(self, name: str) -> Terms:
        if (number := whole_number(name)) is not None:
            return (str(number),) if self.moves((str(number),)) else ()
        return self.meanings.get(name, Meaning()).terms

    def gear_named(self, name: str) -> Terms:
        gear = self.meanings.get(name, Meaning()).gear
        return (gear,) if gear else ()

    def word_for(self, name: str) -> str:
        """The free word that the book shows by this name, or else the name itself."""
        return next((word for word, shown in self.book.words.items() if plain(name) in spellings(shown)), fold(name))

    def moves(self, terms: Terms) -> set[int]:
        return set().union(*(self._moves.get(term, ()) for term in terms))

    def terms_for(self, numbers: Iterable[int]) -> Terms:
        """The book's word for just these moves if it has one, or else their numbers."""
        wanted = set(numbers)
        word = next((kind for kind in self._kinds if self._moves[kind] == wanted), None)
        return (word,) if word else tuple(str(move.page) for move in self.book.moves if move.page in wanted)

    def _terms(self) -> dict[str, Terms]:
        """Each source of names overrules those before it, so the book's own words come last."""
        book = self.book
        by_name: dict[str, set[int]] = {}
        for move in book.moves:
            for name in spellings(move.name):
                by_name.setdefault(name, set()).add(move.page)
        found = {name: self.terms_for(self._described(name, numbers)) for name, numbers in by_name.items()}
        for kind in keywords().kinds:
            if terms := self._usual(kind, by_name):
                found |= dict.fromkeys(kind.names, terms)
        found |= {name: (colour,) for name, colour in COLOURS_BY_NAME.items()}
        own = [*USUAL_COLOURS, *(move.colour for move in book.moves), *self._kinds]
        found |= {name: (word,) for word in own if word in book.words for name in spellings(book.words[word])}
        return found | {plain(word): (word,) for word in own}

    def _described(self, name: str, numbers: set[int]) -> set[int]:
        """A move called "High thrust" is not the only thrust that is high."""
        alike = set.intersection(*(self.moves((word,)) for word in name.split() or [name]))
        return max(alike, numbers)

    def _usual(self, kind: Kind, by_name: dict[str, set[int]]) -> Terms:
        """By the book's words, or else by its moves' names, or else by the standard numbers (as in duel-39)."""
        called = {word: [plain(word), *spellings(self.book.words.get(word, word))] for word in self._kinds}
        words = tuple(word for word, names in called.items() if not set(names).isdisjoint(kind.names))
        if words:
            return words
        named = {number for name in kind.names for number in by_name.get(name, ())}
        return self.terms_for(named | self.moves(tuple(map(str, kind.moves))))

    def _gear(self) -> dict[str, str]:
        book = self.book
        own = sorted(things_named(book))
        found: dict[str, str] = {}
        for usual, names in keywords().gear.items():
            carried = [word for word in own if word in names]
            if carried or usual in USUAL_GEAR:
                found |= dict.fromkeys(names, usual if usual in carried or not carried else carried[0])
        found |= {name: word for word in own if word in book.words for name in spellings(book.words[word])}
        return found | {plain(word): word for word in own}
