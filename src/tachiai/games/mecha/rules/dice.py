"""The dice that the tables name, such as "2D6" and "D66", and the chance of each result."""

from collections.abc import Sequence
from functools import cache

from tachiai.core.dice import ways_to_roll
from tachiai.games.mecha.content.tables import TestTable


@cache
def count_and_sides(dice: str) -> tuple[int, int]:
    count, _, sides = dice.upper().partition("D")
    return (int(count), int(sides)) if count else (2, 6)


def result_of(dice: str, values: Sequence[int]) -> int:
    """The result that the dice show: their sum or, for D66, tens and units."""
    return 10 * values[0] + values[1] if dice[0] in "Dd" else sum(values)


@cache
def outcomes(dice: str) -> dict[int, float]:
    """The chance of each result, from the lowest up."""
    if dice[0] in "Dd":
        return {10 * tens + units: 1 / 36 for tens in range(1, 7) for units in range(1, 7)}
    count, sides = count_and_sides(dice)
    return {total: ways / sides**count for total, ways in ways_to_roll(count, sides).items()}


def position_of(dice: str, result: int) -> int:
    """Where a result comes in a table that has one entry for each."""
    return sum(outcome < result for outcome in outcomes(dice))


def passes(test: TestTable, roll: int, number: int) -> bool:
    return roll <= test.always or (roll <= number and roll < test.never)


@cache
def _at_most(dice: str, number: int) -> float:
    return round(sum(chance for result, chance in outcomes(dice).items() if result <= number), 6)


def chance_of(test: TestTable, number: int) -> float:
    return _at_most(test.dice, max(test.always, min(number, test.never - 1)))
