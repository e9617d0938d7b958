from tests.server.conftest import backend, host, match, open_host

__all__ = ["backend", "host", "match", "open_host"]
