"""Terms and free words, brought to the one spelling in which they are compared."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.colours import COLOURS_BY_NAME
from tachiai.games.gamebook.content.books.gear import USUAL_GEAR
from tachiai.games.gamebook.content.books.model import Book, Boost, Condition, Effect, Move, Page
from tachiai.text import LANGUAGES, Message, Name, render
from tachiai.text.spelling import fold, whole_number

T = TypeVar("T")


@lru_cache(maxsize=4096)
def word(typed: str) -> str:
    folded = fold(typed)
    number = whole_number(folded)
    return folded if number is None else str(number)


def words(typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(word, typed)))


def by_word(table: Mapping[str, T]) -> dict[str, T]:
    return {word(key): value for key, value in table.items()}


def term(typed: str) -> str:
    """A word that may be a colour. Height depends on the colour, in whichever language it is typed (duel-13)."""
    plain = word(typed)
    return COLOURS_BY_NAME.get(plain, plain)


def with_plain_words(book: Book) -> Book:
    shown = by_word(book.words)
    book = replace(
        book,
        attributes=by_word(book.attributes),
        words={term(key): name for key, name in shown.items()} | shown,
        gear=words(book.gear),
        moves=tuple(map(plain_move, book.moves)),
    )
    vocabulary = Vocabulary(book)
    return replace(
        book,
        moves=tuple(map(vocabulary.with_plain_column, book.moves)),
        boosts={name: vocabulary.plain_boost(boost) for name, boost in by_word(book.boosts).items()},
        pages={number: vocabulary.plain_page(page) for number, page in book.pages.items()},
    )


def plain_move(move: Move) -> Move:
    return replace(
        move,
        category=term(move.category),
        colour=term(move.colour),
        tags=tuple(dict.fromkeys(map(term, move.tags))),
        needs=words(move.needs),
        costs=by_word(move.costs),
    )


class Vocabulary:
    """The words of a book's moves. A page may call each by the name under which players see it, such as 蹴り."""

    def __init__(self, book: Book) -> None:
        names = USUAL_GEAR | book.words
        kinds = (each for move in book.moves for each in move.kinds)
        self._terms = _by_name(kinds, names)
        needed = set(book.gear).union(book.attributes, *(move.needs for move in book.moves))
        spare = {word(each) for move in book.moves if move.without for each in move.without.needs}
        self._gear = _by_name(needed | (spare & book.words.keys()), names)
        self._usual = {key: str(name) for key, name in USUAL_GEAR.items() if name in needed and key not in needed}

    def with_plain_column(self, move: Move) -> Move:
        if (column := move.without) is None:
            return move
        return replace(move, without=replace(column, gear=self.carried(column.gear), needs=self.carried(column.needs)))

    def plain_boost(self, boost: Boost) -> Boost:
        return replace(boost, costs=self.points(boost.costs), on=self.terms(boost.on))

    def plain_page(self, page: Page) -> Page:
        bonus = page.bonus and replace(page.bonus, on=self.terms(page.bonus.on))
        critical = page.critical
        if critical:
            on = self.carried(self.terms(critical.on))
            critical = replace(critical, no=self.terms(critical.no), lose=self.gear(critical.lose), on=on)
        page = replace(page, only=self.terms(page.only), no=self.terms(page.no), bonus=bonus, critical=critical)
        effect, inflict = page.effect and self.plain_effect(page.effect), page.inflict and self._inflicted(page.inflict)
        page = replace(page, effect=effect, inflict=inflict, condition=page.condition and self._plain(page.condition))
        return replace(page, lose=self.gear(page.lose), regain=self.gear(page.regain), gain=self.points(page.gain))

    def plain_effect(self, effect: Effect) -> Effect:
        return replace(self._inflicted(effect), on=self.carried(self.terms(effect.on)), lose=self.carried(effect.lose))

    def _inflicted(self, effect: Effect) -> Effect:
        """The opponent's gear is left for their book to name: a spearman's 槍 does not mean any weapon."""
        on, only, no = map(self.terms, (effect.on, effect.only, effect.no))
        return replace(effect, name=effect.name and word(effect.name), on=on, only=only, no=no, lose=words(effect.lose))

    def _plain(self, asked: Condition) -> Condition:
        own = map(self.carried, (asked.has, asked.lacks))
        theirs = map(words, (asked.opponent_has, asked.opponent_lacks))
        return Condition(self.terms(asked.on), self.terms(asked.against), *own, *theirs)

    def carried(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        """As `gear`, and `weapon` is the 武器 of a sheet that says so, since a second column has it by default."""
        return tuple(dict.fromkeys(self._usual.get(each, each) for each in self.gear(typed)))

    def points(self, typed: Mapping[str, int]) -> dict[str, int]:
        return {self._gear.get(name, name): amount for name, amount in by_word(typed).items()}

    def terms(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._terms.get(each, each) for each in map(term, typed)))

    def gear(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._gear.get(each, each) for each in map(word, typed)))


def _by_name(used: Iterable[str], names: Mapping[str, Name]) -> dict[str, str]:
    """A name that is itself a word in use, or a number, or that two words share, stands for no other."""
    known, meanings = set(used), defaultdict(set)
    for each in known & names.keys():
        for language in LANGUAGES:
            meanings[word(render(names[each], language))].add(each)
    clear = {name: meant for name, meant in meanings.items() if len(meant) == 1 and name not in known}
    return {name: meant.pop() for name, meant in clear.items() if whole_number(name) is None}


def clashing_words(book: Book, plain: Book) -> list[Problem]:
    """Keys that are one word once folded, so that one value would be lost. `plain` is the book with plain words."""
    tables: dict[Path, Mapping[str, object]] = {
        ("attributes",): book.attributes,
        ("words",): book.words,
        ("boosts",): book.boosts,
        **{("moves", index, "costs"): move.costs for index, move in enumerate(book.moves)},
    }
    points: dict[Path, Mapping[str, int]] = {
        **{("boosts", name, "costs"): boost.costs for name, boost in book.boosts.items()},
        **{("pages", number, "gain"): page.gain for number, page in book.pages.items()},
    }
    vocabulary = Vocabulary(plain)
    clashes = [path for path, table in tables.items() if len(by_word(table)) < len(table)]
    clashes += [path for path, table in points.items() if len(vocabulary.points(table)) < len(table)]
    return [Problem(Message("Two keys here are the same word in two spellings."), path) for path in clashes]
