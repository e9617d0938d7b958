"""The one place where simulation finds bots by name."""

from tachiai import api
from tachiai.core.protocol import Bot
from tachiai.games.registry import find_game


def bot_names(game: str) -> tuple[str, ...]:
    """The weakest first."""
    return tuple(find_game(game).bots)


def bot_named(game: str, name: str, seed: int | None = None) -> Bot:
    """Raises SetupError. A study repeats only if the bot's choices depend on its seed alone, and on no clock."""
    return api.bot(game, name, seed)
