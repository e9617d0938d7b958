"""Asking, checking, and the master's desk."""

import pytest

from tachiai import OrderError, TachiaiError
from tachiai.core.events import MASTER
from tachiai.table import chat, dispatch, master
from tachiai.table.errors import NotAllowedError
from tachiai.table.view import desk_of
from tests.table.sitting import GUARD, LUNGE, Sitting

pytestmark = pytest.mark.rule("table-8")


@pytest.mark.parametrize(
    ("speaker", "channel", "to", "hearers"),
    [
        ("a", "master", None, [MASTER, "a"]),
        ("a", "master", "b", [MASTER, "a"]),
        (MASTER, "master", "b", [MASTER, "b"]),
        ("a", "side", None, [MASTER, "a", "c", "s"]),
        ("a", "all", None, [None, MASTER, *"abcds"]),
    ],
)
def test_a_line_of_chat_is_heard_by_its_channel_alone(speaker, channel, to, hearers):
    table = Sitting(setup="melee", master=True).table
    line = chat.Line("1", "", speaker, channel, chat.audience_for(table, speaker, channel, to), "May I?")
    assert [viewer for viewer in (None, MASTER, *"abcds") if line.is_heard_by(viewer)] == hearers


def test_an_order_is_checked_and_summarised_without_being_sealed():
    match = Sitting("gamebook").match
    assert match.rules.describe_order(match.checked("a", {"move": 50}), "a").render("en") == "Charge (50)"
    with pytest.raises(OrderError):
        match.checked("a", {"move": 2})
    assert match.sealed("a") is None


def test_the_master_sees_sealed_orders_and_can_enter_one_in_public():
    sitting = Sitting(master=True)
    with pytest.raises(NotAllowedError):
        sitting.order("a", LUNGE, by="b")
    sitting.order("a", LUNGE, by=MASTER)
    assert desk_of(sitting.table)["a"].sealed["order"] == LUNGE
    assert [event["seat"] for event in sitting.events("order_entered", None)] == ["a"]
    assert "lunge" not in str(sitting.match.record_for("b"))


def test_nothing_at_the_table_shows_that_a_hidden_request_was_made():
    sitting = Sitting(setup="melee", master=True, deadline=60)
    before = sitting.view("b"), sitting.match.record_for("b")
    sitting.act("a", {"dream": 5})
    sitting.command(MASTER, "extend", seconds=60, seat="s")
    assert (sitting.view("b"), sitting.match.record_for("b")) == before
    assert sitting.view("s").seats["s"].deadline
    sitting.order("s", {"whisper": 1}, by=MASTER)
    assert (sitting.view("b"), sitting.match.record_for("b")) == before


def test_a_bot_that_is_handed_a_seat_gives_its_own_order():
    sitting = Sitting(master=True)
    sitting.order("b", GUARD)
    sitting.command(MASTER, "hand_to_bot", seat="b")
    assert sitting.match.waiting() == ["a", "b"]
    sitting.wait(0)
    assert (sitting.match.waiting(), dispatch.next_due(sitting.table)) == (["a"], None)


def test_a_vacated_seat_has_no_deadline():
    sitting = Sitting(master=True, deadline=60, on_deadline="forfeit")
    sitting.order("a", GUARD)
    sitting.do(master.vacate, "b")
    sitting.wait(600)
    assert (sitting.match.result, sitting.view().seats["b"].taken) == (None, False)


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "dance"},
        {"kind": ["pause"]},
        {"kind": "extend", "seconds": -1},
        {"kind": "hand_to_bot", "seat": "z"},
        {"kind": "hand_to_bot", "seat": "a", "bot": "z"},
        {"kind": "hand_to_bot", "seat": MASTER},
        {"kind": "set_roll"},
        {"kind": "correct", "reason": "Why.", "back_to": 99},
    ],
)
def test_a_bad_command_is_refused_with_a_message(command):
    with pytest.raises(TachiaiError):
        Sitting(master=True, deadline=60).command(MASTER, **command)


def test_with_no_master_a_player_can_talk_to_their_side_but_not_to_the_master():
    table = Sitting().table
    assert chat.audience_for(table, "a", "side", None) == ("a",)
    with pytest.raises(OrderError, match="no master"):
        chat.audience_for(table, "a", "master", None)


@pytest.mark.parametrize("to", [None, MASTER, "z"])
def test_the_masters_private_answer_is_for_one_player(to):
    with pytest.raises(OrderError, match="Name the seat"):
        chat.audience_for(Sitting(master=True).table, MASTER, "master", to)


@pytest.mark.rule("table-13")
def test_no_roll_is_set_for_a_purpose_that_the_game_never_rolls_for():
    with pytest.raises(OrderError, match="Nothing is rolled for luck"):
        Sitting("mecha", master=True).command(MASTER, "set_roll", purpose="luck", modifier=1)


def test_an_unknown_command_is_malformed():
    with pytest.raises(OrderError, match="kind is one of agree") as refusal:
        dispatch.read_command({"kind": "dance"})
    assert refusal.value.code == "malformed"
