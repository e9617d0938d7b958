"""A game that is dropped into a copy of the package, as one folder, needs no other edit."""

import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.paths import ROOT
from tests.serving import Server
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.fixture
def games(tmp_path, monkeypatch):
    """The folder of games in a copy of the package as a wheel has it, which any new process will import."""
    package = shutil.copytree(ROOT / "src" / "tachiai", tmp_path / "tachiai")
    shutil.copytree(ROOT / "docs" / "rules", package / "web" / "rules")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return package / "games"


def tachiai(*arguments):
    done = subprocess.run([sys.executable, "-m", "tachiai", *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_tiny_game_is_on_the_front_page_and_is_played_and_simulated(games, visit, tmp_path):
    shutil.copytree(ROOT / "tests" / "games" / "tiny", games / "tiny")
    with Server(tmp_path) as server:
        host, guest = visit(server.url), visit(server.url, PHONE, locale="ja")
        guest.page.goto("/")
        expect(guest("h1", has_text="小競り合い")).to_be_visible()
        host.page.goto("/")
        host.press("Challenge a friend", ".hero:has-text('Tiny skirmish')")
        guest.join(host.invite_link("b"))
        # A lunge that is not countered wounds, and three wounds win.
        for life in (2, 1, 0):
            host("#controls button", has_text="lunge").click()
            guest("#controls button", has_text="guard").click()
            guest("#controls button", has_text="'counter': False").click()
            expect(guest("#history")).to_contain_text(f"b の体力は {life} になりました。")
        expect(host.status).to_have_text("Victory! Winners: a")

        host.page.goto("/")
        host.press("Play a bot now", ".hero:has-text('Tiny skirmish')")
        host("#controls button", has_text="guard").click()
        expect(host("#history")).to_contain_text("b chooses")

    report = json.loads(tachiai("simulate", "tiny", "--matches", "20", "--workers", "1", "--json"))
    assert (report["game"], report["matches"]) == ("tiny", 20)


def test_the_example_game_brings_its_own_board_styles_and_japanese(games, visit, tmp_path):
    shutil.copytree(ROOT / "examples" / "odds", games / "odds")
    with Server(tmp_path) as server:
        odds, evens = visit(server.url), visit(server.url, PHONE, locale="ja")
        odds.page.goto("/")
        odds.press("Challenge a friend", ".hero:has-text('Odds and evens')")
        evens.join(odds.invite_link("evens"))
        odds.press("Show 1")
        evens.press("2本出す")
        expect(evens("#history")).to_contain_text("1 + 2: 半の得点です。")
        expect(odds("#scene .score")).to_have_text("Odds 1 Evens 0")
        expect(odds("#scene .score")).to_have_css("display", "flex")
        evens.press("投了する")
        expect(odds.status).to_have_text("Victory! Won by Odds.")
