"""Giving inputs to a parser, and telling a refusal from a fault."""

import signal
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

from tachiai.core.errors import TachiaiError
from tools.fuzz.mutation import mutated

MOST_CPU_SECONDS = 5.0


class Hang(BaseException):
    """Not an Exception, so that no parser can take it for bad input."""


@contextmanager
def cpu_limit(seconds: float) -> Iterator[None]:
    """Processor time, since on a busy machine the clock says nothing."""

    def give_up(*_: object) -> None:
        raise Hang

    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def is_understood(parse: Callable[[bytes], object], content: bytes) -> bool:
    try:
        parse(content)
    except TachiaiError as refusal:
        for language in ("en", "ja"):
            refusal.render(language).encode()
        return False
    return True


def variations(starts: list[bytes], seed: int) -> Iterator[bytes]:
    random = Random(seed)
    while True:
        yield mutated(random.choice(starts), random)


@dataclass
class Tally:
    tried: int = 0
    understood: int = 0
    slowest: float = 0
    faults: dict[str, bytes] = field(default_factory=dict)
    """By where it was raised, the first input that did it."""


def try_all(parse: Callable[[bytes], object], inputs: Iterable[bytes], limit: float = MOST_CPU_SECONDS) -> Tally:
    tally = Tally()
    for content in inputs:
        started = time.process_time()
        try:
            with cpu_limit(limit):
                tally.understood += is_understood(parse, content)
        except (Exception, Hang) as fault:  # noqa: BLE001 (any other exception is the finding)
            frames = traceback.extract_tb(fault.__traceback__)
            place = [each for each in frames if "tachiai" in each.filename] or frames
            tally.faults.setdefault(f"{type(fault).__name__} at {place[-1].filename}:{place[-1].lineno}", content)
        tally.tried += 1
        tally.slowest = max(tally.slowest, time.process_time() - started)
    return tally
