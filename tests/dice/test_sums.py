import pytest

from tachiai.dice import roll

pytestmark = pytest.mark.rule("dice-1")


@pytest.mark.parametrize(
    ("line", "dice", "text"),
    [
        ("2D6+1>=5", [3, 4], "(2D6+1>=5) ＞ 7[3,4]+1 ＞ 8 ＞ 成功"),
        ("1d12", [11], "(1D12) ＞ 11"),
        ("d100<=35", [36], "(1D100<=35) ＞ 36 ＞ 失敗"),
        ("3D", [6, 1, 2], "(3D6) ＞ 9[6,1,2] ＞ 9"),
        ("2D-D4", [6, 1, 2], "(2D6-1D4) ＞ 7[6,1]-2[2] ＞ 5"),
        ("02d06", [6, 1], "(2D6) ＞ 7[6,1] ＞ 7"),
        ("(7/2)D(2*4)", [8, 1, 2], "(3D8) ＞ 11[8,1,2] ＞ 11"),
        ("3*(1D8-(2+3))", [1], "(3*(1D8-(2+3))) ＞ 3*(1[1]-(2+3)) ＞ -12"),
        ("1D8+-2", [5], "(1D8-2) ＞ 5[5]-2 ＞ 3"),
        ("1D8--2", [5], "(1D8+2) ＞ 5[5]+2 ＞ 7"),
        ("+1D8*-2", [5], "(1D8*-2) ＞ 5[5]*-2 ＞ -10"),
        ("20/1D8U", [3], "(20/1D8U) ＞ 20/3[3]U ＞ 7"),
        ("2D6+7/2C", [1, 3], "(2D6+7/2U) ＞ 4[1,3]+7/2U ＞ 8"),
        ("(1d8/3c+1)/2c>=5/2c", [7], "((1D8/3U+1)/2U>=3) ＞ (7[7]/3U+1)/2U ＞ 2 ＞ 失敗"),
        ("0D6+2", [], "(0D6+2) ＞ 0[]+2 ＞ 2"),
        ("2D8>=3*(1+2)", [4, 4], "(2D8>=9) ＞ 8[4,4] ＞ 8 ＞ 失敗"),
        ("2D66+1", [6, 1, 2, 3], "(2D66+1) ＞ 84[61,23]+1 ＞ 85"),
        ("4d8kh2", [5, 8, 1, 3], "(4D8KH2) ＞ 13[1,3,5,8] ＞ 13"),
    ],
)
def test_a_sum_shows_its_command_its_dice_and_its_total(line, dice, text):
    assert roll(line, dice).text == text


@pytest.mark.parametrize(
    ("rounding", "totals"),
    [
        ("", [2, 2, 2, 3, -3, -3, -3, -3]),
        ("F", [2, 2, 2, 3, -3, -3, -3, -3]),
        ("U", [3, 3, 3, 3, -2, -2, -2, -3]),
        ("C", [3, 3, 3, 3, -2, -2, -2, -3]),
        ("R", [2, 3, 3, 3, -2, -3, -3, -3]),
    ],
)
def test_a_division_rounds_as_its_letter_says(rounding, totals):
    quarters = [(divisor, die) for divisor in (4, -4) for die in (9, 10, 11, 12)]
    assert [roll(f"1D12/{divisor}{rounding}", [die]).total for divisor, die in quarters] == totals


def test_large_numbers_are_divided_exactly():
    assert roll(f"(1D2+{10**30})/2U", [1]).total == 5 * 10**29 + 1


@pytest.mark.parametrize(
    ("typed", "shown", "passing"),
    [
        (">=", ">=", [2, 3]),
        ("=>", ">=", [2, 3]),
        ("<=", "<=", [1, 2]),
        ("=<", "<=", [1, 2]),
        (">", ">", [3]),
        ("<", "<", [1]),
        ("=", "=", [2]),
        ("==", "=", [2]),
        ("<>", "<>", [1, 3]),
        ("!=", "<>", [1, 3]),
    ],
)
def test_every_comparison_gives_a_success_or_a_failure(typed, shown, passing):
    for die in (1, 2, 3):
        result = roll(f"1D3{typed}2", [die])
        assert result.text.startswith(f"(1D3{shown}2)")
        assert (result.success, result.failure) == (die in passing, die not in passing)


def test_an_unknown_target_gives_no_verdict():
    result = roll("2D8+1>=?", [8, 8])
    assert (result.text, result.success, result.failure) == ("(2D8+1>=?) ＞ 16[8,8]+1 ＞ 17", False, False)


@pytest.mark.parametrize(
    ("selection", "total"),
    {"KH2": 13, "KL2": 4, "DH1": 9, "DL": 16, "MAX": 8, "MIN": 1, "KH0": 0, "DL0": 17, "KL9": 17, "DH9": 0}.items(),
)
def test_dice_are_kept_or_dropped_from_either_end(selection, total):
    assert roll(f"4D8{selection}", [5, 8, 1, 3]).total == total


@pytest.mark.parametrize(
    "line",
    ["1D8>=1D8", "(1D4)D8", "2D(1D8)", "4D8KH(1D2)", "2(1D8)", "1D8D8", "1D8+", "(1D8", "1D8)", "1D8U", "1D8>1>2", "D"],
)
def test_a_malformed_sum_is_not_a_command(line):
    assert roll(line) is None
