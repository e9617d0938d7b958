"""A fighter's health: a handicap and body points. A critical needs a heavy blow, so most such pairs never occur."""

from functools import cached_property

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.criticals import Handicap
from tachiai.games.gamebook.solver.fighter_tables import CRITICAL, HEAL, LOSS, Integers

Numbers = NDArray[np.int64]
FALLEN = -1


class Healths(Struct, frozen=True, dict=True):
    """One side's. They are numbered by handicap, and within that by body, from 1 up to that handicap's ceiling."""

    ceilings: Numbers
    heals: bool
    """Whether the fighter can come through an exchange with more body, or with a new handicap and no less."""
    handicaps: list[Handicap]
    worsening: Integers

    @property
    def count(self) -> int:
        return int(self.ceilings.sum())

    @property
    def occurring(self) -> list[int]:
        """The handicaps that play can lead to."""
        return [handicap for handicap, ceiling in enumerate(self.ceilings) if ceiling]

    @property
    def starts(self) -> Numbers:
        return np.cumsum(self.ceilings) - self.ceilings

    @cached_property
    def handicap(self) -> Numbers:
        return np.repeat(np.arange(len(self.ceilings)), self.ceilings)

    @cached_property
    def body(self) -> Numbers:
        return np.arange(self.count) - self.starts[self.handicap] + 1

    def with_handicap(self, handicap: int) -> slice:
        return slice(self.starts[handicap], self.starts[handicap] + self.ceilings[handicap])

    def after(self, wounds: Integers) -> Numbers:
        """[health, wound]: the next health, or FALLEN. Healing follows damage, and never helps the fallen (duel-12)."""
        left = self.body[:, None] - wounds[:, LOSS]
        handicap = self.worsening[self.handicap[:, None], wounds[:, CRITICAL]]
        body = np.minimum(left + wounds[:, HEAL], self.ceilings[handicap])
        return np.where(left > 0, self.starts[handicap] + body - 1, FALLEN)


def healths_of(body: int, wounds: Integers, handicaps: list[Handicap], worsening: Integers) -> Healths:
    """All that these wounds can lead to. With each goes every lower body, to which a correction may lead."""
    gains = wounds[:, HEAL] - wounds[:, LOSS]
    ceilings = np.zeros(len(handicaps), np.int64)
    ceilings[0] = body
    # A handicap only ever leads to later ones.
    for handicap, following in enumerate(worsening[: len(handicaps)]):
        borne = wounds[:, LOSS] < ceilings[handicap]
        if (gains[borne] > 0).any():
            ceilings[handicap], borne = body, wounds[:, LOSS] < body
        np.maximum.at(ceilings, following[wounds[borne, CRITICAL]], np.minimum(ceilings[handicap] + gains[borne], body))
    return Healths(ceilings, bool((gains >= np.where(wounds[:, CRITICAL] > 0, 0, 1)).any()), handicaps, worsening)
