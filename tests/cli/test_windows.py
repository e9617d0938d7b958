"""What goes wrong on Windows alone. Each cause is checked on every system, and the outcome too."""

import asyncio
import errno
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from tachiai.server.jobs.worker_pool import Capacity, WorkerPool
from tests.paths import ROOT
from tests.server.jobs.work import standard_input
from tests.serving import Server, eventually

WORKBOOK = ROOT / "examples" / "book.xlsx"
HANG_UP_AT_ONCE = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
MAPPING = """
import mmap, pathlib, sys
from tachiai.store.scratch import scratch_folder

with scratch_folder(pathlib.Path(sys.argv[1])) as folder, open(folder / "mapped", "w+b") as file:
    file.truncate(1)
    mapped = mmap.mmap(file.fileno(), 1)
"""


def test_a_job_has_an_empty_standard_input_and_not_the_pipe_that_its_worker_is_reading():
    """numpy looks at standard input as it loads, and on Windows that waits for any read in progress."""
    with closing(WorkerPool(Capacity(workers=1, niceness=0, seconds=60, jobs=1, jobs_of_one_client=1))) as lane:
        assert lane.run("a", standard_input) == b""


@pytest.mark.long
def test_a_new_worker_reads_an_uploaded_workbook(tmp_path):
    with Server(tmp_path) as server:
        workbook = WORKBOOK.read_bytes()
        checked = server.http.post("/api/books/check?filename=book.xlsx", content=workbook, timeout=60)
        assert checked.raise_for_status().json()["book"]["moves"]


def test_a_scratch_folder_goes_though_its_process_keeps_a_file_of_it_mapped(tmp_path):
    """As a server does with its metrics and its tunnel's state."""
    subprocess.run([sys.executable, "-c", MAPPING, tmp_path], check=True)
    eventually(lambda: not list(tmp_path.iterdir()))


class Faltering(socket.socket):
    """A listener whose first accepts fail."""

    def __init__(self, *failures):
        super().__init__()
        self.failures = list(failures)
        self.bind(("127.0.0.1", 0))
        self.listen()
        self.setblocking(False)

    def accept(self):
        if self.failures:
            raise self.failures.pop(0)
        return super().accept()


@pytest.mark.logs_error("could not be accepted")
def test_accepting_goes_on_after_a_caller_hangs_up_or_sockets_run_out(monkeypatch, caplog):
    from tachiai.cli.serve import windows

    monkeypatch.setattr(windows, "SECONDS_AFTER_FAILURE", 0)
    codes = errno.ECONNRESET, errno.ECONNABORTED, errno.ENOTCONN, errno.EWOULDBLOCK, errno.EMFILE
    failures = (OSError(code, "failed") for code in codes)
    with Faltering(*failures) as listener, socket.create_connection(listener.getsockname()) as caller:
        connection, address = asyncio.run(windows.next_connection(listener))
        connection.close()
        assert address == caller.getsockname()
    assert len(caplog.records) == 1
    with pytest.raises(OSError, match=r"(?i)bad file|10038"):
        asyncio.run(windows.next_connection(listener))


@pytest.mark.long
@pytest.mark.parametrize("workers", ["1", "2"])
def test_the_site_outlasts_callers_that_hang_up_and_holds_more_sockets_than_select_can(tmp_path, workers):
    with Server(tmp_path, "--workers", workers) as server, ExitStack() as callers:
        place = "127.0.0.1", server.port
        for _ in range(50):
            with socket.create_connection(place) as caller:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, HANG_UP_AT_ONCE)
        count = 550 * int(workers) if sys.platform == "win32" else 100
        idle = [callers.enter_context(socket.create_connection(place, timeout=30)) for _ in range(count)]
        for caller in (idle[-1], idle[0]):
            caller.sendall(HEALTH)
            assert caller.recv(12) == b"HTTP/1.1 200"
