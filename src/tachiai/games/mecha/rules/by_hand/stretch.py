"""Play from one question to the next, which stands only as far as the master has seen its rows (base-15).

Play goes on past a row that the master has yet to see, with the referee's own answers, to fill the rest of the sheet.
Then it is taken back to a stop. With the referee's dice that is the start of the first phase with a row, so that a
sheet is applied whole or not at all. Real dice cannot be taken back, so with them it is as late as it can be.
"""

from collections import Counter, deque
from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tachiai.core.dice import DiceState, Rolled, kind_of_purpose
from tachiai.core.step import Step
from tachiai.games.mecha.rules.by_hand.sheet import Played, Row, Sheet, Standing
from tachiai.games.mecha.rules.dice import outcomes
from tachiai.games.mecha.rules.orders import Order
from tachiai.games.mecha.rules.state import Battle

ID_LENGTH = 8
ASSUMED_TO_FAIL = ("evade", "block", "parry", "brace")
"""Before real dice are thrown, each test is taken to go the way that brings more rows. Any other is taken to pass."""


class Point(NamedTuple):
    """How far play has come."""

    events: int
    dice: DiceState | None
    rows: int
    rolls: int


class Stop(NamedTuple):
    battle: Battle
    point: Point
    played: Played | None


class Stretch:
    def __init__(self, step: Step, battle: Battle, last: Sheet | None, applies: bool) -> None:
        """The `last` sheet has the master's entries. Unless it `applies`, it is only worked out again."""
        self.step, self.last, self.applies = step, last, applies
        self.has_real_dice = step.dice is not None and step.dice.real
        self.halted = False
        self.stand_ins = 0
        """How many real dice have been assumed, and not thrown."""
        self._first, self._played = battle, last.played if last else None
        self._settled = {row.key: row for row in self._played.rows} if self._played else {}
        self._seen = {row.key: row for row in last.rows} if last else {}
        self._kept: set[str] = set()
        self._keys = Counter[str]()
        self._rows: list[Row] = []
        self._rolls: list[int] = []
        self._replayed = deque(self._played.rolls if self._played else ())
        self._last_throw = len(self._replayed)
        """How many rolls there had been when a player last threw."""
        self._start = self._row_start = self._here()
        self._phase = Stop(battle, self._start, None)
        self._stop: Stop | None = None

    def begin_phase(self, battle: Battle) -> None:
        self._phase = Stop(battle, self._here(), None)

    def insist(self) -> None:
        """Have the master asked about this phase even if it has no row, since whether it has one is a secret."""
        if not self._replayed:
            self._row_start = self._here()
            self._pass(is_seen=self.applies and not self._last_throw)

    def roll(self, dice: str, purpose: str, is_secret: bool, throw: Callable[[], int]) -> int:
        is_thrown = not self._rolls_ahead(is_secret)
        if is_thrown and self.halted:
            self.stand_ins += 1
            return (max if kind_of_purpose(purpose) in ASSUMED_TO_FAIL else min)(outcomes(dice))
        self._rolls.append(self._replayed.popleft() if self._replayed else throw())
        if is_thrown:
            self._last_throw = max(self._last_throw, len(self._rolls))
        return self._rolls[-1]

    def open(self, row: Row, is_secret: bool = False) -> Row:
        """Come to a row, before its dice are rolled. It gets the entry that was made for these very facts."""
        self._keys[row.key] += 1
        key = row.key if self._keys[row.key] == 1 else f"{row.key}+{self._keys[row.key]}"
        if key in self._settled:
            return self._settled[key]
        seen, self._row_start = self._seen.get(key), self._here()
        if seen and seen.asks_the_same_as(row):
            self._kept.add(key)
            is_the_same = self._rolls_ahead(is_secret) or seen.need == row.need
            row = replace(row, key=key, entry=seen.entry, mark=None if is_the_same else "changed")
        else:
            row = replace(row, key=key, mark="changed" if seen else "new")
        self._pass(is_seen=self.applies and row.mark is None)
        return row

    def close(self, row: Row, is_secret: bool) -> None:
        """Finish a row. The master sees it again if the answer that was shown has changed, as by a set roll."""
        seen = self._seen[row.key] if row.key in self._kept else None
        if seen and self._rolls_ahead(is_secret) and (row.need, row.ours) != (seen.need, seen.ours):
            row = replace(row, mark="changed")
            self._pass(is_seen=False)
        self._rows.append(row)

    def finish(self, battle: Battle, answers: Order | None) -> Battle:
        """The `battle` that play has come to or, if the master must be asked first, the one at the stop."""
        stop = self._stop
        if not (self.halted and stop):
            return battle
        del self.step.events[stop.point.events :]
        self.step.dice = stop.point.dice
        rows = tuple(row if self.last else replace(row, mark=None) for row in self._rows[stop.point.rows :])
        ahead = (battle.machines[each.id] for each in stop.battle.active())
        sheet = Sheet(
            id=_digest(rows, stop.battle),
            rows=rows,
            dropped=tuple(row for key, row in self._seen.items() if row.entry and key not in self._kept),
            standings={each.id: Standing(each.hex, each.facing, each.altitude) for each in ahead},
            answers=answers if stop.battle is self._first else None,
            played=stop.played,
        )
        return replace(stop.battle, asked=(), sheet=sheet)

    def drop_repeats(self) -> None:
        """Take out the events of the part that was played before, which the log has already."""
        if self._played:
            del self.step.events[self._start.events : self._start.events + self._played.events]

    def _rolls_ahead(self, is_secret: bool) -> bool:
        """Whether a roll is the referee's, and so can be on the sheet."""
        return is_secret or not self.has_real_dice

    def _here(self) -> Point:
        return Point(len(self.step.events), self.step.dice, len(self._rows), len(self._rolls))

    def _pass(self, is_seen: bool) -> None:
        if self.halted:
            return
        if self.has_real_dice:
            self._stop = None if is_seen else self._latest_stop()
        else:
            self._stop = self._stop or self._phase
        self.halted = not is_seen

    def _latest_stop(self) -> Stop:
        start, end = self._phase.point, self._row_start
        if self._last_throw <= start.rolls:
            return self._phase
        events = sum(not isinstance(event, Rolled) for event in self.step.events[start.events : end.events])
        played = Played(tuple(self._rolls[start.rolls : end.rolls]), events, tuple(self._rows[start.rows :]))
        return Stop(self._phase.battle, end, played)


def _digest(rows: tuple[Row, ...], battle: Battle) -> str:
    """What the master is asked and told. Marks are left out, as they depend on the sheet before."""
    content = (battle.turn, battle.phase, [replace(row, mark=None) for row in rows])
    return sha256(msgspec.json.encode(content, order="sorted")).hexdigest()[:ID_LENGTH]
