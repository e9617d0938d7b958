"""The `random` bot. It escapes only when it must, so that a duel against it is fought to its end."""

import random

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.gamebook.rules.menus import ESCAPE
from tachiai.games.gamebook.rules.paper.entries import needs_a_reader


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        if request.kind != "move":
            raise needs_a_reader()
        return self.chance.choice([order for order in request.choices or [] if order != ESCAPE] or [ESCAPE])
