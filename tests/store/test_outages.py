"""A database that fills up, goes away or is shared."""

import pytest
from sqlalchemy import event

from tests.server.hosting import GUARD, STRIKE, next_of, ok, refusal
from tests.store.cluster import PASSWORD
from tests.store.places import on_both

on_postgresql = pytest.mark.parametrize("backend", [pytest.param("postgresql", marks=pytest.mark.long)])
NO_SPACE = """
    CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
    CREATE CONSTRAINT TRIGGER no_space AFTER INSERT ON entries INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION no_space()
"""


@pytest.mark.logs_error("the database failed")
def test_an_sqlite_file_that_cannot_grow_gives_503_and_play_goes_on_afterwards(backend, host):
    if backend != "sqlite":
        pytest.skip("for SQLite")
    match, engine = host.seated(setup={"life": 9}), host.site.database.engine

    def forbid_growth(connection, _):
        connection.execute("PRAGMA max_page_count = 1")

    engine.dispose()
    event.listen(engine, "connect", forbid_growth)
    for number in range(200):
        before, key = match.state("a"), f"{number:0200}"
        if not (answer := match.order("a", [GUARD, STRIKE][number % 2], key=key)).is_success:
            break
    assert (refusal(answer), match.state("a")) == ((503, "unavailable"), before)
    event.remove(engine, "connect", forbid_growth)
    engine.dispose()
    ok(match.order("a", [GUARD, STRIKE][number % 2], key=key))
    assert match.state("a")["sealed"] != before["sealed"]


@on_postgresql
@pytest.mark.logs_error("the database failed")
def test_a_commit_that_postgresql_has_no_space_for_gives_503(cluster, host, match):
    ok(match.order("a", GUARD))
    cluster.execute(NO_SPACE, host.settings.database)
    assert refusal(match.order("b", GUARD, key="k")) == (503, "unavailable")
    assert match.state()["view"]["turn"] == 0
    cluster.execute("DROP FUNCTION no_space CASCADE", host.settings.database)
    ok(match.order("b", GUARD, key="k"))
    assert match.state()["view"]["turn"] == 1


@on_postgresql
@pytest.mark.logs_error("the database failed")
def test_a_server_that_has_become_read_only_gives_503(cluster, host, match):
    name = host.site.database.name.rpartition("/")[2]
    cluster.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    host.site.database.close()
    assert refusal(match.order("a", GUARD)) == (503, "unavailable")
    cluster.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    ok(match.order("a", GUARD))


@on_postgresql
@pytest.mark.logs_error("the database failed")
def test_after_a_crash_of_postgresql_play_goes_on_and_sockets_hear_again(cluster, open_host, caplog):
    match = open_host(background=True).seated()
    elsewhere, request = match.through(open_host()), match.request("b")
    with match.socket() as socket:
        socket.receive_json()
        ok(elsewhere.order("a", STRIKE))
        assert socket.receive_json()["table"]["waiting"] == ["b"]
        cluster.stop()
        assert refusal(elsewhere.order("b", GUARD, request, key="k")) == (503, "unavailable")
        assert refusal(match.host.call("GET", "/healthz")) == (503, "unavailable")
        cluster.start()
        ok(elsewhere.order("b", GUARD, request, key="k"))
        assert socket.receive_json()["view"]["turn"] == 1
        ok(elsewhere.say("a", "Still here"), 201)
        assert next_of(socket, "chat")["lines"][0]["text"] == "Still here"
    assert PASSWORD not in caplog.text
    assert "Traceback" not in caplog.text


@on_both
def test_a_socket_hears_what_another_process_does(open_host, monkeypatch):
    monkeypatch.setattr("tachiai.store.backends.sqlite.POLL_SECONDS", 0.01)
    monkeypatch.setattr("tachiai.store.backends.postgresql.SWEEP_SECONDS", 3600)
    match = open_host(background=True).seated()
    elsewhere = match.through(open_host())
    with match.socket() as socket:
        socket.receive_json()
        for turn in (1, 2):
            elsewhere.turn()
            while socket.receive_json()["view"]["turn"] != turn:
                pass


@on_both
def test_nul_in_an_address_is_just_text(host, match):
    assert refusal(host.call("GET", "/api/matches/a%00b")) == (404, "not_found")
    assert refusal(match.call("DELETE", "/chat/a%00b", "a")) == (404, "not_found")
