import pytest

import tachiai
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine

EVERY_NUMBER = [f"{column:02}{row:02}" for column in range(27) for row in range(35)]


def hexes_of(**board):
    return set(filter(Sortie(map=board).rules.field.board.has, EVERY_NUMBER))


@pytest.mark.rule("match-1")
def test_the_map_runs_from_0101_to_2432_unless_the_master_says_otherwise():
    assert (len(hexes_of()), min(hexes_of()), max(hexes_of())) == (768, "0101", "2432")
    assert Sortie(map={"rows": 10}).plan(a={"move": "4"})["a"].status == "left"
    with pytest.raises(tachiai.SetupError, match="match-1"):
        Sortie(machine("a", "2501"), machine("b", "0101"))


@pytest.mark.rule("match-2")
def test_a_boxed_map_lacks_its_partial_hexes():
    partial = {f"{column:02}01" for column in range(2, 23, 2)} | {f"24{row:02}" for row in range(1, 33)}
    assert (len(hexes_of(boxed=True)), hexes_of() - hexes_of(boxed=True)) == (725, partial)


@pytest.mark.rule("match-2", "match-6")
@pytest.mark.parametrize(("boxed", "status"), [(False, "active"), (True, "left")])
def test_a_move_that_ends_in_a_partial_hex_leaves(boxed, status):
    sortie = Sortie(machine("a", "0202"), machine("b", "1010"), map={"boxed": boxed})
    assert sortie.plan(a={"move": "1"})["a"].status == status


@pytest.mark.rule("match-3")
@pytest.mark.parametrize(
    ("start", "move", "path"),
    [("at", "11", ["1031", "1030"]), ("enter", "11", ["1032", "1031"]), ("enter", "", ["1032"])],
)
def test_a_machine_starts_in_its_hex_or_moves_into_it_first(start, move, path):
    sortie = Sortie({"id": "a", "unit": "kestrel", "facing": 1, start: "1032"}, machine("b", "0101"))
    assert sortie.plan(a={"move": move}).events("moved", machine="a", path=path, hex=path[-1])


@pytest.mark.rule("match-5")
def test_a_player_chooses_a_starting_inertia_up_to_the_thrust_for_nothing():
    sortie = facing_off(15)
    assert sortie.refusals(a={"start_inertia": "1" * 8}) == {"match-5"}
    sortie.plan(a={"start_inertia": "1" * 7, "move": "1"})
    assert (sortie["a"].hex, sortie["a"].burnt) == ("1012", {"main_thruster": 1})
    assert sortie.refusals(a={"start_inertia": ""}) == {"match-5"}


@pytest.mark.rule("match-5")
def test_the_scenarios_inertia_is_the_default_and_may_be_binding():
    machines = machine("a", "1020", inertia="11"), machine("b", "0101")
    assert Sortie(*machines).plan()["a"].hex == "1018"
    assert Sortie(*machines).plan(a={"start_inertia": ""})["a"].hex == "1020"
    assert Sortie(*machines, fixed_inertia=True).refusals(a={"start_inertia": ""}) == {"match-5"}
    with pytest.raises(tachiai.SetupError, match="match-5"):
        Sortie(machine("a", "1020", inertia="1" * 8), machine("b", "0101"))


@pytest.mark.rule("match-5")
def test_a_preview_steers_from_the_chosen_inertia():
    seen = facing_off(15).preview("a", machine="a", plan={"start_inertia": "11111"}, to="1014")
    assert (seen["plan"]["move"], seen["hex"], seen["problems"]) == ("1", "1014", [])


@pytest.mark.rule("match-6")
def test_a_machine_that_has_left_never_returns():
    sortie = Sortie(machine("a", "1001"), machine("b", "1010"), machine("c", "2020", side="a")).plan(a={"move": "1"})
    assert (sortie["a"].status, sortie.state.asked, sortie.result) == ("left", ("b", "c"), None)


@pytest.mark.rule("match-6")
def test_a_move_may_cross_the_edge_and_come_back():
    sortie = Sortie(machine("a", "0601", inertia="56"), machine("b", "1010")).plan()
    assert (sortie.events("moved", machine="a")[0]["path"], sortie["a"].status) == (["0500", "0401"], "active")


