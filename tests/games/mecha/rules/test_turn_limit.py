"""Who is ahead at the turn limit. A kestrel's rifle, on a damage roll of 1, destroys another's head."""

import pytest

import tachiai
from tachiai.core.events import MASTER
from tachiai.games.mecha.content.loader import bundled_unit
from tests.games.mecha.rules.battles import brawl, played
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine

pytestmark = pytest.mark.rule("match-8")
RIFLE = firing("beam_rifle")
NOTHING = {"actions": 0, "damage": 0}
HEAD = 2
"""The part roll."""


def three_sides(**options):
    return Sortie(machine("a", "1020"), machine("b", "1017", 4), machine("c", "2001"), **options)


def dealt(sortie):
    return sum(event["damage"] for event in sortie.events("damaged"))


def tally(sortie):
    return sortie.view(None)["tally"]


def test_a_side_that_did_nothing_has_nothing_and_does_not_win():
    sortie = three_sides(limit=1).dice("a part", HEAD).dice("a damage", 1).dice("b damage", 1)
    sortie.plan(a=RIFLE, b=RIFLE).answer(a={"target": "b"}, b={"target": "a"})
    assert (sortie.result["winners"], sortie.result["reason"]) == (["a"], "actions")
    assert (sortie.result["tally"]["a"]["actions"], sortie.result["tally"]["c"]) == (1, NOTHING)


def test_an_asteroids_damage_is_nobodys():
    sortie = facing_off(9, limit=1, map={"asteroids": ["1018"]}).dice("a brace", 12).dice("a damage", 1)
    sortie.plan(a={"move": "111"})
    assert dealt(sortie) > 0
    assert (sortie.result["reason"], tally(sortie)) == ("level", {"a": NOTHING, "b": NOTHING})


@pytest.mark.parametrize(("plan", "winners"), [({"ram": True}, ["a"]), ({}, [])])
def test_a_collision_counts_only_for_the_side_that_rammed(plan, winners):
    sortie = facing_off(limit=1).dice("a brace", 12).dice("b brace", 12).dice("a damage", 1).dice("b damage", 1)
    sortie.plan(a={"move": "111", **plan})
    assert {event["machine"] for event in sortie.events("damaged") if event["damage"]} == {"a", "b"}
    assert (sortie.result["winners"], tally(sortie)["b"]) == (winners, NOTHING)


def test_damage_counts_as_it_was_dealt_past_the_spots_dcp():
    sortie = facing_off().dice("a part", HEAD).dice("a damage", 1).attack(RIFLE)
    (hit,) = sortie.events("damaged")
    assert hit["damage"] > hit["dcp"]
    assert tally(sortie)["a"] == {"actions": 1, "damage": hit["damage"]}


def test_no_kind_of_shield_counts():
    blocked = facing_off().dice("b block", 2).dice("a damage", 1).attack(RIFLE, b={"shield": True})
    roll = 2 + bundled_unit("scorpion").hit_table.front.index("right_arm")
    arm = next(part for part in bundled_unit("scorpion").parts if part.id == "right_arm")
    place = arm.bounds.front[[spot.id for spot in arm.spots].index("movable_shield")]
    movable = facing_off(enemy="scorpion").dice("a part", roll).dice("a place", place).dice("a damage", 1).attack(RIFLE)
    assert blocked.events("damaged", spot="shield")
    assert movable.struck() == ["right_arm.movable_shield"]
    assert min(dealt(blocked), dealt(movable)) > 0
    assert tally(blocked)["a"] == tally(movable)["a"] == NOTHING


def test_fire_on_ones_own_side_counts_for_nobody():
    sortie = Sortie(machine("a", "1020", unit="hornet"), machine("b", "0101"), machine("c", "1017", side="a"))
    sortie.dice("a damage", 1).plan(a=firing("missile_pod")).answer(a={"hexes": ["1017"]})
    assert dealt(sortie) > 0
    assert tally(sortie) == {"a": NOTHING, "b": NOTHING}


