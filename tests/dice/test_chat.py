import pytest

from tachiai.dice import parse, roll

pytestmark = pytest.mark.rule("dice-3")


def test_full_width_input_is_read_as_half_width():
    assert roll("２Ｄ６＋１＞＝５", [3, 4]) == roll("2D6+1>=5", [3, 4])


@pytest.mark.parametrize("minus", ["－", "−", "ー", "–"])
def test_any_minus_that_a_keyboard_gives_subtracts(minus):
    assert roll(f"２ｄ６{minus}１", [3, 4]).total == 6


def test_a_space_ends_the_command_and_a_hint_says_that_the_target_was_lost():
    result = roll("1d100 <=　50", [12])
    assert (result.text, result.comment, result.success) == ("(1D100) ＞ 12", "<=　50", False)
    assert "target was read as a comment" in result.hint.render("en")
    assert "目標値" in result.hint.render("ja")


@pytest.mark.parametrize("line", ["2D6 +3", "2D6 - 1 >= 7", "2D6>=7 ＋１"])
def test_a_hint_says_that_a_modifier_was_lost(line):
    assert "modifier was read as a comment" in roll(line).hint.render("en")


@pytest.mark.parametrize("line", ["2D6", "2D6 => attack", "2D6>=7 >=12 is critical", "3TY6 +1", "2D6 /0", "2D6 3 hits"])
def test_an_ordinary_comment_gets_no_hint(line):
    assert roll(line).hint is None


def test_a_comment_that_starts_with_a_number_is_not_part_of_the_sum():
    result = roll("2d6+3 2 度目の攻撃！", [1, 2])
    assert (result.text, result.comment) == ("(2D6+3) ＞ 3[1,2]+3 ＞ 6", "2 度目の攻撃！")


@pytest.mark.parametrize("space", [" ", "　", "\t", "\r\n", "\u00a0"])
def test_any_space_may_come_before_the_command_and_its_comment(space):
    result = roll(f"{space}1D8{space}Ｈｉｔ{space}", [5])
    assert (result.total, result.comment) == (5, "Ｈｉｔ")


@pytest.mark.rule("dice-1", "dice-2")
def test_calculations_round_down_unless_told_otherwise():
    assert (roll("C(1+2-3*4/5)").total, roll("C(-1/2R)").total) == (1, -1)


@pytest.mark.parametrize(
    "line",
    [
        *("#", "", "　", "s", "so 2D6", "2D6です", "12/25", "1/0", "999D6+", "(1/0)D6>", "cat", "dad", "ſ2D6", "٢D٦"),
        *("((((((;ﾟДﾟ))))))", "\ud800", "\x00"),
        pytest.param("8" * 9000, id="applause"),
        pytest.param("x1 " * 9000, id="repeats of nothing"),
    ],
)
def test_chat_rolls_nothing_and_raises_nothing(line):
    assert roll(line, throw=lambda count, sides: pytest.fail("a die was thrown")) is None


def test_others_cannot_tell_one_secret_roll_from_another():
    seen = roll("S1D100 <=30 is the butler lying?", [7]).for_others()
    assert seen == roll("sx3 2D6>=2").for_others()
    assert (seen.text, seen.comment, seen.dice, seen.hint) == ("シークレットダイス", "", (), None)


def test_others_see_all_of_an_open_roll():
    result = roll("1D100 listen")
    assert result.for_others() == result


def test_a_line_is_known_to_be_secret_before_it_is_rolled():
    assert (parse("s2D6 hide").secret, parse("2D6 seek").secret, parse("seek")) == (True, False, None)
