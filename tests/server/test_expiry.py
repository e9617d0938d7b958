import pytest
from sqlalchemy import update

from tachiai.server import scheduler
from tachiai.server.credentials import new_code
from tachiai.store.schema import matches
from tachiai.table.time import DAY, timestamp
from tests.server.hosting import NOON, RESIGN, ok
from tests.server.test_deletion import is_gone
from tests.server.test_series import followed, won_by_a
from tests.store.places import on_both


def sweep(host, seconds):
    host.wait(seconds)
    for work, _ in scheduler.HOUSEKEEPING:
        work(host.site)


@on_both
def test_only_matches_that_nobody_joined_expire_and_only_after_30_days(host):
    maker = new_code()
    empty, waiting, joined = (host.create(player=maker, pace="mail") for _ in range(3))
    ok(waiting.join("a", player=maker))
    ok(joined.join("b"))
    by_script, two_guests = host.create(), host.create(master=True)
    for match, seat in ((by_script, "a"), (two_guests, "a"), (two_guests, "master")):
        ok(match.join(seat))
    solo, idle, finished, first = host.seated(bots={"b": None}), host.seated(pace="mail"), host.seated(), won_by_a(host)
    ok(finished.act("a", RESIGN))
    doomed, kept = [empty, waiting, by_script, followed(first, "a")], [joined, two_guests, solo, idle, finished, first]
    sweep(host, 30 * DAY - 1)
    assert not any(map(is_gone, doomed))
    sweep(host, 1)
    assert all(map(is_gone, doomed))
    sweep(host, 3650 * DAY)
    assert not any(map(is_gone, kept))
    assert followed(first, "b", "a").table()["phase"] == "playing"


@pytest.mark.logs_error("could not be expired")
def test_a_match_that_cannot_be_opened_keeps_no_other_from_expiring(host, caplog):
    first, unknown, last = (host.create() for _ in range(3))
    with host.site.database.writing() as connection:
        connection.execute(update(matches).where(matches.c.id == unknown.id).values(game="withdrawn"))
    host.restart()
    sweep(host, 30 * DAY)
    assert (is_gone(first), is_gone(last)) == (True, True)
    assert "could not be expired" in caplog.text


def test_the_page_gives_the_date_until_someone_joins(host):
    maker = new_code()
    match = host.create("gamebook", player=maker)

    def board(language="en"):
        return host.call("GET", f"/m/{match.id}/board?lang={language}", token=match.tokens["owner"]).text

    assert timestamp(NOON + 30 * DAY) in board()
    host.wait(DAY)
    ok(match.join("a", player=maker))
    assert timestamp(NOON + 31 * DAY) in board()
    assert "誰も参加しない場合" in board("ja")
    ok(match.join("b"))
    assert 'id="expiry"' not in board()
