"""The positions that two books can reach, and what a pair of moves does there."""

from functools import cache
from typing import NamedTuple

from tachiai.games.gamebook.content.books.model import Book, Move
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.rules.legality import gear_lost_after, options, range_between


class Footing(NamedTuple):
    page: int
    lost: tuple[str, ...] = ()


class Pairing:
    """Seen by the first fighter. Attributes stay full: spending them only takes moves away."""

    def __init__(self, own: Book, theirs: Book):
        self.own, self.theirs = own, theirs
        self.pages = cache(self._pages)
        self.legal = cache(self._legal)
        self.positions = [(Footing(57), Footing(57))]
        seen = set(self.positions)
        for position in self.positions:
            own_moves, their_moves = self.legal(position)
            reached = {self.after(position, move, reply) for move in own_moves for reply in their_moves}
            self.positions += sorted(reached - seen)
            seen |= reached

    def _pages(self, move, reply):
        own, theirs = self.own.matrix[reply][move], self.theirs.matrix[move][reply]
        return (
            redirected(self.own, own, self.theirs.pages[theirs].redirect),
            redirected(self.theirs, theirs, self.own.pages[own].redirect),
        )

    def options(self, position):
        own, theirs = position
        at_range = range_between(self.own.pages[own.page], self.theirs.pages[theirs.page])
        return [
            options(book, [book.pages[footing.page]], at_range, footing.lost, book.attributes)
            for book, footing in ((self.own, own), (self.theirs, theirs))
        ]

    def _legal(self, position):
        return [choice.legal for choice in self.options(position)]

    def after(self, position, move, reply):
        own, theirs = self.pages(move, reply)
        return footing_after(self.own, own, position[0]), footing_after(self.theirs, theirs, position[1])

    def dealt(self, position, move, reply, edition):
        score = self.theirs.pages[self.pages(move, reply)[1]].score
        return damage(self.own, self.theirs, position[0].page, move, score, edition)

    def taken(self, position, move, reply, edition):
        score = self.own.pages[self.pages(move, reply)[0]].score
        return damage(self.theirs, self.own, position[1].page, reply, score, edition)


@cache
def pairing(own: str, theirs: str) -> Pairing:
    return Pairing(bundled_book(own), bundled_book(theirs))


def move_of(book: Book, number: int) -> Move:
    return next(move for move in book.moves if move.page == number)


def footing_after(book, number, before):
    page = book.pages[number]
    return Footing(number, gear_lost_after(page, before.lost) if page.lose or page.regain else before.lost)


def redirected(book, number, redirect):
    if redirect is None:
        return number
    applies = number in redirect.from_pages if redirect.from_pages else book.pages[number].score is not None
    return redirect.to if applies else number


def damage(book, opponent, previous_page, number, score, edition):
    if score is None:
        return 0
    move, bonus, taller_by = move_of(book, number), book.pages[previous_page].bonus, book.height - opponent.height
    total = score + move.modifier
    if bonus and (not bonus.on or move.matches(bonus.on)):
        total += bonus.amount
    if edition == "new" and taller_by > 0 and move.colour == "red":
        total += 1
    if edition == "old" and move.colour in ("red", "orange"):
        total += taller_by
    return max(0, total)
