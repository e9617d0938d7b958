"""The game's own commands."""

from tachiai.cli.commands import CommandEntry
from tachiai.text import Message

COMMANDS = {
    "mail": CommandEntry("tachiai.games.mecha.cli.mail", Message("Run a mecha battle by forum posts, as its master.")),
}
