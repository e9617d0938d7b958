"""The content that ships with the game."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tachiai.core.events import Data
from tachiai.files import conform
from tachiai.games.dream.content.library import EMPTY, Library, Shelf
from tachiai.games.dream.content.loader import loaded_shelf

FOLDER = Path(__file__).parent / "data"
SHELVES = ("general", "factions", "arts", "characters", "enemies")
SCENARIOS = ("last-train", "sunken-library", "empty", "sparring", "masquerade", "timing-1", "timing-2", "timing-3")


def _read(path: Path) -> Data:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def starter() -> Library:
    library = Library(EMPTY)
    for name in SHELVES:
        shelf = loaded_shelf(conform(_read(FOLDER / f"{name}.toml"), Shelf), library, ())
        library = library.with_added(shelf)
    return library


@cache
def scenarios() -> Mapping[str, Data]:
    return {name: _read(FOLDER / "scenarios" / f"{name}.toml") for name in SCENARIOS}
