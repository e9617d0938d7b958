"""The source of a command's dice: given values, a seed, a callback or chance. It keeps a list of those drawn."""

import random
from collections.abc import Callable, Sequence

from tachiai.dice import limits
from tachiai.dice.limits import DiceError
from tachiai.text import Message

Throw = Callable[[int, int], Sequence[int]]
"""Takes a count and a number of sides, and gives that many dice."""


class DiceSource:
    def __init__(self, dice: Sequence[int] | None, seed: int | None, throw: Throw | None) -> None:
        if (dice is not None) + (seed is not None) + (throw is not None) > 1:
            raise TypeError("give only one of dice, seed and throw")
        self._given = dice
        self._throw = throw
        self._chance = random.random if seed is None else random.Random(seed).random
        self.values: list[int] = []
        self.sides: list[int] = []

    def draw(self, count: int, sides: int) -> Sequence[int]:
        end = len(self.values) + count
        if end > limits.MAX_DRAWS:
            raise limits.past(limits.DRAWS)
        values: Sequence[int]
        if self._given is not None:
            if end > len(self._given):
                message = Message("Too few dice were given: the command needs at least {needed}.", needed=end)
                raise DiceError(message, field="dice")
            values = _fitting(self._given[end - count : end], count, sides)
        elif self._throw is not None and count:
            values = _fitting(self._throw(count, sides), count, sides)
        else:
            # Of the generator's methods, only random() keeps its sequence for a seed across versions of Python.
            chance = self._chance
            values = [int(chance() * sides) + 1 for _ in range(count)]
        self.values += values
        self.sides += [sides] * count
        return values

    def check_none_left(self) -> None:
        if self._given is not None and len(self._given) > len(self.values):
            message = Message(
                "Too many dice were given: the command rolled {used} of the {given}.",
                used=len(self.values),
                given=len(self._given),
            )
            raise DiceError(message, field="dice")


def _fitting(values: Sequence[int], count: int, sides: int) -> Sequence[int]:
    if len(values) != count:
        message = Message("The number of dice thrown must be {count}, not {found}.", count=count, found=len(values))
        raise DiceError(message, field="dice")
    if not all(type(value) is int and 1 <= value <= sides for value in values):
        raise DiceError(Message("A D{sides} shows a whole number from 1 to {sides}.", sides=sides), field="dice")
    return values
