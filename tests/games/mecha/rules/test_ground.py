"""Battles on the ground. Machine a is in 1020, facing up."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai import SetupError
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.loader import load_map
from tachiai.games.mecha.rules.ground import Land
from tests.games.mecha.rules.sortie import Sortie, firing, machine, striking, switched, volley

pytestmark = pytest.mark.rule("base-13")
FLYING = {"unit": "swift", "form": "ma", "altitude": 2}


def ground(letters=None, a=None, b=None, **options):
    """Open ground, but for some hexes' letters. Machine b is in 1015 unless told."""
    letters = letters or {}
    picture = ["".join(letters.get(hexes.hex_at(column, row), ".") for column in range(1, 17)) for row in range(1, 25)]
    machines = machine("a", "1020") | (a or {}), machine("b", "1015", 4) | (b or {})
    return Sortie(*machines, map={"picture": picture}, **options)


def draft(sortie, **plan):
    return sortie.preview("a", machine="a", plan=plan)


def test_there_is_no_inertia():
    sortie = ground().plan(a={"move": "11"}).plan()
    assert (sortie["a"].hex, sortie["a"].burnt) == ("1018", {})
    assert ground().refusals(a={"start_inertia": "1"}) == {"match-5"}


@pytest.mark.parametrize(
    ("letter", "move", "unit", "points"),
    [
        *((letter, "1", "kestrel", cost) for letter, cost in zip(".+ftcs", (1, 1, 2, 2, 2, 3), strict=True)),
        ("s", "1", "otter", 1),
        (".", "R2", "kestrel", 2),
        (".", "4", "kestrel", 2),
    ],
)
def test_steps_and_turns_take_movement_points(letter, move, unit, points):
    walk = draft(ground({"1019": letter}, {"unit": unit}), move=move)["walk"]
    assert walk["have"] - walk["left"] == points


def test_a_machine_walks_5_and_half_that_on_one_leg():
    assert (ground(b={"at": "0101"}).refusals(a={"move": "11111"}), ground().refusals(a={"move": "1" * 6})) == (
        set(),
        {"base-13"},
    )
    assert draft(ground().set("a", damage={"left_leg.leg_joint": 3}))["walk"]["have"] == 2


def test_a_building_must_be_jumped_over_or_onto():
    assert (
        ground({"1019": "2"}).refusals(a={"move": "1"})
        == ground({"1019": "2"}).refusals(a={"move": "U1"})
        == {"base-13"}
    )
    over = ground({"1019": "2"}).plan(a={"move": "UU11DD"})["a"]
    assert (over.hex, over.altitude, sum(over.burnt.values())) == ("1018", 0, 2 + 2)
    assert ground({"1019": "2"}).plan(a={"move": "UU1"}).plan()["a"].altitude == 2


def test_a_flier_covers_two_hexes_for_one_thrust_and_pays_to_stay_up():
    sortie = ground(a=FLYING).plan(a={"move": "111"})
    assert (sortie["a"].hex, sortie["a"].altitude, sum(sortie["a"].burnt.values())) == ("1017", 2, 2 + 1)
    assert sortie.refusals(a={"move": "UUUU"}) == {"base-13"}


@pytest.mark.parametrize(
    ("a", "plan"),
    [({}, {"move": "UU"}), (FLYING, {"transform": "after"}), (FLYING, {"evasion": 10})],
)
def test_what_cannot_stay_in_the_air_falls(a, plan):
    sortie = ground(a=a).dice("a brace", 12)
    assert "will fall" in str(draft(sortie, **plan)["warnings"])
    # Two levels are a closing speed of 4, which is power 6.
    assert (sortie.plan(a=plan)["a"].altitude, sortie.events("damaged")[0]["power"]) == (0, 6)


def test_a_fainted_pilots_machine_falls():
    sortie = ground(a=FLYING).plan().set("a", fainted=True).amend({}).plan()
    assert (sortie["a"].altitude, len(sortie.events("noted", note="falls"))) == (0, 1)


