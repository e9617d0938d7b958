"""A ram in the move phase. Machine a is in 1020, and b is straight above it."""

import pytest

from tests.games.mecha.rules.sortie import EVADING, Sortie, dated, facing_off, firing, machine, striking

pytestmark = pytest.mark.rule("mecha-9-5b")
RAM = {"move": "111", "ram": True, "pp": {}}
IDLE = {"pp": {}}


@dated("mecha-9-5b", "2004-01-07", since={"mecha-9-5b"}, before=set(), off=set())
def test_a_ram_is_the_turns_attack_so_the_plan_has_no_fire(options, expected):
    assert facing_off(**options).refusals(a=firing("beam_rifle", ram=True)) == expected


def test_nor_has_a_plan_whose_melee_method_is_the_ram():
    plan = firing("beam_rifle") | striking("ram")
    assert facing_off(off=["mecha-12-1"]).refusals(a=plan) == {"mecha-9-5b"}


def test_its_bonus_does_not_serve_against_an_asteroid():
    assert facing_off(9, map={"asteroids": ["1018"]}).plan(a=RAM).numbers("brace") == [6]


def test_nor_against_a_remote_weapon_or_in_a_fall():
    funnel = {"remotes": {"funnel-1": {"to": "1017"}}, "standing": {"shift": "stay"}}
    assert facing_off(5, enemy="weaver").plan(a=RAM, b=funnel).numbers("brace") == [6]
    assert facing_off(map={"kind": "ground"}).plan(a=RAM | {"move": "U"}).numbers("brace") == [6]


def test_a_ram_named_as_the_melee_method_has_the_bonus_against_machines_only():
    plan = striking("ram", move="111")
    assert facing_off().plan(a=plan, b=EVADING).numbers("brace") == [6 + 3, 6]
    assert facing_off(9, map={"asteroids": ["1018"]}).plan(a=plan).numbers("brace") == [6]


@dated("mecha-9-5b", "2004-01-07", since=("1018", 1), before=("1017", 0), off=("1017", 0))
def test_a_rammer_does_not_fly_through_its_target(options, expected):
    sortie = facing_off(2, **options).plan(a=RAM)
    assert (sortie["a"].hex, len(sortie.events("collided"))) == expected


def test_it_meets_the_first_enemy_whose_move_ends_on_its_path_and_passes_allies():
    others = machine("b", "1015", 4), machine("c", "1019", side="a"), machine("d", "1017", side="b")
    sortie = Sortie(machine("a", "1020", inertia="1"), *others).plan(a=RAM, b={"move": "444"})
    assert [(event["other"], event["hex"]) for event in sortie.events("collided")] == [("b", "1018")]


@pytest.mark.parametrize(("lower", "upper"), ["ab", "ba"])
@pytest.mark.parametrize(("enemy", "place"), [({}, "1019"), ({"ram": True}, "1018")])
def test_head_on_it_meets_the_enemy_where_that_ends_or_halfway_if_both_ram(lower, upper, enemy, place):
    sortie = Sortie(machine(lower, "1020"), machine(upper, "1016", 4))
    sortie.plan(**{lower: RAM, upper: {"move": "444"} | enemy})
    assert [event["hex"] for event in sortie.events("collided")] == [place]


def test_an_enemy_that_only_crosses_its_path_is_not_met():
    assert facing_off(2).plan(a=RAM, b={"move": "444"})["a"].hex == "1017"


def test_it_never_reaches_an_asteroid_behind_its_target():
    sortie = facing_off(1, map={"asteroids": ["1018"]}).plan(a=RAM)
    assert [event["other"] for event in sortie.events("tested", trial="collide")] == ["b"]


@pytest.mark.parametrize(("rammer", "enemy"), ["ab", "ba"])
def test_an_enemy_that_an_asteroid_stops_on_its_path_is_met_in_either_seat(rammer, enemy):
    sortie = Sortie(machine(rammer, "1020"), machine(enemy, "0819", 2, inertia="222"), map={"asteroids": ["1117"]})
    assert (sortie.plan(**{rammer: RAM})[rammer].hex, sortie[enemy].hex) == ("1018", "1018")


def test_on_the_ground_it_meets_only_an_enemy_at_its_own_altitude():
    ground = {"map": {"picture": ["." * 12] * 22}}
    assert facing_off(2, **ground).plan(a=RAM)["a"].hex == "1018"
    assert facing_off(2, **ground).plan(a=RAM | {"move": "U111D"})["a"].hex == "1017"


def test_the_preview_says_where_the_ram_would_meet_a_coasting_enemy():
    (warning,) = facing_off(2).preview("a", machine="a", plan=RAM)["warnings"]
    assert warning["text"]["en"] == "If Kestrel B coasts, the ram meets it in 1018, and the move ends there."


@pytest.mark.rule("base-2")
def test_a_ram_that_meets_nobody_is_never_shown():
    def seen(plan):
        sortie = facing_off(2).plan(a=plan, b={"move": "444"})
        return sortie.view("b"), sortie.events(viewer="b")

    assert seen(RAM) == seen(IDLE | {"move": "111"})
