import pytest

from tachiai.core.events import MASTER
from tachiai.core.requests import Sealed
from tachiai.table import agreement, dispatch
from tachiai.table.time import DAY, HOUR, Moment
from tests.table.sitting import GUARD, LUNGE, NOON, STRIKE, Sitting

pytestmark = pytest.mark.rule("table-11")


def defaults_used(sitting, viewer=MASTER):
    return [(event["seat"], event["used"]) for event in sitting.events("deadline_passed", viewer)]


def runs_out_in(sitting, seconds):
    before = len(defaults_used(sitting))
    sitting.wait(seconds - 1)
    sitting.do(dispatch.pass_time, {}, sitting.thought_out({}))
    too_soon = len(defaults_used(sitting)) > before
    sitting.wait(1)
    return not too_soon and len(defaults_used(sitting)) > before


@pytest.fixture
def sitting(game):
    """b has 100 seconds left to answer a."""
    sitting = Sitting(game, master=True, deadline=120)
    sitting.order("a", sitting.match.request("a").choices[0])
    sitting.wait(20)
    return sitting


def test_the_harmless_order_is_given_when_the_deadline_passes_and_the_next_request_has_a_new_one(sitting):
    harmless = sitting.match.rules.harmless_order(sitting.match.state, "b")
    assert runs_out_in(sitting, 100)
    assert defaults_used(sitting) == [("b", "harmless")]
    assert sitting.match.record()["entries"][-1]["cause"]["orders"]["b"] == harmless
    assert runs_out_in(sitting, 120)


def test_a_bot_gives_the_order_and_the_player_keeps_the_seat(game):
    sitting = Sitting(game, deadline=60, on_deadline="bot")
    assert runs_out_in(sitting, 60)
    assert (defaults_used(sitting), sitting.table.people) == ([("a", "bot"), ("b", "bot")], ["a", "b"])
    assert sitting.view().open_steps


@pytest.mark.parametrize(("in_time", "winners"), [("a", ["a"]), ("b", ["b"]), ("", [])])
def test_whoever_is_late_forfeits_and_if_both_are_nobody_wins(game, in_time, winners):
    sitting = Sitting(game, deadline=60, on_deadline="forfeit")
    for seat in in_time:
        sitting.order(seat, sitting.match.request(seat).choices[0])
    assert runs_out_in(sitting, 60)
    assert sitting.match.result["winners"] == winners


@pytest.mark.parametrize(
    ("request_id", "order", "used"),
    [(None, LUNGE, "draft"), (None, {"move": "fly"}, "forfeit"), ("old", LUNGE, "forfeit")],
)
def test_a_draft_is_used_only_if_it_is_legal_and_for_this_request(request_id, order, used):
    sitting = Sitting(deadline=60, on_deadline="forfeit")
    sitting.order("a", GUARD)
    sitting.wait(60, {"b": Sealed(request_id or sitting.match.request("b").id, order)})
    assert defaults_used(sitting) == [("b", used)]
    assert (sitting.match.view(None)["interrupts"] != {}) == (used == "draft")


def test_a_draft_that_needs_real_dice_does_not_jam_a_forfeit_in_another_group():
    sitting = Sitting(setup="melee", deadline=60, on_deadline="forfeit", real_dice=True)
    for seat in "bc":
        sitting.order(seat, GUARD)
    sitting.wait(60, {"a": Sealed(sitting.match.request("a").id, STRIKE)})
    assert sitting.match.result["winners"] == ["a", "c", "s"]


def test_a_late_roll_is_left_to_the_referee_and_never_forfeits():
    sitting = Sitting(deadline=60, on_deadline="forfeit", real_dice=True)
    sitting.turn(a=STRIKE)
    assert runs_out_in(sitting, 60)
    assert (sitting.match.result, sitting.events("rolled")[0]["source"]) == (None, "seed")


def test_other_deadlines_stand_still_for_a_roll_and_do_not_start_afresh():
    sitting = Sitting(deadline=60, real_dice=True)
    sitting.wait(40)
    sitting.act("a", {"pray": True})
    sitting.wait(30)
    sitting.restart()
    sitting.order("a", {"dice": [1]})
    assert runs_out_in(sitting, 20)


def test_a_pause_stops_the_deadline(sitting):
    sitting.command(MASTER, "pause")
    sitting.wait(DAY)
    sitting.restart(down_for=HOUR)
    sitting.command(MASTER, "pause", paused=False)
    assert runs_out_in(sitting, 100)


def test_an_objection_stops_the_deadline(game):
    sitting = Sitting(game, deadline=60)
    step = sitting.turn()
    sitting.wait(10)
    objection = sitting.object("a", step)
    sitting.wait(DAY)
    sitting.command("a", "withdraw", objection=objection)
    assert runs_out_in(sitting, 50)


def test_the_master_extends_one_deadline_and_leaves_the_other(game):
    sitting = Sitting(game, master=True, deadline=60)
    sitting.command(MASTER, "extend", seat="b", seconds=30)
    assert runs_out_in(sitting, 60)
    assert defaults_used(sitting) == [("a", "harmless")]
    assert runs_out_in(sitting, 30)


def test_a_deadline_survives_a_restart_with_the_downtime_added(sitting):
    sitting.restart(down_for=DAY)
    assert sitting.view().seats["b"].deadline == "2027-01-16T08:02:00Z"
    assert runs_out_in(sitting, 100)


def test_no_deadline_runs_before_play_begins(game):
    sitting = Sitting(game, seated=False, deadline=60)
    sitting.do(agreement.take_seat, "a")
    sitting.wait(DAY)
    sitting.do(agreement.take_seat, "b")
    assert runs_out_in(sitting, 60)


def test_a_table_woken_at_the_very_time_it_asked_for_has_something_to_do():
    sitting = Sitting(deadline=10)
    for tenths in range(1, 40):
        sitting.restart(down_for=tenths / 10)
        due = dispatch.next_due(sitting.table)
        sitting.now = Moment(due, sitting.now.downtime)
        sitting.do(dispatch.pass_time, {}, sitting.thought_out({}))
        assert dispatch.next_due(sitting.table) > due > NOON


@pytest.mark.parametrize(("deadline", "warned_after"), [(120, 90), (7 * DAY, 7 * DAY - 12 * HOUR)])
def test_a_player_is_warned_once_that_the_deadline_is_near(deadline, warned_after):
    sitting = Sitting(deadline=deadline)
    sitting.order("a", GUARD)
    sitting.wait(warned_after - 1)
    assert sitting.notices == [("a", "turn"), ("b", "turn")]
    sitting.now = Moment(sitting.now.wall + 1)
    sitting.restart()
    sitting.wait(0)
    sitting.wait(1)
    assert sitting.notices[2:] == [("b", "deadline")]
