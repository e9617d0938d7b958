"""Grown fighters, uploaded and paper books and teams, against each bot, through every mishap and a rematch."""

import pytest

from tachiai.server.credentials import new_code
from tests.crossing.evening import MISHAPS, TABLE, Evening, missed_deadline
from tests.crossing.players import people_asked
from tests.paths import ROOT
from tests.server.hosting import RESIGN, ok

SPREADSHEET = ROOT / "examples" / "book.xlsx"
PAPER = {"printed": {"name": "紙の剣士", "body": 30, "height": 4}}
slow = pytest.mark.long


def uploaded_book(host, **changes):
    options = {"content": SPREADSHEET.read_bytes(), "params": {"filename": "槍兵.xlsx"}}
    read = host.call("POST", "/api/books/check", headers={"Content-Type": "application/json"}, **options)
    return ok(read)["book"] | changes


class Career:
    """A fighter that has beaten a giant, and spent some of what it earned."""

    def __init__(self, host, edition):
        self.host, self.player = host, new_code()
        new = {"name": "葵", "book": uploaded_book(host, body=19), "edition": edition}
        path = "/api/fighters/" + ok(host.call("POST", "/api/fighters", new, player=self.player), 201)["id"]
        match = self.duel({"b": {"book": uploaded_book(host, body=99)}})
        ok(match.act("b", RESIGN))
        ok(match.command("master", "close"))
        purchase = {"bought": self.summary["raises"][0], "chapters": self.summary["chapters"]}
        ok(host.call("POST", path + "/raises", purchase, player=self.player))

    @property
    def summary(self):
        return ok(self.host.call("GET", "/api/fighters", player=self.player))[0]

    def duel(self, others, bots=None, team=None, **table):
        own = self.summary["fighter"] | ({"team": team} if team else {})
        match = self.host.create("gamebook", {"limit": 10, "fighters": {"a": own, **others}}, bots, **TABLE, **table)
        for seat in match.invites:
            ok(match.join(seat, player=self.player if seat == "a" else None))
        return match


def has_a_look_up(asked):
    return any(state["request"]["kind"] == "cells" for state in asked.values())


def moves_of(match, seat):
    return {event["moves"][seat] for event in match.events("moves_revealed") if seat in event["moves"]}


@pytest.mark.rule("duel-22", "table-3", "table-11")
@pytest.mark.parametrize(
    ("bot", "edition"),
    [("steady", "old"), pytest.param("random", "new", marks=slow), pytest.param("expert", "old", marks=slow)],
)
def test_a_grown_fighter_meets_a_bot_with_an_uploaded_book_twice(host, chance, bot, edition):
    career = Career(host, edition)
    evening = Evening(career.duel({"b": {"book": uploaded_book(host, body=30)}}, {"b": bot}), "gamebook", chance)
    assert career.summary["fighter"]["career"]["growth"]["modifiers"]
    evening.play(MISHAPS)
    assert len(moves_of(evening.match, "b")) > 2
    again = evening.rematch()
    assert career.summary["duel"] == again.match.id
    again.play()
    again.close()
    assert career.summary["duel"] is None
    assert len(again.match.get("/series")["matches"]) == 2


@slow
@pytest.mark.rule("duel-30", "duel-34", "table-11")
@pytest.mark.parametrize("on_deadline", ["harmless", "bot"])
def test_a_grown_fighter_and_a_paper_book_meet_a_team_of_every_bot(host, chance, on_deadline):
    others = {
        "b": PAPER | {"team": "people"},
        "c": {"book": uploaded_book(host, body=30), "team": "bots"},
        "d": {"book": "ogre", "team": "bots"},
        "e": {"book": "witch", "team": "bots"},
    }
    bots = {"c": "steady", "d": "expert", "e": "random"}
    match = Career(host, "old").duel(others, bots, "people", on_deadline=on_deadline)
    evening = Evening(match, "gamebook", chance)
    while not has_a_look_up(asked := people_asked(match)):
        evening.answer(asked)
    missed_deadline(evening, asked)
    evening.play(MISHAPS)
    assert all(len(moves_of(match, seat)) > 1 for seat in bots)
    again = evening.rematch()
    again.play()
    again.close()


@slow
@pytest.mark.rule("duel-30", "duel-37", "duel-45", "table-3", "table-11")
def test_a_grown_fighter_and_a_shinobi_meet_bots_with_boosts_and_effects(host, chance):
    others = {"b": {"book": "shinobi", "team": "people"}, "c": {"book": "shinobi"}, "d": {"book": "bandit"}}
    match = Career(host, "old").duel(others, {"c": "random", "d": "expert"}, "people")
    evening = Evening(match, "gamebook", chance)
    evening.play(MISHAPS)
    assert match.events("effect_began")
    evening.close()
