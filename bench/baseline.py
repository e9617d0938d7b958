"""boardgame.io's reducer, kept warm in a Node process of its own."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

VERSION = "0.50.2"
HERE = Path(__file__).parent
GAMES = {"bare": "no turn ever ends, and undo is off", "turns": "each move ends the turn"}


class Baseline:
    def __init__(self, questions: IO[str], answers: IO[str]) -> None:
        self.questions = questions
        self.answers = answers

    def moves_a_second(self, game: str, games: int, length: int) -> float:
        print(json.dumps({"game": game, "games": games, "length": length}), file=self.questions, flush=True)
        answer = self.answers.readline()
        if not answer:
            raise SystemExit("The baseline has stopped.")
        return games * length / float(answer)


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise SystemExit(f"The baseline needs Node.js, but {name} is not on PATH.")


def install() -> None:
    manifest = HERE / "node_modules" / "boardgame.io" / "package.json"
    if not manifest.exists() or json.loads(manifest.read_bytes())["version"] != VERSION:
        flags = ["--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
        subprocess.run([program("npm"), "install", "--prefix", HERE, *flags, f"boardgame.io@{VERSION}"], check=True)


@contextmanager
def running_baseline() -> Iterator[Baseline]:
    install()
    with subprocess.Popen(
        # Without threads for its collector and compiler, Node spends about a third less CPU on the same moves.
        [program("node"), "--single-threaded", HERE / "boardgame.cjs"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"NODE_ENV": "production"},
    ) as node:
        assert node.stdin
        assert node.stdout
        yield Baseline(node.stdin, node.stdout)
