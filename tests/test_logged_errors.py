"""The check that every other test relies on can itself fail."""

import subprocess
import sys

from tests.logged_errors import errors_in
from tests.paths import ROOT

CASES = """
import logging
import sqlite3
from contextlib import closing

import pytest

from tests.serving import Server


def test_quiet():
    logging.getLogger("tachiai").warning("only a warning")


def test_in_this_process():
    logging.basicConfig(force=True)
    logging.getLogger("tachiai").error("a bot fell over")


@pytest.mark.logs_error("a bot fell")
def test_named():
    logging.getLogger("tachiai").error("a bot fell over")


@pytest.mark.logs_error("the database failed")
def test_another_is_named():
    logging.getLogger("tachiai").error("a bot fell over")


def test_in_a_real_server(tmp_path):
    with Server(tmp_path, database=f"sqlite:///{tmp_path / 'site.db'}") as server:
        with closing(sqlite3.connect(tmp_path / "site.db")) as database:
            database.execute("DROP TABLE matches")
        server.http.get("/api/matches/any")
"""


def test_a_test_fails_on_a_logged_error_that_it_does_not_name(tmp_path):
    (tmp_path / "test_cases.py").write_text(CASES)
    command = [sys.executable, "-m", "pytest", "-p", "tests.logged_errors", "--disable-plugin-autoload", "-rA"]
    run = subprocess.run([*command, tmp_path], cwd=ROOT, capture_output=True, text=True)
    verdicts = [line.split() for line in run.stdout.splitlines() if line.startswith(("PASSED ", "FAILED "))]
    assert {words[1].partition("::")[2]: words[0] for words in verdicts} == {
        "test_quiet": "PASSED",
        "test_in_this_process": "FAILED",
        "test_named": "PASSED",
        "test_another_is_named": "FAILED",
        "test_in_a_real_server": "FAILED",
    }
    assert "3 failed" in run.stdout
    assert run.stdout.count("error(s) were logged") >= 3


def test_a_traceback_that_a_worker_prints_counts_as_an_error():
    printed = "Traceback (most recent call last):\nKeyError: 24"
    assert errors_in(f'Serving\n{{"level": "warning", "message": "slow"}}\n{printed}') == [printed]
