from contextlib import closing

import pytest

from tachiai.server.credentials import new_code
from tests.server.hosting import Host


@pytest.fixture(scope="package")
def host(tmp_path_factory):
    with closing(Host(tmp_path_factory.mktemp("shelf") / "site.db")) as running:
        yield running


@pytest.fixture
def player():
    return new_code()
