from tests.store.places import backend, cluster, database_url, session_cluster

__all__ = ["backend", "cluster", "database_url", "session_cluster"]
