import pytest

from tachiai.dice import roll

pytestmark = pytest.mark.rule("dice-2")


@pytest.mark.parametrize(
    ("line", "dice", "text", "total"),
    [
        ("2B8+1B4", [8, 2, 3], "(2B8+1B4) ＞ 8,2,3", None),
        ("0B4+3b8==2", [2, 5, 2], "(0B4+3B8=2) ＞ 2,5,2 ＞ 成功数2", 2),
        ("3R8>=7", [7, 8, 1, 8, 2, 3], "(3R8[7]>=7) ＞ 7,8,1 + 8,2 + 3 ＞ 成功数3", 3),
        ("1R8+1R4[4]>2", [5, 3, 8, 1], "(1R8+1R4[4]>2) ＞ 5 + 3 + 8 + 1 ＞ 成功数3", 3),
        ("2R8<3@=8", [8, 2, 1], "(2R8[=8]<3) ＞ 8,2 + 1 ＞ 成功数2", 2),
        ("(3/2R)R8[8]", [8, 2, 1], "(2R8[>=8]) ＞ 8,2 + 1 ＞ 成功数0", 0),
        ("2U8[7]", [7, 8, 2, 3], "(2U8[7]) ＞ 17[7,8,2],3 ＞ 17/20(最大/合計)", 20),
        ("2U8[8]-7/2", [8, 2, 3], "(2U8[8]-3) ＞ 10[8,2],3-3 ＞ 7/10(最大/合計)", 10),
        ("1U8+(3/2U)U4+(1+1)>4@4", [3, 4, 1, 2], "(1U8+2U4[4]+2>4) ＞ 3,5[4,1],2+2 ＞ 成功数2", 2),
        ("4TY4", [4, 1, 4, 4], "(4TY4) ＞ 4,1,4,4 ＞ [1]×1, [4]×3", None),
        ("2TZ3", [3, 3], "(2TZ3) ＞ 3,3 ＞ [1]×0, [2]×0, [3]×2", None),
        ("D66", [4, 3], "(D66) ＞ 43", 43),
        ("D66S", [4, 3], "(D66S) ＞ 34", 34),
        ("D66D", [3, 4], "(D66D) ＞ 43", 43),
        ("C(7+2)*(1+1)", [], "c((7+2)*(1+1)) ＞ 18", 18),
        ("c9/2u", [], "c(9/2U) ＞ 5", 5),
    ],
)
def test_each_command_shows_its_dice_and_its_outcome(line, dice, text, total):
    result = roll(line, dice)
    assert (result.text, result.total, result.success, result.failure) == (text, total, False, False)


@pytest.mark.parametrize(
    ("line", "dice", "text", "comment"),
    [
        ("CHOICE[ Red door , blue,,] which?", [2], "(choice[Red door,blue]) ＞ blue", "which?"),
        ("choice[右,左]どっち", [1], "(choice[右,左]) ＞ 右", "どっち"),
        ("choice1(x,y)", [1], "(choice(x,y)) ＞ x", ""),
        ("choice2(8-11)", [4, 1], "(choice2(8,9,10,11)) ＞ 11, 8", ""),
        ("choice2 犬　猫 鳥\n決めて", [2, 2], "(choice2 犬 猫 鳥) ＞ 猫 鳥", "決めて"),
        ("choice(攻撃（強）,逃げる！)", [1], "(choice(攻撃（強）,逃げる！)) ＞ 攻撃（強）", ""),
        ("choice[右，左]", [2], "(choice[右,左]) ＞ 左", ""),
        ("ｃｈｏｉｃｅ［Ｘ，Ｙ］　どれ？", [2], "(choice[X,Y]) ＞ Y", "どれ？"),
    ],
)
def test_choice_picks_items_as_they_were_typed(line, dice, text, comment):
    result = roll(line, dice)
    assert (result.text, result.comment) == (text, comment)


@pytest.mark.parametrize("prefix", ["x2", "REP2", "repeat2", "ｘ２"])
def test_a_repeat_numbers_its_rolls(prefix):
    result = roll(f"{prefix} 1D8>4 twice", [5, 4])
    assert result.text == "#1\n(1D8>4) ＞ 5 ＞ 成功\n\n#2\n(1D8>4) ＞ 4 ＞ 失敗"
    assert result.render("en") == "#1\n(1D8>4) → 5 → Success\n\n#2\n(1D8>4) → 4 → Failure"
    assert (result.comment, result.total, result.success, result.failure) == ("twice", None, False, False)


@pytest.mark.parametrize("line", ["3D8", "3B8", "3R8>6", "3U8[8]", "3TY8", "D66S", "C(4)", "choice x y", "x2 D8"])
def test_s_makes_any_command_secret_and_changes_nothing_else(line):
    shown, hidden = roll(line, seed=1), roll(f"S{line}", seed=1)
    assert (shown.secret, hidden.secret, hidden.text) == (False, True, shown.text)


def test_a_repeat_of_a_secret_roll_is_secret():
    assert roll("x2 s1D8").secret


@pytest.mark.parametrize(
    "line",
    ["3R8", "3R8>=1", "3R8<9", "3R8<>9", "1R8+1R4[<=4]", "3R1=1", "3U8", "3U8[1]", "3TZ30", "choice[0-100]", "c4/0"],
)
def test_a_mistake_that_bcdice_answers_in_words_rolls_nothing(line):
    result = roll(line)
    assert (result.refused, result.dice, result.total) == (True, (), None)
    assert result.render("en").replace("→", "").isascii()


def test_the_largest_list_and_the_largest_tallied_die_are_allowed():
    assert roll("choice[1-100]", [100]).text.endswith("99,100]) ＞ 100")
    assert roll("1TY20", [20]).text.endswith("[20]×1")


@pytest.mark.parametrize(
    "line",
    [
        *("3B8+1", "3B8+1D8", "3B", "B8", "3B8>?", "3R8[5]>6@7", "3R8[5", "3U8[5]@6", "3U8[5]+1D4", "0TY8", "3TY8>1"),
        *("C(1D8)", "C", "D66X", "choice[x]", "choice0[x,y]", "choice[x,[y],z]", "choices x y", "choice\nx y"),
        *("x3", "x3 cheers", "x500 cheers", "x2 x2 cheers", "x(1+1) 1D8", "SS1D8"),
    ],
)
def test_a_malformed_command_is_only_chat(line):
    assert roll(line) is None
