"""Each erratum, by its effect in play on a stand-in, with the errata on and off."""

import pytest

from tachiai.games.mecha.content.amendments import CLAUSES
from tachiai.games.mecha.content.errata import errata, errata_report
from tachiai.games.mecha.content.loader import load_unit
from tests.games.mecha.rules.sortie import EVADING, Sortie, dated, firing, machine, striking, unit_like
from tests.games.mecha.rules.stand_ins import attacked, attacking, stand_in, with_spots

RIFLE = firing("beam_rifle")
OFF = {"off": ["cards"]}


def on_and_off(ruling):
    return ruling({}), ruling(OFF)


def damage(sortie, *keys):
    return [tuple(event[key] for key in keys) for event in sortie.events("damaged")]


@pytest.mark.rule("card-58")
def test_card_58_has_body_armour_6():
    assert on_and_off(lambda it: damage(attacked(stand_in(58), **it).attack(RIFLE), "armour")) == ([(6,)], [(5,)])


@pytest.mark.rule("card-61", "card-87", "card-158", "card-173", "card-174")
@pytest.mark.parametrize(
    ("card", "blade"),
    [
        (61, "long_sabre"),
        (87, "beam_sabre"),
        (158, "lancer"),
        (158, "BTM"),
        (173, "ビームサーベル"),
        (174, "beam_saber"),
    ],
)
def test_these_blades_have_the_hyper_beam_sabres_reach(card, blade):
    def struck(options):
        return attacking(stand_in(card, blades=[blade]), 2, **options).attack(striking(blade), b=EVADING).struck()

    assert on_and_off(struck) == (["body.body"], [])


@pytest.mark.rule("card-71", "card-85", "card-96", "card-174")
@pytest.mark.parametrize(
    ("card", "gun", "destruction"),
    [
        *((card, "long_rifle", 2) for card in (71, 72, 73)),
        *((card, "diffuse_mega_particle_gun", 3) for card in (85, 86, 87, 88)),
        (96, "arm_mega_particle_gun", 2),
        (174, "chest_mega_particle_gun", 2),
        (74, "long_rifle", 1),
    ],
)
def test_these_guns_have_a_new_destruction_value(card, gun, destruction):
    def dealt(options):
        return damage(attacking(stand_in(card, guns=[gun]), **options).attack(firing(gun)), "destruction")

    assert on_and_off(dealt) == ([(destruction,)], [(1,)])


@pytest.mark.rule("card-80")
@pytest.mark.parametrize(("distance", "hit"), [(1, 9), (5, 6), (8, 5), (10, 4)])
def test_card_80_gains_a_waist_missile_pod(distance, hit):
    def pod(missiles):
        return {"spot": 1, "pp": {}, "fire": {"weapon": "waist_missile_pod", "shots": [{"missiles": missiles}]}}

    sortie = attacking(stand_in(80), distance).dice("a hit", hit).attack(pod(1))
    assert (sortie.numbers("hit"), damage(sortie, "power", "destruction")) == ([hit], [(5, 2)])
    assert sortie.view()["machines"]["a"]["stores"]["ammunition"]["waist_missile_pod"] == 3 * 2 - 1
    assert sortie.refusals(a=pod(4)) == {"mecha-14-3-8a"}
    assert attacking(stand_in(80), **OFF).refusals(a=pod(1)) == {"mecha-5-2c"}


@pytest.mark.rule("card-81")
def test_card_81_has_a_head_of_dcp_5():
    def actions(options):
        return attacked(stand_in(81), **options).dice("a part", 2).dice("a damage", 3).attack(RIFLE).actions("b")

    assert on_and_off(actions) == (6, 5)


@pytest.mark.rule("card-99")
@pytest.mark.parametrize(
    ("facing", "bounds"), [(4, (13, 14, 22)), (3, (15, 25, 35)), (5, (15, 25, 35)), (1, (15, 25, 33))]
)
def test_card_99_has_a_new_leg_table(facing, bounds):
    def spot(roll):
        sortie = attacked(stand_in(99), facing).dice("a part", 10).dice("a place", roll).attack(RIFLE)
        return sortie.struck()[0].partition(".")[2]

    assert [spot(roll) for roll in bounds] == ["leg_joint", "power_pipe", "thruster"]
    assert [spot(roll + 1) for roll in bounds] == ["power_pipe", "thruster", "leg"]


@pytest.mark.rule("card-99")
@dated("card-99", "2006-01-04", since=False, before=True, off=True)
def test_card_99s_rifle_no_longer_bears_to_the_right(options, expected):
    assert attacking(stand_in(99), facing=6, **options).attack(RIFLE).events("attacked")[0]["in_reach"] == expected


