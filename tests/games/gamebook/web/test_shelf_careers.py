"""A career for a book on the shelf. The fighter has its own copy, which only its owner's correction changes."""

import json
import tomllib

import pytest

from tachiai.games.gamebook.content.books.reader import load_book
from tests.games.gamebook.rules.arena import SMASH, SWING, fighter, named, target
from tests.games.gamebook.web.test_careers import Owner
from tests.server.hosting import RESIGN, Match, ok, refusal

pytestmark = pytest.mark.rule("duel-22")
MOVES = {SMASH: {"name": "Secret art", "without": {"modifier": -1}}, SWING: {"costs": {"dagger": 1}}}
BOOK = named(target(moves=MOVES, attributes={"dagger": 2}), "Ann")
FILE = {"headers": {"Content-Type": "application/json"}, "params": {"filename": "ann.json"}}


class Shelver(Owner):
    """One whose fighter, of the new edition, came from the shelf. It has won 130 experience."""

    def __init__(self, host):
        super().__init__(host)
        ok(self.call("DELETE", self.path))
        self.item = "/api/shelf/" + ok(self.call("POST", "/api/shelf", content=json.dumps(BOOK), **FILE), 201)["id"]
        body = {"name": "葵", "book": ok(self.call("GET", self.item + "/content"))}
        self.path = "/api/fighters/" + ok(self.call("POST", "/api/fighters", body), 201)["id"]
        self.first_duel = self.fight(fighter(body=130))
        ok(self.first_duel.act("b", RESIGN))

    def correct(self, **changes):
        return self.call("PUT", self.path + "/book", {"book": BOOK | changes})

    def page(self, tail=""):
        return self.call("GET", self.path.removeprefix("/api") + tail).text


@pytest.fixture
def owner(host):
    return Shelver(host)


@pytest.mark.rule("duel-24", "duel-38", "duel-44")
def test_a_career_grows_and_travels_after_its_book_has_left_the_shelf(owner):
    ok(owner.call("DELETE", owner.item))
    assert "+3 / −1 → +4 / ±0" in owner.page()
    ok(owner.buy(SMASH))
    ok(owner.call("POST", owner.path + "/raises", {"bought": {"attribute": "dagger"}, "chapters": 2}))
    exported = owner.call("GET", owner.path + "/file").content
    imported = ok(owner.call("POST", "/api/fighters/import", content=exported, **FILE), 201)["fighter"]
    assert (load_book(imported["book"]), imported["career"]["growth"]) == (load_book(BOOK), owner.growth)

    match = owner.fight()
    own = match.state("a")["view"]["fighters"]["a"]
    smash = next(line["move"] for line in own["sheet"] if line["move"]["page"] == SMASH)
    assert (own["body"], own["attributes"]) == (14, {"dagger": 3})
    assert (smash["modifier"], smash["without"]["modifier"]) == (4, 0)
    for address in (f"/m/{match.id}", *(f"/api/matches/{match.id}{tail}" for tail in ("", "/terms", "/events"))):
        assert "Secret art" not in owner.host.call("GET", address).text


def test_a_rematch_brings_the_raise_and_the_corrected_book(owner):
    ok(owner.buy(SMASH))
    ok(owner.correct(height=6))
    match = owner.first_duel
    followed = {"b": match.rematch("b"), "a": ok(match.call("POST", "/rematch", "a", {}, player=owner.code))}
    rematch = Match(owner.host, followed["a"], {seat: each["token"] for seat, each in followed.items()})
    ok(rematch.command("b", "agree", version=2))
    own = rematch.state("a")["view"]["fighters"]["a"]
    assert (own["body"], own["height"], owner.summary["duel"]) == (13, 6, rematch.id)


def test_a_corrected_book_keeps_the_career_and_is_used_from_the_next_duel(owner):
    ok(owner.buy(SMASH))
    growth = owner.growth
    ok(owner.correct(height=6))
    assert (owner.growth, tomllib.loads(owner.page("/book.toml"))["height"]) == (growth, 6)
    assert owner.fight().state("a")["view"]["fighters"]["a"]["height"] == 6
    assert refusal(owner.correct(height=5)) == (409, "fighter_busy")


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"body": 11}, "would have cost or given something else"),
        ({"moves": target(moves=MOVES | {SMASH: {"modifier": 0}})["moves"]}, "would have cost or given something else"),
        (named(fighter(), "Bob"), "another fighter's book"),
    ],
)
def test_a_book_that_would_rewrite_the_career_is_refused(owner, changes, reason):
    ok(owner.buy(SMASH))
    before, response = owner.summary, owner.correct(**changes)
    assert reason in response.json()["error"]["message"]
    assert owner.summary == before
