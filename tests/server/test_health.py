"""/healthz says whether an order would be taken."""

import shutil

import pytest
from sqlalchemy import event

from tests.server.hosting import GUARD, STRIKE, ok, refusal
from tests.store.places import on_both, rows_of

pytestmark = pytest.mark.logs_error("the database failed")
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
UNAVAILABLE = (503, "unavailable")


@on_both
def test_asking_changes_nothing(host, match):
    before = rows_of(host.site.database)
    assert ok(host.call("GET", "/healthz")) == {"status": "ok"}
    assert rows_of(host.site.database) == before


@on_sqlite
def test_it_fails_from_the_first_order_that_has_no_room_until_there_is_room(host):
    match, engine = host.seated(setup={"life": 9}), host.site.database.engine

    def forbid_growth(connection, _):
        connection.execute("PRAGMA max_page_count = 1")

    engine.dispose()
    event.listen(engine, "connect", forbid_growth)
    orders = (match.order("a", [GUARD, STRIKE][number % 2], key=f"{number:0200}") for number in range(200))
    assert refusal(next(order for order in orders if not order.is_success)) == UNAVAILABLE
    assert [refusal(host.call("GET", "/healthz")) for _ in range(2)] == [UNAVAILABLE] * 2
    event.remove(engine, "connect", forbid_growth)
    engine.dispose()
    ok(host.call("GET", "/healthz"))


@on_sqlite
def test_it_fails_on_a_full_disk_before_any_order_has(host, monkeypatch):
    full = shutil.disk_usage(host.site.database.path.parent)._replace(free=4096)
    with monkeypatch.context() as disk:
        disk.setattr(shutil, "disk_usage", lambda _: full)
        assert refusal(host.call("GET", "/healthz")) == UNAVAILABLE
    ok(host.call("GET", "/healthz"))


@pytest.mark.long
@pytest.mark.parametrize("backend", ["postgresql"])
def test_it_fails_while_postgresql_takes_no_writes(host, cluster):
    name = host.site.database.name.rpartition("/")[2]
    cluster.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    host.site.database.close()
    assert refusal(host.call("GET", "/healthz")) == UNAVAILABLE
    cluster.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    ok(host.call("GET", "/healthz"))
