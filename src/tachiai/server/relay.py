"""Calls from a thread to event loops, sent together, since waking a loop costs more than most calls do."""

from asyncio import AbstractEventLoop
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

Argument = TypeVar("Argument")
Calls = list[tuple[Callable[[Any], None], Any]]


class Relay:
    """A loop that was woken by the first call would also fight the thread for the GIL while it made the rest."""

    def __init__(self) -> None:
        self._calls: dict[AbstractEventLoop, Calls] = {}

    def add(self, loop: AbstractEventLoop, function: Callable[[Argument], None], argument: Argument) -> None:
        self._calls.setdefault(loop, []).append((function, argument))

    def send(self) -> None:
        for loop, calls in self._calls.items():
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(_make, calls)


def _make(calls: Calls) -> None:
    for function, argument in calls:
        function(argument)
