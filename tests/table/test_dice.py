import hashlib
import hmac
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tachiai
from tachiai import OrderError, SetupError
from tachiai.core.events import MASTER
from tachiai.core.seeds import die
from tachiai.table import agreement
from tachiai.table.errors import NotNowError
from tachiai.table.narration import narrate
from tachiai.table.time import HOUR
from tests.table.sitting import GUARD, SCOUT, STRIKE, Sitting

checkable = pytest.mark.rule("table-12")
entered = pytest.mark.rule("table-13")
LONG_FIGHT = {"life": 50, "scene_length": 2}


def documented_die(seed, entropy, turn, actor, purpose, index, sides):
    message = json.dumps([entropy, turn, actor, purpose, index], separators=(",", ":"), ensure_ascii=False)
    digest = hmac.new(bytes.fromhex(seed), message.encode(), hashlib.sha256).hexdigest()
    return int(digest, 16) % sides + 1


def revealed(sitting, secret=False):
    return [event["epoch"] for event in sitting.events("seed_revealed", None) if event["secret"] == secret]


def marks(sitting):
    return [(roll["values"], roll["modifier"], roll["source"], roll["rule"]) for roll in sitting.events("rolled")]


@checkable
@given(st.binary(min_size=32, max_size=32), st.lists(st.text()), st.text(), st.integers(0, 99), st.integers(1, 100))
def test_a_die_is_the_documented_hmac(seed, entropy, actor, index, sides):
    arguments = (seed.hex(), entropy, "3", actor, "命中", index, sides)
    assert die(*arguments) == documented_die(*arguments)


@checkable
def test_a_spectator_can_check_every_roll_against_a_hash_published_before_anyone_joined():
    sitting = Sitting()
    sitting.turn(a=STRIKE, b=STRIKE)
    sitting.act("b", {"resign": True})
    sitting.wait(HOUR)
    [opened], [shown, root] = sitting.events("epoch_opened", None), sitting.events("seed_revealed", None)
    added = sitting.events("entropy_added", None)
    assert opened["seq"] < added[0]["seq"]
    assert (len(shown["seed"]), hashlib.sha256(bytes.fromhex(shown["seed"])).hexdigest()) == (64, opened["seed_hash"])
    assert hashlib.sha256(bytes.fromhex(root["seed"])).hexdigest() == opened["root_hash"]
    assert hmac.new(bytes.fromhex(root["seed"]), b"1.1", hashlib.sha256).hexdigest() == shown["seed"]
    entropy = [event["value"] for event in added]
    expected = [[documented_die(shown["seed"], entropy, "1", seat, "strike", n, 6) for n in (0, 1)] for seat in "ab"]
    assert sitting.rolls(None) == expected
    verdict = tachiai.verify(sitting.match.record_for(None))
    assert (verdict.status, verdict.rolls_checked, verdict.rolls_unchecked) == ("partial", 2, 0)


@checkable
def test_nobody_can_add_randomness_once_play_has_begun():
    sitting = Sitting()
    sitting.do(agreement.take_seat, "b", "Newcomer", "chosen with care")
    assert [event["value"] for event in sitting.events("entropy_added")] == ["luck of a", "luck of b"]


@checkable
def test_randomness_added_to_a_match_from_a_record_leaves_its_earlier_rolls_sound():
    sitting = Sitting(setup=LONG_FIGHT)
    sitting.turn(a=STRIKE, b=STRIKE)
    sitting.table = agreement.table_for(sitting.match.fork(), sitting.table.state.options, sitting.now)
    for seat in "ab":
        sitting.do(agreement.take_seat, seat, "", "more luck")
    sitting.turn(a=STRIKE)
    assert tachiai.verify(sitting.match.record()).rolls_checked == 3


@checkable
@pytest.mark.parametrize("seed", range(3))
def test_changing_one_order_does_not_move_a_known_roll(seed):
    sitting = Sitting(master=True, seed=seed)
    step = sitting.turn(a=STRIKE, b=STRIKE)
    _, known = sitting.rolls()
    sitting.correct(back_to=step, new_dice=False, keep_orders=False)
    sitting.turn(a=GUARD, b=STRIKE)
    assert sitting.rolls()[2:] == [known]


