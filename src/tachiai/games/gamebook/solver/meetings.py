"""What each pair of orders does, for each state of the gear that the pages ask about."""

from itertools import product

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.content.books.model import Book, range_of_move
from tachiai.games.gamebook.rules.clash import Clash, Holdings, clash_of
from tachiai.games.gamebook.rules.menus import choices_of
from tachiai.games.gamebook.rules.state import Aim, Intent
from tachiai.games.gamebook.solver.book_pair import SEATS, BookPair, TooLargeError
from tachiai.text import Message

Cell = tuple[int, int]
"""The first fighter's order and the second's, each as an index into `orders_of` its book."""
MOST_ORDERS = 200
MOST_CLASHES = 200_000


def orders_of(book: Book, side: int) -> list[Intent]:
    seat, opponent = SEATS[side], SEATS[1 - side]
    return [Intent(seat, move, (Aim(opponent, move, is_target=True),), boost) for move, boost in choices_of(book)]


class Meetings:
    def __init__(self, pairing: BookPair) -> None:
        self._setup = pairing.setup
        self.orders = (orders_of(pairing.books[0], 0), orders_of(pairing.books[1], 1))
        self.shape = (len(self.orders[0]), len(self.orders[1]))
        self._clashes: dict[Holdings, dict[Cell, Clash]] = {}

    def clashes(self, holdings: Holdings) -> dict[Cell, Clash]:
        """A cell that a book lacks, since play cannot reach it, is left out."""
        if holdings not in self._clashes:
            if max(self.shape) > MOST_ORDERS or (len(self._clashes) + 1) * self.shape[0] * self.shape[1] > MOST_CLASHES:
                raise TooLargeError(Message("These books have too many moves, boosts and conditions to analyse."))
            self._clashes[holdings] = found = {}
            for (row, order), (column, reply) in product(*map(enumerate, self.orders)):
                if range_of_move(order.move) == range_of_move(reply.move):
                    try:
                        found[row, column] = self.clash((row, column), holdings)
                    except OrderError:
                        continue
        return self._clashes[holdings]

    def clash(self, cell: Cell, holdings: Holdings) -> Clash:
        """Raises OrderError for a cell that a book lacks."""
        return clash_of(self._setup, (self.orders[0][cell[0]], self.orders[1][cell[1]]), holdings)
