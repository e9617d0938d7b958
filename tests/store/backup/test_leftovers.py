"""A backup or a restore that is killed leaves no copy of the site behind."""

import os
import subprocess
import sys

import psutil
import pytest

from tests.serving import eventually
from tests.store.backup.sites import fill_every_table

# The command, which stops for good once it has made its temporary copy.
STALLING = """
import sys, time
from tachiai.cli import app
from tachiai.store.backup import archive

def stall(file):
    print("copied", flush=True)
    time.sleep(600)

archive._digest_of = stall
app.run(sys.argv[1:])
"""


@pytest.fixture
def place(tachiai, tmp_path, monkeypatch):
    """The folder for backups and for temporary files."""
    tachiai("backup", "whole.zip", "--database", fill_every_table("sqlite:///site.db"))
    (folder := tmp_path / "place").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    return folder


@pytest.fixture(params=["backup place/ --database sqlite:///site.db", "restore whole.zip --database sqlite:///new.db"])
def stalled(request, place):
    command = [sys.executable, "-c", STALLING, *request.param.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ) as process:
        try:
            assert process.stdout.readline().strip() == b"copied"
            assert copies_in(place)
            yield process
        finally:
            process.kill()


def copies_in(folder):
    return list(folder.rglob("*.sqlite3"))


def test_a_killed_command_leaves_nothing(stalled, place):
    stalled.kill()
    eventually(lambda: not list(place.iterdir()))


@pytest.mark.long
def test_the_next_command_removes_what_a_power_cut_left_but_not_what_is_in_use(stalled, place, tachiai):
    tachiai("restore", "--check", "whole.zip")
    assert copies_in(place)
    children = psutil.Process(stalled.pid).children(recursive=True)
    for child in reversed(children):
        child.kill()
    stalled.kill()
    stalled.wait()
    assert copies_in(place)
    tachiai("backup", place / "next.zip", "--database", "sqlite:///site.db")
    assert [file.name for file in place.iterdir()] == ["next.zip"]
