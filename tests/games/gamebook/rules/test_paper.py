import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tachiai
from tachiai.games.gamebook.content.books.writer import book_as_data
from tests.games.gamebook.rules.arena import CHARGE, ESCAPE, SMASH, WAIT, fighter, named
from tests.games.gamebook.rules.melee import PaperDuel
from tests.games.gamebook.rules.reading_out import read_out

pytestmark = pytest.mark.rule("duel-34")
# The standard sheet's charge is +1.
HIT = {"a": {35: {"score": 3}}, "b": {57: {}}}


def ann_is_hit(score=3):
    duel = PaperDuel("a").play(WAIT, CHARGE).read("a", 35, 57)
    return duel.describe("a", {"a": {35: {"score": score}}})


def test_the_holder_of_both_books_reads_out_both_pages_and_the_referee_does_the_rest():
    duel = PaperDuel("a").play(WAIT, CHARGE)
    assert (duel.asked(), duel.events("moves_revealed")[0]["moves"]) == ({"a": "cells"}, {"a": WAIT, "b": CHARGE})
    assert duel.match.request("a").as_data()["detail"]["cells"][0] == {"of": "a", "against": CHARGE, "move": WAIT}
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
    assert duel.match.request("a").as_data()["detail"]["pages"][0]["draft"]["score"] == 33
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


def test_a_corrected_partial_book_keeps_its_holder_and_overrules_only_what_it_changes():
    duel = PaperDuel(holder_of_b="a").play(WAIT, WAIT).read("a", 57, 35).describe("a", {"b": {"35": {"score": 1}}})
    sheet = book_as_data(duel.match.rules.setup.entrants["b"].book)
    duel.replace(fighters={"b": {"printed": sheet | {"body": 20}}})
    assert duel.play(WAIT, WAIT).both("body") == (12, 18)
    sheet["pages"]["35"] = {"title": "Hurt", "range": "extended", "score": 5}
    duel.replace(fighters={"b": {"printed": sheet | {"body": 20}}})
    assert duel.play(WAIT, WAIT).both("body") == (12, 13)
    assert duel.play(WAIT, CHARGE).asked() == {"a": "cells"}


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


def answer(match, seat, bot):
    """The bot picks the moves, and a person reads the book."""
    request = match.request(seat)
    match.submit(seat, bot.choose(match.view(seat), request) if request.kind == "move" else read_out(request))


@pytest.mark.parametrize("name", ["random", "steady"])
def test_bots_finish_a_fight_of_several_on_paper_that_is_saved_at_every_step(name):
    printed = {"printed": {"name": "Paper", "body": 6, "height": 4}, "holder": "a"}
    match = tachiai.start("gamebook", {"fighters": {"a": printed, "b": printed, "c": {"book": "skeleton"}}}, seed=1)
    bot = tachiai.bot("gamebook", name, 1)
    for _ in range(10):
        answer(match, match.waiting()[0], bot)
        match = tachiai.replay(json.loads(json.dumps(match.record())))
    while waiting := match.waiting():
        answer(match, waiting[0], bot)
    assert tachiai.verify(match.record()).status == "reproduced"


def test_a_holder_who_is_claimed_against_forfeits():
    assert PaperDuel().play(WAIT, WAIT).run_out_of_time("a").winners == ["b"]


def test_a_typed_opponent_must_be_ready_for_any_page_that_may_be_read_out():
    archer = named(fighter(), "Bob")
    archer |= {"moves": archer["moves"][:3], "pages": {57: archer["pages"][57]}}
    archer["matrix"] = {row: dict.fromkeys((50, 52, 54), 57) for row in range(50, 66, 2)}
    with pytest.raises(tachiai.SetupError, match="Bob needs a move at close range"):
        tachiai.start("gamebook", {"fighters": PaperDuel().setup["fighters"] | {"b": {"book": archer}}})


def meddle(duel, chance):
    match = duel.match
    key, adjustable = chance.choice(list(match.rules.adjustables(match.state).items()))
    if chance.random() < 0.3:
        duel.amend({"paper.again": 1})
    elif chance.random() < 0.9:
        value = chance.choice(list(adjustable.choices or (0, adjustable.bounds[1])))
        duel.amend({key: value})
        if key.endswith(".body"):
            assert match.rules.adjustables(match.state)[key].value == value
    elif chance.random() < 0.5:
        duel.run_out_of_time(chance.choice(match.seats))
    else:
        match.act(chance.choice(match.seats), {"resign": True})


