"""At range 3 a kestrel's rifle hits on 8, a gemini's pair of guns on 8 and a hornet's ④ missiles on 7."""

import pytest

from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, switched, volley


@pytest.mark.rule("base-7")
def test_the_range_columns_give_the_hit_number_and_the_power():
    sorties = [facing_off(distance).dice("a hit", 2).attack(firing("beam_rifle")) for distance in range(1, 16)]
    assert [each.numbers("hit")[0] for each in sorties] == [9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 3]
    assert [each.events("damaged")[0]["power"] for each in sorties] == [7] * 5 + [6] * 5 + [5] * 5


@pytest.mark.rule("base-7")
@pytest.mark.parametrize(("distance", "aim", "roll", "hits"), [(3, 0, 8, 1), (3, 0, 9, 0), (1, 4, 12, 0)])
def test_a_shot_hits_at_or_under_its_number_and_never_on_twelve(distance, aim, roll, hits):
    assert len(facing_off(distance).dice("a hit", roll).attack(firing("beam_rifle", aim)).struck()) == hits


@pytest.mark.rule("base-7")
def test_aim_two_hands_the_pilot_size_and_speed_modify_a_shot():
    sortie = Sortie(machine("a", "1010", pilot="ace"), machine("b", "1003", 4, "bulwark", inertia="4444"))
    sortie.attack(firing("beam_rifle", 4, two_handed=True, drop=["sabre"], pp={"hit": 6}))
    assert sortie.modifiers("hit") == [{"aim": 3, "pp": 3, "pilot": 1, "two_handed": 1, "size": 1, "speed": -1}]


@pytest.mark.rule("base-7")
def test_a_plan_is_held_to_the_weapons_shots_ammunition_and_hands():
    assert Sortie().refusals(a=firing("beam_rifle", 0, 0, 0)) == {"base-7"}
    assert Sortie().set("a", fired={"beam_rifle": 7}).refusals(a=firing("beam_rifle", 0, 0)) == {"base-7"}
    assert Sortie().refusals(a=firing("beam_rifle", two_handed=True)) == {"base-7"}


@pytest.mark.rule("base-8")
@pytest.mark.parametrize(("facing", "evade", "block"), [(4, 0, -1), (2, -2, -3), (6, -2, -1), (1, -4, -5)])
def test_the_side_attacked_modifies_evading_and_blocking(facing, evade, block):
    def attacked(**plan):
        return Sortie().set("b", facing=facing).attack(firing("beam_rifle"), b={"pp": {"defence": 1}, **plan})

    assert attacked(evasion=3).numbers("evade") == [2 + 2 + 1 + evade]
    assert attacked(shield=True).numbers("block") == [5 + 1 + block]


@pytest.mark.rule("base-8")
def test_an_evaded_shot_does_nothing():
    assert Sortie().dice("b evade", 2).attack(firing("beam_rifle")).struck() == []


@pytest.mark.rule("mecha-14-3-8a")
@switched("mecha-14-3-8a", on={"mecha-14-3-8a"}, off=set())
def test_a_circled_weapon_fires_only_concentrated_and_no_other_does(off, expected):
    assert facing_off(unit="hornet", off=off).refusals(a=firing("missile_pod", concentrated=False)) == expected
    assert Sortie(off=off).refusals(a=firing("beam_rifle", concentrated=True)) == {"mecha-14-3-8a"}


@pytest.mark.rule("mecha-14-3-8a")
def test_the_circled_number_is_the_total_of_missiles_in_a_turn():
    assert facing_off(unit="hornet").refusals(a=volley({"missiles": 3}, {"missiles": 2})) == {"mecha-14-3-8a"}
    assert facing_off(unit="hornet").attack(volley({"missiles": 3}, {"missiles": 1}))["a"].fired == {"missile_pod": 4}


@pytest.mark.rule("mecha-14-3-8b")
@switched("mecha-14-3-8b", on=[7 + 2 + 1 + 1, 7 + 2], off=[7 + 2 + 1 + 2, 7 + 2])
def test_each_concentrated_shot_has_its_own_missiles_aim_and_pp(off, expected):
    plan = volley({"missiles": 3, "aim": 1, "pp": 1}, {"missiles": 1, "pp": 3}, pp={"hit": 4})
    assert facing_off(unit="hornet", off=off).attack(plan).numbers("hit") == expected


