"""Transforming, docking and barriers."""

import pytest

from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, striking, switched, unit_like

TO_MA = {"transform": "after"}


def swift(**options):
    return facing_off(10, "swift", **options)


@pytest.mark.rule("base-14")
def test_transforming_takes_an_action_and_a_second_form():
    assert swift().refusals(a=firing("beam_rifle", 3, **TO_MA)) == set()
    assert swift().refusals(a=firing("beam_rifle", 3, spot=2, **TO_MA)) == {"base-3"}
    assert facing_off().refusals(a=TO_MA) == {"base-14"}


@pytest.mark.rule("base-14")
def test_damage_and_stores_carry_over_and_the_view_shows_the_new_form():
    sortie = swift().set("a", damage={"head.head": 2}, fired={"beam_rifle": 3}).plan(a=TO_MA)
    view = sortie.view("a")
    seen = view["machines"]["a"]
    assert (seen["diagram"]["head.head"]["damage"], seen["stores"]["ammunition"]["beam_rifle"]) == (2, 5)
    assert view["units"][seen["unit"]]["traits"] == ["flight"]


@pytest.mark.rule("mecha-5-2g")
def test_a_transformation_is_before_or_after_the_move():
    six_burns = {"move": "111111"}
    assert swift().refusals(a=six_burns | {"transform": "before"}) == set()
    assert swift().refusals(a=six_burns | TO_MA) == {"base-4"}
    assert swift(off=["mecha-5-2g"]).refusals(a={"transform": "before"}) == {"mecha-5-2g"}


@pytest.mark.rule("mecha-6-1t")
@switched("mecha-6-1t", on=["beam_rifle"], off=["beam_rifle", "sabre"])
def test_what_the_ma_can_use_is_stowed_and_the_rest_falls(off, expected):
    sortie = swift(off=off).attack(firing("beam_rifle", **TO_MA))
    assert sortie.struck() == ["body.body"]
    assert sortie.plan(a=TO_MA).view()["machines"]["a"]["stores"]["stowed"] == expected
    assert sortie["a"].hands == {}


@pytest.mark.rule("mecha-6-1t")
def test_the_player_is_warned_and_can_stow_the_sabre_first():
    assert [each["rule"] for each in swift().preview("a", machine="a", plan=TO_MA)["warnings"]] == ["mecha-6-1t"]
    sortie = swift().plan(a=TO_MA | {"stow": ["sabre"]})
    assert sortie.refusals(a=striking("sabre")) == {"mecha-5-2c"}
    assert sortie.refusals(a=striking("sabre", transform="before", draw={"right_arm": "sabre"})) == set()


@pytest.mark.rule("mecha-6-1t")
def test_a_machine_whose_hands_stay_free_loses_nothing():
    sortie = facing_off(unit="dragonfly").plan(a=TO_MA)
    assert (sortie["a"].form, sortie.refusals(a=striking("sabre"))) == ("ma", set())


@pytest.mark.rule("mecha-6-1t")
@pytest.mark.parametrize("state", [{"hands": {}, "dropped": ("beam_rifle",)}, {"damage": {"held.beam_rifle": 3}}])
def test_a_rifle_that_is_lost_or_broken_does_not_come_back_in_the_ma(state):
    assert swift().set("a", **state).refusals(a=firing("beam_rifle", **TO_MA)) == {"base-7"}


def pair(**options):
    machines = machine("a", "1020", unit="marlin"), machine("c", "1021", unit="remora", side="a")
    return Sortie(*machines, machine("b", "1015", 4), **options)


DOCKING = {"dock": "a", "move": "1"}


@pytest.mark.rule("base-14", "mecha-5-2g")
def test_docking_is_complete_when_the_move_ends():
    sortie = pair().attack(firing("beam_cannon", dock="c"), c=DOCKING)
    assert (sortie["c"].status, sortie.numbers("collide"), sortie.events("damaged")[0]["power"]) == ("docked", [], 9)
    assert sortie.state.asked == ("a", "b")
    assert pair(off=["mecha-5-2g"]).refusals(a=firing("beam_cannon", dock="c")) == {"mecha-5-2c"}


@pytest.mark.rule("base-14")
@pytest.mark.parametrize("partner", [{"dock": "a"}, {"move": "1"}])
def test_both_must_plan_it_and_end_in_one_hex_or_the_docked_attack_is_lost(partner):
    sortie = pair().dice("a collide", 12).plan(a=firing("beam_cannon", dock="c"), c=partner)
    assert (sortie["a"].form, sortie["c"].status, sortie.state.turn) == ("ms", "active", 2)
    assert sortie.events("noted", viewer="b") == []


@pytest.mark.rule("base-14")
def test_only_the_partner_can_be_docked_with():
    assert pair().refusals(a={"dock": "b"}) == pair().refusals(a={"undock": True}) == {"base-14"}


@pytest.mark.rule("base-14")
def test_undocking_lets_the_partner_go_where_the_move_ends():
    sortie = pair().plan(a={"dock": "c"}, c=DOCKING).plan(a={"undock": True, "move": "11"})
    assert (sortie["c"].status, sortie["c"].hex, sortie["c"].inertia) == ("active", "1018", (0, -2))
    assert (sortie["a"].form, sortie.numbers("collide"), sortie.state.asked) == ("ms", [], ("a", "b", "c"))


