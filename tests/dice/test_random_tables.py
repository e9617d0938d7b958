import random
from itertools import product

import pytest

from tachiai.core.errors import ContentError
from tachiai.dice import Command, DiceError
from tachiai.dice.table_commands import read_call, read_roll_table
from tachiai.dice.table_text import looks_like_tables, read_tables

pytestmark = pytest.mark.rule("dice-7")

SKY = "空模様表\n1D3\n1:晴れ\n2: 霧: 濃い\n3:【雨】\\n傘がない"


def rolled(text, *dice):
    (table,) = read_tables(text)
    return Command(table.roll).roll(dice=dice)


def faults(text):
    with pytest.raises(ContentError) as refusal:
        read_tables(text)
    return [(problem.line, problem.message.render("en")) for problem in refusal.value.problems]


@pytest.mark.parametrize(
    ("die", "answer"),
    [(1, "空模様表(1) ＞ 晴れ"), (2, "空模様表(2) ＞ 霧: 濃い"), (3, "空模様表(3) ＞ 【雨】\n傘がない")],
)
def test_the_answer_is_the_name_the_roll_and_its_row(die, answer):
    assert rolled(SKY, die).text == answer


@pytest.mark.parametrize(
    ("dice", "roll_of"),
    [
        ("2D6", sum),
        ("D66", lambda pair: 10 * pair[0] + pair[1]),
        ("d66n", lambda pair: 10 * pair[0] + pair[1]),
        ("D66a", lambda pair: 10 * min(pair) + max(pair)),
        ("D66S", lambda pair: 10 * min(pair) + max(pair)),
        ("D66D", lambda pair: 10 * max(pair) + min(pair)),
    ],
)
def test_each_kind_of_dice_needs_just_the_rows_that_it_can_roll(dice, roll_of):
    pairs = list(product(range(1, 7), repeat=2))
    rows = [f"{roll}:row {roll}" for roll in sorted(set(map(roll_of, pairs)))]
    for pair in pairs:
        assert rolled("\n".join(["T", dice, *rows]), *pair).text == f"T({roll_of(pair)}) ＞ row {roll_of(pair)}"
    assert "There is no row" in faults("\n".join(["T", dice, *rows[:-1]]))[0][1]


@pytest.mark.parametrize(
    "text",
    [
        "空模様表\r\n１ｄ３\r\n１：晴れ\r\n２～３：雨",
        "\ufeff\n　空模様表　\n\n1D3\n02 - 03 : 雨\n\n01:晴れ\n",
        "```\n/roll-table\n空模様表\n1D3\n1:晴れ\n2ー3:雨\n```",
    ],
)
def test_a_table_is_read_as_people_type_it(text):
    assert looks_like_tables(text)
    assert [rolled(text, die).text for die in (1, 3)] == ["空模様表(1) ＞ 晴れ", "空模様表(3) ＞ 雨"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("T\n1D6\n1:a\n\n4-6:b", 5, "no row for 2-3"),
        ("T\n1D6\n1-5:a", 3, "no row for 6"),
        ("T\n1D6", 2, "no row for 1-6"),
        ("T\n1D6\n1-4:a\n4-6:b", 4, "4 already has a row, on line 3"),
        ("T\n2D6\n1:a\n2-12:b", 3, "cannot give 1"),
        ("T\nD66A\n11-66:a\n21:b", 4, "cannot give 21"),
        ("T\n1D6\n6-1:a", 3, "lower one: 1-6"),
        ("T\n1D2\n1:a\nand more\n2:b", 4, "This is not: and more"),
        ("T\n1D6+1\n2-7:a", 2, "nothing added"),
        ("T\n200D10000\n2:a", 2, "up to 1,000"),
        ("T\nof two lines\n1D2\n1-2:a", 2, "starts with its name"),
        ("1D2\n1:a\n2:b", 1, "starts with its name"),
        ("T\n1D2\n1-2:a\nU\n1D2\n1:b", 6, "no row for 2"),
        pytest.param("T\n1D1\n1:a\n" * 101, 301, "up to 100 tables", id="too many"),
        ("", None, "starts with its name"),
    ],
)
def test_a_fault_is_told_with_its_line(text, line, words):
    ((found, message),) = faults(text)
    assert found == line
    assert words in message


def test_rows_in_any_order_are_taken_just_when_they_cover_each_roll_once():
    chance = random.Random(7)
    for _ in range(300):
        spans = [sorted(chance.choices(range(1, 5), k=2)) for _ in range(chance.randint(1, 3))]
        text = "T\n1D4\n" + "\n".join(f"{first}-{last}:{first}" for first, last in spans)
        if sorted(roll for first, last in spans for roll in range(first, last + 1)) != [1, 2, 3, 4]:
            assert faults(text)
        else:
            assert all(rolled(text, last).text == f"T({last}) ＞ {first}" for first, last in spans)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("天気表", ("天気表", False, (), "")),
        ("天気表　雪国 朝の空", ("天気表雪国", False, (), "朝の空")),
        ("Ｓ天気表 こっそり", ("天気表", True, (), "こっそり")),
        ("x3 天気表", ("天気表", False, (3,), "")),
        ("Sky Signs", ("skysigns", False, (), "")),
        ("ssky signs", ("skysigns", True, (), "")),
        ("Sky signs are bad", None),
        ("天気表を振ります", None),
        ("", None),
    ],
)
def test_a_line_calls_for_a_table_by_its_name(line, meant):
    call = read_call(line, {"天気表", "天気表雪国", "skysigns"})
    assert (call and (call.name, call.prefixes.secret, call.prefixes.counts, call.comment)) == meant


def test_roll_table_rolls_the_table_under_it():
    assert read_roll_table(f"/roll-table\n{SKY}").roll(dice=[1]).text == "空模様表(1) ＞ 晴れ"
    assert read_roll_table(f"S/roll-table\n{SKY}").secret
    assert read_roll_table("/roll-tables are fun") is None
    with pytest.raises(DiceError, match="Line 4: There is no row for 2"):
        read_roll_table("/roll-table\nT\n1D2\n1:a")
    with pytest.raises(DiceError, match="one table"):
        read_roll_table(f"/roll-table\n{SKY}\n{SKY}")
