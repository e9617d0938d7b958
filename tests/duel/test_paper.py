import json

import pytest

import tachiai
from tachiai.games.gamebook.books.writing import book_as_data
from tests.duel.arena import CHARGE, SMASH, WAIT
from tests.duel.melee import PaperDuel

pytestmark = pytest.mark.rule("duel-34")
# The standard sheet's charge is +1.
HIT = {"a": {35: {"score": 3}}, "b": {57: {}}}


def ann_is_hit(score=3):
    duel = PaperDuel("a").play(WAIT, CHARGE).read("a", 35, 57)
    return duel.describe("a", {"a": {35: {"score": score}}})


def test_the_holder_of_both_books_reads_out_both_pages_and_the_referee_does_the_rest():
    duel = PaperDuel("a").play(WAIT, CHARGE)
    assert (duel.asked(), duel.events("moves_revealed")[0]["moves"]) == ({"a": "cells"}, {"a": WAIT, "b": CHARGE})
    assert duel.match.request("a").ask.detail["cells"][0] == {"of": "a", "against": CHARGE, "move": WAIT}
    duel.read("a", 7, 39).describe("a", {"a": {7: {"score": 3, "only": ["Green"]}}, "b": {39: {}}})
    assert (duel.both("body"), duel.range, duel.asked()) == ((8, 10), "close", {"a": "move", "b": "move"})
    assert duel.moves("a") == {26, 4, 18, 8, 20, 16}


def test_what_was_entered_is_not_asked_again():
    duel = ann_is_hit().play(WAIT, CHARGE)
    assert (duel.both("body"), duel.asked()) == ((4, 10), {"a": "move", "b": "move"})
    assert duel.play(62, CHARGE).read("a", 35, 57).both("body") == (0, 10)


def test_two_holders_do_not_wait_for_each_other():
    duel = PaperDuel("b").play(WAIT, CHARGE)
    request = duel.match.request("b").id
    assert duel.read("a", 35).asked() == {"a": "pages", "b": "cells"}
    assert duel.match.request("b").id == request


def test_a_redirect_to_a_page_not_yet_read_asks_for_it():
    duel = PaperDuel("a").play(WAIT, CHARGE).read("a", 7, 39)
    duel.describe("a", {"a": {7: {"score": 9}}, "b": {39: {"redirect": {"to": 41}}}})
    assert duel.describe("a", {"a": {41: {"score": 1}}}).both("body") == (10, 10)


def test_a_wrong_page_number_can_be_taken_back_before_the_page_is_described():
    duel = PaperDuel().play(WAIT, WAIT).read("a", 37)
    duel.match.submit("a", {"back": True})
    assert duel.read("a", 57).both("page")[0] == 57


def test_a_mistyped_score_is_put_right_even_when_it_ended_the_duel():
    duel = ann_is_hit(score=33)
    assert duel.fates[0] == "dead"
    duel.amend({"paper.again": 1}).read("a", 35, 57)
    assert duel.match.request("a").ask.detail["pages"][0]["draft"]["score"] == 33
    duel.describe("a", HIT)
    assert (duel.match.result, duel.both("body"), duel.match.view(None)["exchanges"]) == (None, (8, 10), 1)
    assert tachiai.verify(json.loads(json.dumps(duel.match.record(), sort_keys=True))).status == "reproduced"


def test_an_older_page_can_be_marked_to_be_entered_again_when_it_comes_up():
    duel = ann_is_hit().play(WAIT, WAIT).read("a", 57, 57).amend({"a.doubt": 35})
    assert duel.play(WAIT, CHARGE).describe("a", {"a": {35: {"score": 0}}}).both("body") == (7, 10)


def test_the_partial_book_starts_another_duel_with_all_that_was_entered():
    duel = ann_is_hit()
    for entrant in duel.match.rules.as_it_stands(duel.match.state).fighters:
        duel.setup["fighters"][entrant.seat]["printed"] = book_as_data(entrant.book)
    duel.match = duel.start()
    assert duel.play(WAIT, CHARGE).both("body") == (8, 10)


def test_the_standard_sheet_can_be_edited():
    duel = PaperDuel(moves={SMASH: {"modifier": 6, "name": "Maul"}, CHARGE: False})
    sheet = {line["move"]["page"]: line["move"] for line in duel.match.view("a")["fighters"]["a"]["sheet"]}
    assert (len(sheet), sheet[SMASH]["name"], sheet[SMASH]["modifier"]) == (31, "Maul", 6)
    with pytest.raises(tachiai.SetupError, match="needs a move at extended range"):
        PaperDuel(moves=dict.fromkeys((50, 52, 62), False))


@pytest.mark.parametrize("order", [{"cells": []}, {"cells": [8]}, {"cells": [7, 9]}, {"move": 50}, None], ids=str)
def test_a_bad_page_number_is_refused(order):
    with pytest.raises(tachiai.OrderError, match="duel-34"):
        PaperDuel().play(WAIT, WAIT).match.submit("a", order)


@pytest.mark.parametrize(
    ("pages", "words"),
    [
        ({9: {}}, "each thing that is asked for"),
        ({7: {"scor": 1}}, "did you mean score"),
        ({7: {"redirect": {"to": 99}}}, "Knight has no page 99"),
    ],
)
def test_a_bad_page_is_refused(pages, words):
    with pytest.raises(tachiai.OrderError, match=words):
        PaperDuel().play(WAIT, WAIT).read("a", 7).describe("a", {"a": pages})


@pytest.mark.parametrize("name", ["random", "steady"])
def test_bots_finish_a_fight_of_several_on_paper_that_is_saved_at_every_step(name):
    printed = {"printed": {"name": "Paper", "body": 6, "height": 4}, "holder": "a"}
    match = tachiai.start("gamebook", {"fighters": {"a": printed, "b": printed, "c": {"book": "skeleton"}}}, seed=1)
    bot = tachiai.bot("gamebook", name, 1)
    for _ in range(10):
        match.submit(seat := match.waiting()[0], bot.choose(match.view(seat), match.request(seat)))
        match = tachiai.replay(json.loads(json.dumps(match.record())))
    while waiting := match.waiting():
        match.submit(waiting[0], bot.choose(match.view(waiting[0]), match.request(waiting[0])))
    assert tachiai.verify(match.record()).status == "reproduced"


def test_a_holder_who_runs_out_of_time_forfeits():
    assert PaperDuel().play(WAIT, WAIT).run_out_of_time("a").winners == ["b"]
