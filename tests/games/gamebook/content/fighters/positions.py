"""The positions that two books can reach, and what a pair of moves does there."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from tachiai.games.gamebook.content.books.gear import gear_of
from tachiai.games.gamebook.content.books.model import Book, Effect, Move
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.rules.legality import gear_lost_after, options, range_between, second_column, under_effects
from tachiai.games.gamebook.rules.turning import Mover, final_pages, is_met


class Footing(NamedTuple):
    page: int
    lost: tuple[str, ...] = ()
    effects: frozenset[tuple[Effect, int]] = frozenset()
    """Each with the exchanges that it has left."""


class Arrival(NamedTuple):
    page: int
    effects: tuple[Effect, ...]


OPENING = (Footing(57), Footing(57))


class Pairing:
    """Seen by the first fighter.

    Attributes stay full, since spending them only takes moves away. What only makes a blow harder or softer is left
    out: boosts, criticals and the piling up of an effect.
    """

    def __init__(self, own: Book, theirs: Book):
        self.own, self.theirs = own, theirs
        self._arrivals, self._choices, self._footing = cache(self._arrivals), cache(self._choices), cache(self._footing)
        self.legal = cache(self.legal)
        self._moves = [{move.page: move for move in book.moves} for book in (own, theirs)]
        self._asks_about_gear = any(page.condition for book in (own, theirs) for page in book.pages.values())
        self.positions = self._reachable()

    def _reachable(self):
        """Where two moves lead does not depend on the pages, so each is tried once for the same gear and effects."""
        positions, seen, tried = [OPENING], {OPENING}, defaultdict(set)
        for position in positions:
            own_moves, replies = self.legal(position)
            carried = tuple((footing.lost, _a_turn_later(footing.effects)) for footing in position)
            for move in own_moves:
                for reply in set(replies) - tried[carried, move]:
                    if (reached := self.after(position, move, reply)) not in seen:
                        seen.add(reached)
                        positions.append(reached)
                tried[carried, move].update(replies)
        return positions

    def arrivals(self, position, move, reply):
        return self._arrivals(move, reply, *((position[0].lost, position[1].lost) if self._asks_about_gear else ()))

    def _arrivals(self, move, reply, own_lost=(), their_lost=()):
        own = Mover("a", self.own, self._moves[0][move], gear_of(self.own).difference(own_lost))
        theirs = Mover("b", self.theirs, self._moves[1][reply], gear_of(self.theirs).difference(their_lost))
        own_page, their_page = final_pages(own, theirs, [])
        return _arrival(own, own_page, theirs, their_page), _arrival(theirs, their_page, own, own_page)

    def pages(self, move, reply, position=OPENING):
        own, theirs = self.arrivals(position, move, reply)
        return own.page, theirs.page

    def options(self, position):
        own, theirs = position
        at_range = range_between(self.own.pages[own.page], self.theirs.pages[theirs.page])
        return [self._choices(side, footing, at_range) for side, footing in enumerate(position)]

    def _choices(self, side, footing, at_range):
        book = (self.own, self.theirs)[side]
        found = options(book, [book.pages[footing.page]], at_range, footing.lost, book.attributes)
        return under_effects(book, found, [effect for effect, _ in footing.effects]) if footing.effects else found

    def legal(self, position):
        return [choice.legal for choice in self.options(position)]

    def after(self, position, move, reply):
        own, theirs = self.arrivals(position, move, reply)
        return self._footing(0, own, *position[0][1:]), self._footing(1, theirs, *position[1][1:])

    def _footing(self, side, arrival, lost, effects):
        page = (self.own, self.theirs)[side].pages[arrival.page]
        effects = dict(_a_turn_later(effects)) | {effect: effect.lasts for effect in arrival.effects}
        return Footing(arrival.page, gear_lost_after(page, lost), frozenset(effects.items()))

    def dealt(self, position, move, reply, edition):
        page = self.pages(move, reply, position)[1]
        return damage(self.own, self.theirs, position, self._moves[0][move], page, edition)

    def taken(self, position, move, reply, edition):
        page = self.pages(move, reply, position)[0]
        return damage(self.theirs, self.own, position[::-1], self._moves[1][reply], page, edition)

    def recoil(self, position, move, reply):
        """What the first fighter's own blow costs."""
        hits = self.theirs.pages[self.pages(move, reply, position)[1]].score is not None
        return self._moves[0][move].recoil if hits else 0


@cache
def pairing(own: str, theirs: str) -> Pairing:
    return Pairing(bundled_book(own), bundled_book(theirs))


def editions_for(own: str, theirs: str) -> tuple[str, ...]:
    """Between fighters of one height, the editions play alike (duel-13, duel-14)."""
    return ("new",) if bundled_book(own).height == bundled_book(theirs).height else ("new", "old")


def move_of(book: Book, number: int) -> Move:
    return next(move for move in book.moves if move.page == number)


def _arrival(own, own_number, theirs, their_number):
    own_page, their_page = own.book.pages[own_number], theirs.book.pages[their_number]
    causes = (
        (own_page.effect, is_met(own_page, own, theirs), their_page.score),
        (their_page.inflict, is_met(their_page, theirs, own), own_page.score),
    )
    effects = (effect for effect, met, score in causes if effect and met and (score is not None or not effect.if_hit))
    return Arrival(own_number, tuple(effects))


def _a_turn_later(effects):
    return frozenset((effect, left - 1) for effect, left in effects if left > 1)


def damage(book, opponent, position, move, page, edition):
    score = opponent.pages[page].score
    if score is None:
        return 0
    striker, victim = position
    bonus, taller_by = book.pages[striker.page].bonus, book.height - opponent.height
    effects = [effect for effect, _ in striker.effects if effect.covers(move)]
    total = score + (second_column(move, striker.lost, book.attributes) or move).modifier
    total += sum(effect.modifier for effect in effects) + sum(effect.score for effect, _ in victim.effects)
    if bonus and (not bonus.on or move.matches(bonus.on)):
        total += bonus.amount
    if edition == "new" and taller_by > 0 and move.colour == "red":
        total += 1
    if edition == "old" and move.colour in ("red", "orange"):
        total += taller_by
    return max(0, total * 2 if move.double or any(effect.double for effect in effects) else total)