@pytest.mark.rule("match-7")
def test_a_declined_resignation_lets_the_battle_go_on():
    sortie = Sortie().act("a", resign=True).act("b", accept_resignation=False)
    assert (sortie.result, sortie.state.asked) == (None, ("a", "b"))


@pytest.mark.rule("match-7")
def test_nobody_resigns_within_a_turn_or_without_a_machine_or_accepts_their_own_offer():
    gone = Sortie(machine("a", "1001"), machine("b", "1010"), machine("c", "2020", side="a")).plan(a={"move": "1"})
    cases = [(Sortie().plan(a=firing("beam_rifle")), "resign"), (gone, "resign")]
    for sortie, act in [*cases, (Sortie().act("a", resign=True), "accept_resignation")]:
        with pytest.raises(tachiai.OrderError, match="match-7"):
            sortie.act("a", **{act: True})


@pytest.mark.rule("match-8")
@pytest.mark.parametrize(
    ("a", "b", "winners", "reason"),
    [
        ({"body.body": 8}, {"body.power_pipe": 2}, ["a"], "actions"),
        ({"body.body": 2}, {"body.body": 1, "shield": 6}, ["b"], "damage"),
        ({"body.body": 1}, {"body.body": 1, "shield": 6}, [], "level"),
    ],
)
def test_at_the_limit_actions_decide_and_then_damage_without_shields(a, b, winners, reason):
    damage = {f"{name}.damage.{spot}": taken for name, spots in (("a", a), ("b", b)) for spot, taken in spots.items()}
    sortie = Sortie(limit=2).amend(damage)
    assert sortie.plan().result is None
    assert (sortie.plan().result["winners"], sortie.result["reason"]) == (winners, reason)


@pytest.mark.rule("match-8")
def test_a_machine_that_has_left_has_lost_all_its_actions():
    sortie = Sortie(machine("a", "1001"), machine("b", "1010"), machine("c", "2020", side="a"), limit=1)
    assert sortie.plan(a={"move": "1"}).result["losses"]["a"] == {"actions": 6, "damage": 0}
    assert sortie.result["winners"] == ["b"]


@pytest.mark.rule("match-9")
@pytest.mark.parametrize(
    ("goal", "winner", "reason"),
    [
        ({"kind": "reach", "machines": ["a"], "hexes": ["1009"]}, "a", "goal"),
        ({"kind": "survive", "machines": ["a"]}, "a", "goal"),
        ({"kind": "reach", "machines": ["a"], "hexes": ["1008"]}, "b", "actions"),
        ({"kind": "destroy", "machines": ["b"]}, "b", "actions"),
    ],
)
def test_a_goal_comes_before_the_count_of_actions(goal, winner, reason):
    sortie = Sortie(limit=1, goals=[{"side": "a", **goal}]).amend({"a.damage.head.head": 3}).plan(a={"move": "1"})
    assert (sortie.result["winners"], sortie.result["reason"]) == ([winner], reason)


@pytest.mark.rule("match-9")
def test_destroying_the_named_machine_wins_though_others_stand():
    machines = machine("a", "1010"), machine("b", "1007"), machine("c", "2020", side="b")
    sortie = Sortie(*machines, goals=[{"side": "a", "kind": "destroy", "machines": ["b"]}])
    assert sortie.set("b", damage={"body.body": 8}).attack(firing("beam_rifle")).result["reason"] == "goal"


@pytest.mark.rule("match-9")
def test_goals_met_by_both_sides_do_not_decide():
    goals = [{"side": name, "kind": "survive", "machines": [name]} for name in "ab"]
    assert Sortie(limit=1, goals=goals).plan().result["reason"] == "level"


@pytest.mark.rule("match-7")
def test_an_offer_to_resign_lapses_when_the_turn_is_played():
    sortie = Sortie().act("a", resign=True).plan()
    assert (sortie.state.offer, sortie.events("resignation")[-1]["stage"]) == (None, "lapsed")
