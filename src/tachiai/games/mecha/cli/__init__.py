"""The game's own commands."""

from tachiai.cli.commands import Command
from tachiai.text import Message

COMMANDS = {
    "mail": Command("tachiai.games.mecha.cli.mail", Message("Run a mecha battle by forum posts, as its master.")),
}
