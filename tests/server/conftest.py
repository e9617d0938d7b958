from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tachiai.store.database import Database
from tests.games.conformance.conftest import tiny_game
from tests.server.hosting import Host
from tests.store.places import backend, cluster, copy_rows, database_url, session_cluster

__all__ = ["backend", "cluster", "database_url", "session_cluster", "tiny_game"]


@cache
def empty_file():
    with TemporaryDirectory() as folder:
        path = Path(folder, "site.db")
        Database(f"sqlite:///{path}").close()
        return path.read_bytes()


@cache
def empty_template(cluster):
    cluster.execute("CREATE DATABASE empty")
    Database(cluster.url("empty")).close()
    return "TEMPLATE empty"


@pytest.fixture
def open_host(tmp_path, backend, request):
    """Hosts of one name share a database, as the workers of one server do. `copy_of` is a host to take all from."""
    cluster = request.getfixturevalue("cluster") if backend == "postgresql" else None

    @cache
    def place_of(name):
        if cluster:
            return cluster.new_database(empty_template(cluster))
        path = tmp_path / f"{name}.db"
        if not path.exists():
            path.write_bytes(empty_file())
        return f"sqlite:///{path}"

    def opened(name="site", copy_of=None, **settings):
        if copy_of:
            with closing(Database(place_of(name))) as copy:
                copy_rows(copy_of.site.database, copy)
        return hosts.enter_context(closing(Host(place_of(name), **settings)))

    with ExitStack() as hosts:
        yield opened


@pytest.fixture
def host(open_host):
    return open_host()


@pytest.fixture
def match(host):
    return host.seated()
