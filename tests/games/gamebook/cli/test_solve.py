import json
import sys

import pytest

from tachiai.cli import app
from tests.games.gamebook.rules.arena import named
from tests.games.gamebook.solver.toys import hunt


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return app.run(["solve", *map(str, arguments)]), *capsys.readouterr()

    return run


@pytest.fixture
def books(tmp_path):
    files = [tmp_path / "狩人.json", tmp_path / "bob.json"]
    for file, book, name in zip(files, hunt(5), ("Ann", "Bob"), strict=True):
        file.write_text(json.dumps(named(book, name)))
    return files


def test_json_has_the_value_for_the_body_and_discount_given(run, books):
    status, out, _ = run(*books, "--body", 1, "--discount", 0.5, "--json")
    found = json.loads(out)
    assert (status, found["value"], found["stalemate"]) == (0, pytest.approx(0.5, abs=1e-5), False)
    assert found["states"] == 2
    assert 0 <= found["exploitability"] < 1e-4


def test_any_position_can_be_asked_for(run, books):
    found = json.loads(run(*books, "--second", "ＰＡＧＥ＝３５, body = 1", "--json")[1])["position"]
    assert found["value"] == pytest.approx(1 / 1.02, abs=1e-5)
    assert [(each["page"], each["body"]) for each in found["fighters"].values()] == [(57, 5), (35, 1)]
    assert [each["chance"] for each in found["fighters"]["b"]["moves"]] == pytest.approx([1 / 3] * 3)


def test_the_strategy_keeps_to_the_page_the_gear_and_the_magic(run):
    arguments = ("--body", 2, "--first", "page=7 lost=weapon magic=0", "--second", "page=15", "--json")
    witch = json.loads(run("witch", "duellist", *arguments)[1])["position"]["fighters"]["a"]
    assert {each["move"] for each in witch["moves"]} == {34, 46, 18, 8, 20, 16}
    assert (witch["range"], witch["attributes"]) == ("close", {"magic": 0})


def test_a_position_that_the_books_never_reach_is_refused(run):
    """The ogre has no way to dislodge a weapon."""
    status, _, err = run("knight", "ogre", "--body", 2, "--first", "page=17 lost=weapon")
    assert (status, err.splitlines()[-1]) == (1, "These books never reach that position.")


@pytest.mark.parametrize(("language", "words"), [("en", "Value to Ann: +0.9804"), ("ja", "Annから見た評価値: +0.9804")])
def test_it_speaks_both_languages(run, books, language, words):
    out = run(*books, "--body", 1, "--lang", language)[1]
    assert words in out
    assert "33.3%" in out


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--discount", "1"], 1, "The discount is from"),
        (["--discount", "nan"], 1, "The discount is from"),
        (["--body", "0"], 2, "--body"),
        (["--body", "5000"], 1, "would fit with a body of"),
        (["--edition", "middle"], 1, "no edition called middle"),
        (["--first", "pge=7"], 1, "page, body, lost"),
        (["--first", "page=7 page=9"], 1, "at most once"),
        (["--first", "page=8"], 1, "page cannot be 8"),
        (["--first", "body=0"], 1, "body is from 1 to 13"),
        (["--first", "magic=" + "9" * 5000], 1, "magic is from 0 to 6"),
        (["--first", "lost=hat"], 1, "It can be: weapon"),
        (["--second", "criticals=7"], 1, "For Ogre, criticals cannot be 7"),
    ],
)
def test_bad_input_is_refused_before_solving(run, cache_folder, arguments, status, words):
    found, out, err = run("witch", "ogre", *arguments)
    assert (found, out) == (status, "")
    assert words in err
    assert not cache_folder.exists()


def test_without_numba_bundled_pairs_are_answered_and_others_get_advice(run, books, monkeypatch):
    monkeypatch.setitem(sys.modules, "tachiai.games.gamebook.solver.exact.export", None)
    status, _, err = run(*books)
    assert status == 1
    assert "pip install numba" in err
    status, out, err = run("knight", "knight", "--json")
    assert (status, json.loads(out)["value"]) == (0, 0)
    assert "rounded" in err


def test_a_position_with_poison_and_luck_can_be_asked_for(run, tmp_path):
    """Bob's last point of body goes to the poison in the next exchange, so Ann wins whatever is played."""
    ann, bob = hunt(2)
    ann["pages"][57]["inflict"] = {"damage": 1, "lasts": 2}
    ann |= {"attributes": {"luck": 1}, "boosts": {"lucky": {"costs": {"luck": 1}, "modifier": 1}}}
    for name, book in (("Ann", ann), ("Bob", bob)):
        (tmp_path / f"{name}.json").write_text(json.dumps(named(book, name)))
    arguments = (tmp_path / "Ann.json", tmp_path / "Bob.json", "--second", "body=1 inflicted=57:1")
    found = json.loads(run(*arguments, "--json")[1])
    assert (found["position"]["value"], found["left_out"]) == (1, [])
    assert found["position"]["fighters"]["b"]["effects"] == [{"effect": {"damage": 1, "lasts": 2}, "left": 1}]
    assert "54 lunge + lucky" in run(*arguments)[1]


@pytest.mark.parametrize(
    ("language", "words"), [("en", "without the counting of points"), ("ja", "ポイントの増減を省いた")]
)
def test_it_says_which_simpler_game_it_solved(run, monkeypatch, language, words):
    monkeypatch.setattr("tachiai.games.gamebook.solver.tables.MOST_POSITIONS", 1000)
    assert words in run("witch", "ogre", "--body", 2, "--lang", language)[1]
    assert json.loads(run("witch", "ogre", "--body", 2, "--json")[1])["left_out"] == ["points"]
