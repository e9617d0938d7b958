"""Groups of duels, played by load.cjs."""

import itertools
import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any

from bench.baseline import program
from bench.server.contestants import HERE, Contestant

# The knight against the skeleton, grown so much body that neither falls.
ENDLESS_DUEL = {
    "fighters": {
        seat: {"book": book, "career": {"name": book, "edition": "new", "growth": {"body": 1_000_000}}}
        for seat, book in (("a", "knight"), ("b", "skeleton"))
    },
    "limit": 100_000,
}


@dataclass(frozen=True)
class Race:
    orders_a_second: float
    cpu_ms_an_order: float


class Load:
    def __init__(self, questions: IO[str], answers: IO[str]) -> None:
        self._questions = questions
        self._answers = answers
        self._numbers = itertools.count()

    def ask(self, command: str, **options: object) -> Any:
        print(json.dumps([command, options]), file=self._questions, flush=True)
        if not (answer := self._answers.readline()):
            raise SystemExit("The load has stopped.")
        return json.loads(answer)

    @contextmanager
    def duels(self, server: Contestant, count: int) -> Iterator["Duels"]:
        group = next(self._numbers)
        self.ask("open", group=group, server=server.kind, url=server.url, setup=ENDLESS_DUEL, count=count)
        yield Duels(self, server, group)
        self.ask("close", group=group)


@dataclass(frozen=True)
class Duels:
    load: Load
    server: Contestant
    group: int

    def race(self, **until: float) -> Race:
        """At full speed, for some `turns` or `seconds`."""
        before = self.server.cpu_seconds()
        done = self.load.ask("race", group=self.group, **until)
        return Race(done["orders"] / done["seconds"], (self.server.cpu_seconds() - before) / done["orders"] * 1000)

    def pace(self, turns: int, gap: float) -> list[float]:
        """The milliseconds from each turn's last order to both players' updates."""
        delays: list[float] = self.load.ask("pace", group=self.group, turns=turns, gap=gap)
        return delays


@contextmanager
def running_load() -> Iterator[Load]:
    command = [program("node"), str(HERE / "load.cjs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        assert node.stdin
        assert node.stdout
        yield Load(node.stdin, node.stdout)
