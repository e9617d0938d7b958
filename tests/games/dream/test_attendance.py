"""A room at a table that is not full: preparing alone, coming late, and being away."""

import random

import pytest

import tachiai
from tachiai.core.errors import OrderError
from tachiai.table import agreement, master
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.time import DAY
from tests.games.dream.rules.room import GM, ROLL, WAIT, attack, effect, setup_of, sheet, support
from tests.table.sitting import Sitting

pytestmark = pytest.mark.rule("table-16")
SCENE = {"do": "go", "to": "scene"}
WITH_A_SECRET = {"players": 2, "scenes": [{"name": "The cellar", "text": "The butler waits."}]}


def table_with(*seats, setup=None, **options):
    sitting = Sitting("dream", setup or setup_of(), seated=False, **options)
    for seat in seats:
        join(sitting, seat)
    return sitting


def join(sitting, seat):
    sitting.do(agreement.take_seat, seat, seat.title(), f"luck of {seat}")


def in_battle(*seats, **options):
    sitting = table_with(*seats, GM, **options)
    while sitting.match.view(GM)["battle"] is None:
        sitting.order(GM, sitting.match.request(GM).choices[0])
    return sitting


def asked(sitting):
    return {seat: sitting.match.request(seat).kind for seat in sitting.match.waiting()}


def figure(sitting, name):
    return next(each for each in sitting.match.view(GM)["characters"] if each["id"] == name)


def all_that_is_known(sitting, seat):
    return str((sitting.match.view(seat), sitting.match.events(seat)))


def test_a_gm_prepares_alone_and_an_early_player_sees_none_of_it():
    sitting = table_with(GM, setup=WITH_A_SECRET)
    content = {"npcs": [sheet("Butler")], "handouts": [{"name": "A will", "text": "To the butler."}]}
    sitting.act(GM, {"do": "add_content", "content": content})
    join(sitting, "p1")
    sitting.act("p1", {"do": "character", "sheet": "kei"})
    sitting.act("p1", {"do": "chat", "text": "2D6"})
    join(sitting, "p2")
    assert len(sitting.rolls("p1")) == 1
    assert "utler" not in all_that_is_known(sitting, "p1")
    sitting.order(GM, SCENE)
    assert "The butler waits." in all_that_is_known(sitting, "p1")


@pytest.mark.parametrize(("wait_for_cue", "opens"), [(False, True), (True, False)])
def test_a_full_table_opens_the_first_scene_unless_the_setup_waits_for_the_cue(wait_for_cue, opens):
    sitting = table_with(GM, "p1", setup=WITH_A_SECRET | {"wait_for_cue": wait_for_cue})
    assert sitting.match.view("p1")["scene"] is None
    join(sitting, "p2")
    assert (sitting.match.view("p1")["scene"] is not None) == opens


def test_a_gm_who_sets_the_pace_goes_on_while_someone_is_still_making_a_character():
    sitting = table_with(GM, "p1", setup={"players": 2, "wait_for_cue": True, "scenes": [{"name": "A"}, {"name": "B"}]})
    sitting.order(GM, SCENE)
    assert asked(sitting) == {"p1": "character", GM: "cue"}


def test_a_player_who_comes_before_the_gm_builds_and_rolls_but_gains_no_powers():
    sitting = table_with("p1", setup=WITH_A_SECRET)
    sitting.act("p1", {"do": "character", "sheet": "kei"})
    sitting.act("p1", {"do": "chat", "text": "2D6"})
    assert (sitting.view("p1").phase, sitting.view("p1").remedies) == ("gathering", [])
    assert "butler" not in all_that_is_known(sitting, "p1")
    join(sitting, GM)
    assert sitting.view().phase == "playing"


def test_a_bot_gm_waits_for_one_person_and_then_starts_at_once():
    sitting = table_with(setup=WITH_A_SECRET, bots=[GM])
    sitting.wait(DAY)
    assert sitting.view().phase == "gathering"
    join(sitting, "p1")
    sitting.wait(0)
    assert sitting.match.view("p1")["scene"]["name"] == "The cellar"
    assert asked(sitting) == {"p1": "character"}


def test_no_deadline_opens_the_first_scene_picks_an_early_character_or_ends_the_room():
    sitting = table_with(GM, "p1", setup=WITH_A_SECRET, deadline=60)
    sitting.wait(DAY)
    assert asked(sitting) == {"p1": "character", GM: "cue"}
    sitting.act("p1", {"do": "character", "sheet": "kei"})
    sitting.order(GM, SCENE)
    sitting.wait(DAY)
    assert sitting.match.request(GM).choices == [{"do": "go", "to": "end"}]


