"""Plans and actions. A kestrel's rifle hits on 8 at range 3, and it has 7 thrust and two T thrusters."""

import pytest

import tachiai
from tests.games.mecha.rules.sortie import EVADING, Sortie, facing_off, firing, machine, striking, switched

# With all of section 5-2 off, a plan cannot leave its PP unspent.
NO_PP = {"points": [0]}


@pytest.mark.rule("base-3")
@pytest.mark.parametrize(("damage", "actions"), [({}, 6), ({"body.power_pipe": 2}, 5)])
def test_aims_shots_spots_and_swaps_share_the_actions(damage, actions):
    def refusals(aim):
        return Sortie().set("a", damage=damage).refusals(a=firing("beam_rifle", aim, spot=1, stow=["sabre"]))

    assert refusals(aim=actions - 3) == set()
    assert refusals(aim=actions - 2) == {"base-3"}


@pytest.mark.rule("base-3")
def test_a_magazine_swap_refills_the_weapon_until_the_spares_run_out():
    sortie = Sortie().set("a", hands={"right_arm": "beam_rifle"}, fired={"beam_rifle": 5})
    sortie.plan(a={"reload": ["beam_rifle"]}).plan(a={"reload": ["beam_rifle"]})
    stores = sortie.view()["machines"]["a"]["stores"]
    assert (stores["ammunition"]["beam_rifle"], stores["magazines"]["beam_rifle"]) == (8, 0)
    assert sortie.refusals(a={"reload": ["beam_rifle"]}) == {"base-3"}


@pytest.mark.rule("base-3")
def test_one_swap_clears_a_jam_and_a_second_changes_the_magazine():
    sortie = Sortie().set("a", hands={"right_arm": "beam_rifle"}, jammed=("beam_rifle",))
    sortie.plan(a={"reload": ["beam_rifle", "beam_rifle"]})
    assert [event["how"] for event in sortie.events("handled")] == ["cleared", "reloaded"]
    assert (sortie["a"].jammed, sortie["a"].magazines_used) == ((), {"beam_rifle": 1})


@pytest.mark.rule("mecha-0")
def test_the_terms_name_the_edition_and_what_is_off():
    amendments = Sortie(edition="2004-01-07", off=["mecha-20-6", "mecha-9-6a"]).view(None)["amendments"]
    assert [clause for clause in amendments if clause.startswith(("mecha-9-", "mecha-20-"))] == [
        *("mecha-20-2", "mecha-20-8", "mecha-9-5a", "mecha-9-5b", "mecha-9-6b")
    ]
    assert Sortie().view(None)["scenario"]["edition"] == "2006-01-04"


@pytest.mark.rule("mecha-0")
@pytest.mark.parametrize("options", [{"off": ["mecha-99"]}, {"off": ["base-4"]}, {"edition": "2005-01-01"}])
def test_only_real_amendments_and_editions_can_be_chosen(options):
    with pytest.raises(tachiai.SetupError):
        tachiai.start("mecha", {"scenario": "duel", **options})


@pytest.mark.rule("mecha-5-2a")
def test_the_referee_fills_in_where_a_move_ends():
    [planned] = Sortie().plan(a={"move": "11R", "evasion": 1}).events("planned", machine="a")
    propellant = 45 + 22 + 4 * 15 - 4
    assert planned["plan"]["outcome"] == {"hex": "1008", "facing": 2, "inertia": "11", "propellant": propellant}


@pytest.mark.rule("mecha-5-2a", "base-5")
@switched("mecha-5-2a", on=8 + 2, off=8 + 1)
def test_pp_goes_where_the_plan_puts_it(off, expected):
    assert Sortie(off=off).attack(firing("beam_rifle", pp={"hit": 4})).numbers("hit") == [expected]


@pytest.mark.rule("mecha-5-2b")
@switched("mecha-5-2b", on=(set(), "1009"), off=({"mecha-5-2b"}, "1010"))
@pytest.mark.parametrize("stated", [{"hex": "1008"}, {"facing": 2}, {"inertia": ""}])
def test_the_move_wins_over_what_the_plan_states(stated, off, expected):
    sortie = Sortie(off=off)
    assert (sortie.refusals(a={"move": "1", "stated": stated}), sortie["a"].hex) == expected


@pytest.mark.rule("mecha-5-2b")
def test_the_player_is_warned_only_of_what_disagrees():
    plan = {"move": "1", "stated": {"hex": "1008", "facing": 1, "inertia": "26"}}
    assert [each["field"] for each in Sortie().preview("a", machine="a", plan=plan)["warnings"]] == ["stated.hex"]


@pytest.mark.rule("mecha-5-2c")
@switched("mecha-5-2c", on=[8, 8 + 3], off=[8 + 2, 8 + 1])
def test_each_shot_has_the_aim_that_was_planned_for_it(off, expected):
    assert Sortie(off=off, rules=NO_PP).attack(firing("beam_rifle", 0, 3)).numbers("hit") == expected


@pytest.mark.rule("mecha-5-2c", "mecha-19-1a")
def test_the_planned_method_and_stance_are_what_is_declared():
    sortie = facing_off(1).plan(a=striking("kick", stance="low", limb="left_leg"), b=EVADING)
    with pytest.raises(tachiai.OrderError):
        sortie.answer(a={"target": "b", "stance": "high"})
    assert sortie.answer(a={"target": "b"}).events("target_declared", viewer="b", method="kick", stance="low")
    assert sortie.numbers("hit") == [7 - 1 - 2]


@pytest.mark.rule("mecha-5-2d")
@switched("mecha-5-2d", on={}, off={"beam_rifle": 1})
def test_an_attack_with_no_target_is_cancelled(off, expected):
    sortie = Sortie(off=off).plan(a=firing("beam_rifle"), b={"spot": 1}).answer()
    assert sortie["a"].fired == expected
    assert not sortie.events("attacked", machine="b")


