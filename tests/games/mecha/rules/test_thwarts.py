"""A side is told why its planned attack did not happen."""

from typing import get_args

import pytest

from tachiai.core.events import MASTER
from tachiai.games.mecha.narration.thwarts import CAUSES
from tachiai.games.mecha.rules.events import Cause
from tachiai.games.mecha.rules.state import Drone
from tachiai.games.mecha.rules.thwarts import RULES
from tests.games.mecha.rules.battles import brawl, menagerie, played
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, striking, unit_like
from tests.games.mecha.rules.test_ground import ground

pytestmark = pytest.mark.rule("mecha-5-2d")
NEAREST = {"target": "nearest", "shift": "stay"}
RIFLE = firing("beam_rifle")


def told(sortie, kind="thwarted"):
    return [sortie.rules.narrate(event, "a").render("en") for event in sortie.events(kind, machine="a")]


def why(sortie):
    [event] = sortie.events("thwarted", machine="a")
    assert event["audience"] == ["a"]
    return event["obstacle"], event["rule"]


def cause(sortie):
    obstacle, rule = why(sortie)
    return obstacle["cause"], rule


def test_a_plan_with_no_spot_action_is_told_from_a_failed_roll():
    assert cause(Sortie().plan(a=firing("beam_rifle", spot=0))) == ("no_spot_action", "base-6")
    assert cause(Sortie().dice("a spot", 12).plan(a=RIFLE)) == ("spot_failed", "base-6")
    tracking = Sortie().set("a", spotted=("b",)).dice("a spot", 12)
    assert cause(tracking.plan(a=firing("beam_rifle", spot=0))) == ("spot_failed", "base-6")


def test_what_blocks_the_sight_is_named():
    sortie = Sortie(map={"asteroids": ["1009"]}).plan(a=RIFLE)
    assert told(sortie) == [
        "The beam rifle attack of Kestrel A failed: Kestrel B was out of sight, behind the asteroid in 1009."
    ]


def test_on_the_ground_it_is_a_building():
    sortie = ground({"1018": "2"}).plan(a=firing("beam_rifle", standing=NEAREST))
    assert told(sortie)[0].endswith("out of sight, behind the building in 1018.")


def test_a_line_along_an_edge_is_blocked_by_both_its_hexes():
    sortie = Sortie(machine("a", "0505", 3), machine("b", "0705"), map={"asteroids": ["0605", "0606"]}).plan(a=RIFLE)
    assert sorted(why(sortie)[0]["blocked_by"]) == ["0605", "0606"]


@pytest.mark.parametrize("standing", [{}, NEAREST], ids=["declared", "by standing order"])
def test_out_of_range_gives_the_distance_and_the_reach(standing):
    sortie = facing_off(16).plan(a=RIFLE | {"standing": standing})
    sortie = sortie if standing else sortie.answer(a={"target": "b"})
    assert why(sortie) == ({"cause": "out_of_range", "target": "b", "hex": "1004", "range": 16, "reach": 15}, "base-7")


def test_out_of_arc_gives_where_the_enemy_was():
    sortie = Sortie(machine("a", "1010", 4), machine("b", "1007")).attack(RIFLE)
    assert why(sortie)[0] == {"cause": "out_of_arc", "target": "b", "hex": "1007", "hour": 6, "facing": 1}


def test_a_blow_that_falls_short_cites_the_rule_of_melee():
    obstacle, rule = why(Sortie().attack(striking("sabre")))
    assert (obstacle["range"], obstacle["reach"], rule) == (3, 1, "base-9")


def test_holding_fire_is_the_players_own_doing_only_if_the_attack_could_reach():
    assert cause(Sortie().plan(a=RIFLE).answer(a={})) == ("undeclared", "mecha-5-2d")
    assert cause(facing_off(16).plan(a=RIFLE).answer(a={})) == ("out_of_range", "base-7")


@pytest.mark.parametrize(
    ("edition", "expected"), [("2006-01-04", ("out_of_action", "mecha-9-6b")), ("undated", ("blinded", "mecha-9-6a"))]
)
def test_a_collision(edition, expected):
    assert cause(facing_off(1, edition=edition).plan(a=RIFLE | {"move": "1"})) == expected


def test_an_unconscious_pilot_hears_why_the_turn_passed():
    sortie = Sortie().set("a", fainted=True)
    sortie.amend({}).dice("a wake", 12).plan()
    assert told(sortie) == ["Kestrel A made no attack: its pilot was unconscious."]


def test_a_jam_stops_the_second_shot():
    sortie = Sortie().dice("a hit", 12).attack(firing("beam_rifle", 0, 0))
    assert cause(sortie) == ("jammed", "base-7")
    assert told(sortie) == ["The beam rifle attack of Kestrel A was cut short: the weapon jammed."]


