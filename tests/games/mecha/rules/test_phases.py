"""One walk through each phase. The numbers are those of the manual and the bundled units."""

import pytest

import tachiai
from tests.games.mecha.rules.sortie import Sortie, firing, machine, striking


@pytest.mark.rule("base-4")
def test_a_machine_keeps_its_inertia_until_thrust_changes_it():
    sortie = Sortie(machine("a", "1020"), machine("b", "2002"))
    assert sortie.plan(a={"move": "11"})["a"].hex == "1018"
    assert sortie.plan()["a"].hex == "1016"
    assert sortie.plan(a={"move": "44R"})["a"].hex == "1016"
    assert sortie["a"].facing == 2
    assert sortie["a"].burnt == {"main_thruster": 2, "retro_thruster": 2, "right_turner": 1}


@pytest.mark.rule("base-2", "mecha-5-2a")
def test_a_faulty_plan_gets_all_its_problems_at_once():
    plan = firing("beam_rifle", 3, 3, move="1111", pp={"hit": 9}, melee={"method": "sabre"})
    with pytest.raises(tachiai.OrderError) as refusal:
        Sortie().plan(a=plan)
    assert {(problem.field, problem.rule) for problem in refusal.value.problems} == {
        ("plans.a.move", "base-4"),
        ("plans.a.pp", "base-5"),
        ("plans.a", "base-3"),
        ("plans.a.melee", "mecha-12-1"),
    }


@pytest.mark.rule("base-6", "mecha-5-2d")
def test_a_player_who_has_spotted_nothing_is_not_asked_for_a_target():
    sortie = Sortie().dice("a spot", 12).plan(a=firing("beam_rifle"))
    assert sortie.numbers("spot") == [11]
    assert (sortie.state.turn, sortie.state.phase) == (2, "plan")
    assert not sortie.events("attacked")


@pytest.mark.rule("base-7", "base-11")
def test_a_shot_hits_finds_its_spot_and_does_damage():
    sortie = Sortie().dice("a damage", 1).attack(firing("beam_rifle", 2))
    assert sortie.numbers("hit") == [8 + 2]
    assert sortie["a"].fired == {"beam_rifle": 1}
    assert sortie["b"].damage == {"body.body": 2 * 2}


@pytest.mark.rule("base-8", "mecha-5-2e")
def test_a_shield_takes_the_shot_that_it_blocks():
    sortie = Sortie().dice("b block", 5 - 1).attack(firing("beam_rifle"), b={"shield": True, "pp": {}})
    assert sortie["b"].damage == {"shield": 2}
    assert not sortie.numbers("evade")


@pytest.mark.rule("base-9", "mecha-19-1a")
def test_a_reaction_move_closes_in_and_the_defender_then_parries():
    sortie = Sortie().attack(striking("sabre", reaction=2))
    sortie.answer(a={"to": "1008"})
    sortie.dice("b parry", 6).answer(b=[{"attacker": "a", "method": "sabre"}])
    assert sortie["a"].hex == "1008"
    assert sortie.events("tested", trial="parry", passed=True)
    assert sortie["b"].damage == {}


@pytest.mark.rule("base-9", "mecha-8-9-2")
def test_a_cover_move_takes_the_shot():
    guard = machine("c", "1108", facing=4, side="b")
    sortie = Sortie(machine("a", "1010"), machine("b", "1007", facing=4), guard)
    sortie.attack(firing("beam_rifle", look_for=["b"]), c={"spot": 1, "cover": 1})
    sortie.answer(c={"to": "1008", "attacker": "a", "attacked": "b"})
    assert (sortie["b"].damage, sortie["c"].damage) == ({}, {"body.body": 2})


@pytest.mark.rule("base-2")
def test_standing_orders_let_a_turn_take_one_visit():
    attack = striking("sabre", reaction=2, standing={"target": "nearest", "reaction": "close"})
    sortie = Sortie().plan(a=attack, b={"standing": {"guard": "parry"}})
    assert sortie.state.turn == 2
    assert sortie.numbers("parry")


@pytest.mark.rule("base-10", "mecha-9-6a", "mecha-9-6b")
def test_machines_that_collide_stop_and_lose_the_turn():
    sortie = Sortie().plan(a=firing("beam_rifle", move="111"))
    assert sortie["a"].inertia == (0, 0)
    assert sortie.events("collided", machine="a", other="b", hex="1007")
    assert not sortie.numbers("spot")


@pytest.mark.rule("base-5", "mecha-22-2")
def test_a_pilot_faints_and_wakes_with_less_pp():
    sortie = Sortie().dice("b faint", 11).attack(firing("beam_rifle"))
    assert sortie.numbers("faint") == [11 - 1]
    assert sortie.events("tested", trial="wake", passed=True)
    assert sortie.view()["machines"]["b"]["points"] == 4 - 1


@pytest.mark.rule("match-7")
def test_resigning_needs_the_opponent_to_accept():
    sortie = Sortie().act("a", resign=True).plan()
    assert (sortie.state.turn, sortie.state.asked) == (1, ("a",))
    sortie.act("a", resign=True).act("b", accept_resignation=True)
    assert (sortie.result["winners"], sortie.result["reason"]) == (["b"], "resignation")


@pytest.mark.rule("match-7")
def test_the_steady_bot_accepts_a_resignation():
    match = tachiai.start("mecha", seed=1)
    match.submit("b", tachiai.bot("mecha", "steady", 1).choose(match.view("b"), match.request("b")))
    match.act("a", {"resign": True})
    assert match.result["winners"] == ["b"]


@pytest.mark.rule("table-3")
def test_a_correction_can_bring_a_machine_back():
    sortie = Sortie().set("b", damage={"body.body": 8}).attack(firing("beam_rifle"))
    assert sortie.result["winners"] == ["a"]
    sortie.amend({"b.damage.body.body": 8, "a.ammunition.beam_rifle": 8})
    assert (sortie.result, sortie["b"].status, sortie["a"].fired) == (None, "active", {})
