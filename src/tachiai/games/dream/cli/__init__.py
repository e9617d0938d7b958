"""The game's own commands."""

from tachiai.cli.commands import CommandEntry
from tachiai.text import Message

COMMANDS = {
    "sheet": CommandEntry(
        "tachiai.games.dream.cli.sheet", Message("Convert a dream RPG character: a text sheet, CCFOLIA or Udonarium.")
    ),
}
