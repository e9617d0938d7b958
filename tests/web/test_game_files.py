"""A page loads only its own game's styles and scripts."""

import posixpath
import re

import pytest

from tachiai.core.registry import game_names

LINKED = re.compile(r'(?:href|src)="(/static/[^"]+)"')
IMPORTED = re.compile(r'^import (?:.* from )?"(.+)";', re.MULTILINE)


def games_loaded_by(browser, page):
    waiting, loaded = LINKED.findall(browser.get(page).raise_for_status().text), set()
    while waiting:
        path = waiting.pop()
        if path not in loaded:
            loaded.add(path)
            imports = IMPORTED.findall(browser.get(path).raise_for_status().text)
            waiting += [posixpath.normpath(posixpath.join(posixpath.dirname(path), each)) for each in imports]
    return {path.split("/")[4] for path in loaded if path.split("/")[3] == "games"}


@pytest.mark.parametrize("game", game_names())
def test_a_match_and_its_replay_load_one_game(new_browser, game):
    browser = new_browser()
    match = browser.post("/api/matches", json={"game": game}).raise_for_status().json()["id"]
    assert games_loaded_by(browser, f"/m/{match}") == {game}
    assert games_loaded_by(browser, f"/m/{match}/replay") == {game}


@pytest.mark.parametrize(
    ("page", "games"),
    [
        ("/", set(game_names())),
        ("/me", set()),
        ("/rules/mecha", set()),
        ("/shelf", set()),
        ("/new", {"gamebook"}),
        ("/new/dream", {"dream"}),
        ("/workshop", {"mecha"}),
    ],
)
def test_any_other_page_loads_the_games_that_it_shows(new_browser, page, games):
    assert games_loaded_by(new_browser(), page) == games
