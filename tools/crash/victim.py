"""`tachiai serve` in a process of its own, on a new loopback port in each of its lives."""

import multiprocessing
import os
import re
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path

from tachiai.cli import app

PATIENCE = 60
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tools.crash.warming"])


@dataclass
class Life:
    port: int
    acknowledgements: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(0))
    is_ending: bool = False


def _serve(database: str, log: Path) -> None:
    with log.open("ab") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    app.main(["serve", "--port", "0", "--database", database, "--limit", "none", "--lang", "en"])


class Victim:
    def __init__(self, database: str, folder: Path) -> None:
        self.database = database
        self.log = folder / "server.log"
        self.complaints: list[str] = []
        self._is_up = threading.Event()

    def start(self) -> Life:
        self.log.write_bytes(b"")
        self._process = FORKS.Process(target=_serve, args=(self.database, self.log))
        self._process.start()
        give_up_at = time.monotonic() + PATIENCE
        while not (found := re.search(r"running at http://127.0.0.1:(\d+)\s", self.log.read_text("utf-8"))):
            if not self._process.is_alive() or time.monotonic() > give_up_at:
                self._process.kill()
                raise SystemExit(f"The server did not start:\n{self.log.read_text('utf-8')}")
            time.sleep(0.005)
        self._life = Life(int(found[1]))
        self._is_up.set()
        return self._life

    def life(self) -> Life:
        """Waits for one. A dead server's port is never called, since another program may have it."""
        while not self._is_up.wait(PATIENCE) or self._life.is_ending:
            time.sleep(0.005)
        return self._life

    def kill(self) -> None:
        if not self._is_up.is_set():
            return
        self._is_up.clear()
        self._life.is_ending = True
        if not self._process.is_alive():
            self.complaints.append("the server died by itself")
        self._process.kill()
        self._process.join()
        self._process.close()
        output = self.log.read_text("utf-8", "replace")
        if "Traceback" in output or '"level": "error"' in output:
            self.complaints.append(f"the server logged an error:\n{output}")
