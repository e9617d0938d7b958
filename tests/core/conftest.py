from tests.games.conformance.conftest import tiny_game

__all__ = ["tiny_game"]
