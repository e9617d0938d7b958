from tests.server.conftest import backend, host, match, open_host, tiny_game

__all__ = ["backend", "host", "match", "open_host", "tiny_game"]
