import pytest

from tachiai.dice import DiceError, parse, roll

pytestmark = pytest.mark.rule("dice-4")

NESTED = "(" * 5000 + "{}" + ")" * 5000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("9999999d999999999", "200 dice"),
        ("x100 101D6", "10,000 dice in all"),
        (NESTED.format("1D6"), "nested"),
        (NESTED.format("1"), "nested"),
        ("C" + NESTED.format("1"), "nested"),
        ("(1+" * 51 + "1D6" + ")" * 51, "nested"),
        *((f"201{kind}", "200 dice") for kind in ("D6", "B6", "R6>5", "U6[6]", "TY6")),
        *((f"1{kind}10001", "10,000 sides") for kind in "DBRU"),
        ("1D0", "sides"),
        ("(1-2)D6", "200 dice"),
        ("0B6", "no dice"),
        ("3D6KH(1-2)", "negative"),
        ("200D6+" * 50 + "1D6", "10,000 dice in all"),
        ("x26 200D66", "10,000 dice in all"),
        ("x101 1D6", "100 times"),
        ("x0 1D6", "100 times"),
        ("1D6/0", "zero"),
        ("1D6/(2-2)", "zero"),
        ("1D6>=1/(2-2)", "zero"),
        ("(1/0)B6", "zero"),
        ("9" * 5000 + "D6", "2,000 characters"),
        ("1D6" + "+1" * 999, "2,000 characters"),
        ("choice[1-" + "9" * 5000 + "]", "2,000 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_a_command_past_a_limit_is_refused_before_any_die_is_thrown(line, cause):
    with pytest.raises(DiceError, match=cause) as refusal:
        parse(line)
    assert refusal.value.rule == "dice-4"


@pytest.mark.parametrize(
    ("line", "draws"),
    [
        ("200D10000", 200),
        ("x100 100D10000", 10_000),
        ("+".join(["200B6"] * 50), 10_000),
        ("(" * 50 + "1D6" + ")" * 50, 1),
        ("10D6" + "+1" * 998, 10),
        ("-" * 1997 + "1D6", 1),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_command_at_a_limit_is_rolled(line, draws):
    assert len(roll(line).dice) == draws


@pytest.mark.parametrize("line", ["1R6>=6", "1U6[6]"])
def test_dice_that_never_stop_earning_more_are_cut_off(line):
    thrown = []

    def sixes(count, sides):
        thrown.append(count)
        return [6] * count

    with pytest.raises(DiceError, match="10,000 dice in all"):
        roll(line, throw=sixes)
    assert sum(thrown) == 10_000


def test_a_divisor_that_the_dice_make_zero_is_refused():
    assert roll("8/(1D6-1)", [3]).total == 4
    with pytest.raises(DiceError, match="zero"):
        roll("8/(1D6-1)", [1])


def test_a_repeat_cannot_flood_the_chat():
    with pytest.raises(DiceError, match="100,000 characters"):
        roll("x100 1D6" + "+1" * 900)
