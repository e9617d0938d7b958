"""Dice commands in the language of BCDice, which Japanese online tables already type.

`roll` answers a line of chat. `parse` tells whether a line is a command, and a secret one, before any die is thrown.
"""

from tachiai.dice.commands import Command, parse, roll
from tachiai.dice.limits import DiceError
from tachiai.dice.results import Result
from tachiai.dice.source import Throw

__all__ = ["Command", "DiceError", "Result", "Throw", "parse", "roll"]
