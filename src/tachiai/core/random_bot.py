"""A bot that picks any of the listed choices, so it can play any game that lists them."""

import random

from tachiai.core.events import Data
from tachiai.core.requests import Request


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        return self.chance.choice(request.choices or [])
