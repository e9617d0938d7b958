"""The two servers, each in a process of its own on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from bench.baseline import program

HERE = Path(__file__).parent
SECONDS_TO_START = 60


@dataclass(frozen=True)
class Contestant:
    kind: str
    """Which player of players.cjs speaks to it."""
    url: str
    process: psutil.Process

    def with_plain_frames(self) -> "Contestant":
        """The same tachiai, for players who ask neither for one language nor for changes only."""
        return replace(self, kind="plain")

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def megabytes(self) -> float:
        """Resident, with its worker processes. Pages that they share count for each."""
        family = self.process, *self.process.children(recursive=True)
        return sum(int(each.memory_info().rss) for each in family) / 1e6


@contextmanager
def tachiai(database: str) -> Iterator[Contestant]:
    command = [sys.executable, "-m", "tachiai", "serve", "--database", database, "--limit", "none", "--port"]
    with _serving("tachiai", command) as contestant:
        yield contestant


@contextmanager
def boardgame() -> Iterator[Contestant]:
    with _serving("boardgame", [program("node"), str(HERE / "boardgame_server.cjs")]) as contestant:
        yield contestant


@contextmanager
def _serving(kind: str, command: list[str]) -> Iterator[Contestant]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen([*command, str(port)], stdout=subprocess.DEVNULL, env=environment) as server:
        try:
            _wait_for(server, port)
            yield Contestant(kind, f"http://127.0.0.1:{port}", psutil.Process(server.pid))
        finally:
            server.terminate()


def _wait_for(server: subprocess.Popen[bytes], port: int) -> None:
    give_up_at = time.monotonic() + SECONDS_TO_START
    while server.poll() is None and time.monotonic() < give_up_at:
        try:
            socket.create_connection(("127.0.0.1", port)).close()
        except OSError:
            time.sleep(0.1)
        else:
            return
    raise SystemExit(f"This did not start: {server.args!r}")
