"""What the later games need of the protocol, shown on the tiny one."""

import pytest

import tachiai
from tachiai.core.events import MASTER
from tests.games.conformance.playing import seen_by, through_json

GUARD, SCOUT, LUNGE = ({"move": move} for move in ("guard", "scout", "lunge"))


def ids(match):
    return {seat: match.request(seat).id for seat in match.waiting(MASTER)}


def test_a_sealed_order_can_be_replaced_and_the_first_never_enters_the_record():
    match = tachiai.start("tiny", seed=1)
    match.submit("a", LUNGE)
    match.submit("a", GUARD)
    match.submit("b", GUARD)
    assert match.view(None)["turn"] == 1
    assert "lunge" not in str(match.record())


def test_one_group_resolves_while_another_keeps_its_requests_and_sealed_orders():
    match = tachiai.start("tiny", "melee", 1)
    before = ids(match)
    for seat in "cab":
        match.submit(seat, GUARD)
    assert match.view(None)["turn"] == 1
    assert match.sealed("c") == {"request": before["c"], "order": GUARD}
    assert [seat for seat, now in ids(match).items() if now == before[seat]] == ["d"]


def test_an_act_cancels_one_request_and_its_sealed_order_while_the_others_keep_their_ids():
    match = tachiai.start("tiny", "melee", 1)
    before = ids(match)
    match.submit("b", GUARD)
    match.act("a", {"taunt": "b"})
    assert match.sealed("b") is None
    assert [seat for seat, now in ids(match).items() if now != before[seat]] == ["b"]
    with pytest.raises(tachiai.StaleRequestError):
        match.submit("b", GUARD, before["b"])


def test_an_interrupt_of_an_interrupt_survives_a_restart():
    match = tachiai.start("tiny", seed=1)
    match.submit("a", LUNGE)
    match.submit("b", GUARD)
    match.submit("b", {"counter": True})
    resumed = tachiai.replay(through_json(match.record()))
    assert resumed.request("a") == match.request("a")
    assert resumed.request("a").as_data()["detail"] == {"depth": 2}
    resumed.submit("a", {"counter": False})
    assert resumed.view(None)["life"] == {"a": 2, "b": 3}


def test_a_late_seat_is_asked_along_with_those_who_were_waiting():
    match = tachiai.start("tiny", seed=1)
    match.submit("a", GUARD)
    match.act(MASTER, {"admit": "e"})
    match.submit("b", GUARD)
    assert (match.seats, match.waiting()) == (("a", "b", "e"), ["e"])


def test_a_game_that_opens_with_a_roll_goes_on_to_its_first_requests():
    match = tachiai.start("tiny", "fated", 1)
    assert match.waiting() == ["a", "b"]
    assert 0 not in match.view(MASTER)["omens"].values()


def test_only_the_master_can_make_the_masters_act():
    match = tachiai.start("tiny", seed=1)
    with pytest.raises(tachiai.OrderError):
        match.act("a", {"heal": "a"})
    match.act(MASTER, {"heal": "a"})
    assert match.view(None)["life"]["a"] == 4


def test_secret_acts_and_a_hidden_request_change_nothing_for_the_other_side():
    match = tachiai.start("tiny", "melee", 1)
    before = [seen_by(match, viewer) for viewer in (None, "b", "d")]
    match.act("a", {"dream": 5})
    assert ("s" in match.waiting("s"), "s" in match.waiting("a"), match.view("c")["omens"]) == (True, False, {"sun": 5})
    assert [seen_by(match, viewer) for viewer in (None, "b", "d")] == before
    match.submit("s", {"whisper": 2})
    assert [seen_by(match, viewer) for viewer in (None, "b", "d")] == before


def test_later_ids_steps_and_counts_do_not_tell_that_there_were_secrets():
    quiet, busy = tachiai.start("tiny", "melee", 1), tachiai.start("tiny", "melee", 1)
    for _ in range(3):
        busy.act("a", {"dream": 5})
        busy.submit("s", {"whisper": 1})
    for match in (quiet, busy):
        match.submit("a", {"move": "strike"})
        match.submit("b", SCOUT)
    # The next head commits to the secrets too, behind a salt, so it alone differs.
    for viewer in (None, "b", "d"):
        assert seen_by(quiet, viewer) | {"head": ""} == seen_by(busy, viewer) | {"head": ""}


def test_a_secret_roll_goes_to_its_side_and_the_master_alone():
    match = tachiai.start("tiny", "melee", 1)
    match.submit("a", SCOUT)
    match.submit("b", GUARD)
    told = [viewer for viewer in (None, MASTER, *match.seats) if "rolled" in str(match.events(viewer))]
    assert told == [MASTER, "a", "c", "s"]


@pytest.mark.parametrize("arguments", [("chess",), ("tiny", "no such"), ("tiny", 7), ("gamebook", {"x": object()})])
def test_a_bad_setup_is_a_setup_error(arguments):
    with pytest.raises(tachiai.SetupError):
        tachiai.start(*arguments)
