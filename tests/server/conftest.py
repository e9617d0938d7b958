from contextlib import ExitStack, closing

import pytest

from tests.conformance.conftest import tiny_game
from tests.server.hosting import Host

__all__ = ["tiny_game"]


@pytest.fixture
def open_host(tmp_path):
    """Hosts of one name share a database, as the workers of one server do."""
    with ExitStack() as hosts:
        yield lambda name="site", **settings: hosts.enter_context(closing(Host(tmp_path / f"{name}.db", **settings)))


@pytest.fixture
def host(open_host):
    return open_host()


@pytest.fixture
def match(host):
    return host.seated()