@checkable
@pytest.mark.rule("table-3")
def test_going_back_has_new_dice_by_default_and_the_same_ones_on_request():
    sitting = Sitting(setup=LONG_FIGHT, master=True)
    sitting.correct(back_to=sitting.turn(a=STRIKE, b=STRIKE), new_dice=False)
    assert (sitting.rolls()[2:], revealed(sitting)) == (sitting.rolls()[:2], [])
    sitting.correct(back_to=sitting.view().last_ruling)
    assert sitting.rolls()[4:] != sitting.rolls()[:2]
    assert ([roll["epoch"] for roll in sitting.events("rolled")[4:]], revealed(sitting)) == (["2.1", "2.1"], ["1.1"])


@checkable
def test_a_scenes_seed_is_revealed_only_when_no_correction_can_reach_it():
    sitting = Sitting(setup=LONG_FIGHT, master=True)
    sitting.turn()
    step = sitting.turn(a=STRIKE)
    assert (sitting.match.dice.epoch, revealed(sitting)) == ("1.2", [])
    sitting.correct(back_to=step, new_dice=False, keep_orders=False)
    sitting.turn(a=STRIKE)
    assert revealed(sitting) == []
    sitting.turn()
    assert revealed(sitting) == ["1.1"]


@checkable
def test_the_last_seed_waits_for_closure_and_secret_seeds_for_the_master():
    sitting = Sitting(master=True)
    sitting.turn(a=SCOUT)
    sitting.act("b", {"resign": True})
    assert (revealed(sitting), sitting.match.record_for(MASTER)["complete"]) == ([], False)
    with pytest.raises(NotNowError):
        sitting.command(MASTER, "reveal_secret_seeds")
    sitting.command(MASTER, "close")
    assert (revealed(sitting), revealed(sitting, secret=True)) == (["1.1", "root"], [])
    assert tachiai.verify(sitting.match.record_for("a")).rolls_unchecked == 1
    sitting.command(MASTER, "reveal_secret_seeds")
    assert tachiai.verify(sitting.match.record_for("a")).rolls_checked == 1
    whole = sitting.match.record_for(MASTER)
    assert (whole["secret"], tachiai.verify(whole).status) == (None, "reproduced")


@checkable
def test_a_server_that_picks_a_later_seed_is_found_out_at_the_close():
    sitting = Sitting(setup=LONG_FIGHT)
    sitting.match.history.seeds.revealed = {("1.2", False): "ab" * 32}
    for _ in range(3):
        sitting.turn(a=STRIKE, b=STRIKE)
    sitting.act("b", {"resign": True})
    sitting.wait(HOUR)
    verdict = tachiai.verify(sitting.match.record_for(None))
    assert (verdict.status, str(verdict.reason)) == ("altered", "an epoch's seed does not come from this root")


@checkable
def test_a_preview_never_shows_dice_that_nobody_has_seen():
    sitting = Sitting(master=True)
    step = sitting.turn(a=STRIKE)
    fresh, same = sitting.preview(back_to=step), sitting.preview(back_to=step, new_dice=False)
    assert (fresh.awaits_dice, fresh.after["turn"], "rolled" in str(fresh.events)) == (True, 0, False)
    assert (same.awaits_dice, same.after) == (False, same.before)


@checkable
def test_a_preview_does_not_show_the_dice_that_other_content_would_bring():
    sitting = Sitting(master=True)
    step = sitting.turn()
    sitting.act("a", {"pray": True})
    assert not sitting.preview(back_to=step, new_dice=False, setup={"to_hit": 2}).awaits_dice
    assert sitting.preview(back_to=step, new_dice=False, setup={"scene_length": 1}).awaits_dice


@checkable
def test_a_players_preview_does_not_tell_whether_there_was_a_roll():
    sitting = Sitting()
    assert sitting.preview("a", back_to=sitting.turn()).awaits_dice


