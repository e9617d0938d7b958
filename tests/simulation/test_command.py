import csv
import re
import subprocess
import sys

import pytest

from tachiai.cli import app
from tachiai.simulation import jobs
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, WAIT, fighter, setup_of
from tests.paths import ROOT

EXAMPLES = ROOT / "examples"
HOSTILE = "=1+1<script>"


def doomed(name):
    """Falls to the first blow, whatever it is."""
    return fighter(name, pages={35: {"score": 20}}, when=dict.fromkeys((CHARGE, WAIT, LUNGE), 35))


def test_moves_damage_and_lengths_are_counted(simulate, written):
    setup = setup_of(fighter(moves={LUNGE: {"modifier": 2}}), doomed("Bob"))
    report = simulate("gamebook", written(setup), "--matches", 30)
    ann = {int(option["key"]): option for option in report["kits"][0]["options"]}
    assert report["lengths"]["counts"] == {"1": 30}
    assert report["win_rates"]["a"] == pytest.approx({"value": 1, "low": 30 / (30 + 1.96**2), "high": 1}, abs=1e-4)
    assert sum(option["chosen"] for option in ann.values()) == 30
    assert {move for move, option in ann.items() if option["offered"]} == {CHARGE, WAIT, LUNGE}
    assert [ann[move]["damage"] / ann[move]["chosen"] for move in (WAIT, LUNGE)] == [20, 22]


def test_a_table_credits_each_book_whichever_seat_it_has(simulate, written):
    books = [fighter("Ann"), doomed("Bob"), fighter("Ann")]
    options = [word for place, book in enumerate(books) for word in ("--against", written(book, f"{place}.json"))]
    report = simulate("gamebook", *options, "--matches", 2)
    standings = [(score["name"]["en"], score["wins"], score["matches"]) for score in report["standings"]]
    assert standings == [("Ann", 2, 4), ("Bob", 0, 4), ("Ann (2)", 2, 4)]
    assert (report["matches"], report["draws"], report["lengths"]["at_limit"]) == (6, 2, 2)


def test_a_book_in_any_form_meets_every_bundled_one(simulate):
    report = simulate("gamebook", EXAMPLES / "book.xlsx", "--matches", 1)
    assert [matchup["sides"][1]["key"] for matchup in report["matchups"]][:2] == ["knight", "skeleton"]
    assert (report["matches"], [kit["key"] for kit in report["kits"]]) == (8, ["own"])


def test_a_matchup_has_one_result_whatever_is_played_beside_it(simulate):
    [alone] = simulate("gamebook", "ogre", "--against", "witch", "--matches", 8)["matchups"]
    assert alone in simulate("gamebook", "ogre", "--against", "ogre", "--against", "Witch", "--matches", 8)["matchups"]


def test_a_teams_win_is_counted_once(simulate):
    [matchup] = simulate("gamebook", "two-against-one", "--matches", 5)["matchups"]
    assert sum(side["wins"] for side in matchup["sides"]) + matchup["draws"] == 5


def test_the_files_hold_the_figures_and_keep_names_as_text(simulate, written, tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "has_numba", lambda: False)
    table, page = tmp_path / "表.csv", tmp_path / "report.html"
    setup = written(setup_of(fighter(HOSTILE), doomed("Bob")))
    simulate("gamebook", setup, "--matches", 4, "--csv", table, "--html", page)
    wins = [row for row in csv.DictReader(table.read_text("utf-8-sig").splitlines()) if row["measure"] == "wins"]
    assert [(row["who"], row["count"], row["of"]) for row in wins] == [(f"'{HOSTILE}", "4", "4"), ("Bob", "0", "4")]
    html = page.read_text("utf-8")
    assert all(text in html for text in ("=1+1&lt;script&gt;", "100.0%", "<svg", "Not solved", "対戦の長さ"))
    assert not re.search(r'<script|<link|src=|url\(|href="[^#]', html)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dream --all", "no contenders"),
        ("mecha kestrel --against zeppelin", "Nothing bundled is called zeppelin"),
        ("gamebook --against ogre", "at least two"),
        ("gamebook ogre --against unit.toml", "unit.toml is not a contender of this game"),
        ("gamebook book.toml --csv book.toml", "would be overwritten"),
        ("gamebook --html missing/report.html", "no such file"),
        ("gamebook --workers 2 --scheduler tcp://127.0.0.1:1", "cannot go with"),
    ],
)
def test_bad_input_is_refused_before_any_match(line, words, capsys, tmp_path, monkeypatch):
    for name in ("unit.toml", "book.toml"):
        (tmp_path / name).write_bytes((EXAMPLES / name).read_bytes())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tachiai.cli.simulate.command.run_study", None)
    assert app.run(["simulate", *line.split()]) == 1
    assert words in capsys.readouterr().err


def test_a_small_study_imports_no_extra():
    program = (
        "import sys; from tachiai.cli.app import run\n"
        "assert run(['--help']) == run(['simulate', 'gamebook', '--matches', '2']) == 0\n"
        "assert not {'numpy', 'numba', 'distributed', 'pettingzoo'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)


def test_a_numba_that_will_not_load_leaves_the_duels_to_the_rules(simulate, monkeypatch):
    """As when NumPy has been upgraded past it."""
    monkeypatch.setattr(jobs, "WORTH_COMPILING", 1)
    monkeypatch.setattr(jobs, "has_numba", lambda: True)
    for module in ("compiled", "perfect"):
        monkeypatch.setitem(sys.modules, f"tachiai.games.gamebook.simulation.{module}", None)
    [matchup] = simulate("gamebook", "--matches", 5, "--worth")["matchups"]
    assert sum(side["wins"] for side in matchup["sides"]) + matchup["draws"] == 5
