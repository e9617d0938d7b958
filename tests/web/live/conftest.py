from tests.server.conftest import backend, cluster, host, match, open_host, session_cluster, tiny_game

__all__ = ["backend", "cluster", "host", "match", "open_host", "session_cluster", "tiny_game"]
