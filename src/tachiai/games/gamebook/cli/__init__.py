"""The game's own commands."""

from tachiai.cli.commands import CommandEntry
from tachiai.text import Message

COMMANDS = {
    "play": CommandEntry(
        "tachiai.games.gamebook.cli.play", Message("Fight a duel in the terminal, against a bot or at one keyboard.")
    ),
    "book": CommandEntry(
        "tachiai.games.gamebook.cli.book",
        Message("Write out a book: a bundled one, one in another form, or a new one from a style."),
    ),
    "solve": CommandEntry(
        "tachiai.games.gamebook.cli.solve.command", Message("Work out perfect play in a duel between two books.")
    ),
}
