"""A game's bots by name."""

from tachiai.core.lookup import bot_for
from tachiai.core.protocol import Bot
from tachiai.core.registry import find_game
from tachiai.core.searcher import Searcher
from tachiai.text import Message

EXPERT = "expert"
TITLES = {
    "random": Message("Random bot (easy)"),
    "steady": Message("Steady bot (normal)"),
    EXPERT: Message("Expert bot (hard)"),
}


def bot_names(game: str) -> tuple[str, ...]:
    return tuple(find_game(game).bots)


def bot_named(game: str, name: str, seed: int | None = None, seconds: float | None = None) -> Bot:
    """Raises SetupError. `seconds` limits the time for an order, which only a bot that searches could overrun."""
    bot = bot_for(find_game(game), name, seed)
    if isinstance(bot, Searcher):
        bot.seconds = seconds
    return bot
