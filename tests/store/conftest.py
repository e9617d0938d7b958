from tests.server.conftest import backend, cluster, database_url, host, match, open_host, session_cluster, tiny_game

__all__ = ["backend", "cluster", "database_url", "host", "match", "open_host", "session_cluster", "tiny_game"]
