"""Going back with new dice, and setting the next roll."""

import pytest

import tachiai
from tests.games.dream.rules.room import GM, PASS, ROLL, effect, setup_of, support
from tests.table.sitting import Sitting

NUDGE = support("Nudge", "rolled", effect("achievement", add=1))
LONG_ODDS = {"dice": "20D100"}


def totals(sitting):
    return [event["check"]["total"] for event in sitting.events("check_judged")]


def go_back(sitting, **how):
    sitting.correct(back_to=sitting.match.open_steps()[-1], **how)


def checked_past_an_interrupt():
    sitting = Sitting("dream", setup_of([NUDGE], battle=False))
    sitting.act(GM, {"do": "call", "characters": ["Ann"], "check": LONG_ODDS})
    sitting.order("p1", ROLL)
    sitting.order("p1", PASS)
    return sitting


@pytest.mark.rule("table-3")
@pytest.mark.parametrize("new_dice", [False, True])
@pytest.mark.parametrize("keep_orders", [False, True])
def test_a_check_that_was_rolled_before_its_interrupts_gets_the_dice_that_the_log_says(new_dice, keep_orders):
    sitting = checked_past_an_interrupt()
    go_back(sitting, new_dice=new_dice, keep_orders=keep_orders)
    if not keep_orders:
        sitting.order("p1", PASS)
    rolls = sitting.events("rolled")
    assert [roll["epoch"] for roll in rolls] == (["1.1", "2.1"] if new_dice else ["1.1"])
    assert totals(sitting) == [sum(rolls[0]["values"]), sum(rolls[-1]["values"])]
    assert tachiai.replay(sitting.match.record()).view(GM) == sitting.match.view(GM)


@pytest.mark.rule("table-3")
def test_taking_back_a_roll_in_chat_leaves_the_dice_of_a_check_that_is_still_under_way():
    sitting = Sitting("dream", setup_of([NUDGE], battle=False))
    sitting.act(GM, {"do": "call", "characters": ["Ann"], "check": LONG_ODDS})
    sitting.order("p1", ROLL)
    sitting.act("p2", {"do": "chat", "text": "2D6"})
    go_back(sitting, new_dice=True)
    assert [roll["purpose"] for roll in sitting.events("rolled")] == ["check", "chat", "chat"]


@pytest.mark.rule("table-3", "table-13")
@pytest.mark.parametrize(("new_dice", "source"), [(False, "master"), (True, "seed")])
def test_new_dice_replace_those_that_the_master_set_and_keep_the_modifier(new_dice, source):
    sitting = Sitting("dream", setup_of(battle=False))
    sitting.command(GM, "set_roll", values=[1, 1], modifier=2)
    sitting.act(GM, {"do": "call", "characters": ["Ann"]})
    sitting.order("p1", ROLL)
    go_back(sitting, new_dice=new_dice)
    assert [(roll["source"], roll["modifier"]) for roll in sitting.events("rolled")] == [("master", 2), (source, 2)]


@pytest.mark.rule("table-13")
@pytest.mark.parametrize("name", ["Kei Tachibana", "橘 ケイ", "橘ケイ", "橘　ｹｲ", "kei tachibana"])
def test_the_next_roll_is_set_for_someone_by_their_name_in_either_language(name):
    sitting = Sitting("dream", {"players": ["mio", "kei"]})
    sitting.command(GM, "set_roll", actor=name, values=[1, 1])
    for seat in ("p1", "p2"):
        sitting.act(seat, {"do": "chat", "text": "2D6"})
    assert [roll["source"] for roll in sitting.events("rolled")] == ["seed", "master"]


@pytest.mark.rule("table-13")
@pytest.mark.parametrize("game", ["dream", "mecha"])
def test_a_name_that_matches_nobody_is_refused(game):
    with pytest.raises(tachiai.OrderError, match="Nobody called 名無し"):
        Sitting(game, master=True).command(GM, "set_roll", actor="名無し", values=[1, 1])


@pytest.mark.rule("table-13", "dream-5")
def test_the_masters_modifier_counts_in_the_achievement():
    sitting = Sitting("dream", setup_of(battle=False))
    sitting.command(GM, "set_roll", values=[1, 2], modifier=2)
    sitting.act(GM, {"do": "call", "characters": ["Ann"]})
    sitting.order("p1", ROLL)
    assert [(event["achievement"], event["success"]) for event in sitting.events("check_judged")] == [(5, True)]
