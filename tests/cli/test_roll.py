import json

import pytest

from tachiai.cli.app import run


@pytest.fixture
def roll(capsys):
    def rolled(*arguments):
        status = run(["roll", *arguments])
        return status, *capsys.readouterr()

    return rolled


@pytest.mark.rule("dice-1")
def test_the_answer_is_in_the_readers_language(roll):
    assert roll("2D6+1>=5", "--dice", "3,4") == (0, "(2D6+1>=5) → 7[3,4]+1 → 8 → Success\n", "")
    assert roll("2D6+1>=5", "--dice", "３、４", "--lang", "ja") == (0, "(2D6+1>=5) ＞ 7[3,4]+1 ＞ 8 ＞ 成功\n", "")


def test_json_has_bcdices_text_in_any_language(roll):
    status, out, _ = roll("S2D6>=8 jump", "--dice", "3,4", "--json")
    assert status == 0
    assert json.loads(out) == {
        "text": "(2D6>=8) ＞ 7[3,4] ＞ 7 ＞ 失敗",
        "english": "(2D6>=8) → 7[3,4] → 7 → Failure",
        "secret": True,
        "success": False,
        "failure": True,
        "total": 7,
        "comment": "jump",
        "dice": [3, 4],
        "sides": [6, 6],
        "refused": False,
        "hint": None,
    }


def test_several_words_are_one_line(roll):
    assert roll("x2", "1D8", "--dice", "5, 2")[1] == "#1\n(1D8) → 5\n\n#2\n(1D8) → 2\n"


def test_a_command_may_start_with_a_minus(roll):
    assert roll("--dice", "5", "--", "-1D8")[1] == "(-1D8) → -5[5] → -5\n"


def test_one_seed_gives_one_result(roll):
    assert roll("20D100", "--seed", "0") == roll("20D100", "--seed", "0") != roll("20D100", "--seed", "1")


@pytest.mark.rule("dice-3")
def test_a_lost_target_gets_a_hint(roll):
    status, out, err = roll("1d100 <=　50", "--dice", "12")
    assert (status, out) == (0, "(1D100) → 12\n")
    assert "read as a comment" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hello"], '"hello" is not a dice command'),
        (["hello", "--json", "--lang", "ja"], "ダイスコマンドではありません"),
        (["201D6"], "200 dice. (dice-4)"),
        (["3R8"], "The condition is wrong"),
        (["2D6", "--dice", "3"], "Too few"),
        (["2D6", "--dice", "3,7"], "from 1 to 6"),
        (["2D6", "--dice", "3,four"], "whole numbers"),
    ],
)
def test_bad_input_is_status_1_with_its_cause(roll, arguments, cause):
    status, out, err = roll(*arguments)
    assert (status, out) == (1, "")
    assert cause in err


@pytest.mark.parametrize("arguments", [[], ["1D6", "--dice", "1", "--seed", "1"], ["1D6", "--seed", "x"]])
def test_bad_usage_is_status_2(roll, arguments):
    assert roll(*arguments)[:2] == (2, "")


def test_an_item_cannot_control_the_terminal(roll):
    assert "\x1b" not in roll("choice[\x1bc,x]")[1]
