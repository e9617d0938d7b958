"""A game is one folder. import-linter holds the imports (`make lint`); these hold what it cannot see."""

import re
import subprocess
import sys

import pytest

from tachiai.core.registry import game_names
from tests.paths import ROOT

PACKAGE = ROOT / "src" / "tachiai"
# Each game's name, and the nouns that are its own.
GAME_WORDS = (*game_names(), "duel", "fighter", "career", "coach", "battle", "workshop", "pilot", "kizuna")
NAMES_A_GAME = re.compile(rf"(?<![a-z])({'|'.join(GAME_WORDS)})s?(?![a-z])|決闘|ゲームブック|メカ", re.IGNORECASE)
# The public face of the duel's environment, and the one chain of migrations with the tables that it makes.
MAY_NAME_A_GAME = ("games/", "pettingzoo.py", "store/migrations/", "store/schema.py")
TESTS_OF_THE_WHOLE = {"crossing", "docs", "install", "proof", "released", "samples", "games/conformance", "games/tiny"}


def words_of(line):
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", line)


@pytest.mark.parametrize(
    "line", ['if game == "gamebook":', "isinstance(rules, DuelRules)", "css/mecha-map", "has_careers"]
)
def test_a_name_is_seen_however_it_is_joined(line):
    assert NAMES_A_GAME.search(words_of(line))


def test_shared_code_names_no_game():
    files = [file for file in PACKAGE.rglob("*") if file.suffix in (".py", ".html", ".js", ".css", ".po", ".toml")]
    lines = [
        f"{name}:{number}: {line.strip()}"
        for file in files
        if not (name := file.relative_to(PACKAGE).as_posix()).startswith(MAY_NAME_A_GAME)
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
    ]
    assert len(lines) > 10_000
    assert [line for line in lines if NAMES_A_GAME.search(words_of(line))] == []


@pytest.mark.parametrize("game", game_names())
def test_loading_a_game_imports_neither_the_site_nor_numba_nor_another_game(game):
    script = f"import sys, tachiai; tachiai.start({game!r}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    others = [f"games.{name}" for name in game_names() if name != game]
    unwanted = {f"tachiai.{name}" for name in ("server", "store", "web", "cli", f"games.{game}.web", *others)}
    assert f"tachiai.games.{game}.game" in loaded
    assert (unwanted | {"numba", "numpy", "sqlalchemy", "starlette"}).isdisjoint(loaded)


def test_each_folder_of_tests_mirrors_one_of_the_source():
    folders = {file.parent.relative_to(ROOT / "tests") for file in (ROOT / "tests").rglob("test_*.py")}
    mirrored = {folder.parent if folder.name == "browser" else folder for folder in folders}
    assert {folder.as_posix() for folder in mirrored if not (PACKAGE / folder).is_dir()} <= TESTS_OF_THE_WHOLE
