import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from queue import SimpleQueue

import pytest

from tachiai.core.errors import SetupError
from tachiai.core.registry import find_game
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.rules import setup_validation
from tachiai.server.errors import HttpError
from tachiai.server.jobs.job import JobError
from tachiai.server.jobs.worker_pool import Capacity, WorkerPool
from tests.paths import ROOT
from tests.server.hosting import GUARD, ok
from tests.server.jobs.work import note, wait_for

BOOK = ROOT / "examples" / "book.toml"


@pytest.fixture
def lane():
    with closing(WorkerPool(Capacity(workers=1, niceness=0, seconds=60, jobs=5, jobs_of_one_client=3))) as lane:
        yield lane


def status_of(work, *arguments, **options):
    with pytest.raises(HttpError) as refused:
        work(*arguments, **options)
    return refused.value.status


def test_a_job_runs_elsewhere_and_its_refusals_and_faults_come_back(lane):
    worker = lane.run("a", os.getpid)
    assert worker != os.getpid()
    with pytest.raises(SetupError) as refused:
        lane.run("a", find_game, "chess")
    assert (refused.value.field, "chess" in refused.value.render("ja")) == ("game", True)
    with pytest.raises(JobError, match="ValueError"):
        lane.run("a", int, "one")
    assert lane.run("a", os.getpid) == worker


def test_a_job_that_overruns_or_dies_takes_no_other_with_it(lane):
    assert status_of(lane.run, "a", time.sleep, 600, seconds=0.05) == 413
    assert status_of(lane.run, "a", os._exit, 1) == 503
    assert lane.run("a", abs, -1) == 1


def test_clients_take_turns_and_a_full_queue_refuses(lane, tmp_path):
    gate, notes = tmp_path / "gate", tmp_path / "notes"
    jobs = [lane.submit("a", wait_for, gate), *(lane.submit("a", note, notes, "a") for _ in range(2))]
    assert status_of(lane.submit, "a", note, notes, "a") == 429
    jobs += [lane.submit(client, note, notes, client) for client in "bc"]
    assert status_of(lane.submit, "d", note, notes, "d") == 429
    gate.touch()
    for job in jobs:
        job.result(60)
    assert notes.read_text() == "bcaa"


def test_closing_ends_every_job(lane):
    jobs = [lane.submit("a", time.sleep, 600) for _ in range(2)]
    lane.close()
    assert [status_of(job.result, 60) for job in jobs] == [503, 503]
    assert status_of(lane.submit, "a", abs, 1) == 503


def test_play_goes_on_while_a_book_waits_for_its_worker(open_host, tmp_path):
    host, loads = open_host(job_workers=1), SimpleQueue()
    match = host.seated()
    host.site.jobs.checks.submit("another", wait_for, tmp_path / "gate")
    host.site.jobs.checks.report_load = loads.put
    with ThreadPoolExecutor() as threads:
        checked = threads.submit(host.call, "POST", "/api/books/check?filename=book.toml", content=BOOK.read_bytes())
        try:
            assert loads.get(timeout=60) == 2
            ok(match.order("a", GUARD))
            assert not checked.done()
        finally:
            (tmp_path / "gate").touch()
        assert ok(checked.result(60))["book"]["moves"]


def test_a_book_that_a_worker_has_judged_is_not_judged_again_by_the_server(open_host, monkeypatch):
    host = open_host(job_workers=1)
    mine, other = (book_as_data(bundled_book("knight")) | {"name": name} for name in ("Mine", "Other"))
    monkeypatch.setattr(setup_validation, "load_book", lambda *_, **__: pytest.fail("judged here"))
    match = host.create("gamebook", {"fighters": {"a": {"book": mine}, "b": {"book": "ogre"}}})
    ok(match.join("a"))
    assert "Mine" in str(match.get("/terms")["in_words"])

    def propose(book):
        return match.command("a", "propose", setup={"fighters": {"a": {"book": book}}})

    misspelt = propose(other | {"bodyy": 3})
    assert (misspelt.status_code, "bodyy" in misspelt.text) == (422, True)
    ok(propose(other))
    assert "Other" in str(match.get("/terms")["in_words"])
