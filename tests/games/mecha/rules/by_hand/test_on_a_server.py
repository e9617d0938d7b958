"""The master's seat in a match that a server makes (base-15)."""

from contextlib import closing

import pytest

from tests.server.hosting import Host, ok
from tests.server.test_series import followed

pytestmark = pytest.mark.rule("base-15")
ONE_TURN = {"scenario": "duel", "limit": 1, "by_hand": "all"}


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path / "site.db")) as running:
        yield running


def after_the_plans(match):
    for seat in "ab":
        ok(match.order(seat, {"plans": {seat: {"spot": 1}}}))
    return match


def test_a_rematch_keeps_the_steps_and_waits_for_its_master(host):
    first = after_the_plans(host.seated("mecha", ONE_TURN))
    ok(first.order("master", {"rulings": {}}))
    assert followed(first, "a", "b").table()["phase"] == "gathering"
    assert after_the_plans(followed(first, "a", "b", "master")).table()["waiting"] == ["master"]


def test_a_bot_in_the_masters_seat_accepts(host):
    match = after_the_plans(host.seated("mecha", ONE_TURN, bots={"master": None}))
    host.wait(1)
    assert match.table()["phase"] == "finished"