def test_a_destroyed_machine_has_lost_all_its_actions_to_each_side_that_finished_it():
    machines = machine("a", "1020"), machine("b", "1017", 4), machine("c", "1014", 4)
    sortie = Sortie(*machines).set("b", damage={"body.body": 8}).dice("a damage", 1).dice("c damage", 1)
    sortie.plan(a=RIFLE, c=firing("beam_rifle", look_for=["b"])).answer(a={"target": "b"}, c={"target": "b"})
    assert sortie["b"].status == "destroyed"
    assert [figures["actions"] for figures in tally(sortie).values()] == [6, 0, 6]


def test_an_explosion_counts_for_the_side_that_set_it_off():
    backpack = next(part for part in bundled_unit("kestrel").parts if part.id == "backpack")
    place = next(bound for bound, spot in zip(backpack.bounds.rear, backpack.spots, strict=True) if spot.explodes)
    sortie = (
        facing_off().set("b", facing=1).dice("a part", 2 + bundled_unit("kestrel").hit_table.rear.index("backpack"))
    )
    sortie.dice("a place", place).dice("a damage", 1).dice("b explode", 2).dice("b damage", 1).attack(RIFLE)
    assert len(sortie.events("damaged")) == 2
    assert tally(sortie)["a"]["damage"] == dealt(sortie)


def test_a_departed_machines_remaining_actions_count_for_every_other_side():
    machines = machine("a", "1004"), machine("b", "1001", 4), machine("c", "2020"), machine("d", "0520", side="b")
    sortie = Sortie(*machines).dice("a part", HEAD).dice("a damage", 1).attack(RIFLE).plan(b={"move": "1"})
    assert sortie["b"].status == "left"
    assert [figures["actions"] for figures in tally(sortie).values()] == [1 + 5, 0, 5]


def test_the_result_is_told_with_its_figures():
    sortie = facing_off(limit=1).dice("a part", HEAD).dice("a damage", 1).attack(RIFLE)
    told = sortie.rules.describe_result(sortie.result)
    assert f"Kestrel A: actions taken 1, damage dealt {dealt(sortie)}." in told.render("en")
    assert "喪失させた運動0、与えたダメージ0" in told.render("ja")


def test_a_correction_that_takes_a_hit_back_takes_back_its_credit():
    sortie = three_sides(limit=1).dice("a part", HEAD).dice("a damage", 1).attack(RIFLE)
    assert sortie.result["winners"] == ["a"]
    assert (sortie.amend({"b.damage.head.head": 0}).result["reason"], tally(sortie)["a"]) == ("level", NOTHING)


def test_a_correction_that_repairs_an_accident_leaves_the_enemys_credit():
    sortie = facing_off().set("b", damage={"body.power_pipe": 2}).dice("a part", HEAD).dice("a damage", 1)
    earned = tally(sortie.attack(RIFLE))
    assert tally(sortie.amend({"b.damage.body.power_pipe": 0})) == earned
    assert "body.power_pipe" not in sortie["b"].damage


def test_among_three_sides_a_correction_says_whom_new_damage_counts_for():
    sortie = three_sides(limit=1).plan().amend({"b.damage.body.body": 2})
    assert sortie.result["reason"] == "level"
    assert sortie.amend({"c.tally.damage": 2}).result["winners"] == ["c"]
    assert sortie.rules.adjustables(sortie.state)["c.tally.damage"].value == 2


@pytest.mark.parametrize("seed", range(3))
def test_no_side_is_credited_with_more_damage_than_the_others_took(seed):
    match = played(brawl(limit=3), "random", seed)
    sides = {name: seen["side"] for name, seen in match.view(None)["machines"].items()}
    hits = [event for event in match.events(MASTER) if event["kind"] == "damaged" and event["spot"] != "shield"]
    for side, figures in match.result["tally"].items():
        assert figures["damage"] <= sum(hit["damage"] for hit in hits if sides[hit["machine"]] != side)
    assert tachiai.replay(match.record()).result == match.result
