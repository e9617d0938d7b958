"""A correction's preview says what that very correction will do, in the players' words (table-3)."""

import json
import tomllib

import pytest

from tachiai.games.mecha.content.bundled import bundled
from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, book_text
from tests.games.with_tiny import install_tiny
from tests.web.test_machinery import seated, text_of
from tests.web.test_match_pages import everyone

pytestmark = pytest.mark.rule("table-3")


def preview(sitter, **options):
    body = {"command": {"kind": "correct", **options}}
    return text_of(
        sitter.client.post(f"{sitter.page}/preview", json=body, headers=sitter.headers).raise_for_status().text
    )


def table_of(sitter):
    return sitter.client.get(sitter.api, headers=sitter.headers).json()["table"]


def test_a_duels_preview_follows_the_orders_that_are_kept_and_the_book_that_is_replaced(new_browser):
    aoi, beni, _ = everyone(new_browser)
    aoi.seal(STRIKE)
    beni.seal(WAIT)
    book = tomllib.loads(book_text("Beni", score=1))
    options = {"back_to": table_of(aoi)["last_ruling"], "setup": {"fighters": {"b": {"book": book}}}}
    kept, reopened = (preview(aoi, keep_orders=keep, **options) for keep in (True, False))
    assert "Beni takes 3 damage" in kept
    assert "ruled on again" in kept
    assert "damage" not in reopened
    assert "give their orders again" in reopened
    assert "Beni › page 35 › score: 3 → 1" in reopened


@pytest.mark.parametrize(
    ("language", "changes"),
    [
        ("en", ["Aoi › 50 Strike › colour: red → blue", "Aoi › page 37 › title: – → New", "own move 52: 57 → 37"]),
        ("ja", ["Aoi › 50 Strike › 色: 赤 → 青", "Aoi › 37 ページ › 題名: – → New", "自分の行動 52: 57 → 37"]),
    ],
)
def test_moves_pages_and_cells_go_by_their_numbers_wherever_they_stand(new_browser, language, changes):
    aoi, *_ = everyone(new_browser, language)
    book = tomllib.loads(book_text("Aoi"))
    book["moves"][0]["colour"] = "blue"
    book["moves"].reverse()
    book["pages"]["37"] = {"title": "New", "range": "extended"}
    book["matrix"]["52"]["52"] = 37
    text = preview(aoi, setup={"fighters": {"a": {"book": book}}})
    assert [change for change in changes if change not in text] == []
    assert "Wait ›" not in text


@pytest.mark.rule("table-9")
def test_a_battles_players_see_what_they_are_asked_to_consent_to(new_browser):
    kestrel, hornet = seated(new_browser, "mecha")
    unit = json.loads(json.dumps(bundled("units/kestrel")))
    unit["weapons"][0]["magazines"] = 5
    command = {"kind": "correct", "reason": "Mistyped", "setup": {"units": {"kestrel": unit}}}
    kestrel.client.post(
        f"{kestrel.api}/commands", json={"command": command}, headers=kestrel.headers
    ).raise_for_status()
    text = text_of(hornet.board())
    assert "Kestrel › weapons › beam rifle › spare magazines: 2 → 5" in text
    assert "uploaded" not in text


def test_a_dreams_preview_shows_an_amendment_and_the_dice_that_were_chosen(new_browser):
    *_, master = seated(new_browser, "dream")
    amended = preview(master, changes={"Kei Tachibana.hp": 3})
    assert "Kei Tachibana: HP 3/16" in amended
    assert "Kei Tachibana&#39;s HP: 16 → 3" in amended
    roll = {"act": {"do": "chat", "text": "2D6"}}
    master.client.post(f"{master.api}/acts", json=roll, headers=master.headers).raise_for_status()
    step = table_of(master)["last_ruling"]
    same, new = (preview(master, back_to=step, new_dice=new_dice) for new_dice in (False, True))
    assert "with the same dice" in same
    assert "2D6" in same
    assert "dice that nobody has seen" in new
    assert "2D6" not in new


def test_a_game_that_names_nothing_has_its_changes_told_by_their_keys(new_browser, monkeypatch):
    install_tiny(monkeypatch)
    *_, master = seated(new_browser, "tiny", master=True)
    assert "turns: 30 → 9" in preview(master, setup={"turns": 9})
