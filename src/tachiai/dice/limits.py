"""How much one command may ask for (dice-4)."""

from tachiai.core.errors import TachiaiError
from tachiai.text import Message

MAX_DICE = 200
MAX_SIDES = 10_000
MAX_DRAWS = 10_000
MAX_REPEATS = 100
MAX_NESTING = 50
MAX_TABLE_ROLL = 1_000
MAX_TABLES = 100
# This also keeps every number far below the 4,300 digits that Python will convert to or from text.
MAX_LENGTH = 2_000
MAX_ANSWER = 100_000

DICE = Message("A term can roll from 0 to {limit} dice.", limit=MAX_DICE)
SIDES = Message("A die can have from 1 to {limit} sides.", limit=format(MAX_SIDES, ","))
DRAWS = Message("A command can roll at most {limit} dice in all.", limit=format(MAX_DRAWS, ","))
REPEATS = Message("A command can be repeated from 1 to {limit} times.", limit=MAX_REPEATS)
NESTING = Message("Brackets can be nested at most {limit} deep.", limit=MAX_NESTING)
LENGTH = Message("A command can have at most {limit} characters.", limit=format(MAX_LENGTH, ","))
ANSWER = Message("The answer would be longer than {limit} characters.", limit=format(MAX_ANSWER, ","))
DIVISION_BY_ZERO = Message("A number cannot be divided by zero.")
NEGATIVE_SELECTION = Message("The number of dice to keep or drop cannot be negative.")
NO_DICE = Message("There are no dice to roll.")


class DiceError(TachiaiError):
    """A command is past a limit, or the dice that were given for it do not fit."""

    code = "bad_dice"


def past(limit: Message) -> DiceError:
    return DiceError(limit, code="dice_limit", rule="dice-4")
