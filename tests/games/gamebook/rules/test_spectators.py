import json

import pytest

from tachiai.table.narration import narrate
from tests.games.gamebook.rules.arena import KICK, SHEET, Duel, kicked_to
from tests.games.gamebook.rules.hosting import HostedDuel
from tests.games.gamebook.rules.telling import told


@pytest.fixture
def duel():
    page = {"title": "SECRET title", "score": 1, "no": ["secret term"], "lose": ["weapon"]}
    moves = {number: {"name": "SECRET move", "tags": ["secret term"] * (number == KICK)} for number in SHEET}
    book = kicked_to(page, moves=moves, about="SECRET story", words={"weapon": "SECRET sword"})
    return HostedDuel(book, book).close_in().play(KICK, KICK)


def all_shown_to(viewer, duel):
    words = [text for language in ("en", "ja") for _, text in told(duel, language, viewer)]
    match = duel.match
    return json.dumps([match.view(viewer), match.events(viewer), match.record_for(viewer), words])


def test_a_spectator_reads_no_text_of_an_uploaded_book_during_the_duel_or_after(duel):
    assert "SECRET" not in all_shown_to(None, duel)
    duel.match.act("a", {"resign": True})
    assert "SECRET" not in all_shown_to(None, duel)
    assert "secret term" not in all_shown_to(None, duel)


@pytest.mark.rule("duel-1", "table-3")
@pytest.mark.parametrize(("key", "before", "after"), [("a.page", 19, 17), ("a.gear.weapon", 0, 1)])
def test_nor_in_the_line_that_tells_of_a_correction(duel, key, before, after):
    rules, state, event = (
        duel.match.rules,
        duel.match.state,
        {"kind": "amended", "key": key, "before": before, "after": after},
    )
    assert "SECRET" in narrate(rules, state, event, "b").text.render("en")
    assert "SECRET" not in narrate(rules, state, event, None).text.render("en")


def test_the_players_do_read_it(duel):
    shown = all_shown_to("b", duel)
    assert [text for text in ("SECRET title", "SECRET move", "SECRET sword", "secret term") if text not in shown] == []


def test_a_spectator_follows_an_uploaded_book_by_the_standard_names(duel):
    ann = duel.match.view(None)["fighters"]["a"]
    assert (ann["name"], ann["body"], ann["comment"], ann["sheet"]) == ("Ann", 11, None, None)
    assert (ann["title"]["en"], ann["last_move_name"]["ja"]) == ("Off balance", "蹴り")


def test_a_spectator_reads_a_bundled_books_pages_but_only_the_master_has_both_sheets():
    match = Duel("knight", "witch").match
    witch = match.view(None)["fighters"]["b"]
    assert (witch["comment"]["range"], witch["sheet"]) == ("extended", None)
    assert all(fighter["sheet"] for fighter in match.view("master")["fighters"].values())


def test_no_last_move_is_named_before_the_first_exchange():
    assert Duel().both("last_move_name") == (None, None)


@pytest.mark.rule("table-3")
def test_a_move_that_the_replacement_book_lacks_is_told_by_its_standard_name(duel):
    book = kicked_to({})
    book["moves"] = [move for move in book["moves"] if move["page"] != KICK]
    for cells in book["matrix"].values():
        cells.pop(KICK, None)
    line = duel.replace_book(book).match.rules.narrate(duel.events("moves_revealed")[-1], "b")
    assert "Ann's Kick (34) against Bob's SECRET move kick (34)" in line.render("en")