@pytest.mark.rule("mecha-6-1c")
@pytest.mark.parametrize(("move", "actions"), [("R", 0), ("RR", 1), ("RU1D", 1), ("RRUD", 2), ("DDRR", 1)])
def test_each_two_turns_climbs_or_dives_in_flight_take_an_action(move, actions):
    flier = {"unit": "dragonfly", "form": "ms" if move == "DDRR" else "ma", "altitude": 2}
    assert draft(ground(a=flier), move=move)["actions"]["left"] == 6 - actions


@pytest.mark.rule("mecha-6-1c")
@switched("mecha-6-1c", on={"base-3"}, off=set())
def test_piloting_competes_with_aiming_but_not_in_space(off, expected):
    plan = firing("beam_rifle", 3, spot=2, move="RL")
    assert ground(a=FLYING, off=off).refusals(a=plan) == expected
    assert Sortie(machine("a", "1020", unit="swift", form="ma"), machine("b", "1015")).refusals(a=plan) == set()


@pytest.mark.parametrize(("letter", "hit", "spot"), [("f", -1, -3), ("t", -1, -1), ("c", -2, -2), ("s", -1, -2)])
def test_terrain_shelters_a_machine_that_stands_in_it_but_not_one_above_it(letter, hit, spot):
    sortie = ground({"1015": letter}).attack(firing("beam_rifle"))
    assert (sortie.numbers("hit"), sortie.numbers("spot")) == ([7 + hit], [10 + spot])
    assert ground({"1015": letter}, b=FLYING).attack(firing("beam_rifle")).numbers("hit") == [7]


@pytest.mark.parametrize(("place", "altitude", "seen"), [("1018", 0, False), ("1019", 2, True), ("1016", 2, False)])
def test_a_building_blocks_a_line_that_passes_below_its_roof(place, altitude, seen):
    sortie = ground({place: "1"}, FLYING | {"altitude": altitude}).plan(a={"spot": 1})
    assert sortie["a"].spotted == (("b",) if seen else ())


ends = st.tuples(st.builds(hexes.hex_at, st.integers(1, 24), st.integers(1, 32)), st.integers(0, 5))
CITY = Land(load_map({"kind": "city"}))


@given(ends, ends)
def test_sight_is_the_same_both_ways(one, other):
    assert CITY.in_sight(*one, *other) == CITY.in_sight(*other, *one)


def test_machines_at_different_altitudes_neither_collide_nor_fight_hand_to_hand():
    sortie = ground(b=FLYING | {"at": "1019"}).attack(striking("sabre", move="1"))
    assert (sortie.numbers("collide"), sortie.events("attacked")[0]["in_reach"]) == ([], False)


def test_a_reaction_move_cannot_enter_a_building():
    sortie = ground({"1119": "1"}, b={"at": "1017"}).attack(striking("sabre", reaction=2))
    assert sortie.refusals(a={"to": "1119"}) == {"base-9"}
    assert sortie.refusals(a={"to": "1018"}) == set()


def test_a_building_can_be_shot_down_and_its_rubble_seen_over_and_walked_on():
    goals = [{"side": "a", "kind": "demolish", "hexes": ["1018", "0505"]}]
    sortie = ground({"1018": "1", "0505": "1"}, goals=goals).dice("a damage", 1)
    sortie.plan(a=firing("beam_rifle")).answer(a={"building": "1018"})
    # Power 7 against armour 3 with a roll of 1 is 3, times destruction 2.
    assert (sortie.numbers("hit"), sortie.events("building_damaged")[0]["damage"]) == ([9 + 3], 6)
    assert sortie.view(None)["buildings"]["1018"] == {"height": 1, "damage": 5, "dcp": 5, "fallen": True}
    assert (draft(sortie, move="11")["walk"]["left"], sortie.plan(a={"spot": 1})["a"].spotted) == (5 - 1 - 2, ("b",))
    assert sortie.result is None
    assert sortie.amend({"0505.building": 5}).result["reason"] == "goal"