@pytest.mark.parametrize("examples", [4, pytest.param(120, marks=pytest.mark.long)])
def test_no_mix_of_corrections_and_departures_leaves_a_fight_stuck(examples):
    @settings(max_examples=examples)
    @given(st.integers(0, 10**6))
    def check(seed):
        duel, chance, bot = PaperDuel("a"), random.Random(seed), tachiai.bot("gamebook", "random", seed)
        duel.setup["fighters"] |= {"c": {"book": "witch", "team": 1}, "d": {"book": "ogre", "team": 1}}
        match = duel.match = duel.start()
        for _ in range(60):
            if match.result or chance.random() < 0.2:
                with suppress(tachiai.OrderError):
                    meddle(duel, chance)
            else:
                answer(match, chance.choice(match.waiting()), bot)
        assert tachiai.verify(match.record()).status == "reproduced"

    check()


@pytest.mark.parametrize("name", ["random", "steady", "expert"])
def test_no_bot_makes_up_a_page(name):
    match = PaperDuel().play(WAIT, WAIT).match
    with pytest.raises(tachiai.OrderError, match="Only a person who has the printed book"):
        tachiai.bot("gamebook", name).choose(match.view("a"), match.request("a"))


def test_the_books_of_a_holder_who_has_left_wait_for_another_holder():
    duel = PaperDuel("a")
    duel.setup["fighters"]["c"] = {"book": "ogre"}
    duel.match = duel.start()
    for seat in "abc":
        duel.match.submit(seat, {"move": WAIT})
    duel.run_out_of_time("a")
    assert (duel.asked(), duel.events("cell_entered")) == ({"a": "cells"}, [])
    assert duel.amend({"b.holder": 1}).asked() == {"b": "cells"}
    assert duel.read("b", 57).asked() == {"b": "move", "c": "move"}


@pytest.mark.rule("duel-21")
@pytest.mark.parametrize("act", [{"resign": True}, {"draw": True}], ids=str)
def test_revealed_moves_are_played_out_before_anyone_resigns_or_draws(act):
    duel = PaperDuel("a")
    duel.match.act("b", {"draw": True})
    duel.play(WAIT, CHARGE).read("a", 35, 57)
    with pytest.raises(tachiai.OrderError, match="duel-21"):
        duel.match.act("a", act)
    assert duel.describe("a", {"a": {35: {"score": 16}}}).fates == ("dead", "standing")


@pytest.mark.rule("duel-21")
@pytest.mark.parametrize(("score", "reason", "fate"), [(16, "fall", "dead"), (3, "forfeit", "standing")])
def test_revealed_moves_are_played_out_before_a_forfeit(score, reason, fate):
    duel = PaperDuel("a").play(CHARGE, WAIT).run_out_of_time("b")
    assert duel.match.result is None
    duel.read("a", 57, 35).describe("a", {"b": {35: {"score": score}}})
    assert (duel.match.result["reason"], duel.winners, duel.fates[1]) == (reason, ["a"], fate)
    assert tachiai.verify(duel.match.record()).status == "reproduced"


@pytest.mark.rule("duel-16")
def test_no_exchange_can_be_entered_again_once_an_escape_has_ended_the_duel():
    duel = PaperDuel("a").play(WAIT, WAIT).read("a", 57, 57).play(ESCAPE, WAIT)
    with pytest.raises(tachiai.OrderError, match="No exchange can be entered again"):
        duel.amend({"paper.again": 1})


@pytest.mark.rule("table-3")
def test_a_printed_book_that_is_replaced_by_a_typed_one_is_read_out_no_more():
    duel = PaperDuel().play(WAIT, WAIT).replace(fighters={"a": {"book": "knight"}})
    assert (duel.asked(), duel.match.view(None)["exchanges"]) == ({"a": "move", "b": "move"}, 0)
    assert duel.play(WAIT, WAIT).match.view(None)["exchanges"] == 1


def test_a_corrected_cell_overrules_the_one_that_was_read_out_and_leaves_the_rest_of_its_row():
    duel = ann_is_hit().play(62, CHARGE).read("a", 57, 57)
    sheet = book_as_data(duel.match.rules.setup.entrants["a"].book)
    duel.replace(fighters={"a": {"printed": sheet | {"matrix": {CHARGE: {WAIT: 57}}}}})
    assert duel.play(WAIT, CHARGE).play(62, CHARGE).both("body") == (8, 10)
    assert duel.asked() == {"a": "move", "b": "move"}


def test_what_was_entered_is_stored_once():
    record = ann_is_hit().play(WAIT, CHARGE).match.record()
    assert json.dumps([entry["checkpoint"] for entry in record["entries"]]).count('"score": 3') == 1
    assert tachiai.verify(record).status == "reproduced"
