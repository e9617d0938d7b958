import pytest

from tests.games.conformance import tinygame


@pytest.fixture(autouse=True)
def tiny_game(monkeypatch):
    tinygame.install(monkeypatch)