def test_a_side_wins_by_keeping_its_buildings_to_the_limit():
    goals = [{"side": "b", "kind": "protect", "hexes": ["1018"]}]
    assert ground({"1018": "1"}, goals=goals, limit=1).plan().result["side"] == "b"
    sortie = ground({"1018": "1"}, goals=goals, limit=1).dice("a damage", 1)
    assert sortie.plan(a=firing("beam_rifle", standing={"target": "1018"})).result["reason"] == "level"


def test_a_building_must_be_in_reach_to_be_declared():
    sortie = ground({"1022": "1"}).plan(a=firing("beam_rifle"))
    assert sortie.refusals(a={"building": "1022"}) == sortie.refusals(a={"building": "1018"}) == {"base-13"}


def test_fire_at_a_hex_strikes_the_building_and_whoever_stands_on_it():
    sortie = ground({"1015": "1"}, {"unit": "hornet"}, {"altitude": 1}).attack(volley({}))
    assert (len(sortie.struck()), len(sortie.events("building_damaged"))) == (1, 1)


@pytest.mark.rule("mecha-8-9-2")
@switched("mecha-8-9-2", on=(1, 0), off=(0, 1))
def test_a_building_can_be_covered(off, expected):
    sortie = ground({"1016": "3"}, {}, {"at": "1118"}, off=off)
    sortie.plan(a=firing("beam_rifle"), b={"spot": 1, "cover": 1}).answer(a={"building": "1016"})
    if sortie.state.phase == "reactions":
        sortie.answer(b={"to": "1018", "attacker": "a", "attacked": "1016"})
    assert (len(sortie.struck()), len(sortie.events("building_damaged"))) == expected


@pytest.mark.parametrize(
    ("a", "altitude"), [({"unit": "bulwark"}, None), (FLYING, 3), ({"at": "", "enter": "1024"}, 0)]
)
def test_every_route_that_the_preview_offers_is_legal_and_ends_where_it_says(a, altitude):
    sortie = ground({"1019": "2", "1120": "1", "0920": "f", "1018": "4", "1023": "s"}, a)
    reachable = sortie.preview("a", machine="a", reachable=True, altitude=altitude)["reachable"]
    assert len(reachable) > 20
    for index, (place, routes) in enumerate(reachable.items()):
        facing, route = list(routes.items())[index % len(routes)]
        seen = draft(sortie, move=route["move"])
        assert (seen["hex"], seen["facing"], seen["altitude"]) == (place, int(facing), route.get("altitude", 0))
        assert (seen["problems"], seen["thrust"]["have"] - seen["thrust"]["left"]) == ([], route["thrust"])


@settings(max_examples=12)
@given(st.sampled_from([("forest", "f"), ("town", "t"), ("city", "c"), ("sea", "s")]), st.integers(0, 2**32))
def test_a_seeded_map_is_of_its_kind_and_always_the_same(kind, seed):
    board = load_map({"kind": kind[0], "seed": seed})
    assert "".join(board.picture).count(kind[1]) > 40
    assert board == load_map({"kind": kind[0], "seed": seed})
    assert board.picture != load_map({"kind": kind[0], "seed": seed + 1}).picture
    assert not [place for place in board.buildings() if place[2:] in ("01", "32")]


def test_a_drawn_map_is_read_in_any_width_and_its_faults_are_named():
    assert load_map({"picture": ["Ｆ . 2", "森・海"]}).picture == ("f.2", "f.s")
    with pytest.raises(SetupError) as refusal:
        load_map({"picture": ["f.2", "f.", "fx."]})
    assert [problem.field for problem in refusal.value.problems] == ["picture.1", "picture.2"]
    with pytest.raises(SetupError, match="in the way"):
        ground({"1020": "1"})


@pytest.mark.rule("table-12")
def test_each_shot_at_a_building_has_a_roll_of_its_own():
    sortie = ground({"1018": "1"}).plan(a=firing("beam_rifle", 0, 0)).answer(a={"building": "1018"})
    assert len({roll["purpose"] for roll in sortie.events("rolled") if roll["purpose"].startswith("hit")}) == 2