@pytest.mark.rule("base-14", "match-8")
def test_a_carried_machine_has_lost_nothing_but_shares_its_carriers_fate():
    assert pair(limit=1).plan(a={"dock": "c"}, c=DOCKING).result["reason"] == "level"
    sortie = pair().plan(a={"dock": "c"}, c=DOCKING).set("a", damage={"body.body": 8})
    sortie.dice("b part", 6).plan(b=firing("beam_rifle")).answer(b={"target": "a"})
    assert (sortie["c"].status, sortie.result["side"]) == ("destroyed", "b")
    assert sortie.amend({"a.damage.body.body": 0})["c"].status == "docked"


def test_a_correction_leaves_a_jam_in_a_weapon_that_only_the_docked_form_has():
    sortie = pair().set("a", jammed=("beam_cannon", "beam_rifle"))
    assert sortie.amend({"a.facing": 2})["a"].jammed == ("beam_cannon", "beam_rifle")
    assert sortie.amend({"a.jammed.beam_rifle": 0})["a"].jammed == ("beam_cannon",)


def powers(sortie):
    return [event["power"] for event in sortie.events("damaged")]


@pytest.mark.rule("base-14")
def test_a_barrier_weakens_beams_only_and_only_while_its_generator_works():
    assert powers(facing_off(enemy="weaver").attack(firing("beam_rifle"))) == [7 - 2]
    assert powers(facing_off(enemy="weaver").attack(firing("vulcan"))) == [3]
    assert powers(facing_off(enemy="weaver").set("b", damage={"body.generator": 3}).attack(firing("beam_rifle"))) == [7]


@pytest.mark.rule("base-14")
def test_a_barrier_stops_a_beam_that_has_no_power_left():
    sortie = facing_off(units={"kestrel": unit_like("kestrel", barrier={"strength": 7})}).attack(firing("beam_rifle"))
    assert (sortie.events("barrier_struck")[0]["left"], sortie.struck()) == (0, [])


def test_a_correction_can_change_the_form():
    sortie = swift().amend({"a.ma": 1})
    assert (sortie["a"].form, sortie["a"].hands, sortie["a"].dropped) == ("ma", {}, ())


@pytest.mark.rule("base-14", "match-7")
def test_the_carried_machine_of_a_player_who_has_resigned_never_comes_out():
    machines = machine("a", "1020", unit="marlin"), machine("c", "1021", unit="remora", side="a")
    sortie = Sortie(*machines, machine("d", "0505", seat="c", side="a"), machine("b", "1015", 4))
    sortie.plan(a={"dock": "c"}, c=DOCKING).act("c", resign=True).act("b", accept_resignation=True)
    assert (sortie.plan(a={"undock": True})["c"].status, sortie.state.asked) == ("resigned", ("a", "b"))


@pytest.mark.rule("mecha-5-2g", "mecha-33-1")
def test_a_weapon_of_the_form_to_come_can_be_planned_with_a_dazzle_beam_on_the_field():
    machines = machine("a", "1020", unit="marlin"), machine("c", "1021", unit="remora", side="a")
    sortie = Sortie(*machines, machine("b", "1015", 4, "otter"))
    assert sortie.attack(firing("beam_cannon", dock="c"), c=DOCKING).struck() == ["body.body"]


def booster_hit(place, **damage):
    """Machine b shoots the docked marlin in the part that its partner makes."""
    sortie = pair().set("c", damage=damage).plan(a={"dock": "c"}, c=DOCKING)
    sortie.dice("b part", 4).dice("b place", place).dice("b damage", 1)
    return sortie.plan(b=firing("beam_rifle")).answer(b={"target": "a"})


@pytest.mark.rule("base-14", "match-8")
@pytest.mark.parametrize(("place", "spot"), [(22, "engine.main_thruster"), (66, "body.body")])
def test_a_hit_on_what_docking_adds_hurts_the_partner_too(place, spot):
    sortie = booster_hit(place)
    (hit,) = sortie.events("damaged")
    assert sortie.view()["tally"]["b"]["damage"] == hit["damage"] > 0
    assert sortie.plan(a={"undock": True})["c"].damage == {spot: hit["damage"]}


@pytest.mark.rule("base-14")
def test_a_hit_on_the_leaders_own_parts_spares_the_partner():
    sortie = pair().plan(a={"dock": "c"}, c=DOCKING).dice("b damage", 1)
    assert sortie.plan(b=firing("beam_rifle")).answer(b={"target": "a"})["c"].damage == {}


@pytest.mark.rule("base-14", "match-8")
def test_a_partner_can_be_destroyed_while_docked_and_takes_its_parts_with_it():
    sortie = booster_hit(66, **{"body.body": 7})
    assert (sortie["a"].status, sortie["c"].status) == ("active", "destroyed")
    assert sortie.view()["tally"]["b"]["actions"] == 6
    assert sortie.refusals(a=firing("beam_cannon")) == {"base-7"}
    sortie.amend({"a.facing": 2})
    assert (sortie["a"].facing, sortie["c"].status) == (2, "destroyed")
    assert sortie.plan(a={"undock": True}).state.asked == ("a", "b")
