"""Counting what each client uses, in bounded memory."""

import threading
import time
from collections.abc import Callable

from cachetools import LRUCache

from tachiai.server.errors import TooManyError
from tachiai.text import Message

OWNER = "local"
"""A client on the server's own computer that cannot be a proxy. No limit on one client applies."""
CLIENTS_REMEMBERED = 20_000
RETRY_SECONDS = 10


class RateLimit:
    """A token bucket for each client: the whole allowance may go at once, and comes back evenly over `seconds`."""

    def __init__(self, most: int, seconds: float, reason: Message, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = most
        self._seconds = seconds
        self._reason = reason
        self._clock = clock
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(CLIENTS_REMEMBERED)
        """By client, what was left and when."""
        self._lock = threading.Lock()

    def spend(self, client: str) -> None:
        if not self._most or client == OWNER:
            return
        with self._lock:
            now = self._clock()
            left, then = self._buckets.get(client, (self._most, now))
            left = min(left + (now - then) * self._most / self._seconds, self._most)
            self._buckets[client] = (left - 1 if left >= 1 else left, now)
        if left < 1:
            raise TooManyError(self._reason, (1 - left) * self._seconds / self._most)


class ConcurrencyLimit:
    """What clients hold at one time, such as sockets. Only the event loop uses it."""

    def __init__(self, most_each: int, most_in_all: int, reason: Message) -> None:
        self._most_each = most_each
        self._most_in_all = most_in_all
        self._reason = reason
        self._held: dict[str, int] = {}
        self._total = 0

    def take(self, client: str, amount: int = 1) -> None:
        held = self._held.get(client, 0) + amount
        if 0 < self._most_each < held and client != OWNER:
            raise TooManyError(self._reason, RETRY_SECONDS)
        if 0 < self._most_in_all < self._total + amount:
            raise TooManyError(Message("The site is full just now."), RETRY_SECONDS)
        self._held[client] = held
        self._total += amount

    def give_back(self, client: str, amount: int = 1) -> None:
        self._total -= amount
        if held := self._held.pop(client, 0) - amount:
            self._held[client] = held
