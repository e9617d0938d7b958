"""One fighter's half of the transition tables. The rules give every entry, once for each case that differs."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from tachiai.core.events import Event
from tachiai.games.gamebook.content.books.model import range_of_move
from tachiai.games.gamebook.rules.clash import Holdings, Part, holdings_of
from tachiai.games.gamebook.rules.events import BlowLanded
from tachiai.games.gamebook.rules.exchange import fighter_after
from tachiai.games.gamebook.rules.legality import second_column
from tachiai.games.gamebook.rules.state import Fighter
from tachiai.games.gamebook.solver.book_pair import SEATS, BookPair, Stance
from tachiai.games.gamebook.solver.criticals import UNHURT, Criticals
from tachiai.games.gamebook.solver.meetings import Meetings

Integers = NDArray[np.int32]
NOWHERE = -1
BLOW, LOSS, HEAL, CRITICAL = range(4)
"""The parts of a wound: the opponent's blow, all the body that is lost, what is then healed, and a critical's index."""


class Traits(NamedTuple):
    """What of a stance bears on the next exchange."""

    burden: Stance
    """The part that outlasts it. The page does only if it `lasts` (duel-35)."""
    holdings: Holdings
    exposure: Hashable
    """All that decides what the fighter loses, on their own side."""
    strength: Hashable
    """All that decides what their blows deal."""


class Threat(NamedTuple):
    """Two fighters who stand for all those between whom each pair of orders wounds one of them alike."""

    striker: Fighter
    holdings: Holdings
    wounds: Integers


class FighterTables:
    """One fighter's legal orders, wounds and next stances. Stances and threats are numbered as they turn up."""

    def __init__(self, pairing: BookPair, side: int, meetings: Meetings) -> None:
        self.pairing, self.side, self.book, self.meetings = pairing, side, pairing.books[side], meetings
        self.criticals = Criticals(self.book)
        self.handicaps = self.criticals.handicaps()
        self.stances: list[Stance] = []
        self.traits: list[Traits] = []
        self.threats: list[Threat] = []
        self.blows_decide_stances = any(
            page.critical and number not in self.criticals.barring for number, page in self.book.pages.items()
        )
        self._numbers: dict[Stance, int] = {}
        self._threat_numbers: dict[Hashable, int] = {}
        self._legal: dict[int, NDArray[np.bool_]] = {}
        self._successors: dict[Hashable, Integers] = {}
        self._fleeting_page = next((number for number, page in self.book.pages.items() if page.lasts == 1), None)

    def number(self, stance: Stance) -> int:
        if stance not in self._numbers:
            self._numbers[stance] = len(self.stances)
            self.stances.append(stance)
            self.traits.append(self._traits(stance))
        return self._numbers[stance]

    def legal(self, number: int) -> NDArray[np.bool_]:
        """[handicap, order]."""
        if number not in self._legal:
            stance, orders = self.stances[number], self.meetings.orders[self.side]
            hurt = (replace(stance, criticals=stance.criticals + pages) for pages in self.handicaps.values())
            menus = (set(self.pairing.menu(self.side, each).every_intent) for each in hurt)
            self._legal[number] = np.array([[order in menu for order in orders] for menu in menus])
        return self._legal[number]

    def worsening(self) -> Integers:
        """[handicap, critical]: the next handicap. Where there is none, the blow has felled the fighter."""
        numbers = {handicap: number for number, handicap in enumerate(self.handicaps)}
        criticals = (UNHURT, *self.criticals.barring.values())
        return np.array([[numbers.get(own | more, numbers[own]) for more in criticals] for own in numbers], np.int32)

    def threat(self, number: int, opponent: "FighterTables", theirs: int) -> int:
        own, other = self.traits[number], opponent.traits[theirs]
        holdings = own.holdings + other.holdings if self.side == 0 else other.holdings + own.holdings
        if (key := (holdings, own.exposure, other.strength)) not in self._threat_numbers:
            self._threat_numbers[key] = len(self.threats)
            striker = opponent.stances[theirs].as_fighter(opponent.side, 1)
            self.threats.append(Threat(striker, holdings, self._wounds(self.stances[number], striker, holdings)))
        return self._threat_numbers[key]

    def bearing(self, threat: int) -> Hashable:
        """What of a threat decides the next stance. The size of a blow does only through a critical."""
        return threat if self.blows_decide_stances else self.threats[threat].holdings

    def successors(self, burden: Stance, threat: int) -> Integers:
        """For each cell, the number of the next stance."""
        if (key := (burden, self.bearing(threat))) not in self._successors:
            self._successors[key] = self._work_out_successors(burden, self.threats[threat])
        return self._successors[key]

    def _traits(self, own: Stance) -> Traits:
        page, points = self.book.pages[own.page], dict(own.attributes)
        burden = own if page.lasts > 1 or own.lingering else replace(own, page=self._fleeting_page or own.page)
        holdings = holdings_of(self.pairing.setup, {SEATS[self.side]: own.as_fighter(self.side, 1)})
        columns = tuple(move.page for move in self.book.moves if move.without and second_column(move, own.lost, points))
        exposure = tuple((each.effect, each.count) for each in own.effects if each.effect.score or each.effect.damage)
        strength = tuple(
            (each.effect, each.count) for each in own.effects if each.effect.modifier or each.effect.double
        )
        return Traits(burden, holdings, exposure, (page.bonus, columns, strength))

    def _after(self, own: Stance, striker: Fighter, part: Part, log: list[Event]) -> Fighter:
        before = {SEATS[self.side]: own.as_fighter(self.side, 1), SEATS[1 - self.side]: striker}
        return fighter_after(self.pairing.setup, before, part, log)

    def _wounds(self, own: Stance, striker: Fighter, holdings: Holdings) -> Integers:
        wounds = np.zeros((*self.meetings.shape, CRITICAL + 1), np.int32)
        indices = {page: index for index, page in enumerate(self.criticals.barring, 1)}
        known: dict[Hashable, tuple[int, int, int, int]] = {}
        for cell, clash in self.meetings.clashes(holdings).items():
            part = clash.parts[self.side]
            if (case := (part.hits, part.recoil, part.heal)) not in known:
                log: list[Event] = []
                after = self._after(own, striker, replace(part, costs=()), log)
                blow = sum(event.damage for event in log if isinstance(event, BlowLanded))
                critical = max((indices.get(page, 0) for page in after.criticals), default=0)
                known[case] = blow, after.damage_taken, part.heal, critical
            wounds[cell] = known[case]
        return wounds

    def _work_out_successors(self, burden: Stance, threat: Threat) -> Integers:
        points = dict(burden.attributes)
        successors = np.full(self.meetings.shape, NOWHERE, np.int32)
        known: dict[Hashable, int] = {}
        for cell, clash in self.meetings.clashes(threat.holdings).items():
            part = clash.parts[self.side]
            if range_of_move(part.move) == burden.range and all(points.get(name, 0) >= n for name, n in part.costs):
                blow = threat.wounds[cell][BLOW] if self.blows_decide_stances else None
                if (case := (part.costs, part.gains, part.facings, part.lose, part.onsets, blow)) not in known:
                    after = Stance.of(self._after(burden, threat.striker, part, []))
                    known[case] = self.number(self.criticals.split(after)[0])
                successors[cell] = known[case]
        return successors
