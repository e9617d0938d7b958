"""The game's own commands."""

from tachiai.cli.commands import Command
from tachiai.text import Message

COMMANDS = {
    "sheet": Command(
        "tachiai.games.dream.cli.sheet", Message("Convert a dream RPG character: a text sheet, CCFOLIA or Udonarium.")
    ),
}