def test_an_empty_seat_is_left_out_of_checks_turns_interrupts_and_notices():
    meddling = support("Meddle", "declared", effect("achievement", add=1))
    sitting = in_battle("p1", setup=setup_of(bo=[meddling]), deadline=60)
    sitting.act(GM, {"do": "call"})
    assert asked(sitting) == {"p1": "check"}
    sitting.order("p1", ROLL)
    sitting.order("p1", attack())
    assert asked(sitting) == {GM: "action"}
    assert "Bo" not in {each.get("target") for each in sitting.match.request(GM).choices}
    assert "p2" not in {seat for seat, _ in sitting.notices}
    assert sitting.view(GM).remedies == []


def test_a_late_player_makes_a_character_in_mid_battle_and_acts_last_in_the_round():
    sitting = in_battle("p1", "p2")
    sitting.act(GM, {"do": "add_seat"})
    assert asked(sitting) == {"p1": "action"}
    join(sitting, "p3")
    sitting.order("p3", {"do": "pick", "character": "gan"})
    for seat in ("p1", "p2", GM):
        sitting.order(seat, WAIT)
    assert asked(sitting) == {"p3": "action"}


def test_a_kept_seat_is_away_until_its_player_comes():
    sitting = table_with()
    sitting.do(agreement.reserve_seat, "p1", "Aoi")
    sitting.do(agreement.reserve_seat, "p2", "Ren")
    join(sitting, GM)
    sitting.restart()
    assert [figure(sitting, name)["away"] for name in ("Ann", "Bo")] == [True, True]
    assert sitting.view(GM).may_call == []
    for _ in range(2):
        sitting.command("p1", "arrive", entropy="late luck")
    assert [each["value"] for each in sitting.events("entropy_added") if each["seat"] == "p1"] == ["late luck"]
    assert [figure(sitting, name)["away"] for name in ("Ann", "Bo")] == [False, True]
    sitting.act("p2", {"do": "chat", "text": "2D6"})
    assert not figure(sitting, "Bo")["away"]


def test_one_who_is_marked_away_is_kept_whole_and_comes_back_as_they_were():
    setup = setup_of()
    setup["scenes"].append({"name": "Thorns", "effects": [effect("hp", add=-2)]})
    sitting = in_battle("p1", "p2", setup=setup)
    sitting.act(GM, {"do": "set", "character": "Ann", "stat": "hp", "value": 9})
    sitting.command(GM, "mark_away", seat="p1")
    assert asked(sitting) == {"p2": "action"}
    with pytest.raises(OrderError, match="while away"):
        sitting.act(GM, {"do": "call", "characters": ["Ann"]})
    sitting.act(GM, {"do": "open_scene", "scene": "Thorns"})
    carried = sitting.match.preview(GM, {"next_room": True})["setup"]["players"]
    assert [each["name"] for each in carried] == ["Ann", "Bo"]
    sitting.command("p1", "arrive")
    assert [figure(sitting, name)["sheet"]["hp"] for name in ("Ann", "Bo")] == [9, 14]
    assert not figure(sitting, "Ann")["out"]
    assert sitting.events("fell") == []


def test_a_condition_does_not_run_down_while_its_bearer_is_away():
    sitting = in_battle("p1", "p2")
    blessed = effect("condition", condition={"name": "Blessed", "lasts": 2, "effects": [effect("speed", add=1)]})
    sitting.act(GM, {"do": "apply", "effects": [blessed], "characters": ["Ann", "Bo"]})
    sitting.command(GM, "mark_away", seat="p2")
    for seat in ("p1", GM):
        sitting.order(seat, WAIT)
    assert [figure(sitting, name)["conditions"][0]["lasts"] for name in ("Ann", "Bo")] == [1, 2]


def test_only_the_gm_marks_a_seat_and_only_where_seating_is_open():
    with pytest.raises(NotAllowedError):
        in_battle("p1", "p2").command("p1", "mark_away", seat="p2")
    with pytest.raises(NotNowError):
        Sitting("gamebook", master=True).command(GM, "mark_away", seat="a")


def test_a_check_or_a_dodge_does_not_wait_for_one_who_has_gone():
    sitting = in_battle("p1", "p2")
    sitting.act(GM, {"do": "call", "characters": ["Bo"]})
    sitting.command(GM, "mark_away", seat="p2")
    assert asked(sitting) == {"p1": "action"}
    sitting.command(GM, "mark_away", seat="p2", away=False)
    for seat in ("p1", "p2"):
        sitting.order(seat, WAIT)
    sitting.command(GM, "set_roll", values=[5, 5])
    sitting.order(GM, attack("Bo"))
    assert asked(sitting) == {"p2": "dodge"}
    sitting.command(GM, "mark_away", seat="p2")
    assert (asked(sitting), figure(sitting, "Bo")["sheet"]["hp"]) == ({"p1": "action"}, 16)


