"""What PostgreSQL tells other processes of at once, so that their pages need not wait for a sweep."""

import pytest

from tests.server.hosting import GUARD, ok

psycopg = pytest.importorskip("psycopg")


@pytest.fixture
def backend():
    return "postgresql"


def test_a_draft_is_announced(match):
    with psycopg.connect(match.host.settings.database, autocommit=True) as listener:
        listener.execute("LISTEN tachiai_matches")
        ok(match.call("PUT", "/draft", "a", {"request": match.request("a"), "order": GUARD}))
        assert [notice.payload for notice in listener.notifies(timeout=10, stop_after=1)] == [match.id]
