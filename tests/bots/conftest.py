from tests.server.conftest import backend, host, open_host, tiny_game
from tests.solver.conftest import cache_folder

__all__ = ["backend", "cache_folder", "host", "open_host", "tiny_game"]
