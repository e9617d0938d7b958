from contextlib import closing

import pytest

from tachiai.simulation import jobs
from tachiai.web.simulation import balance
from tests.paths import ROOT
from tests.server.hosting import Host, ok, refusal
from tests.server.shelf.test_shelf import Shelver

EXAMPLES = ROOT / "examples"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with closing(Host(tmp_path_factory.mktemp("balance") / "site.db")) as running:
        yield running


@pytest.fixture
def owner(host, monkeypatch):
    monkeypatch.setitem(balance.SECONDS, "quick", 0)
    monkeypatch.setattr(jobs, "has_numba", lambda: False)
    return Shelver(host)


def shelved(owner, name, change=("", "")):
    return owner.add((EXAMPLES / name).read_text("utf-8").replace(*change), filename=name) + "/balance"


def test_however_short_the_time_a_book_meets_every_opponent(owner):
    path = shelved(owner, "book.toml")
    assert "Test again" in owner("GET", path).text
    tested = ok(owner("POST", path, {}))
    assert "8 matches were played." in tested["report"]
    assert "Dwarf against Witch" in tested["files"]["csv"]
    assert tested["report"] in tested["files"]["html"]


def test_a_machine_meets_the_opponent_that_is_chosen(owner):
    report = ok(owner("POST", shelved(owner, "unit.toml"), {"against": "heron"}, lang="ja"))["report"]
    assert "1回対戦しました。" in report
    assert "イニング数" in report


def test_what_cannot_be_tested_is_refused_with_its_cause(host, owner):
    path = shelved(owner, "book.toml")
    assert refusal(Shelver(host)("POST", path, {})) == (404, "not_found")
    for wish, words in (
        ({"against": "dragon"}, "dragon"),
        ({"bot": "oracle"}, "oracle"),
        ({"effort": "all"}, "effort"),
    ):
        assert words in ok(owner("POST", path, wish), 422)["error"]["message"]
    assert "has no balance test" in owner("GET", shelved(owner, "pilot.toml")).text
    faulty = shelved(owner, "book.toml", ("body = ", "bdoy = "))
    assert "bdoy" in ok(owner("POST", faulty, {}), 422)["error"]["message"]