@pytest.mark.rule("mecha-5-2e")
@switched("mecha-5-2e", on=[], off=[2])
def test_a_failed_block_leaves_no_evasion(off, expected):
    sortie = Sortie(off=off, rules=NO_PP).attack(firing("beam_rifle"), b={"shield": True, "pp": {}})
    assert (sortie.numbers("block"), sortie.numbers("evade")) == ([5 - 1], expected)


@pytest.mark.rule("mecha-5-2e")
def test_with_no_defence_plan_a_machine_with_a_shield_only_evades():
    sortie = Sortie().attack(firing("beam_rifle"), b={"pp": {}})
    assert (sortie.numbers("block"), sortie.numbers("evade")) == ([], [2])


@pytest.mark.rule("mecha-5-2f")
@switched("mecha-5-2f", on=({"beam_rifle": 1}, ("beam_rifle",)), off=({}, ()))
@pytest.mark.parametrize(("distance", "move"), [(16, ""), (3, "RR")], ids=["range", "arc"])
def test_a_shot_that_cannot_reach_still_spends_ammunition_and_can_jam(distance, move, off, expected):
    sortie = facing_off(distance, off=off).dice("a jam", 12).attack(firing("beam_rifle", move=move))
    assert (sortie["a"].fired, sortie["a"].jammed) == expected
    assert not sortie.numbers("hit")


@pytest.mark.rule("mecha-5-2g")
@switched("mecha-5-2g", on=set(), off={"mecha-5-2g"})
@pytest.mark.parametrize(
    ("hands", "swap"),
    [({}, {"draw": {"right_arm": "beam_rifle"}}), ({"right_arm": "beam_rifle"}, {"reload": ["beam_rifle"]})],
)
def test_a_weapon_can_fire_in_the_turn_of_its_swap(hands, swap, off, expected):
    sortie = Sortie(off=off).set("a", hands=hands)
    assert sortie.refusals(a=firing("beam_rifle", standing={"target": "b"}, **swap)) == expected
    assert bool(sortie["b"].damage) == (not expected)


@pytest.mark.rule("mecha-6")
@switched("mecha-6", on=({"mecha-6"}, 0), off=(set(), 1))
@pytest.mark.parametrize(
    "plan",
    [striking("sabre", 2), firing("beam_rifle", 3, 1, spot=0), firing("beam_rifle", 0, 0), firing("vulcan", 1, 0)],
    ids=["two blows", "four aims and two shots", "a rifle without aim", "an aimed vulcan"],
)
def test_a_planned_attack_cannot_be_half_made(plan, off, expected):
    sortie = facing_off(1, off=off).set("a", spotted=("b",)).plan(a=plan, b=EVADING)
    assert (sortie.refusals(a={"target": "b", "use": 1}), len(sortie.numbers("hit"))) == expected


@pytest.mark.rule("mecha-6")
@pytest.mark.parametrize("plan", [firing("vulcan", 0, 0, 0), striking("ram", 2)])
def test_ramming_and_a_weapon_that_needs_no_aim_can_be_cut_short(plan):
    sortie = facing_off(1).plan(a=plan, b=EVADING).answer(a={"target": "b", "use": 1})
    assert len(sortie.numbers("hit")) == 1


@pytest.mark.rule("mecha-6", "base-7")
def test_a_jam_prevents_the_remaining_shots():
    sortie = Sortie().dice("a hit", 12).attack(firing("beam_rifle", 0, 0))
    assert sortie["a"].fired == {"beam_rifle": 1}
    assert sortie.refusals(a=firing("beam_rifle")) == {"base-7"}


@pytest.mark.rule("mecha-6-1w")
@switched("mecha-6-1w", on=set(), off={"base-3"})
def test_dropping_a_weapon_is_free_and_stowing_it_is_not(off, expected):
    assert Sortie(off=off).refusals(a=firing("beam_rifle", 2, 1, drop=["sabre"])) == expected
    assert Sortie(off=off).refusals(a=firing("beam_rifle", 2, 1, stow=["sabre"])) == {"base-3"}


@pytest.mark.rule("mecha-6-1w")
@pytest.mark.parametrize(("how", "refusals"), [("stow", set()), ("drop", {"base-3"})])
def test_only_a_stowed_weapon_can_be_drawn_again(how, refusals):
    assert Sortie().plan(a={how: ["sabre"]}).refusals(a={"draw": {"left_arm": "sabre"}}) == refusals


@pytest.mark.rule("mecha-6-1m")
@switched("mecha-6-1m", on={"mecha-6-1m"}, off=set())
def test_a_magazine_swap_needs_the_other_hand_free(off, expected):
    swap = {"reload": ["beam_rifle"]}
    assert Sortie(off=off).refusals(a=swap) == expected
    assert Sortie(off=off).set("a", damage={"left_arm.hand": 2}).refusals(a=swap | {"drop": ["sabre"]}) == expected
    assert Sortie(off=off).refusals(a=swap | {"stow": ["sabre"]}) == set()


@pytest.mark.rule("mecha-12-1")
@switched("mecha-12-1", on=({"mecha-12-1"}, []), off=(set(), ["beam_rifle", "sabre"]))
def test_a_plan_has_fire_or_melee(off, expected):
    sortie = Sortie(machine("a", "1010"), machine("b", "1009", 4), off=off)
    refusals = sortie.refusals(a=firing("beam_rifle") | striking("sabre", standing={"target": "b"}), b=EVADING)
    assert (refusals, [event["weapon"] for event in sortie.events("attacked")]) == expected
