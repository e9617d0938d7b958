from tests.server.conftest import backend, cluster, database_url, host, match, open_host, session_cluster
from tests.simulation.conftest import simulate, written
from tests.web.conftest import new_browser

__all__ = [
    "backend",
    "cluster",
    "database_url",
    "host",
    "match",
    "new_browser",
    "open_host",
    "session_cluster",
    "simulate",
    "written",
]
