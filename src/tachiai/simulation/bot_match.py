"""One match between bots, through the public API."""

import random
from abc import ABC, abstractmethod

from tachiai import api
from tachiai.core.bots import bot_named
from tachiai.core.events import Data
from tachiai.core.protocol import Bot
from tachiai.core.requests import Request
from tachiai.simulation.study import Job
from tachiai.simulation.tally import Tally

WITHHELD_ONE_IN = 3


class Bout(ABC):
    """Each game counts in its own way."""

    most_orders = float("inf")

    def __init__(self, job: Job, number: int, tally: Tally) -> None:
        self.job, self.number, self.tally = job, number, tally
        self.is_trial = job.kind == "trial"
        self._chance = random.Random(f"{job.stream} {number}")
        self._bots: dict[str, Bot] = {}
        self._withheld: dict[tuple[str, str], bool] = {}
        self.match = api.start(job.game, self.setup(), seed=self._chance.getrandbits(64))

    def play(self) -> None:
        match, orders = self.match, 0
        while match.result is None and orders < self.most_orders:
            # A seat can join in the middle of a match.
            for seat in match.seats:
                if request := match.request(seat):
                    match.submit(seat, self.order(seat, request))
                    orders += 1
        self.count(match.result)

    def bot_name(self, seat: str) -> str:
        return self.job.bot_at(self.match.seats.index(seat))

    def bot(self, seat: str) -> Bot:
        if seat not in self._bots:
            self._bots[seat] = bot_named(self.job.game, self.bot_name(seat), self._chance.getrandbits(64))
        return self._bots[seat]

    def is_withheld(self, owner: str, option: str) -> bool:
        """A trial takes each option away by lot, whatever happens to the others."""
        if self.is_trial and (owner, option) not in self._withheld:
            lot = random.Random(repr((self.job.stream, self.number, owner, option)))
            self._withheld[owner, option] = lot.randrange(WITHHELD_ONE_IN) == 0
        return self.is_trial and self._withheld[owner, option]

    def setup(self) -> Data:
        return self.job.matchup.setup

    def order(self, seat: str, request: Request) -> Data:
        return self.bot(seat).choose(self.match.view(seat), request)

    @abstractmethod
    def count(self, result: Data | None) -> None:
        """Add the match to the tally. It has no result if it was given up after `most_orders`."""
