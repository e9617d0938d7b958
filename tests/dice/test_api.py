import subprocess
import sys

import msgspec
import pytest

import tachiai
from tachiai.dice import DiceError, Result, roll


def test_dice_is_imported_only_when_it_is_first_used():
    script = "import sys, tachiai; print('tachiai.dice' in sys.modules, tachiai.dice.roll('2D6', dice=[3, 4]).total)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "7"]
    assert not hasattr(tachiai, "cards")


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ([3], "Too few"),
        ([], "Too few"),
        ([3, 4, 5], "Too many"),
        *(([3, bad], "from 1 to 6") for bad in (0, 7, True, 2.0, "2", None)),
    ],
)
def test_given_dice_must_fit_the_command(dice, cause):
    with pytest.raises(tachiai.TachiaiError, match=cause) as refusal:
        roll("2D6", dice=dice)
    assert (type(refusal.value), refusal.value.field) == (DiceError, "dice")


@pytest.mark.parametrize("thrown", [[3], [3, 4, 5], [3, 7]])
def test_thrown_dice_must_fit_too(thrown):
    with pytest.raises(DiceError):
        roll("2D6", throw=lambda count, sides: thrown)


@pytest.mark.parametrize(
    ("line", "throws", "asked"),
    [
        ("3D6+0D4+2D10", [[1, 2, 3], [4, 5]], [(3, 6), (2, 10)]),
        ("D66", [[1, 2]], [(2, 6)]),
        ("3R6>=5", [[5, 6, 1], [1, 1]], [(3, 6), (2, 6)]),
        ("3U6[6]", [[6, 1, 6], [2, 3]], [(3, 6), (2, 6)]),
        ("choice2[x,y,z]", [[1], [1]], [(1, 3), (1, 2)]),
    ],
)
def test_throw_is_asked_for_a_whole_term_at_once(line, throws, asked):
    calls = []

    def throw(count, sides):
        calls.append((count, sides))
        return throws[len(calls) - 1]

    result = roll(line, throw=throw)
    assert calls == asked
    assert result == roll(line, dice=[value for values in throws for value in values])


def test_a_seed_fixes_the_dice_and_nothing_else_does():
    assert roll("50D100", seed=0) == roll("50D100", seed=0) != roll("50D100", seed=1)
    assert roll("50D100") != roll("50D100")


def test_dice_come_from_one_source():
    with pytest.raises(TypeError):
        roll("1D6", dice=[1], seed=1)


@pytest.mark.parametrize(
    ("line", "dice", "english"),
    [
        ("2D6+1>=5", [3, 4], "(2D6+1>=5) → 7[3,4]+1 → 8 → Success"),
        ("2B8>4", [5, 4], "(2B8>4) → 5,4 → Successes: 1"),
        ("2U8[8]", [5, 4], "(2U8[8]) → 5,4 → 5/9 (highest/total)"),
        ("choice[成功 ＞ {x},y]", [1], "(choice[成功 ＞ {x},y]) → 成功 ＞ {x}"),
    ],
)
def test_a_result_is_worded_in_either_language(line, dice, english):
    result = roll(line, dice)
    assert (result.render("en"), result.render("ja")) == (english, result.text)


def test_a_result_can_be_stored_as_json():
    result = roll("s1d100 <= 50")
    assert msgspec.json.decode(msgspec.json.encode(result), type=Result) == result
