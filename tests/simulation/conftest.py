import json

import pytest

from tachiai.cli import app


@pytest.fixture
def simulate(capsys):
    """Runs the command in this process, and gives its JSON."""

    def run(*arguments, crew=("--workers", 1)):
        status = app.run(["simulate", *map(str, (*arguments, *crew)), "--json"])
        printed = capsys.readouterr()
        assert status == 0, printed.err
        return json.loads(printed.out)

    return run


@pytest.fixture
def written(tmp_path):
    def write(data, name="content.json"):
        (tmp_path / name).write_text(json.dumps(data), "utf-8")
        return tmp_path / name

    return write
