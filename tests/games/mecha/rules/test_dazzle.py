"""Dazzle beams. The otter a is in 1020, and b is straight above it."""

import pytest

from tachiai import OrderError
from tests.games.mecha.rules.sortie import Sortie, dated, facing_off, firing, machine, striking, switched

FLASH = firing("dazzle_beam")
AT_B = {"machine": "a", "target": "b"}


def otter(distance=2, **options):
    return facing_off(distance, "otter", **options)


def effects(sortie):
    return [event["effect"] for event in sortie.events("dazzled")]


def phases(sortie):
    return [event["phase"] for event in sortie.events("dazzled")]


@pytest.mark.rule("base-14")
def test_a_dazzled_machine_is_at_minus_3_for_the_rest_of_the_turn_only():
    sortie = otter().plan(a=FLASH, b=firing("beam_rifle")).answer(a={"target": "b"}, b={"target": "a"})
    sortie.plan(b=firing("beam_rifle")).answer(b={"target": "a"})
    assert sortie.numbers("hit") == [9 - 3, 9]


@pytest.mark.rule("mecha-33-1")
@dated("mecha-33-1", "2003-12-14", since=(["targets"], []), before=(["attack"], [9]), off=(["attack"], [9]))
def test_it_acts_at_once_and_with_no_roll(options, expected):
    sortie = otter(**options).attack(FLASH)
    assert (phases(sortie), sortie.numbers("hit")) == expected
    assert (effects(sortie), sortie["a"].fired, sortie.struck()) == (["dazzled"], {"dazzle_beam": 1}, [])


def paused(plan):
    """At b's reaction move, with a's beam still unused."""
    return otter().plan(a=plan, b=striking("sabre", reaction=1)).answer(b={"target": "a"})


@pytest.mark.rule("mecha-33-1")
def test_it_can_be_declared_at_any_pause_but_once_a_phase():
    sortie = paused(firing("dazzle_beam", 0, 0))
    assert [sortie.view(viewer)["dazzles"] for viewer in ("a", "b", None)] == [{"a": ["b"]}, {}, {}]
    assert sortie.act("a", dazzle=AT_B)["b"].dazzled
    with pytest.raises(OrderError, match="once a phase"):
        sortie.act("a", dazzle=AT_B)
    assert sortie.state.asked == ("b",)


@pytest.mark.rule("mecha-33-1")
@pytest.mark.parametrize(
    ("seat", "sortie"), [("a", otter), ("a", lambda: paused({"spot": 1})), ("b", lambda: paused(FLASH))]
)
def test_only_its_own_player_declares_it_and_only_if_it_is_planned(seat, sortie):
    with pytest.raises(OrderError) as refusal:
        sortie().act(seat, dazzle=AT_B)
    assert refusal.value.rule == "mecha-33-1"


@pytest.mark.rule("mecha-33-1")
def test_its_shots_are_all_used_or_all_cancelled():
    twice = firing("dazzle_beam", 0, 0)
    assert otter().plan(a=twice).refusals(a={"target": "b", "use": 1}) == {"mecha-6"}
    assert phases(otter().attack(twice)) == ["targets", "attack"]
    assert otter().plan(a=twice).answer()["a"].fired == {}
    assert otter().refusals(a=firing("dazzle_beam", 0, 0, standing={"dazzle": "attack"})) == {"mecha-33-1"}


@pytest.mark.rule("mecha-33-1")
def test_each_use_takes_a_fire_action_and_no_aim():
    assert otter().preview("a", machine="a", plan=firing("dazzle_beam", 0, 0, spot=0))["actions"]["left"] == 4
    assert otter().refusals(a=firing("dazzle_beam", 1)) == {"mecha-33-1"}
    assert otter().refusals(a=FLASH | striking("claw")) == {"mecha-12-1"}


@pytest.mark.rule("mecha-33-1")
def test_a_standing_order_can_dazzle_a_tracked_enemy_before_it_spots():
    plan = firing("dazzle_beam", standing={"dazzle": "spot"})
    sortie = otter().set("a", spotted=("b",)).plan(a=plan, b={"spot": 1, "pp": {}})
    assert (phases(sortie), sortie.numbers("spot")[-1]) == (["spot"], 11 - 3)


@pytest.mark.rule("mecha-33-2")
@pytest.mark.parametrize(
    ("place", "facing", "amended", "unamended"),
    [("1018", 1, "dazzled", "none"), ("1017", 4, "none", "dazzled"), ("1220", 6, "none", "none")],
)
def test_it_works_in_front_and_within_2_hexes_whichever_way_the_target_faces(place, facing, amended, unamended):
    machines = machine("a", "1020", unit="otter"), machine("b", place, facing)
    assert effects(Sortie(*machines).attack(FLASH)) == [amended]
    assert effects(Sortie(*machines, off=["mecha-33-2"]).attack(FLASH)) == [unamended]


@pytest.mark.rule("mecha-33-3")
@switched("mecha-33-3", on=["none", "immune"], off=["none", "dazzled"])
def test_a_machine_once_targeted_is_immune_to_every_beam(off, expected):
    machines = machine("a", "1020", unit="otter"), machine("b", "1017", 4), machine("c", "1015", 4, "otter", side="a")
    sortie = Sortie(*machines, off=off).attack(FLASH).plan(c=FLASH).answer(c={"target": "b"})
    assert effects(sortie) == expected


@pytest.mark.rule("mecha-33-3", "base-2")
def test_beams_that_go_off_together_do_not_spoil_each_other():
    machines = machine("a", "1020", unit="otter"), machine("b", "1017", 4), machine("c", "1015", 4, "otter", side="a")
    sortie = Sortie(*machines).plan(a=FLASH, c=FLASH).answer(a={"target": "b"}, c={"target": "b"})
    assert effects(sortie) == ["none", "dazzled"]


@pytest.mark.rule("mecha-33-1", "mecha-5-2f")
@switched("mecha-5-2f", on=("dazzle_beam",), off=())
def test_a_beam_out_of_range_rolls_for_a_jam(off, expected):
    assert otter(3, off=off).dice("a jam", 12).attack(FLASH)["a"].jammed == expected
    assert otter(2, off=off).attack(FLASH).numbers("jam") == []


@pytest.mark.rule("mecha-33-1", "base-7")
def test_a_jammed_beam_loses_its_other_shots():
    assert otter(3).dice("a jam", 12).attack(firing("dazzle_beam", 0, 0))["a"].fired == {"dazzle_beam": 1}


@pytest.mark.rule("base-14", "mecha-5-2f")
@pytest.mark.parametrize(("distance", "roll"), [(14, "a jam"), (2, "a hit")])
def test_fired_as_a_gun_it_spends_a_round_and_can_jam_like_any_other(distance, roll):
    sortie = otter(distance, off=["mecha-33-1"]).dice(roll, 12).attack(FLASH)
    assert (sortie["a"].fired, sortie["a"].jammed) == ({"dazzle_beam": 1}, ("dazzle_beam",))


@pytest.mark.rule("mecha-33-2", "mecha-33-3")
@pytest.mark.parametrize(("distance", "immune", "in_vain"), [(2, False, []), (3, False, ["b"]), (2, True, ["b"])])
def test_its_owner_is_shown_on_whom_it_would_have_no_effect(distance, immune, in_vain):
    sortie = otter(distance).set("b", dazzle_proof=immune).plan(a=FLASH)
    assert [sortie.view(viewer)["dazzles_in_vain"] for viewer in ("a", "b", None)] == [{"a": in_vain}, {}, {}]
