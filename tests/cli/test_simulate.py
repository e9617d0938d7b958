import json

import pytest

from tachiai.cli import app
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, WAIT, fighter, setup_of


@pytest.fixture
def counts(capsys):
    def simulate(*arguments):
        assert app.run(["simulate", "gamebook", *map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return simulate


def test_every_match_is_counted_once_and_one_seed_gives_one_result(counts):
    results = [counts("witch-ogre", "--matches", 15, "--seed", seed) for seed in (1, 1, 2, 3)]
    assert all(each["matches"] == sum(each["wins"].values()) + each["draws"] == 15 for each in results)
    assert results[0] == results[1]
    assert results[1:] != [results[0]] * 3


def test_a_setup_file_is_played_and_a_seat_that_never_wins_is_listed(counts, tmp_path):
    doomed = fighter(pages={35: {"score": 99}}, when=dict.fromkeys((CHARGE, WAIT, LUNGE), 35))
    file = tmp_path / "設定.json"
    file.write_text(json.dumps(setup_of(doomed, fighter())))
    counted = counts(file, "--matches", 3)
    assert (counted["matches"], counted["wins"], counted["draws"]) == (3, {"a": 0, "b": 3}, 0)


def test_a_match_without_a_winner_is_a_draw(tmp_path, capsys):
    file = tmp_path / "short.toml"
    file.write_text('limit = 1\nfighters.east.book = "knight"\nfighters.west.book = "knight"\n')
    assert app.run(["simulate", "gamebook", str(file), "--matches", "4"]) == 0
    printed = capsys.readouterr().out
    assert "Won by Knight WEST: 0 (0.0%; 95% interval 0.0–49.0%)\n  No winner: 4 (100.0%; " in printed


def test_each_seat_can_have_its_own_bot(counts):
    assert counts("knight-knight", "--matches", 20, "--bot", "random", "--bot", "steady")["wins"]["b"] >= 14


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("chess", 1, "no game called chess"),
        ("gamebook knight-dragon", 1, "no scenario called knight-dragon"),
        ("gamebook missing.toml", 1, "no such file"),
        ("gamebook --bot clever", 1, "random, steady"),
        ("gamebook --bot random --bot random --bot random", 1, "one for each of these seats: a, b"),
        ("gamebook --matches 0", 2, "--matches"),
    ],
)
def test_bad_input_is_refused_with_its_cause(capsys, line, status, words):
    assert app.run(["simulate", *line.split()]) == status
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('edition = "old"\nlimt = 3\n', "line 2: limt: There is no key limt; did you mean limit?"),
        ('fighters.a.book = "ogre"\n[fighters.b.book]\nbody = 0\n', "line 3: fighters.b.book.body"),
    ],
)
def test_a_fault_in_a_setup_file_has_its_line(tmp_path, capsys, text, words):
    file = tmp_path / "setup.toml"
    file.write_text(text)
    assert app.run(["simulate", "gamebook", str(file)]) == 1
    assert words in capsys.readouterr().err


@pytest.mark.rule("base-15")
def test_a_battle_that_is_ruled_by_hand_takes_a_bot_for_each_player_and_none_for_its_master(capsys, tmp_path):
    file = tmp_path / "by-hand.toml"
    file.write_text('scenario = "duel"\nlimit = 1\nby_hand = "all"\n')
    options = ["--bot", "steady", "--bot", "random", "--matches", "1", "--workers", "1", "--json"]
    assert app.run(["simulate", "mecha", str(file), *options]) == 0
    assert json.loads(capsys.readouterr().out)["wins"].keys() == {"a", "b"}
