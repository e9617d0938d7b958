"""One match between bots, through the public API."""

import random
from abc import ABC, abstractmethod

from tachiai import api
from tachiai.core.bots import bot_for
from tachiai.core.events import Data
from tachiai.core.protocol import Bot
from tachiai.core.registry import find_game
from tachiai.core.requests import Request
from tachiai.simulation.study import Job
from tachiai.simulation.tally import Tally

WITHHELD_ONE_IN = 3


class BotMatch(ABC):
    """Plays one match of a job, and adds it to a tally. A game's subclass counts what matters in that game."""

    most_orders = float("inf")

    def __init__(self, job: Job, number: int, tally: Tally) -> None:
        self.job, self.number, self.tally = job, number, tally
        self.is_trial = job.kind == "trial"
        self.orders_given = 0
        self._chance = random.Random(f"{job.stream} {number}")
        self._bots: dict[str, Bot] = {}
        self._withheld: dict[tuple[str, str], bool] = {}
        self.match = api.start(job.game, self.setup(), seed=self._chance.getrandbits(64))

    def play(self) -> None:
        match = self.match
        while match.result is None and self.orders_given < self.most_orders:
            # A seat can join in the middle of a match.
            for seat in match.seats:
                if request := match.request(seat):
                    match.submit(seat, self.order(seat, request))
                    self.orders_given += 1
        self.count(match.result)

    def bot_name(self, seat: str) -> str:
        return self.job.bots[self.match.seats.index(seat) % len(self.job.bots)]

    def bot(self, seat: str) -> Bot:
        if seat not in self._bots:
            self._bots[seat] = bot_for(find_game(self.job.game), self.bot_name(seat), self._chance.getrandbits(64))
        return self._bots[seat]

    def is_withheld(self, owner: str, option: str) -> bool:
        """In a trial, each option is taken away at random, independently of the others."""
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


class PlainBotMatch(BotMatch):
    """Counts what every game has: who won, and after how many orders."""

    # Nothing says that bots will ever end a match of an unknown game.
    most_orders = 10_000

    def count(self, result: Data | None) -> None:
        self.tally.note_match(result["winners"] if result else (), self.orders_given, at_limit=result is None)
