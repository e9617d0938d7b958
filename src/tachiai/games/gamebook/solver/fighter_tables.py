"""One fighter's half of the transition tables. The rules give every entry, once for each case that differs."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.content.books.model import Bonus
from tachiai.games.gamebook.rules.clash import Clash, Part, clash_of
from tachiai.games.gamebook.rules.damage import blow_of
from tachiai.games.gamebook.rules.exchange import fighter_after
from tachiai.games.gamebook.rules.legality import physical_bar
from tachiai.games.gamebook.rules.state import Aim, Fighter, Intent
from tachiai.games.gamebook.solver.book_pair import SEATS, BookPair, Stance

Cell = tuple[int, int]
"""The first fighter's move and the second's, each as an index into its book's moves."""
Integers = NDArray[np.int32]
NOWHERE = -1


def meetings_of(pairing: BookPair) -> dict[Cell, Clash]:
    """What each pair of moves does. A cell that a book lacks, since play cannot reach it, is left out."""
    meetings = {}
    for (row, move), (column, reply) in product(*(enumerate(book.moves) for book in pairing.books)):
        if move.range == reply.range:
            try:
                meetings[row, column] = clash_of(pairing.setup, (intent(0, move.page), intent(1, reply.page)))
            except OrderError:
                continue
    return meetings


def intent(side: int, move: int) -> Intent:
    return Intent(SEATS[side], move, (Aim(SEATS[1 - side], move, is_target=True),))


class FighterTables:
    """One fighter's legal moves, damage and next stances. Stances are numbered as they turn up."""

    def __init__(self, pairing: BookPair, side: int, meetings: dict[Cell, Clash]) -> None:
        self.pairing, self.side, self.book = pairing, side, pairing.books[side]
        self.shape = (len(pairing.books[0].moves), len(pairing.books[1].moves))
        self.parts = {cell: meeting.parts[side] for cell, meeting in meetings.items()}
        self.stances: list[Stance] = []
        self.burdens: list[Stance] = []
        self._numbers: dict[Stance, int] = {}
        self._legal: dict[int, NDArray[np.bool_]] = {}
        self._successors: dict[tuple[Stance, int], Integers] = {}
        self._has_criticals = any(page.critical for page in self.book.pages.values())
        self.threats, self._strikers = self._threats()
        self.damage = np.stack([self._damage_by(striker) for striker in self._strikers])
        self.heal = np.zeros(self.shape, np.int32)
        for cell, part in self.parts.items():
            self.heal[cell] = part.heal

    def number(self, stance: Stance) -> int:
        if stance not in self._numbers:
            self._numbers[stance] = len(self.stances)
            self.stances.append(stance)
            self.burdens.append(self._burden(stance))
        return self._numbers[stance]

    def legal(self, number: int) -> NDArray[np.bool_]:
        if number not in self._legal:
            legal = self.pairing.menu(self.side, self.stances[number]).intents
            self._legal[number] = np.array([move.page in legal for move in self.book.moves])
        return self._legal[number]

    def _burden(self, own: Stance) -> Stance:
        """The part of a stance that outlasts the next exchange. Its page does only if it `lasts` (duel-35)."""
        page = own.page if self.book.pages[own.page].lasts > 1 or own.lingering else self._fleeting_page(own.page)
        return Stance(page, own.range, own.lost, own.attributes, own.criticals, own.lingering)

    def deciding_threat(self, their_page: int) -> int:
        """The size of a blow decides the next stance only through a critical."""
        return self.threats[their_page] if self._has_criticals else 0

    def successors(self, burden: Stance, threat: int) -> Integers:
        """For each cell, the number of the next stance."""
        if (burden, threat) not in self._successors:
            self._successors[burden, threat] = self._work_out_successors(burden, threat)
        return self._successors[burden, threat]

    def _work_out_successors(self, burden: Stance, threat: int) -> Integers:
        points = dict(burden.attributes)
        possible = [physical_bar(move, burden.range, burden.lost, points) is None for move in self.book.moves]
        own, striker = burden.as_fighter(self.side, 1), self._strikers[threat].as_fighter(1 - self.side, 1)
        before = {SEATS[self.side]: own, SEATS[1 - self.side]: striker}
        successors = np.full(self.shape, NOWHERE, np.int32)
        known: dict[object, int] = {}
        for cell, part in self.parts.items():
            if possible[cell[self.side]]:
                case = (part.costs, part.facings, self.damage[threat][cell] if _may_cripple(part) else None)
                if case not in known:
                    known[case] = self.number(Stance.of(fighter_after(self.pairing.setup, before, part, [])))
                successors[cell] = known[case]
        return successors

    def _fleeting_page(self, otherwise: int) -> int:
        return next((number for number, page in self.book.pages.items() if page.lasts == 1), otherwise)

    def _threats(self) -> tuple[dict[int, int], list[Stance]]:
        """The opponent's pages, numbered by their bonus (duel-9), and a stance for each of those numbers."""
        pages = self.pairing.books[1 - self.side].pages
        examples: dict[Bonus | None, int] = {page.bonus: number for number, page in pages.items()}
        threats = {number: list(examples).index(page.bonus) for number, page in pages.items()}
        return threats, [Stance(number, pages[number].range) for number in examples.values()]

    def _damage_by(self, striker: Stance) -> Integers:
        damage, fighter = np.zeros(self.shape, np.int32), striker.as_fighter(1 - self.side, 1)
        for cell, part in self.parts.items():
            for hit in part.hits:
                damage[cell] = blow_of(self.pairing.setup, hit, fighter, part.seat, Fighter(1, ()), 0).damage
        return damage


def _may_cripple(part: Part) -> bool:
    return bool(part.hits and part.hits[0].critical)
