from contextlib import ExitStack, closing

import pytest

from tachiai.store.database import Database
from tests.conformance.conftest import tiny_game
from tests.server.hosting import Host

__all__ = ["tiny_game"]


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "site.db"
    Database(f"sqlite:///{path}").close()
    return path.read_bytes()


@pytest.fixture
def open_host(tmp_path, empty_database):
    """Hosts of one name share a database, as the workers of one server do."""

    def opened(name="site", **settings):
        path = tmp_path / f"{name}.db"
        if not path.exists():
            path.write_bytes(empty_database)
        return hosts.enter_context(closing(Host(path, **settings)))

    with ExitStack() as hosts:
        yield opened


@pytest.fixture
def host(open_host):
    return open_host()


@pytest.fixture
def match(host):
    return host.seated()
