import pytest

from tests.games.with_tiny import install_tiny


@pytest.fixture(autouse=True)
def tiny_game(monkeypatch):
    install_tiny(monkeypatch)
