"""A game's bots by name."""

from tachiai.core.errors import SetupError, not_a_choice
from tachiai.core.protocol import Bot, Game
from tachiai.text import Message

EXPERT = "expert"
TITLES = {
    "random": Message("Random bot (easy)"),
    "steady": Message("Steady bot (normal)"),
    EXPERT: Message("Expert bot (hard)"),
}


def bot_for(game: Game, name: str, seed: int | None = None) -> Bot:
    check_bot(game, name)
    return game.bots[name](seed)


def check_bot(game: Game, name: str) -> None:
    if name not in game.bots:
        message = not_a_choice(
            Message("There is no bot called {name}. These exist: {names}.", name=name, names=list(game.bots))
        )
        raise SetupError(message, field="bot")


def usual_bot(game: Game) -> str:
    """For a seat where none is named: quick, sensible, and one that a newcomer can beat."""
    return "steady" if "steady" in game.bots else "random"
