import pytest

from tachiai.dice import DiceError, roll
from tachiai.dice.changes import read_changes
from tachiai.dice.palette import ValueChange, fill, read_palette

pytestmark = pytest.mark.rule("dice-5")

VALUES = {"HP": 18, "速度": -2, "name": "ユイ"}


def read_change(line):
    return next(iter(read_changes(line, VALUES)), None)


@pytest.mark.parametrize(
    ("line", "filled"),
    [
        ("2D6+{HP} {name}の攻撃！", "2D6+18 ユイの攻撃！"),
        ("｛速度｝ {ｈｐ} { hp ｝", "-2 18 18"),
        ("{MP} {} {HP {{HP}}", "{MP} {} {HP {18}"),
    ],
)
def test_known_names_in_braces_are_replaced_and_others_stay(line, filled):
    assert fill(line, VALUES) == filled


def test_a_negative_value_rolls_as_a_subtraction():
    assert roll(fill("2D6+{速度}", VALUES), [3, 4]).total == 5


def test_the_exact_name_wins_over_one_that_differs_in_case():
    assert fill("{Hp} {HP}", {"Hp": 1, "HP": 2}) == "1 2"


def test_a_value_is_text_and_never_a_pattern():
    assert fill("{a}", {"a": r"\1 \g<0>"}) == r"\1 \g<0>"


def test_a_palette_has_lines_and_variables_that_use_each_other():
    palette = read_palette(
        "\ufeff2d6+{命中}　斬る\r\n\r\n//命中=1\n ／／命中＝{技}+{速度} \n// 技 = ５\n//a note\n//=3"
    )
    assert palette.lines == ("2d6+{命中}　斬る", "//a note", "//=3")
    assert palette.fill(palette.lines[0], VALUES) == "2d6+５+-2　斬る"


def test_a_characters_own_value_hides_a_variable():
    assert read_palette("//hp=99").fill("{hp} {HP}", VALUES) == "18 18"


def test_a_name_inside_its_own_value_stays_as_typed():
    assert read_palette("//a=1+{b}\n//b=2+{a}").fill("{a}", {}) == "1+2+{a}"


@pytest.mark.parametrize(
    "values",
    [
        {f"v{n}": f"{{v{n + 1}}}" * 9 for n in range(15)},
        {f"v{n}": f"{{v{n + 1}}}" for n in range(900)},
        {"v0": "x" * 10_001},
    ],
    ids=["wide", "deep", "long"],
)
def test_values_that_swell_without_measure_are_refused(values):
    with pytest.raises(DiceError, match="too long"):
        fill("{v0}", values)


@pytest.mark.parametrize(
    ("line", "dice", "after"),
    [
        (":HP-3", [], 15),
        (":HP+1d6", [4], 22),
        (":HP=5", [], 5),
        (":HP=-2D6", [1, 2], -3),
        (":HP-7+2", [], 13),
        (":HP-(7+2)", [], 9),
        (":HP-7/2", [], 15),
        (":HP/4U", [], 5),
        (":HP*2", [], 36),
        ("：ＨＰー３０", [], -12),
    ],
)
def test_a_change_is_the_sum_that_it_reads_as(line, dice, after):
    change = read_change(line)
    changed = change.apply(18, dice=dice)
    assert (change.name_among(VALUES), changed.after) == ("HP", after)
    assert (changed.roll is not None) == bool(dice)


def test_a_rolled_change_shows_its_working():
    rolled = read_change(":HP+1D6 薬").apply(18, throw=lambda count, sides: [4]).roll
    assert (rolled.text, rolled.comment) == ("(18+1D6) ＞ 18+4[4] ＞ 22", "薬")


def test_a_long_vowel_in_a_name_is_not_a_minus():
    assert read_change(":パワー2-1　消費！") == ValueChange("パワー2", "-", "1", "消費！")
    assert read_change(":体力ー1") == ValueChange("体力", "-", "1")


def test_a_change_may_name_a_value_that_the_character_lacks():
    assert read_change(":MP-1").name_among(VALUES) is None


@pytest.mark.parametrize("line", ["HP-3", ":HP", ":HP-", ":-3", ":-)", ":thumbs-up:", ":HP-{x}", ":HP -3", ":HP-1D6>3"])
def test_other_chat_is_not_a_change(line):
    assert read_change(line) is None


@pytest.mark.parametrize("line", [":HP-201D6", ":HP/0", ":HP*100000000"])
def test_a_change_past_a_limit_is_refused(line):
    with pytest.raises(DiceError):
        read_change(line).apply(18)
