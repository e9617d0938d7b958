"""Thrust, and reaction and cover moves. A kestrel has 3 thrust forward, 2 backward and 1 to each forward side."""

import pytest

from tests.games.mecha.rules.sortie import EVADING, Sortie, facing_off, firing, machine, striking, switched, volley


def ordinary_thrust_spent(sortie):
    return sum(spent for thruster, spent in sortie["a"].burnt.items() if "turner" not in thruster)


@pytest.mark.rule("base-4")
@pytest.mark.parametrize(("move", "legal"), [("111", True), ("1111", False), ("3", False), ("R3", True), ("7", False)])
def test_a_burn_needs_a_thruster_that_pushes_that_way(move, legal):
    assert facing_off(9).refusals(a={"move": move}) == (set() if legal else {"base-4"})


@pytest.mark.rule("base-4")
def test_the_move_evasion_reaction_and_cover_share_the_thrust_and_all_is_spent():
    plan = {"move": "11", "evasion": 2, "reaction": 2, "cover": 1}
    assert ordinary_thrust_spent(facing_off(9).plan(a=plan)) == 7
    assert facing_off(9).refusals(a=plan | {"cover": 2}) == {"base-4"}


@pytest.mark.rule("base-4")
@pytest.mark.parametrize("state", [{"burnt": {"main_thruster": 45}}, {"damage": {"backpack.main_thruster": 4}}])
def test_an_empty_or_destroyed_thruster_gives_nothing(state):
    assert Sortie().set("a", **state).refusals(a={"move": "1"}) == {"base-4"}


@pytest.mark.rule("mecha-7-1-2a")
@switched("mecha-7-1-2a", on=[0, 0, 1], off=[1, 2, 3])
def test_with_two_t_thrusters_the_third_turn_costs_one_thrust(off, expected):
    sorties = [Sortie(off=off).plan(a={"move": "R" * turns}) for turns in (1, 2, 3)]
    assert list(map(ordinary_thrust_spent, sorties)) == expected
    assert [sum(sortie["a"].burnt.values()) for sortie in sorties] == [1, 2, 3]


@pytest.mark.rule("mecha-7-1-2b")
@switched("mecha-7-1-2b", on=[3], off=[1, 2, 3])
def test_a_reaction_move_can_be_given_as_many_t_turns_as_there_are_t_thrusters(off, expected):
    refused = [kept for kept in (1, 2, 3) if Sortie(off=off).refusals(a={"reaction_turns": kept}) == {"mecha-7-1-2b"}]
    assert refused == expected


@pytest.mark.rule("mecha-7-1-2b")
def test_the_move_and_the_reaction_move_share_the_t_turns():
    sortie = facing_off(1).attack(striking("punch", move="RR", reaction_turns=1), b=EVADING)
    assert ordinary_thrust_spent(sortie) == 1
    assert sortie.refusals(a={"facing": 1}) == {"base-9"}
    assert sortie.answer(a={"facing": 2})["a"].facing == 2


@pytest.mark.rule("mecha-8-8-2")
@switched("mecha-8-8-2", on=(), off=("a",))
@pytest.mark.parametrize("lacks", ["spotting", "declaration", "melee"])
def test_a_reaction_move_needs_a_spotted_target_and_a_declared_melee(lacks, off, expected):
    sortie = Sortie(off=off).dice("a spot", 12 if lacks == "spotting" else 2)
    sortie.plan(a=firing("beam_rifle", reaction=2) if lacks == "melee" else striking("sabre", reaction=2))
    if lacks != "spotting":
        sortie.answer(a={"target": "b"} if lacks == "melee" else {})
    assert (sortie.state.asked if sortie.state.phase == "reactions" else ()) == expected


@pytest.mark.rule("base-9")
@pytest.mark.parametrize(
    "reaction", [{"to": "1011"}, {"to": "1007"}, {"to": "1008", "facing": 2}, {"to": "1109"}], ids=str
)
def test_a_reaction_move_cannot_retreat_overspend_or_enter_an_asteroid(reaction):
    sortie = Sortie(map={"asteroids": ["1109"]}).attack(striking("sabre", reaction=2))
    assert sortie.refusals(a=reaction) == {"base-9"}


@pytest.mark.rule("base-9")
def test_a_reaction_move_leaves_the_inertia_as_it_was():
    sortie = facing_off(4).attack(striking("sabre", move="1", reaction=2), b=EVADING).answer(a={"to": "1017"})
    assert (sortie["a"].hex, sortie.view()["machines"]["a"]["inertia"]) == ("1017", "1")


def with_a_guard(unit="kestrel", side="b", **options):
    machines = machine("a", "1010", unit=unit), machine("b", "1007", 4), machine("c", "1108", 4, side=side)
    return Sortie(*machines, **options)


GUARDING = {"spot": 2, "cover": 1}


@pytest.mark.rule("mecha-8-9-2")
@switched("mecha-8-9-2", on=["c"], off=["b"])
def test_a_hex_can_be_covered(off, expected):
    sortie = with_a_guard("hornet", off=off).attack(volley({}), c=GUARDING | {"standing": {"cover": "allies"}})
    assert [event["machine"] for event in sortie.events("struck")] == expected


@pytest.mark.rule("mecha-8-9-2")
@pytest.mark.parametrize(("missed", "asked"), [(None, True), ("a", False), ("b", False)])
def test_a_cover_move_needs_the_attacker_and_the_attacked_spotted(missed, asked):
    sortie = with_a_guard(side="c").dice(f"c spot {missed}", 12).attack(firing("beam_rifle", spot=2), c=GUARDING)
    assert (sortie.state.phase == "reactions") == asked


@pytest.mark.rule("mecha-8-9-2")
def test_a_machine_cannot_cover_itself():
    assert Sortie().attack(firing("beam_rifle"), b=GUARDING).state.phase == "plan"


@pytest.mark.rule("base-9")
def test_a_coverer_may_block_but_does_not_evade():
    guard = GUARDING | {"standing": {"cover": "b"}}
    assert not with_a_guard().attack(firing("beam_rifle", spot=2), c=guard).numbers("evade")
    blocked = with_a_guard().dice("c block", 2).attack(firing("beam_rifle", spot=2), c=guard | {"shield": True})
    assert list(blocked["c"].damage) == ["shield"]
