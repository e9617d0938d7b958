"""The paired-gamebook duel."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from string import ascii_lowercase

from tachiai.core.events import Data
from tachiai.core.protocol import Bot, Game
from tachiai.core.setups import SetupCache
from tachiai.games.gamebook.bots.random import RandomBot
from tachiai.games.gamebook.bots.steady import SteadyBot
from tachiai.games.gamebook.content.books.model import Page
from tachiai.games.gamebook.content.fighters import BUNDLED
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.setup_validation import checked_setup
from tachiai.games.gamebook.rules.state import Transcript
from tachiai.text import Message

SETUPS = SetupCache(Setup, checked_setup, DuelRules)


@cache
def scenarios() -> Mapping[str, Data]:
    pairs = sorted(product(BUNDLED, repeat=2), key=lambda pair: pair[0] == pair[1])
    default, *duels = ((f"{first}-{second}", _fight([first], [second])) for first, second in pairs)
    several = {
        "two-against-one": _fight(["knight", "spearman"], ["ogre"]),
        "three-way": _fight(["duellist"], ["skeleton"], ["witch"]),
    }
    eight = _fight(["knight", "spearman", "duellist", "witch"], ["ogre", "skeleton", "skeleton", "skeleton"])
    return dict([default, *several.items(), *duels, ("four-a-side", eight)])


def _fight(*teams: list[str]) -> Data:
    fighters = [
        {"book": book, "team": str(number)} if len(team) > 1 else {"book": book}
        for number, team in enumerate(teams, 1)
        for book in team
    ]
    return {"fighters": dict(zip(ascii_lowercase, fighters, strict=False))}


def expert(seed: int | None) -> Bot:
    """Imported only when it is wanted, so that loading the rules stays quick."""
    from tachiai.games.gamebook.bots.expert import ExpertBot

    return ExpertBot(seed)


GAME = Game(
    name="gamebook",
    title=Message("Gamebook duel"),
    revision=2,
    rolls_dice=False,
    scenarios=scenarios,
    prepare=SETUPS.prepare,
    restore=SETUPS.restore,
    bots={"random": RandomBot, "steady": SteadyBot, "expert": expert},
    chunks=(Transcript, Page),
    changes_for_rematch=DuelRules.changes_for_rematch,
)