@pytest.mark.parametrize(
    ("plan", "changed", "state", "expected"),
    [
        (RIFLE, "a", {"fired": {"beam_rifle": 99}}, "empty"),
        (RIFLE, "a", {"damage": {"right_arm.arm": 99}}, "weapon_lost"),
        (striking("sabre"), "a", {"damage": {"left_arm.arm": 99}}, "weapon_lost"),
        (RIFLE, "a", {"fainted": True}, "fainted"),
    ],
)
def test_what_changes_in_the_middle_of_a_turn(plan, changed, state, expected):
    sortie = facing_off(1).plan(a=plan, b=striking("sabre")).answer(a={"target": "b"}, b={"target": "a"})
    assert cause(sortie.set(changed, **state).answer())[0] == expected


def test_a_target_that_has_gone():
    sortie = Sortie(machine("a", "1010"), machine("b", "1009", 4), machine("c", "2020", side="b"))
    sortie.plan(a=RIFLE, b=striking("sabre")).answer(a={"target": "b"}, b={"target": "a"})
    assert cause(sortie.set("b", status="destroyed").answer()) == ("target_gone", "mecha-6")


def test_a_remote_weapon_that_is_out_of_control_range():
    sortie = facing_off(unit="weaver").plan(a=firing("funnel", remotes={"funnel-1": {"to": "1019"}}))
    sortie.set("a", remotes={"funnel-1": Drone("funnel", "1019", 1, adrift=True)}).answer(a={"target": "b"})
    assert cause(sortie) == ("adrift", "mecha-50b")


def test_a_correction_that_takes_the_weapon_away():
    sortie = Sortie().plan(a=firing("vulcan"))
    rifle_only = unit_like("kestrel", weapons=unit_like("kestrel")["weapons"][:1])
    assert cause(sortie.refit(units={"kestrel": rifle_only})) == ("corrected", "table-3")


def test_an_unused_dazzle_beam():
    sortie = facing_off(3, unit="otter").plan(a=firing("dazzle_beam")).answer(a={})
    assert why(sortie)[0] == {"cause": "out_of_range", "target": "b", "hex": "1017", "range": 3, "reach": 2}


def test_a_roll_that_always_fails_says_so():
    sortie = Sortie().set("a", spotted=("b",)).dice("a spot", 12).plan(a=RIFLE)
    assert told(sortie, "tested")[0].endswith("but that roll decides, whatever the number.")


def test_a_ram_that_meets_nobody():
    assert cause(Sortie().plan(a={"move": "1", "ram": True})) == ("met_nobody", "mecha-9-5b")
    assert not facing_off(1).plan(a={"move": "1", "ram": True}).events("thwarted")


def test_a_recall_that_a_crash_prevents_is_said():
    sortie = Sortie(machine("a", "1020", unit="weaver"), machine("b", "2002"), map={"asteroids": ["1019"]})
    sortie.set("a", remotes={"funnel-1": Drone("funnel", "1012", 1)})
    sortie.plan(a={"move": "11", "recall": ["funnel-1"], "standing": NEAREST})
    assert told(sortie, "overruled") == ["Weaver could not recall funnel 1: its move was cut short, too far from it."]


def test_a_standing_order_that_turns_on_another_enemy_says_so():
    sortie = Sortie(machine("a", "1020"), machine("b", "1017"), machine("c", "1023"))
    sortie.plan(a=firing("beam_rifle", spot=2, standing={"target": "c"}))
    [event] = sortie.events("overruled")
    assert (event["choice"], event["subject"], sortie.events("attacked")[0]["target"]) == ("target", "c", "b")


def test_every_cause_has_a_rule_and_words():
    assert set(get_args(Cause)) == set(RULES) == {*CAUSES, "no_sight"}


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 30))])
@pytest.mark.parametrize("setup", [brawl(), menagerie("city"), menagerie("space")], ids=["brawl", "city", "space"])
def test_every_planned_attack_is_made_or_explained(setup, seed):
    events = played(setup, "random", seed).events(MASTER)

    def turns_of(*kinds, test=lambda event: True):
        return {(each["turn"], each["machine"]) for each in events if each["kind"] in kinds and test(each)}

    def attacks(event):
        return "fire" in event["plan"] or event["plan"].get("melee", {}).get("method", "parry") != "parry"

    planned = turns_of("planned", test=attacks)
    made = turns_of("attacked", test=lambda event: event["in_reach"]) | turns_of("dazzled")
    unfinished = {each["turn"] for each in events if each["kind"] == "battle_ended" and each["phase"] != "end"}
    unexplained = planned - made - turns_of("thwarted", "removed")
    assert planned
    assert {(turn, name) for turn, name in unexplained if turn not in unfinished} == set()
