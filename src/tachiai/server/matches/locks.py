"""A lock for each match that is being changed. They only spare one process from racing itself."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass
class Turn:
    lock: "threading.RLock" = field(default_factory=threading.RLock)
    takers: int = 0
    was_overtaken: bool = False
    """Quick changes take no lock. Once one has made a slow change start again, they stand back."""


class Turns:
    def __init__(self) -> None:
        self._turns: dict[str, Turn] = {}
        self._lock = threading.Lock()

    def was_overtaken(self, match_id: str) -> bool:
        turn = self._turns.get(match_id)
        return turn is not None and turn.was_overtaken

    @contextmanager
    def taking(self, match_id: str) -> Iterator[Turn]:
        with self._lock:
            turn = self._turns.setdefault(match_id, Turn())
            turn.takers += 1
        try:
            with turn.lock:
                yield turn
        finally:
            with self._lock:
                turn.takers -= 1
                if not turn.takers:
                    del self._turns[match_id]
