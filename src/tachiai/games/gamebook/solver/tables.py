"""Every position that two books can reach, and what each pair of orders does there, as arrays for compiled code."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tachiai.games.gamebook.rules.state import Intent
from tachiai.games.gamebook.solver.book_pair import BookPair, Position, Stance, TooLargeError
from tachiai.games.gamebook.solver.criticals import Handicap
from tachiai.games.gamebook.solver.fighter_tables import NOWHERE, FighterTables, Integers
from tachiai.games.gamebook.solver.meetings import Meetings
from tachiai.text import Message

OPENING = 0
MOST_POSITIONS = 300_000
MOST_STANCES = 30_000
MOST_CELLS = 20_000_000
"""Of all the routes and threats together."""


class TransitionTables(Struct, frozen=True):
    """In position `p`, let the sides 0 and 1 give the orders with the indices `i` and `j`. Then

        the next position is    after[route[p], i, j]
        side s takes            wounds[s, threat[p, s], i, j]: it loses LOSS and, if still above 0, heals HEAL
        and its handicap h is   worsening[s, h, CRITICAL of that wound].

    Body points and handicaps are no part of a position, and nor is the right to escape.
    """

    pairing: BookPair
    orders: tuple[list[Intent], list[Intent]]
    handicaps: tuple[list[Handicap], list[Handicap]]
    stances: tuple[list[Stance], list[Stance]]
    stance: Integers
    """[position, side]: an index into that side's `stances`."""
    menu: Integers
    """[position, side]: add that side's handicap to this, for its row of `legal` and `legal_count`."""
    legal: Integers
    """[row, k]: the indices of the legal orders, in their order, for k below `legal_count`."""
    legal_count: Integers
    route: Integers
    after: Integers
    threat: Integers
    wounds: Integers
    worsening: Integers

    def __len__(self) -> int:
        return len(self.route)

    def position(self, number: int) -> Position:
        return self.stances[0][self.stance[number, 0]], self.stances[1][self.stance[number, 1]]


def tabulate(pairing: BookPair) -> TransitionTables:
    """Raises TooLargeError, or OrderError if play can reach a cell that a book lacks."""
    return _Search(pairing).tables()


class _Search:
    """Breadth first. Positions on one route lead to the same places, so they are followed together."""

    def __init__(self, pairing: BookPair) -> None:
        self.pairing, self.meetings = pairing, Meetings(pairing)
        self.sides = (FighterTables(pairing, 0, self.meetings), FighterTables(pairing, 1, self.meetings))
        self.numbers: dict[tuple[int, int], int] = {}
        self.routes: dict[Hashable, int] = {}
        self.route_of: list[int] = []
        self.threats: list[tuple[int, int]] = []
        self.after: list[Integers] = []
        self.waiting: dict[int, list[tuple[int, int]]] = defaultdict(list)

    def tables(self) -> TransitionTables:
        first, second = self.pairing.opening
        one, other = self.sides
        self.number(one.number(first), other.number(second))
        while self.waiting:
            route = next(iter(self.waiting))
            self.follow(self.after[route], self.waiting.pop(route))
            self.check_size()
        stance = np.array(list(self.numbers), np.int32)
        menu, legal, legal_count = self.menus(stance)
        return TransitionTables(
            pairing=self.pairing,
            orders=self.meetings.orders,
            handicaps=(list(one.handicaps), list(other.handicaps)),
            stances=(one.stances, other.stances),
            stance=stance,
            menu=menu,
            legal=legal,
            legal_count=legal_count,
            route=np.array(self.route_of, np.int32),
            after=np.stack(self.after),
            threat=np.array(self.threats, np.int32),
            wounds=_padded([np.stack([threat.wounds for threat in side.threats]) for side in self.sides]),
            worsening=_padded([side.worsening() for side in self.sides]),
        )

    def number(self, first: int, second: int) -> int:
        if (number := self.numbers.get((first, second))) is not None:
            return number
        one, other = self.sides
        threats = one.threat(first, other, second), other.threat(second, one, first)
        burdens = one.traits[first].burden, other.traits[second].burden
        route = self.routes.setdefault((burdens, one.bearing(threats[0]), other.bearing(threats[1])), len(self.routes))
        if route == len(self.after):
            self.after.append(np.full(self.meetings.shape, NOWHERE, np.int32))
        self.route_of.append(route)
        self.threats.append(threats)
        self.waiting[route].append((first, second))
        return self.numbers.setdefault((first, second), len(self.numbers))

    def follow(self, after: Integers, positions: list[tuple[int, int]]) -> None:
        one, other = self.sides
        # With a handicap, a comment may be dropped (duel-11), so that other orders become legal.
        orders = np.array([one.legal(first) for first, _ in positions]).any(axis=1).astype(np.float32)
        replies = np.array([other.legal(second) for _, second in positions]).any(axis=1).astype(np.float32)
        untried = (np.einsum("pi,pj->ij", orders, replies) > 0) & (after == NOWHERE)
        if not untried.any():
            return
        (first, second), threats = positions[0], self.threats[self.numbers[positions[0]]]
        firsts = one.successors(one.traits[first].burden, threats[0])
        seconds = other.successors(other.traits[second].burden, threats[1])
        for row, column in np.argwhere(untried & (firsts == NOWHERE)).tolist():
            # The rules word the refusal.
            self.meetings.clash((row, column), one.threats[threats[0]].holdings)
        width = len(other.stances)
        codes, inverse = np.unique(firsts[untried].astype(np.int64) * width + seconds[untried], return_inverse=True)
        after[untried] = np.array([self.number(*divmod(code, width)) for code in codes.tolist()])[inverse]

    def check_size(self) -> None:
        stances = max(len(side.stances) for side in self.sides)
        cells = self.after[0].size * (len(self.after) + 4 * sum(len(side.threats) for side in self.sides))
        if len(self.numbers) > MOST_POSITIONS or stances > MOST_STANCES or cells > MOST_CELLS:
            raise TooLargeError(Message("These books have too many combinations of pages, gear and points to analyse."))

    def menus(self, stance: Integers) -> tuple[Integers, Integers, Integers]:
        """Stances that have the same legal orders under every handicap share their rows."""
        menu = np.zeros_like(stance)
        rows: list[NDArray[np.intp]] = []
        for side in self.sides:
            reached, index = np.unique(stance[:, side.side], return_inverse=True)
            masks, same = np.unique([side.legal(number) for number in reached.tolist()], axis=0, return_inverse=True)
            menu[:, side.side] = len(rows) + same.ravel()[index] * len(side.handicaps)
            rows += [np.flatnonzero(mask) for mask in masks.reshape(-1, masks.shape[2])]
        return menu, _padded(rows), np.array([len(row) for row in rows], np.int32)


def _padded(arrays: Sequence[NDArray[np.integer]]) -> Integers:
    """Stacked, with zeros where one is smaller than another."""
    stack = np.zeros((len(arrays), *np.max([each.shape for each in arrays], axis=0)), np.int32)
    for index, each in enumerate(arrays):
        stack[index][tuple(map(slice, each.shape))] = each
    return stack
