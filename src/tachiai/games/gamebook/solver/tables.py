"""Every position that two books can reach, and what each pair of moves does there, as arrays for compiled code."""

from collections import defaultdict

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tachiai.games.gamebook.rules.clash import clash_of
from tachiai.games.gamebook.solver.book_pair import BookPair, Position, Stance, TooLargeError
from tachiai.games.gamebook.solver.fighter_tables import NOWHERE, FighterTables, Integers, intent, meetings_of
from tachiai.text import Message

OPENING = 0
MOST_POSITIONS = 300_000
MOST_STANCES = 30_000
MOST_ROUTES = 20_000

Route = tuple[Stance, int, Stance, int]
"""What decides the next position: each fighter's burden, and the threat against it."""


class TransitionTables(Struct, frozen=True):
    """In position `p`, let the sides 0 and 1 play the moves with the indices `i` and `j` in their books. Then

        the next position is    after[route[p], i, j]
        side s loses            damage[s, threat[p, s], i, j]
        and, if still above 0,  heals heal[s, i, j], up to its maximum.

    Body points are no part of a position, and nor is the right to escape.
    """

    pairing: BookPair
    stances: tuple[list[Stance], list[Stance]]
    stance: Integers
    """[position, side]: an index into that side's `stances`."""
    legal: Integers
    """[position, side, k]: the indices of the legal moves, in the book's order, for k below `legal_count`."""
    legal_count: Integers
    route: Integers
    after: Integers
    threat: Integers
    damage: Integers
    heal: Integers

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
        meetings = meetings_of(pairing)
        self.pairing = pairing
        self.sides = (FighterTables(pairing, 0, meetings), FighterTables(pairing, 1, meetings))
        self.numbers: dict[tuple[int, int], int] = {}
        self.routes: dict[Route, int] = {}
        self.route_of: list[int] = []
        self.after: list[Integers] = []
        self.waiting: dict[Route, list[tuple[int, int]]] = defaultdict(list)

    def tables(self) -> TransitionTables:
        first, second = self.pairing.opening
        self.number(self.sides[0].number(first), self.sides[1].number(second))
        while self.waiting:
            route = next(iter(self.waiting))
            self.follow(route, self.waiting.pop(route))
            self.check_size()
        stance = np.array(list(self.numbers), np.int32)
        legal, legal_count = self.legal_moves(stance)
        return TransitionTables(
            pairing=self.pairing,
            stances=(self.sides[0].stances, self.sides[1].stances),
            stance=stance,
            legal=legal,
            legal_count=legal_count,
            route=np.array(self.route_of, np.int32),
            after=np.stack(self.after),
            threat=np.stack([self.threats(side, stance[:, 1 - side]) for side in (0, 1)], axis=1),
            damage=self.damage(),
            heal=np.stack([side.heal for side in self.sides]),
        )

    def number(self, first: int, second: int) -> int:
        if (number := self.numbers.get((first, second))) is not None:
            return number
        one, other = self.sides
        threats = one.deciding_threat(other.stances[second].page), other.deciding_threat(one.stances[first].page)
        route = (one.burdens[first], threats[0], other.burdens[second], threats[1])
        if route not in self.routes:
            self.routes[route] = len(self.after)
            self.after.append(np.full(one.shape, NOWHERE, np.int32))
        self.route_of.append(self.routes[route])
        self.waiting[route].append((first, second))
        return self.numbers.setdefault((first, second), len(self.numbers))

    def follow(self, route: Route, positions: list[tuple[int, int]]) -> None:
        one, other = self.sides
        moves = np.array([one.legal(first) for first, _ in positions], np.float32)
        replies = np.array([other.legal(second) for _, second in positions], np.float32)
        after = self.after[self.routes[route]]
        untried = (np.einsum("pi,pj->ij", moves, replies) > 0) & (after == NOWHERE)
        if not untried.any():
            return
        firsts, seconds = one.successors(*route[:2]), other.successors(*route[2:])
        for row, column in np.argwhere(untried & (firsts == NOWHERE)):
            # The rules word the refusal.
            intents = intent(0, one.book.moves[row].page), intent(1, other.book.moves[column].page)
            clash_of(self.pairing.setup, intents)
        width = len(other.stances)
        codes, inverse = np.unique(firsts[untried].astype(np.int64) * width + seconds[untried], return_inverse=True)
        after[untried] = np.array([self.number(*divmod(code, width)) for code in codes.tolist()])[inverse]

    def check_size(self) -> None:
        stances = max(len(side.stances) for side in self.sides)
        if len(self.numbers) > MOST_POSITIONS or stances > MOST_STANCES or len(self.routes) > MOST_ROUTES:
            raise TooLargeError(Message("These books have too many combinations of pages, gear and points to analyse."))

    def legal_moves(self, stance: Integers) -> tuple[Integers, Integers]:
        masks = [self.legal_masks(side, stance[:, side]) for side in (0, 1)]
        counts = np.stack([by_stance.sum(axis=1)[index] for by_stance, index in masks], axis=1).astype(np.int32)
        legal = np.zeros((len(stance), 2, counts.max()), np.int32)
        for side, (by_stance, index) in enumerate(masks):
            legal_first = np.argsort(~by_stance, axis=1, kind="stable")[:, : legal.shape[2]]
            legal[:, side, : legal_first.shape[1]] = legal_first[index]
        return legal, counts

    def legal_masks(self, side: int, numbers: Integers) -> tuple[NDArray[np.bool_], NDArray[np.intp]]:
        reached, index = np.unique(numbers, return_inverse=True)
        return np.array([self.sides[side].legal(number) for number in reached.tolist()]), index

    def threats(self, side: int, their_stances: Integers) -> Integers:
        by_stance = [self.sides[side].threats[stance.page] for stance in self.sides[1 - side].stances]
        return np.array(by_stance, np.int32)[their_stances]

    def damage(self) -> Integers:
        damage = np.zeros((2, max(len(side.damage) for side in self.sides), *self.sides[0].shape), np.int32)
        for side in self.sides:
            damage[side.side, : len(side.damage)] = side.damage
        return damage
