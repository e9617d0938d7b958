"""The content that ships with the game, as the loose data of its files."""

import tomllib
from functools import cache
from importlib.resources import files

from tachiai.core.events import Data

FIGHTERS = ("kestrel", "bulwark", "mantis", "heron", "hornet", "gemini")
"""The units that have no special equipment, and are balanced against each other."""
SPECIALISTS = ("swift", "dragonfly", "otter", "weaver", "angler", "scorpion", "marlin", "remora")
UNITS = (*FIGHTERS, "pelican", "tortoise", *SPECIALISTS)
HANGAR = tuple(name for name in UNITS if name not in ("pelican", "tortoise", "remora"))
"""What a guided start offers: every machine that can fight a duel by itself."""
SCENARIOS = ("tutorial", "duel", "pairs", "escort", "swarm", "docking", "forest", "town", "city", "coast", "guided")


@cache
def bundled(name: str) -> Data:
    """The data of a file that ships with the game. Callers share the result, and must not change it."""
    return tomllib.loads(files(__package__).joinpath(f"data/{name}.toml").read_text(encoding="utf-8"))
