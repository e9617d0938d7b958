"""The guided start, with real dice so that each test chooses its rolls."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tachiai
from tachiai.core.causes import Correction
from tachiai.core.events import MASTER
from tachiai.games.mecha.game import GAME
from tachiai.games.mecha.rules.state import Battle, Ending
from tests.games.conformance.playing import move_on, seen_by
from tests.games.mecha.rules.sortie import firing, machine, unit_like
from tests.games.mecha.rules.starting import Start, in_space, on_the_ground


@pytest.mark.rule("field-1")
@pytest.mark.parametrize(("rolls", "home"), [((5, 2), "a"), ((1, 6), "b"), ((3, 3, 4, 4, 1, 2), "b")])
def test_the_higher_roll_is_home_and_ties_are_rolled_again(rolls, home):
    start = Start().roll(*rolls)
    assert start.shown["home"] == home
    assert len(start.events("rolls_tied")) == len(rolls) // 2 - 1


@pytest.mark.rule("field-1")
@pytest.mark.parametrize(("winners", "home"), [(["a"], "a"), (["b"], "b"), ([], "")])
def test_the_last_winner_is_home_without_a_roll_and_a_draw_is_rolled_for(winners, home):
    last = GAME.prepare({"scenario": "guided", "home": "a"}, None)
    ended = Battle(1, "end", {}, ending=Ending(tuple(winners), None, "limit", 1, {}))
    start = Start(**GAME.changes_for_rematch(last, ended))
    assert (start.shown["home"], start.match.awaits_dice) == (home, not home)


@pytest.mark.rule("field-2")
def test_the_visitor_picks_first_and_home_sees_it():
    start = Start().roll(5, 2)
    assert start.match.waiting() == ["b"]
    start.order("b", unit="ＭＡＮＴＩＳ")
    assert (start.match.waiting(), start.match.view("a")["start"]["units"]) == (["a"], {"b": "mantis"})
    assert "Player B picks the Mantis." in start.told()


@pytest.mark.rule("field-2")
def test_a_players_own_unit_is_in_the_hangar_and_hidden_from_spectators():
    start = Start(units={"mine": unit_like("heron") | {"name": "Egret"}}).roll(5, 2)
    assert {"unit": "mine"} in start.match.request("b").choices
    assert "pelican" in start.refusal("b", unit="pelican")
    start.order("b", unit="mine").order("a", unit="hornet").roll(2, 1).order("a", modifier=0).roll(1).deploy()
    assert set(start.match.view("a")["units"]) == {"mine", "hornet"}
    assert list(start.match.view(None)["units"]) == ["hornet"]
    assert start.match.rules.seat_name("b")["en"] == "Egret B"


@pytest.mark.rule("field-3")
@pytest.mark.parametrize(("rolls", "asked"), [((4, 3), "modifier"), ((3, 4), "faces"), ((2, 2, 1, 6), "faces")])
def test_the_visitor_rolls_black_for_space_against_white_for_the_ground(rolls, asked):
    start = Start().roll(5, 2).order("b", unit="kestrel").order("a", unit="kestrel").roll(*rolls)
    assert start.match.request("a").kind == asked
    assert [(each["actor"], each["purpose"]) for each in start.events("rolled")[-2:]] == [
        ("b", "black"),
        ("b", "white"),
    ]


@pytest.mark.rule("field-4")
@pytest.mark.parametrize(
    ("modifier", "roll", "dice"), [(0, 3, 0), (0, 4, 2), (0, 5, 2), (0, 6, 3), (-3, 6, 0), (3, 1, 2), (3, 6, 4)]
)
def test_four_or_more_means_asteroids_with_half_as_many_dice(modifier, roll, dice):
    start = in_space().order("a", modifier=modifier).roll(roll)
    asked = start.match.request("a")
    assert (asked.detail["count"] if asked.kind == "dice" else 0) == dice
    assert (asked.kind == "deploy") == (dice == 0)


@pytest.mark.rule("field-4")
def test_the_modifier_is_declared_before_the_roll_and_is_at_most_3():
    start = in_space()
    assert "3" in start.refusal("a", modifier=4)
    start.order("a", modifier=2)
    assert "Player A declares +2." in start.told()
    assert "3 +2 = 5, which is 4 or more: 2D6 asteroids." in start.roll(3).told()


@pytest.mark.rule("field-4")
def test_asteroids_are_placed_in_turn_with_the_odd_one_by_home_and_block_sight():
    start = in_space().order("a", modifier=0).roll(4, (1, 2))
    for seat, place in [("a", "1231"), ("b", "0505"), ("a", "0606")]:
        assert start.match.waiting() == [seat]
        start.order(seat, asteroids=[place])
    start.deploy(a="1232", b="1201")
    assert start.match.view(None)["scenario"]["map"]["asteroids"] == ["1231", "0505", "0606"]
    assert not start.match.rules.field.sees("1232", "1229")


@pytest.mark.rule("field-4")
@pytest.mark.parametrize(
    ("places", "cause"),
    [
        (["1010"], "There is an asteroid in 1010"),
        (["1111", "1111"], "There is an asteroid in 1111"),
        (["0501"], "on an edge"),
        (["0532"], "on an edge"),
        (["2533"], "not a hex of the map"),
        (["1111", "1212", "1313"], "left to place: 2"),
    ],
)
def test_an_asteroid_needs_a_free_hex_between_the_edges(places, cause):
    start = in_space().order("a", modifier=0).roll(4, (2, 3)).order("a", asteroids=["1010"])
    assert cause in start.refusal("b", asteroids=places)


@pytest.mark.rule("field-4")
def test_asteroids_named_ahead_stay_secret_and_one_that_is_taken_is_skipped():
    one, other = (
        in_space().order("a", modifier=0).roll(4, (2, 3)).order("a", asteroids=["1010", *later])
        for later in (["1111", "1212"], [])
    )
    for viewer in ("b", None):
        assert seen_by(one.match, viewer) | {"head": ""} == seen_by(other.match, viewer) | {"head": ""}
    one.order("b", asteroids=["1111", "1313"])
    assert [(each["machine"], each["hex"]) for each in one.events("asteroid_placed")] == [
        ("a", "1010"),
        ("b", "1111"),
        ("a", "1212"),
        ("b", "1313"),
    ]
    assert one.match.waiting() == ["a"]


@pytest.mark.rule("field-5")
@pytest.mark.parametrize(("roll", "kind"), list(enumerate(["forest", "forest", "town", "town", "city", "city"], 1)))
def test_the_usual_faces_are_forest_town_and_city(roll, kind):
    start = on_the_ground()
    start.order("a", **start.match.rules.harmless_order(start.match.state, "a")).roll(roll)
    assert start.match.view(None)["scenario"]["map"]["kind"] == kind


@pytest.mark.rule("field-5", "field-6")
def test_home_may_add_the_sea_and_the_battle_is_fought_on_the_map_that_was_shown():
    start = on_the_ground().order("a", faces=["sea"] * 5 + ["city"])
    assert "Player A declares 1–5 sea, 6 city." in start.told()
    shown = start.roll(2).match.view("b")["scenario"]["map"]
    view = start.deploy().match.view("b")
    assert view["scenario"]["map"] == shown
    assert "s" in "".join(shown["picture"])
    assert view["machines"]["b"]["stores"]["walk"] > 0


@pytest.mark.rule("field-6", "match-5")
def test_the_two_deploy_on_opposite_edges_and_turn_1_begins():
    start = in_space().order("a", modifier=0).roll(1)
    assert "bottom edge" in start.refusal("a", deploy={"at": "1231"})
    assert "top edge" in start.refusal("b", deploy={"at": "1232"})
    start.order("a", deploy={"at": "0332", "facing": 2}).order("b", deploy={"at": "701"})
    view = start.match.view(None)
    places = {name: (each["state"]["hex"], each["state"]["facing"]) for name, each in view["machines"].items()}
    assert (places, view["turn"], view["start"]) == ({"a": ("0332", 2), "b": ("0701", 4)}, 1, None)
    start.order("a", plans={"a": {"start_inertia": "11"}}).order("b", plans={})
    assert start.match.state.machines["a"].hex == "0330"


@pytest.mark.rule("field-6", "match-2")
def test_a_boxed_maps_edges_are_its_whole_hexes():
    edges = Start(map={"boxed": True}).roll(5, 2).shown["edges"]
    assert (edges["b"][:3], edges["b"][-1], edges["a"][-1]) == (["0101", "0202", "0301"], "2301", "2332")


def test_rulings_and_orders_name_the_weapons_of_the_machines_that_were_picked():
    match = in_space("hornet").order("a", modifier=0).roll(1).deploy().match
    order = match.checked("a", {"plans": {"a": firing("missile_pod")}})
    assert "ミサイル" in match.rules.describe_order(order, "a").render("ja")


@pytest.mark.rule("table-3")
def test_a_correction_goes_back_into_the_start_but_cannot_take_it_away():
    start = in_space().order("a", modifier=0).roll(1).deploy(a="0132")
    match = start.match
    for change in ({"guided": False}, {"map": {"boxed": True}}):
        with pytest.raises(tachiai.OrderError, match="guided start"):
            match.correct(Correction(setup=GAME.prepare(change, match.rules).setup_data), keep_orders=False)
    match.correct(Correction(match.open_steps()[-1]), keep_orders=False)
    match.correct(Correction(setup=GAME.prepare({"limit": 3}, match.rules).setup_data), keep_orders=False)
    view = start.deploy(a="0232").match.view(None)
    assert (view["machines"]["a"]["state"]["hex"], view["scenario"]["limit"]) == ("0232", 3)


@pytest.mark.rule("table-11", "match-7")
def test_a_player_can_forfeit_during_the_start_but_not_resign():
    match = Start().roll(5, 2).match
    with pytest.raises(tachiai.OrderError, match="machine on the map"):
        match.act("b", {"resign": True})
    match.forfeit(("b",))
    assert (list(match.result["winners"]), match.waiting(MASTER)) == (["a"], [])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"machines": [machine(name, "1010") for name in "abc"]}, "one machine against one"),
        ({"map": {"kind": "city"}}, "only its size"),
        ({"map": {"columns": 5}}, "at least 6 columns"),
        ({"goals": [{"side": "a", "kind": "reach", "machines": ["a"], "hexes": ["0101"]}]}, "yet to be chosen"),
        ({"home": "c"}, "home"),
        ({"guided": False, "home": "a"}, "Only a guided start"),
    ],
)
def test_a_scenario_must_leave_the_field_open(changes, cause):
    with pytest.raises(tachiai.SetupError, match=cause):
        tachiai.start("mecha", {"scenario": "guided", **changes})


@pytest.mark.rule("field-4", "field-6")
@settings(max_examples=12)
@given(st.integers(0, 2**20))
def test_on_the_smallest_map_any_start_ends_in_a_legal_battle_and_is_reproduced(seed):
    machines = [machine("a", "0108"), machine("b", "0101")]
    setup = {"scenario": "guided", "machines": machines, "map": {"columns": 6, "rows": 8, "boxed": True}}
    match, moves = tachiai.start("mecha", setup, seed), 0
    while match.view(None)["start"]:
        move_on(match, seed + (moves := moves + 1))
    placers = [event["machine"] for event in match.events(None) if event["kind"] == "asteroid_placed"]
    assert placers.count("a") - placers.count("b") in (-1, 0, 1)
    assert tachiai.start("mecha", match.view("a")["scenario"] | {"home": ""}).waiting() == ["a", "b"]
    assert tachiai.verify(match.record(), match.head).status == "reproduced"
