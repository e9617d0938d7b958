"""What must hold for any text at all. The property tests and the fuzzer both check it."""

from contextlib import suppress

from tachiai.dice import DiceError, parse, roll
from tachiai.dice.changes import read_changes
from tachiai.dice.palette import read_palette

MOST_DRAWS = 10_000
LONGEST_ANSWER = 110_000


def check_line(line, seed):
    try:
        result = roll(line, seed=seed)
    except DiceError as error:
        check_refusal(error)
        return
    if result is None:
        assert parse(line) is None
        return
    assert len(result.dice) <= MOST_DRAWS
    assert 0 < len(result.text) <= LONGEST_ANSWER
    assert all(1 <= value <= sides for value, sides in zip(result.dice, result.sides, strict=True))
    assert not (result.success and result.failure)
    assert not (result.refused and result.dice)
    assert result.comment in line
    assert roll(line, dice=result.dice) == result


def check_refusal(error):
    assert error.rule == "dice-4"
    assert error.render("en") != error.render("ja")


def check_palette(text, seed):
    palette = read_palette(text)
    for line in palette.lines[:5]:
        with suppress(DiceError):
            filled = palette.fill(line, {"HP": 10})
            assert len(filled) <= len(line) + 10_000
            for change in read_changes(filled, ["HP"]):
                assert abs(change.apply(-7, seed=seed).after) < 10**9
