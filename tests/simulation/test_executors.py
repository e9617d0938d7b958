"""One seed gives one result, whoever plays."""

import socket

import pytest

from tachiai.cli import app
from tachiai.simulation import cluster

pytestmark = pytest.mark.long
STUDIES = [
    ("gamebook", "--all", "--matches", 2),
    ("mecha", "kestrel", "--against", "heron", "--matches", 6, "--bot", "steady", "--worth"),
    ("dream", "sparring", "--matches", 3, "--bot", "steady", "--worth"),
]


@pytest.mark.parametrize("study", STUDIES, ids=lambda study: study[0])
def test_a_pool_of_processes_gives_what_one_does(simulate, study):
    assert simulate(*study, crew=("--workers", 2)) == simulate(*study)


def test_a_dask_cluster_gives_what_one_process_does(simulate):
    from distributed import LocalCluster

    study = ("gamebook", "ogre", "--matches", 10)
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as running:
        assert simulate(*study, crew=("--scheduler", running.scheduler_address)) == simulate(*study)
        assert running.scheduler.n_tasks == 7


def test_a_scheduler_that_does_not_answer_is_named(capsys, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        assert app.run(["simulate", "gamebook", "--scheduler", address]) == 1
    assert f"No Dask scheduler answers at {address}" in capsys.readouterr().err
