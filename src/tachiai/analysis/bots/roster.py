"""The one place where bots are found by name. A game brings its simple ones, and its expert is added here."""

from functools import cache, partial
from importlib import import_module

from msgspec.structs import replace

from tachiai.analysis.bots.searching import Searcher
from tachiai.core.choosing import bot_for
from tachiai.core.protocol import Bot, Game
from tachiai.games import registry
from tachiai.text import Message

EXPERT = "expert"
EXPERTS = {
    "dream": "tachiai.analysis.bots.dream.expert",
    "gamebook": "tachiai.analysis.duels.expert",
    "mecha": "tachiai.analysis.bots.mecha.expert",
}
"""Each of these modules has an `ExpertBot`, and is imported only when one is wanted."""
TITLES = {
    "random": Message("Random bot (easy)"),
    "steady": Message("Steady bot (normal)"),
    EXPERT: Message("Expert bot (hard)"),
}


def find_game(name: str) -> Game:
    """The game with all of its bots, the weakest first."""
    game = registry.find_game(name)
    return _with_its_expert(name) if name in EXPERTS else game


def bot_names(game: str) -> tuple[str, ...]:
    return tuple(find_game(game).bots)


def bot_named(game: str, name: str, seed: int | None = None, seconds: float | None = None) -> Bot:
    """Raises SetupError. `seconds` limits the time for an order, which only a bot that searches could overrun."""
    bot = bot_for(find_game(game), name, seed)
    if isinstance(bot, Searcher):
        bot.seconds = seconds
    return bot


@cache
def _with_its_expert(name: str) -> Game:
    game = registry.find_game(name)
    return replace(game, bots={**game.bots, EXPERT: partial(_expert, name)})


def _expert(game: str, seed: int | None) -> Bot:
    bot: Bot = import_module(EXPERTS[game]).ExpertBot(seed)
    return bot
