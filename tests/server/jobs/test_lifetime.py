"""A worker runs at low priority, and ends when it is idle, lost or orphaned."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tachiai.server.jobs import worker_pool
from tachiai.server.jobs.pools import WorkerPools
from tachiai.server.jobs.worker_pool import Capacity, WorkerPool
from tests.paths import ROOT

pytestmark = [pytest.mark.long, pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")]
PARENT = """
import pathlib, sys
from tachiai.server.jobs.worker_pool import Capacity, WorkerPool
from tests.server.jobs.work import note_pid_and_hold_the_interpreter

WorkerPool(Capacity(1, 0, 60, 1, 1)).run("a", note_pid_and_hold_the_interpreter, pathlib.Path(sys.argv[1]))
"""


@pytest.fixture
def pool():
    with closing(WorkerPool(Capacity(workers=1, niceness=3, seconds=60, jobs=1, jobs_of_one_client=1))) as pool:
        yield pool


def soon(condition):
    give_up_at = time.monotonic() + 30
    while not condition() and time.monotonic() < give_up_at:
        time.sleep(0.02)
    return condition()


def has_ended(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return True


def test_a_worker_has_low_priority_and_ends_when_idle(pool, monkeypatch):
    monkeypatch.setattr(worker_pool, "IDLE_SECONDS", 0.1)
    assert pool.run("a", os.nice, 0) == min(os.nice(0) + 3, 19)
    worker = pool.run("a", os.getpid)
    assert soon(lambda: has_ended(worker))
    assert pool.run("a", abs, -1) == 1


def test_a_worker_that_is_killed_between_jobs_is_replaced(pool):
    worker = pool.run("a", os.getpid)
    os.kill(worker, signal.SIGKILL)
    assert soon(lambda: has_ended(worker))
    # Pebble looks every tenth of a second, so the very next job may be cut short.
    cut_short = pool.submit("a", abs, -1).exception(60)
    assert cut_short is None or cut_short.status == 503
    assert pool.run("a", os.getpid) != worker


def test_a_busy_worker_ends_when_its_server_is_killed(tmp_path):
    file = tmp_path / "pid"
    with subprocess.Popen([sys.executable, "-c", PARENT, file], cwd=ROOT) as parent:
        has_begun = soon(lambda: file.exists() and file.read_text())
        parent.kill()
    assert has_begun
    assert soon(lambda: has_ended(file.read_text()))


def test_closing_a_sites_pools_waits_for_their_workers():
    with closing(WorkerPools(workers=1)) as pools:
        worker = pools.checks.run("a", os.getpid)
    assert has_ended(worker)
