"""Naming a set of a book's moves in few words, by that book's own kinds of move."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from tachiai.games.gamebook.content.books.colours import USUAL_COLOURS
from tachiai.games.gamebook.content.books.model import Book, Move, Range
from tachiai.games.gamebook.narration.move_names import full_name
from tachiai.games.gamebook.narration.words import word
from tachiai.games.gamebook.web.hints.replies import Replies, are_among, replies_of
from tachiai.text import Message, Name, as_name

QUALITIES = (*USUAL_COLOURS, "high", "low")
"""Words that cannot stand alone, as "thrust" can."""


class Kind(Struct, frozen=True):
    """All the moves at one range that match each of the `terms`."""

    terms: tuple[str, ...]
    moves: Replies
    name: Name


class Naming(Struct, frozen=True):
    kinds: tuple[Kind, ...]
    unnamed: int = 0
    """How many more moves there are, for which there was no room."""
    is_all_but: bool = False
    """Whether it means every move but those of the `kinds`."""


class Kinds:
    def __init__(self, book: Book, at_range: Range) -> None:
        moves = [move for move in book.moves if move.range == at_range]
        self.moves = replies_of(move.page for move in moves)
        # Of two that say as much, the earlier is taken.
        self._kinds = [*_single_moves(book, moves), *_groups(book, moves)]
        self.naming = lru_cache(256)(self._naming)

    def _naming(self, true_of: Replies, false_of: Replies, asked: Replies, most: int) -> Naming:
        """Names those of the `asked` moves of which a claim is true. A kind must be true of its other moves too."""
        plain = self._cover(true_of, asked, most)
        if are_among(asked, true_of | false_of):
            rest = self._cover(false_of, asked, most)
            if not rest.unnamed and (plain.unnamed or len(rest.kinds) + 1 < len(plain.kinds) or not rest.kinds):
                return Naming(rest.kinds, is_all_but=True)
        return plain

    def _cover(self, true_of: Replies, asked: Replies, most: int) -> Naming:
        fitting = [kind for kind in self._kinds if are_among(kind.moves, true_of)]
        left, named = true_of & asked, list[Kind]()
        while left:
            sizes = [(kind.moves & left).bit_count() for kind in fitting]
            best = fitting[sizes.index(max(sizes))]
            # One last name is no longer than "and 2 more".
            if len(named) >= most and not are_among(left, best.moves):
                break
            named.append(best)
            left &= ~best.moves
        return Naming(tuple(named), left.bit_count())


def _groups(book: Book, moves: Sequence[Move]) -> Iterator[Kind]:
    categories = [(move.category,) for move in moves]
    tagged = [(move.category, tag) for move in moves for tag in move.tags]
    tags, colours = [(tag,) for move in moves for tag in move.tags], [(move.colour,) for move in moves]
    for terms in dict.fromkeys([*categories, *tagged, *tags, *colours]):
        members = replies_of(move.page for move in moves if all(move.matches((term,)) for term in terms))
        if members.bit_count() > 1:
            yield Kind(terms, members, as_name(_name_of(terms, book)))


def _name_of(terms: tuple[str, ...], book: Book) -> object:
    names = [word(term, book.words) for term in terms]
    if len(names) > 1:
        return _with_detail(*names)
    return Message("{quality} moves", quality=names[0]) if terms[0] in QUALITIES else names[0]


def _single_moves(book: Book, moves: Sequence[Move]) -> Iterator[Kind]:
    for move in moves:
        name: object = full_name(move, moves, book.words)
        if sum((other.category, other.name) == (move.category, move.name) for other in moves) > 1:
            name = _with_detail(move.name, move.page)
        yield Kind((str(move.page),), replies_of([move.page]), as_name(name))


def _with_detail(kind: object, detail: object) -> Message:
    return Message("{kind} ({detail})", kind=kind, detail=detail)