def test_the_referee_throws_the_real_dice_of_one_who_has_gone():
    sitting = in_battle("p1", "p2", real_dice=True)
    sitting.act(GM, {"do": "call", "characters": ["Bo"]})
    sitting.order("p2", ROLL)
    assert asked(sitting) == {"p2": "dice"}
    sitting.command(GM, "mark_away", seat="p2")
    assert asked(sitting) == {"p1": "action"}


def test_a_battle_waits_while_everyone_is_away_and_is_not_lost():
    sitting = in_battle("p1", deadline=60)
    sitting.do(master.vacate, "p1")
    sitting.wait(DAY)
    assert (asked(sitting), sitting.events("battle_ended")) == ({GM: "cue"}, [])
    join(sitting, "p1")
    assert asked(sitting) == {"p1": "action"}


def test_going_back_sends_no_latecomer_home_and_the_same_dice_stay_the_same():
    sitting = in_battle("p1")
    sitting.act(GM, {"do": "call", "check": {"dice": "9D6"}})
    sitting.order("p1", ROLL)
    step = sitting.view().last_ruling
    join(sitting, "p2")
    sitting.act("p2", {"do": "chat", "text": "9D6"})
    before = sitting.rolls()
    sitting.correct(back_to=step, new_dice=False)
    assert sitting.rolls() == before * 2
    sitting.correct(back_to=sitting.view().open_steps[0], keep_orders=False)
    assert not figure(sitting, "Bo")["away"]
    verdict = tachiai.verify(sitting.match.record())
    assert (verdict.status, verdict.rolls_checked) == ("reproduced", 4)


@pytest.mark.rule("table-12")
def test_a_latecomers_randomness_changes_the_later_dice():
    def roll_after(entropy):
        sitting = table_with(GM)
        sitting.do(agreement.take_seat, "p1", "Aoi", entropy)
        sitting.act("p1", {"do": "chat", "text": "20D6"})
        return sitting.rolls()

    assert roll_after("one") == roll_after("one") != roll_after("another")


def come_or_go(sitting, chance):
    seat = chance.choice(sitting.table.players)
    if seat not in sitting.table.state.occupants:
        join(sitting, seat)
    elif chance.random() < 0.2:
        sitting.do(master.vacate, seat)
    else:
        sitting.command(GM, "mark_away", seat=seat, away=not sitting.table.is_away(seat))


@pytest.mark.parametrize("seed", range(4))
def test_however_people_come_and_go_play_waits_only_for_those_who_are_there(seed):
    chance = random.Random(seed)
    sitting = table_with(GM, "p1", setup="last-train", seed=seed, real_dice=seed % 3 == 0)
    for _ in range(80):
        match, luck = sitting.match, chance.random()
        if match.result:
            break
        if luck < 0.2:
            come_or_go(sitting, chance)
        elif luck < 0.25 and (steps := sitting.view().open_steps):
            sitting.correct(back_to=chance.choice(steps), new_dice=chance.random() < 0.5)
        else:
            seat = chance.choice(match.waiting())
            sitting.order(seat, chance.choice(match.request(seat).choices or [{"dice": None}]))
        assert not any(map(sitting.table.is_away, sitting.match.waiting()))
    assert tachiai.verify(sitting.match.record()).status == "reproduced"


def test_the_gm_sets_shortens_and_lifts_the_deadline_and_each_time_starts_afresh():
    sitting = in_battle("p1", "p2")
    [seat] = asked(sitting)
    assert seat != GM
    sitting.command(GM, "set_deadline", seconds=600)
    sitting.wait(500)
    sitting.command(GM, "set_deadline", seconds=60)
    sitting.wait(59)
    assert sitting.events("deadline_passed") == []
    sitting.wait(1)
    assert [event["seat"] for event in sitting.events("deadline_passed")] == [seat]
    sitting.command(GM, "set_deadline", seconds=None)
    sitting.wait(DAY)
    assert len(sitting.events("deadline_passed")) == 1
    assert "The deadline changes: No deadlines" in sitting.told()


def test_only_a_rooms_gm_changes_the_deadline():
    with pytest.raises(NotAllowedError):
        table_with(GM, "p1").command("p1", "set_deadline", seconds=60)
    with pytest.raises(NotNowError, match="everyone agreed to"):
        Sitting("gamebook", master=True).command(GM, "set_deadline", seconds=60)
