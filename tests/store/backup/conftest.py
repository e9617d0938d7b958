import pytest

from tachiai.cli import app


@pytest.fixture
def tachiai(capsys, tmp_path, monkeypatch):
    """Runs a command in the test's folder, requires its status, and gives all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tachiai.server.clock.LONGEST_GAP", 0.01)

    def run(*arguments, status=0):
        given = app.run(list(map(str, arguments)))
        printed = "".join(capsys.readouterr())
        assert given == status, printed
        return printed

    return run
