"""A bot that can be told how long it may think."""

import math
import random
import time


class Searcher:
    """A bot with a time limit. Without one it does a fixed amount of work, so its choices depend on its seed alone."""

    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)
        self.seconds: float | None = None
        """For one order."""


class SearchTimer:
    def __init__(self, seconds: float | None) -> None:
        self._ends_at = math.inf if seconds is None else time.monotonic() + seconds

    @property
    def has_run_out(self) -> bool:
        return time.monotonic() >= self._ends_at
