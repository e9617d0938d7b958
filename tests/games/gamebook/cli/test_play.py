import io
import json
import os
import subprocess
import sys

import pytest

import tachiai
from tachiai.cli import app
from tachiai.games.gamebook.cli import keyboard
from tests.games.gamebook.rules.arena import target


@pytest.fixture
def play(monkeypatch, capsys):
    def typing(lines, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert app.run(["play", *map(str, arguments)]) == 0
        return capsys.readouterr().out

    return typing


@pytest.fixture
def book(tmp_path):
    file = tmp_path / "私の本.json"
    file.write_text(json.dumps(target(4, name="[bold]Ann", height=6)))
    return file


def test_a_duel_against_the_bot_is_played_to_its_end_and_recorded(play, tmp_path):
    file = tmp_path / "記録.json"
    out = play([50, 34, 20, 52] * 100, "--seed", 1, "--record", file)
    record = json.loads(file.read_bytes())
    assert tachiai.replay(record).result["reason"] == "fall"
    assert "falls at body" in out
    assert out == play([50, 34, 20, 52] * 100, "--seed", 1, "--record", file)


def test_two_players_duel_with_their_own_book_and_see_the_working(play, book):
    out = play([50, 50, "SMASH", 26, "２４", 26], book, book, "--two-players")
    assert "B takes 7 damage = score 4 + smash 3. Body 5. [duel-6]" in out
    assert "The duel goes to [bold]Ann A." in out


def test_the_sheet_names_colours_and_says_why_a_move_is_barred(play):
    out = play([50, 50, 24], "knight", "ogre", "--two-players", "--edition", "old")
    assert "Old edition" in out
    assert " orange   36 Bash " in out
    assert "No heavy blow now: 24 Helm splitter" in out
    assert "Helm splitter is barred. No heavy blow now. (duel-7)" in out


def test_junk_is_asked_again_and_the_end_of_input_keeps_the_record(play, tmp_path):
    file = tmp_path / "record.json"
    out = play(["", "what", "-4", "9" * 5000, "\x00", 51, "escape", "　５２ "], "--record", file)
    assert out.count("Type a move's number") == 1 + 5
    assert "Knight has no move 51" in out
    assert "left unfinished" in out
    assert tachiai.replay(json.loads(file.read_bytes())).view("a")["fighters"]["a"]["last_move"] == 52


@pytest.mark.parametrize(
    ("lines", "options", "ending"),
    [
        (["resign"], [], "Knight has resigned, so the duel goes to Skeleton"),
        (["draw", "quit", 50], [], "Skeleton sets the offer of a draw aside"),
        (["draw", "n", 50, "draw", "Ｙ"], ["--two-players"], "It is a draw by agreement"),
        ([62, 62, "逃走", 50], ["--two-players", "--lang", "ja"], "騎士はエスケープしました"),
    ],
)
def test_words_resign_offer_a_draw_and_escape(play, lines, options, ending):
    assert ending in play(lines, *options)


def test_at_one_terminal_moves_are_read_without_an_echo(monkeypatch, capsys):
    typed = iter(["50", "52", "quit"])
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(keyboard, "getpass", lambda prompt: next(typed))
    assert app.run(["play", "--two-players"]) == 0
    assert "Knight's Charge (50) against" in capsys.readouterr().out


def test_a_cp932_console_plays_in_japanese_whatever_bytes_it_sends():
    done = subprocess.run(
        [sys.executable, "-m", "tachiai", "play", "witch", "--lang", "ja", "--seed", "1"],
        input=b"\x81\r\n\xff\xfe\r\n" + "炎の矢\r\n降参\r\n".encode("cp932"),
        env=os.environ | {"PYTHONIOENCODING": "cp932"},
        capture_output=True,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    out = done.stdout.decode("cp932")
    assert "魔女の「炎の矢」(54)" in out
    assert "スケルトンが決闘を制しました" in out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dragon", "These exist: knight"),
        ("knight missing.toml", "missing.toml: There is no such file"),
        ("bad.toml", "bad.toml: error: line 2"),
        ("--edition third", "Choose new or old"),
        ("--bot clever", "random, steady"),
        ("--record missing/record.json", "no such file or folder"),
    ],
)
def test_bad_input_is_refused_before_the_duel_starts(tmp_path, monkeypatch, capsys, line, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.toml").write_text('format = "gamebook/1"\nbody = 0\n')
    assert app.run(["play", *line.split()]) == 1
    out, err = capsys.readouterr()
    assert (out, words in err) == ("", True)


@pytest.mark.rule("duel-45")
@pytest.mark.parametrize("typed", ["24+luck", "smash 運", "２４ ＋ LUCK"])
def test_a_boost_is_typed_after_its_move(play, tmp_path, typed):
    boosts = {"luck": {"costs": {"luck": 1}, "modifier": 2}}
    words = {"luck": {"en": "luck", "ja": "運"}}
    file = tmp_path / "lucky.json"
    file.write_text(json.dumps(target(4, name="Ann", attributes={"luck": 1}, boosts=boosts, words=words)))
    out = play([50, 50, typed, 26, "24+luck"], file, file, "--two-players")
    assert "Boost: luck: +2 to the blow. Costs 1 luck." in out
    assert "9 damage = score 4 + smash 3 + boost 2" in out
    assert "There are too few points for smash with luck." in out


@pytest.mark.rule("duel-45")
@pytest.mark.parametrize(
    ("boosts", "refusal"),
    [
        ({"luck": {"costs": {"luck": 1}, "modifier": 2}}, "“lick” is not one of the boosts: luck."),
        ({}, "Ann has no boosts."),
    ],
)
def test_a_boost_that_the_book_lacks_is_named_as_the_fault(play, tmp_path, boosts, refusal):
    file = tmp_path / "lucky.json"
    file.write_text(json.dumps(target(4, name="Ann", attributes={"luck": 1}, boosts=boosts)))
    assert refusal in play(["50+lick"], file, file, "--two-players")


def test_a_name_that_two_legal_moves_share_is_not_guessed_at(play, tmp_path):
    file = tmp_path / "printed.json"
    file.write_text(json.dumps(target(4, name="Ann", moves={10: {"name": "High"}, 26: {"name": "High"}})))
    out = play([50, 50, "high", "high block", 24], file, file, "--two-players")
    assert "Several moves have that name: High swing (10), High block (26)." in out
    assert "Ann A's High block (26) against Ann B's smash (24)" in out