def both(method="hidden_arm", **more):
    return RIFLE | {"melee": {"method": method}, "pp": {"hit": 4}} | more


@pytest.mark.rule("card-106")
def test_card_106_fires_and_strikes_in_one_turn_and_splits_its_hit_pp():
    unit = stand_in(106, blades=["hidden_arm"])
    sortie = attacking(unit, 1).attack(both(melee={"method": "hidden_arm", "pp": 1}), b=EVADING)
    assert sortie.modifiers("hit") == [{"pp": 2}, {"pp": 1}]
    assert attacking(unit, 1).attack(both(pp={"hit": 2}), b=EVADING).modifiers("hit") == [{"pp": 1}, {"pp": 1}]
    assert attacking(unit, **OFF).refusals(a=both()) == {"mecha-12-1"}


@pytest.mark.rule("card-106")
@pytest.mark.parametrize("plan", [both("sabre"), both(reaction=1), both(melee={"method": "hidden_arm", "pp": 5})])
def test_card_106_then_uses_only_its_hidden_arms_and_has_no_reaction_move(plan):
    assert attacking(stand_in(106, blades=["hidden_arm"])).refusals(a=plan) == {"card-106"}


@pytest.mark.rule("card-107")
def test_what_card_107_has_spotted_its_allies_track_next_turn():
    def spotters(options):
        machines = machine("a", "1020", unit="card"), machine("b", "1015"), machine("c", "1220", side="a")
        sortie = Sortie(*machines, units={"card": stand_in(107)}, **options).plan(a={"spot": 1}).plan()
        return [(event["turn"], event["machine"]) for event in sortie.events("tested", trial="spot")]

    assert on_and_off(spotters) == ([(1, "a"), (2, "a"), (2, "c")], [(1, "a"), (2, "a")])


@pytest.mark.rule("card-107")
def test_card_107s_tomahawk_cut_is_9_3():
    def dealt(options):
        sortie = attacking(stand_in(107, blades=["tomahawk_cut"]), 1, **options)
        return damage(sortie.attack(striking("tomahawk_cut"), b=EVADING), "power", "destruction")

    assert on_and_off(dealt) == ([(9, 3)], [(5, 1)])


@pytest.mark.rule("card-108")
@pytest.mark.parametrize(("roll", "side"), [(11, "right"), (12, "left")])
def test_card_108s_spent_or_absent_missiles_leave_the_shield_on_that_side(roll, side):
    names = ("right_large_missile", "left_large_missile", "right_movable_shield", "left_movable_shield")
    unit = with_spots(stand_in(108, guns=["large_missile"]), "body", *({"id": name, "dcp": 9} for name in names))
    unit["weapons"][-1] |= {"mounts": 2, "spots": [f"body.{name}" for name in names[:2]]}

    def struck(fired=0, **options):
        sortie = attacked(unit, **options).set("b", fired={"large_missile": fired})
        return sortie.dice("a place", roll).attack(RIFLE).struck()

    assert struck(fired=8) == struck(without=["large_missile"]) == [f"body.{side}_movable_shield"]
    assert struck(fired=6) == struck(fired=8, **OFF) == [f"body.{side}_large_missile"]


@pytest.mark.rule("card-127")
@pytest.mark.parametrize("weapon", ["beam_cannon", "missile_pod"])
def test_card_127s_explosions_roll_8_3_against_the_ct_body(weapon):
    unit = with_spots(stand_in(127), "body", {"id": weapon, "dcp": 1, "explodes": 5}, {"id": "ct_body", "dcp": 9})

    def blast(options):
        sortie = attacked(unit, **options).dice("a place", 11).dice("b explode", 2).attack(RIFLE)
        return damage(sortie, "spot", "power", "destruction")[-1]

    assert on_and_off(blast) == (("body.ct_body", 8, 3), ("body.body", 8, 2))


@pytest.mark.rule("card-127")
def test_card_127_rerolls_a_backpack_hit_on_a_destroyed_spot():
    def struck(options, damage=None):
        sortie = attacked(stand_in(127), facing=1, **options).set("b", damage=damage or {"backpack.rear_camera": 1})
        return sortie.dice("a part", 5).dice("a place", 11, 12, 21).attack(RIFLE).struck()

    assert on_and_off(struck) == (["backpack.main_thruster"], ["backpack.backpack"])
    assert struck({}, {"backpack.backpack": 5}) == [None]


