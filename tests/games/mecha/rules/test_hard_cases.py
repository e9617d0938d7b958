"""Faults that other programs of this kind have had."""

import pytest

from tests.games.mecha.rules.sortie import Sortie, firing, machine


@pytest.mark.rule("match-6")
def test_an_inertia_that_runs_far_off_the_map_takes_the_machine_out():
    sortie = Sortie().set("a", inertia=(-300, -500)).plan()
    assert sortie["a"].status == "left"
    assert sortie.result["winners"] == ["b"]


@pytest.mark.rule("base-10")
def test_nothing_collides_with_a_machine_that_an_asteroid_has_just_destroyed():
    machines = machine("a", "1010", inertia="111"), machine("b", "1208", inertia="55"), machine("c", "2020", side="a")
    sortie = Sortie(*machines, map={"asteroids": ["1008"]}).set("a", damage={"body.body": 8})
    sortie.dice("a brace", 12).dice("a damage", 1).plan()
    assert (sortie["a"].status, sortie["a"].hex, sortie["b"].hex) == ("destroyed", "1009", "1009")
    assert not sortie.events("collided", other="b")


@pytest.mark.rule("base-10")
def test_a_machine_destroyed_in_a_meeting_still_strikes_all_that_it_met():
    machines = machine("a", "1010", inertia="1"), machine("b", "1008", inertia="4"), machine("c", "1009")
    sortie = Sortie(*machines).set("a", damage={"body.body": 8}).dice("a brace", 12).dice("a damage", 1).plan()
    assert sortie["a"].status == "destroyed"
    assert [event["other"] for event in sortie.events("collided", machine="a")] == ["b", "c"]


@pytest.mark.rule("base-2")
@pytest.mark.parametrize("order", [1, -1])
def test_two_fatal_hits_destroy_both_in_either_seat_order(order):
    sortie = Sortie(*[machine("a", "1010"), machine("b", "1007", facing=4)][::order])
    sortie.set("a", damage={"body.body": 8}).set("b", damage={"body.body": 8})
    sortie.plan(a=firing("beam_rifle"), b=firing("beam_rifle")).answer(a={"target": "b"}, b={"target": "a"})
    assert [sortie["a"].status, sortie["b"].status] == ["destroyed", "destroyed"]
    assert sortie.result["winners"] == []