@pytest.mark.rule("mecha-14-3-8b")
def test_concentrated_fire_attacks_whatever_is_in_each_hex():
    machines = machine("a", "1010", unit="hornet"), machine("b", "1007"), machine("c", "1107", side="a")
    sortie = Sortie(*machines).plan(a=volley({}, {}, {}, spot=0)).answer(a={"hexes": ["1007", "1107", "0907"]})
    assert [event["other"] for event in sortie.events("tested", trial="hit")] == ["b", "c"]
    assert (sortie.numbers("hit"), sortie["a"].fired) == ([7 - 2, 7 - 2], {"missile_pod": 3})


@pytest.mark.rule("base-7")
def test_a_crowded_hex_makes_a_jam_no_likelier():
    sortie = Sortie(machine("a", "1010", unit="hornet"), machine("b", "1007"), machine("c", "1007"))
    assert sortie.dice("a hit", 7, 12).attack(volley({}))["a"].jammed == ()


@pytest.mark.rule("base-7")
@pytest.mark.parametrize(("roll", "landed"), [(10, 1), (9, 1), (8, 2), (4, 4), (2, 4)])
def test_one_more_round_lands_for_each_two_by_which_the_shot_passed(roll, landed):
    sortie = facing_off(unit="hornet").dice("a hit", roll).attack(volley({"missiles": 4}))
    assert (len(sortie.struck()), len(sortie.numbers("evade"))) == (landed, 1)


@pytest.mark.rule("mecha-14-3-9a")
@switched("mecha-14-3-9a", on={"mecha-14-3-9a"}, off=set())
def test_only_a_weapon_with_several_mounts_fires_simultaneously(off, expected):
    assert Sortie(off=off).refusals(a=firing("beam_rifle", simultaneous=True)) == expected


@pytest.mark.rule("mecha-14-3-9a")
@switched("mecha-14-3-9a", on={"concentrated": 1}, off={"concentrated": 1, "simultaneous": 1})
def test_the_concentrated_and_simultaneous_modifiers_never_add_up(off, expected):
    plan = volley({"missiles": 2})
    plan["fire"]["simultaneous"] = True
    assert facing_off(unit="hornet", off=off).attack(plan).modifiers("hit") == [expected]


@pytest.mark.rule("mecha-14-3-9a", "mecha-14-3-9b")
@switched("mecha-14-3-9b", on=([8], 1), off=([8 + 1], 2))
def test_a_pair_has_its_bonus_only_in_both_arcs_but_always_spends_for_both(off, expected):
    def fired(move):
        sortie = facing_off(unit="gemini", off=off).attack(firing("beam_gun", simultaneous=True, move=move))
        assert sortie["a"].fired == {"beam_gun": 2}
        return sortie.numbers("hit"), len(sortie.struck())

    assert (fired(""), fired("R")) == (([8 + 1], 2), expected)


@pytest.mark.rule("mecha-14-3-8b")
def test_fire_at_a_hex_needs_sight_of_the_hex_and_of_no_enemy():
    sortie = facing_off(6, "hornet", map={"asteroids": ["1017"]}).plan(a=volley({}))
    assert (sortie.state.phase, sortie.state.asked) == ("targets", ("a",))
    assert sortie.refusals(a={"hexes": ["1014"]}) == {"mecha-14-3-8b"}
    assert sortie.answer(a={"hexes": ["1018"]}).events("attacked", target_hex="1018")


@pytest.mark.rule("mecha-6", "base-7")
def test_a_shot_whose_gun_has_lost_its_round_since_the_plan_is_prevented_and_the_log_says_so():
    sortie = Sortie().plan(a=firing("beam_rifle", 0, 0)).set("a", fired={"beam_rifle": 7}).answer(a={"target": "b"})
    assert (len(sortie.events("attacked")), len(sortie.events("noted", note="prevented"))) == (1, 1)


@pytest.mark.rule("mecha-5-2e", "table-12")
def test_a_block_against_each_attacker_has_a_roll_of_its_own():
    sortie = Sortie(machine("a", "1010"), machine("c", "1110", side="a"), machine("b", "1007", 4))
    rifle = firing("beam_rifle", standing={"target": "b"})
    sortie.plan(a=rifle, c=rifle, b={"shield": True})
    assert [event["other"] for event in sortie.events("tested", trial="block")] == ["a", "c"]
    assert len({roll["purpose"] for roll in sortie.events("rolled") if roll["purpose"].startswith("block")}) == 2