@pytest.mark.rule("card-139")
@pytest.mark.parametrize(
    ("distance", "hits", "dealt"), [(1, [13], [(7, 1)]), (5, [7], [(5, 1)]), (8, [3], [(4, 1)]), (9, [], [])]
)
def test_card_139_gains_an_all_round_leg_gun(distance, hits, dealt):
    gun = "leg_mega_particle_gun"
    sortie = attacking(stand_in(139), distance, facing=4).dice("a hit", 3).attack(firing(gun))
    assert (sortie.numbers("hit"), damage(sortie, "power", "destruction")) == (hits, dealt)
    assert sortie.view()["machines"]["a"]["stores"]["ammunition"][gun] == 6 * 2 - 1
    assert sortie.refusals(a=firing(gun, 0, 0, 0)) == {"base-7"}


@pytest.mark.rule("card-162")
@pytest.mark.parametrize("card", [162, 163])
def test_these_cards_have_no_funnels(card):
    def refusals(options):
        return attacking(stand_in(card, "weaver"), **options).refusals(a={"remotes": {"funnel-1": {"to": "1018"}}})

    assert on_and_off(refusals) == ({"base-12"}, set())


@pytest.mark.rule("card-173")
def test_card_173_fires_an_ordinary_beam_with_the_data_of_card_61s_hml():
    unit, lender = stand_in(173, guns=["hyper_mega_particle_gun"]), stand_in(61, guns=["HML"])
    lender["weapons"][-1] |= {"hit": [11] * 6, "power": [9], "destruction": 4}
    sortie = attacking(unit, more_units={"lender": lender}).attack(firing("ordinary_beam"))
    assert (sortie.numbers("hit"), damage(sortie, "power", "destruction")) == ([11], [(9, 4)])
    assert attacking(unit).refusals(a=firing("ordinary_beam")) == {"mecha-5-2c"}
    assert "Card 61 is not loaded" in str(attacking(unit).rules.describe_terms())


@pytest.mark.rule("card-174")
@pytest.mark.parametrize(
    ("gone", "by_side"),
    [([], [4, 4, 4]), (["right"], [4, 7, 4]), (["left"], [4, 4, 7]), (["right", "left"], [7, 7, 7])],
)
def test_card_174s_barrier_fails_on_the_side_of_a_destroyed_binder(gone, by_side):
    def powers(options):
        lost = {f"backpack.{side}_binder": 4 for side in gone}
        front_right_left = (attacked(stand_in(174, "weaver", barrier={}), facing, **options) for facing in (4, 3, 5))
        return [damage(each.set("b", damage=lost).attack(RIFLE), "power")[0][0] for each in front_right_left]

    assert on_and_off(powers) == (by_side, [4, 4, 4])


@pytest.mark.rule("card-139")
def test_a_form_has_its_own_card_and_errata():
    unit = unit_like("swift")
    unit["ma"]["card"] = 139
    plan = firing("leg_mega_particle_gun")
    assert attacking(unit).refusals(a=plan) == {"mecha-5-2c"}
    assert attacking(unit).refusals(a=plan | {"transform": "before"}) == set()


def test_the_report_says_what_changed_and_what_could_not():
    [changed], [missed] = errata_report(load_unit(stand_in(58))), errata_report(load_unit(stand_in(71)))
    assert (changed.applied, changed.message.render("en")) == (True, "Erratum card-58 changes Kestrel: body armour 6.")
    assert not missed.applied
    assert "long_rifle" in missed.message.render("ja")
    assert errata_report(load_unit(unit_like("kestrel"))) == []


def test_every_erratum_is_a_clause_that_can_be_switched_off():
    assert {each.clause for each in errata()} == {clause for clause in CLAUSES if clause.startswith("card-")}


@pytest.mark.rule("card-80", "card-139")
@pytest.mark.parametrize(
    ("card", "typed"),
    [
        (80, {"id": "pod", "name": "腰ミサイルポッド"}),
        (80, {"id": "腰部ミサイルポッド"}),
        (80, {"id": "pod", "name": "Waist Missile Pod"}),
        (139, {"id": "gun", "name": "脚メガ粒子砲"}),
        (139, {"id": "leg-mega-particle-gun"}),
    ],
)
@pytest.mark.parametrize("spots", [["body.body"], []])
def test_a_card_that_already_has_the_added_weapon_has_it_once_and_mounted(card, typed, spots):
    unit = stand_in(card, guns=["typed"])
    unit["weapons"][-1] |= typed | {"spots": spots}
    weapons = attacking(unit).view()["units"]["card"]["weapons"]
    assert (len(weapons), bool(weapons[-1]["spots"])) == (len(unit["weapons"]), True)


@pytest.mark.rule("card-80")
def test_card_80s_pod_states_power_5_for_each_of_its_ranges():
    pod = attacking(stand_in(80)).view()["units"]["card"]["weapons"][-1]
    assert pod["power"] == [5] * len(pod["hit"]) == [5] * 10