@entered
def test_real_dice_are_entered_marked_and_survive_a_restart():
    sitting = Sitting(real_dice=True)
    sitting.turn(a=STRIKE, b=STRIKE)
    sitting.order("a", {"dice": [3, 4]})
    sitting.restart()
    assert sitting.match.waiting() == ["b"]
    sitting.order("b", {"dice": [3, 3]})
    assert marks(sitting) == [([3, 4], 0, "entered", "table-13"), ([3, 3], 0, "entered", "table-13")]
    assert (sitting.life(), len(sitting.events("moved"))) == ({"a": 3, "b": 2}, 2)
    told = narrate(sitting.match.rules, sitting.match.state, sitting.events("rolled")[0], None)
    assert told.text.render("en") == "A rolls 2D6 for strike: 3, 4 = 7 (real dice)"


@entered
@pytest.mark.parametrize("dice", [[3], [3, 4, 5], [0, 4], [3, 7], [True, 4], [3.0, 4], "34", 7])
def test_dice_that_the_roll_could_not_show_are_refused(dice):
    sitting = Sitting(real_dice=True)
    sitting.turn(a=STRIKE)
    with pytest.raises(OrderError, match="Enter 2 dice"):
        sitting.order("a", {"dice": dice})


@entered
def test_a_game_with_no_dice_cannot_have_real_ones():
    with pytest.raises(SetupError):
        Sitting("gamebook", real_dice=True)


@entered
@pytest.mark.parametrize(("new_dice", "waiting"), [(False, ["a", "b"]), (True, ["a"])])
def test_going_back_asks_for_real_dice_again_only_if_they_are_to_be_new(new_dice, waiting):
    sitting = Sitting(real_dice=True, master=True)
    step = sitting.turn(a=STRIKE)
    sitting.order("a", {"dice": [6, 6]})
    sitting.correct(back_to=step, new_dice=new_dice)
    assert (sitting.match.waiting(), sitting.life()["b"]) == (waiting, 3 if new_dice else 2)


@entered
def test_the_master_sets_one_roll_and_modifies_another_and_both_are_marked():
    sitting = Sitting(master=True)
    sitting.command(MASTER, "set_roll", actor="b", values=[1, 1])
    sitting.command(MASTER, "set_roll", actor="a", modifier=20)
    assert sitting.events("roll_overridden", "a") == []
    sitting.turn(a=STRIKE, b=STRIKE)
    assert [mark[1:] for mark in marks(sitting)] == [(20, "seed", "table-13"), (0, "master", "table-13")]
    assert sitting.life() == {"a": 3, "b": 2}
    sitting.turn(a=STRIKE)
    assert marks(sitting)[2][1:] == (0, "seed", "table-12")


@entered
def test_the_master_can_modify_or_set_the_very_roll_that_is_being_waited_for():
    sitting = Sitting(master=True, real_dice=True)
    sitting.turn(a=STRIKE, b=STRIKE)
    sitting.order("a", {"dice": [1, 1]})
    sitting.command(MASTER, "set_roll", modifier=5)
    sitting.order("b", {"dice": [1, 1]})
    sitting.turn(a=STRIKE)
    sitting.command(MASTER, "set_roll", values=[6, 6])
    assert [mark[:3] for mark in marks(sitting)] == [
        ([1, 1], 0, "entered"),
        ([1, 1], 5, "entered"),
        ([6, 6], 0, "master"),
    ]
    assert sitting.life() == {"a": 2, "b": 2}


@entered
def test_dice_given_with_a_correction_replace_those_that_the_master_had_set():
    sitting = Sitting(master=True)
    sitting.command(MASTER, "set_roll", modifier=10)
    sitting.correct(back_to=sitting.turn(a=STRIKE), overrides=[{"modifier": 1}])
    sitting.turn(a=STRIKE)
    assert [modifier for _, modifier, _, _ in marks(sitting)] == [10, 1, 0]


@entered
def test_a_result_that_the_master_gave_never_comes_back_as_the_players_own():
    sitting = Sitting(master=True, real_dice=True)
    step = sitting.turn(a=STRIKE)
    sitting.command(MASTER, "set_roll", values=[6, 6])
    sitting.correct(back_to=step, new_dice=False)
    assert (sitting.match.request("a").kind, sitting.life()["b"]) == ("dice", 3)
