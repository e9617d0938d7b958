import math
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from itertools import product
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai.dice import roll
from tests.dice.invariants import check_line, check_palette


class Written(NamedTuple):
    """A formula made together with its dice and its value, so that nothing has to parse it."""

    text: str
    dice: list[int]
    value: int
    tightness: int = 2

    def at_least(self, tightness):
        return self.text if self.tightness >= tightness else f"({self.text})"


def nearest(fraction):
    with localcontext(prec=200):
        return int((Decimal(fraction.numerator) / fraction.denominator).to_integral_value(ROUND_HALF_UP))


ROUNDINGS = {"": math.floor, "F": math.floor, "U": math.ceil, "C": math.ceil, "R": nearest}


def combined(left, sign, right, rounding):
    if sign == "/" and right.value:
        value = ROUNDINGS[rounding](Fraction(left.value, right.value))
        return Written(f"{left.at_least(1)}/{right.at_least(2)}{rounding}", left.dice + right.dice, value, 1)
    if sign in "*/":
        return Written(f"{left.at_least(1)}*{right.at_least(2)}", left.dice + right.dice, left.value * right.value, 1)
    value = left.value + right.value if sign == "+" else left.value - right.value
    return Written(f"{left.text}{sign}{right.at_least(1)}", left.dice + right.dice, value, 0)


def negated(inner):
    return Written(f"-{inner.at_least(2)}", inner.dice, -inner.value)


numbers = st.integers(0, 30).map(lambda number: Written(str(number), [], number))
terms = st.lists(st.integers(1, 8), min_size=1, max_size=4).map(lambda dice: Written(f"{len(dice)}D8", dice, sum(dice)))
formulas = st.recursive(
    numbers | terms,
    lambda parts: (
        st.builds(combined, parts, st.sampled_from("+-*/"), parts, st.sampled_from(list(ROUNDINGS)))
        | parts.map(negated)
    ),
    max_leaves=10,
)


@pytest.mark.rule("dice-1")
@settings(max_examples=300)
@given(formulas, st.integers(-20, 40))
def test_a_sum_agrees_with_exact_arithmetic(formula, target):
    if not formula.dice:
        assert roll(f"C({formula.text})").total == formula.value
        return
    result = roll(f"{formula.text}>={target}", formula.dice)
    assert (result.total, result.success) == (formula.value, formula.value >= target)
    heading = result.text.split(" ＞ ")[0]
    assert roll(heading[1:-1], formula.dice).total == formula.value


def totals_of(line, count, sides):
    return Counter(roll(line, dice).total for dice in product(range(1, sides + 1), repeat=count))


@pytest.mark.rule("dice-1")
def test_keeping_and_dropping_give_the_known_distributions():
    assert totals_of("3D6MAX", 3, 6) == {face: face**3 - (face - 1) ** 3 for face in range(1, 7)}
    assert totals_of("2D20KL", 2, 20) == {face: 41 - 2 * face for face in range(1, 21)}
    best_three = totals_of("4D6KH3", 4, 6)
    assert (best_three[3], best_three[18], sum(best_three.elements())) == (1, 21, 15869)
    assert totals_of("4D6DL1", 4, 6) == best_three
    assert totals_of("4D6DH1", 4, 6) == {21 - total: ways for total, ways in best_three.items()}


@pytest.mark.rule("dice-1")
def test_random_dice_are_fair():
    times = Counter(roll("x50 200D10", seed=1).dice)
    assert sorted(times) == list(range(1, 11))
    # Fair dice pass this chi-squared bound, for 9 degrees of freedom, 999 times in 1,000.
    assert sum((count - 1000) ** 2 / 1000 for count in times.values()) < 27.9


small = st.sampled_from(["0", "1", "2", "3", "6", "66", "200", "10000", "(1+2)", "(1-2)", "(1/0)"])
kinds = st.sampled_from(["D", "D", "B", "R", "U", "TY", "TZ"])
heads = st.sampled_from(["", "", "S", "x3 ", "x100 ", "C", "choice ", "choice2[", "(", ":HP-", "//a={a}\n{a}"])
tails = st.sampled_from([*"+-*/()[]@?, 　ー", ">=5", "<>", "[3]", "@4", "KH", "DL2", "/2R", "+1D6", "+2U6", "{HP}"])
near_commands = st.tuples(heads, small, kinds, small, st.lists(tails | small, max_size=4).map("".join)).map("".join)


@pytest.mark.rule("dice-3", "dice-4", "dice-5")
@settings(max_examples=400)
@given(near_commands | st.text(), st.integers(0, 9))
def test_any_text_is_chat_a_bounded_answer_or_a_dice_error(text, seed):
    check_line(text, seed)
    check_palette(text, seed)
