"""The commands: those that all games share, and each game's own."""

from typing import NamedTuple

from tachiai.core.registry import declared_by_games
from tachiai.text import Message


class CommandEntry(NamedTuple):
    """A game lists its own, by name, as `COMMANDS` in its `cli` package."""

    module: str
    """Its `command` is a function with typer's annotations, or a `typer.Typer`. It is imported only to be run."""
    summary: Message


SHARED_COMMANDS = {
    "serve": CommandEntry("tachiai.cli.serve.command", Message("Run the site.")),
    "check": CommandEntry("tachiai.cli.check", Message("Check a file, and list every problem with its line.")),
    "roll": CommandEntry("tachiai.cli.roll", Message("Roll a dice command, such as 2D6+1>=7.")),
    "simulate": CommandEntry(
        "tachiai.cli.simulate.command", Message("Let bots play many matches, and report on the balance.")
    ),
    "verify": CommandEntry("tachiai.cli.verify", Message("Check a match's record: its hashes, dice and rulings.")),
    "admin": CommandEntry("tachiai.cli.admin", Message("Make a credential for the site's administrator.")),
    "backup": CommandEntry("tachiai.cli.backup", Message("Save the whole site in one file, even while it runs.")),
    "restore": CommandEntry("tachiai.cli.restore", Message("Bring a site back from a backup.")),
    "move": CommandEntry("tachiai.cli.move", Message("Move a site to another database, as from SQLite to PostgreSQL.")),
}


def all_commands() -> dict[str, CommandEntry]:
    own = declared_by_games("cli", "COMMANDS").values()
    return SHARED_COMMANDS | {name: command for commands in own for name, command in commands.items()}
