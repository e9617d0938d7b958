"""One version's `tachiai serve` on loopback, with a database of its own."""

import socket
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

from bench.pages.versions import TACHIAI, Version

DATABASE = "site.sqlite3"


def cpu_clock(pid: int) -> int:
    """What clock_getcpuclockid gives on Linux: all a process's threads, in nanoseconds. /proc counts in 10 ms."""
    return (~pid << 3) | 2


class Server:
    def __init__(self, pid: int, port: int, folder: Path) -> None:
        self.port = port
        self.folder = folder
        self._process = psutil.Process(pid)
        self._seconds_by_pid: dict[int, float] = {}

    def cpu_seconds(self) -> float:
        """With its worker processes. One that has ended counts as it was last seen."""
        for process in (self._process, *self._process.children(recursive=True)):
            with suppress(OSError):
                self._seconds_by_pid[process.pid] = time.clock_gettime(cpu_clock(process.pid))
        return sum(self._seconds_by_pid.values())

    def database_bytes(self) -> int:
        """The size of the file once its write-ahead log is folded in."""
        with closing(sqlite3.connect(self.folder / DATABASE)) as database:
            return int(
                database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
            )


@contextmanager
def serving(version: Version) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*TACHIAI, "serve", "--database", f"sqlite:///{DATABASE}", "--limit", "none", "--port", str(port)]
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=folder, env=version.environment) as process,
    ):
        try:
            _wait_until_it_answers(process, port)
            yield Server(process.pid, port, Path(folder))
        finally:
            process.terminate()


def _wait_until_it_answers(process: subprocess.Popen[bytes], port: int) -> None:
    while process.poll() is None:
        with suppress(httpx.ConnectError):
            httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False, timeout=60).raise_for_status()
            return
        time.sleep(0.1)
    raise SystemExit("The server did not start.")
