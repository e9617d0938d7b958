import pytest

from tests.conformance import tinygame


@pytest.fixture(autouse=True)
def tiny_game(monkeypatch):
    tinygame.install(monkeypatch)
