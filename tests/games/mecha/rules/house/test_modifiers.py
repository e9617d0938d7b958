"""A rules file's modifiers (base-16)."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.mecha.rules.house.house_rules import SEER, modifier, with_modifier
from tests.games.mecha.rules.sortie import EVADING, USUAL, Sortie, facing_off, firing, machine, striking
from tests.games.mecha.rules.test_collisions import INTO_B

pytestmark = pytest.mark.rule("base-16")

RIFLE, SABRE = firing("beam_rifle"), striking("sabre")


def shot(rules, **enemy):
    return facing_off(rules=rules).dice("a table", 1).attack(RIFLE, b={"pp": {}, **enemy})


def parried(rules):
    return (
        facing_off(1, rules=rules).attack(SABRE, b=striking("parry")).answer(b=[{"attacker": "a", "method": "sabre"}])
    )


def house(sortie, trial):
    """What the house modifiers add to each test of a kind."""
    needs = (event["need"] for event in sortie.events("tested", trial=trial))
    return [sum(each["value"] for each in need["modifiers"] if each["rule"] == "base-16") for need in needs]


def told(sortie, kind, language, **fields):
    return [sortie.rules.narrate(event, None).render(language) for event in sortie.events(kind, **fields)]


# By test: the trial that it is logged as, and a turn in which it is taken.
TURNS = {
    "spot": ("spot", shot),
    "fire": ("hit", shot),
    "melee": ("hit", lambda rules: facing_off(1, rules=rules).attack(SABRE, b=EVADING)),
    "evade": ("evade", shot),
    "block": ("block", lambda rules: shot(rules, shield=True)),
    "parry": ("parry", parried),
    "collide": ("collide", lambda rules: facing_off(rules=rules).plan(a=INTO_B)),
    "brace": ("brace", lambda rules: facing_off(rules=rules).plan(a=INTO_B)),
    "explode": ("explode", lambda rules: facing_off(rules=rules).dice("a place", 26).dice("a damage", 1).attack(RIFLE)),
    "faint": ("faint", shot),
    "wake": ("wake", lambda rules: facing_off(rules=rules).dice("b faint", 12).attack(RIFLE)),
}


@pytest.mark.parametrize("test", TURNS)
def test_a_modifier_is_added_to_its_own_test_and_to_no_other(test):
    trial, turn = TURNS[test]
    plain = turn({}).numbers(trial)
    assert plain
    assert turn(with_modifier([test])).numbers(trial) == [number + 2 for number in plain]
    assert turn(with_modifier([each for each in TURNS if each != test])).numbers(trial) == plain


@pytest.mark.parametrize("test", TURNS)
def test_one_that_is_rolled_takes_the_value_of_its_row(test, monkeypatch):
    monkeypatch.setitem(USUAL, "table", 1)
    trial, turn = TURNS[test]
    sortie = turn(with_modifier([test], roll="gust"))
    assert sortie.numbers(trial) == [number - 3 for number in turn({}).numbers(trial)]
    assert len(sortie.events("table_rolled")) == len(sortie.numbers(trial))


def chase(rules, plan=RIFLE):
    """At range 4, a veteran's kestrel at speed 1 fires at the back of a seer's swift, which is an MA at speed 3."""
    hunter = machine("a", "1021", pilot="veteran", inertia="1")
    quarry = machine("b", "1019", unit="swift", form="ma", pilot="seer", inertia="111")
    return Sortie(hunter, quarry, rules=rules, pilots={"seer": SEER}).attack(plan)


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ({"side": ["rear", "left"]}, {"side": ["front"]}),
        ({"range": {"min": 4, "max": 4}}, {"range": {"max": 3}}),
        ({"range": {"max": 9}}, {"range": {"min": 5}}),
        ({"relative_speed": {"min": 2, "max": 2}}, {"relative_speed": {"min": 3}}),
        ({"weapon": ["beam_rifle"]}, {"weapon": ["vulcan"]}),
        ({"weapon": "ビームライフル"}, {"weapon": "ライフル"}),
        ({"weapon_kind": ["beam"]}, {"weapon_kind": ["solid", "missile", "remote", "mounted"]}),
        ({"own": {"speed": {"max": 1}}}, {"other": {"speed": {"max": 1}}}),
        ({"other": {"form": ["ma"]}}, {"own": {"form": ["ma"]}}),
        ({"other": {"terrain": ["space"]}}, {"other": {"terrain": ["forest", "air"]}}),
        ({"own": {"pilot": ["古参兵"]}}, {"other": {"pilot": ["veteran"]}}),
        ({"other": {"unit": ["Swift"]}}, {"own": {"unit": ["swift"]}}),
        ({"other": {"ability": "予知"}}, {"own": {"ability": "Second sight"}}),
        ({"side": "rear", "weapon_kind": "held"}, {"side": "rear", "weapon_kind": "mounted"}),
    ],
    ids=str,
)
def test_a_modifier_applies_only_if_all_its_conditions_hold(holds, fails):
    rules = {"modifiers": [modifier("fire", **holds), modifier("fire", value=-5, **fails)]}
    assert house(chase(rules), "hit") == [2]


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ({"by": "range", "upto": [3, 4, 9], "values": [1, 2, 3]}, 2),
        ({"by": "range", "upto": [1, 2], "values": [1, -4]}, -4),
        ({"value": -1, "per": "other_speed"}, -3),
        ({"value": 2, "per": "own_speed"}, 2),
        ({"value": 2, "per": "relative_speed"}, 4),
        ({"value": -1, "per": "other_ability", "other": {"ability": "second sight"}}, -3),
        ({"value": 1, "per": "own_ability", "own": {"ability": "second sight"}}, 0),
    ],
    ids=str,
)
def test_an_amount_can_go_by_a_measure(amount, expected):
    assert house(chase(with_modifier("fire", **amount)), "hit") == [expected]


def test_in_a_defence_the_defender_is_own_and_the_weapon_and_the_other_are_the_attackers():
    conditions = {"side": "rear", "weapon_kind": "beam", "range": {"min": 4}, "other": {"pilot": "veteran"}}
    rules = with_modifier("evade", value=1, per="own_ability", own={"ability": "予知"}, **conditions)
    assert house(chase(rules), "evade") == [3]


@pytest.mark.parametrize(("keys", "expected"), [({"terrain": "forest"}, 2), ({"speed": {"max": 9}}, 0)])
def test_on_the_ground_there_is_terrain_and_no_speed(keys, expected):
    machines = machine("a", "0103"), machine("b", "0102", facing=4)
    sortie = Sortie(
        *machines,
        map={"kind": "ground", "picture": ["....", "F...", "....", "...."]},
        rules=with_modifier("fire", other=keys),
    )
    assert house(sortie.attack(RIFLE), "hit") == [expected]


@pytest.mark.parametrize("seer", ["a", "b"])
def test_a_collision_counts_each_machines_own_modifier_whichever_rolls_and_a_plain_one_once(seer):
    rules = {"modifiers": [modifier("collide", value=-1, own={"ability": "予知"}), modifier("collide", value=5)]}
    places = {"a": ("1020", 1), "b": ("1017", 4)}
    machines = [machine(name, *place, pilot="seer" if name == seer else "regular") for name, place in places.items()]
    assert house(Sortie(*machines, rules=rules, pilots={"seer": SEER}).plan(a=INTO_B), "collide") == [4]


def test_a_hits_power_and_its_rolls_for_the_part_and_damage_can_be_modified():
    rules = {"modifiers": [modifier("power"), modifier("part", value=-5), modifier("damage", value=-4)]}
    sortie = shot(rules)
    (damaged,) = sortie.events("damaged")
    assert (damaged["spot"], damaged["power"], damaged["roll"]) == ("head.head", 7 + 2, 6 - 4)
    assert told(sortie, "adjusted", "en", what="power") == ["The hit by Kestrel A has power 9 (base 7, House +2)."]
    blow = facing_off(1, rules=rules).attack(SABRE, b=EVADING).events("damaged")[0]
    assert (blow["spot"], blow["power"], blow["roll"]) == ("head.head", 7 + 2, 6 - 4)


def test_power_never_falls_below_1():
    assert shot(with_modifier("power", value=-20)).events("damaged")[0]["power"] == 1


def test_the_working_names_it_in_each_language_even_after_the_rules_file_is_replaced():
    sortie = shot(with_modifier("fire")).refit(rules={"modifiers": []})
    assert told(sortie, "tested", "en", trial="hit")[0].endswith("5 against 10 (base 8, House +2).")
    assert "ハウス" in told(sortie, "tested", "ja", trial="hit")[0]


def prospect(rules):
    return facing_off(rules=rules).preview("a", machine="a", plan=RIFLE)["prospects"][0]


def test_the_planner_shows_it_in_the_odds_and_the_power():
    odds = prospect(with_modifier(["fire", "power"]))
    assert (odds["shots"][0]["number"], odds["power"]) == (10, 9)
    assert [each["label"]["en"] for each in odds["adjustments"]["power"]] == ["House"]
    assert odds["shots"][0]["chance"] == pytest.approx(33 / 36, abs=1e-6)


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.lists(st.lists(st.integers(-6, 6), min_size=4, max_size=4), min_size=1, max_size=3))
def test_the_odds_with_rolled_modifiers_are_those_of_every_throw_of_all_the_dice(faces):
    rows = [[{"upto": face, "value": value} for face, value in enumerate(values, 1)] for values in faces]
    tables = [{"id": f"t{index}", "dice": "1D4", "rows": each} for index, each in enumerate(rows)]
    rules = {"roll_tables": tables, "modifiers": [modifier("fire", roll=table["id"]) for table in tables]}
    throws = list(product(range(1, 7), range(1, 7), *faces))
    hits = sum(one + two == 2 or one + two <= min(11, 8 + sum(added)) for one, two, *added in throws)
    assert prospect(rules)["shots"][0]["chance"] == pytest.approx(hits / len(throws), abs=1e-5)


def test_the_question_of_a_parry_counts_the_declared_method_and_stance():
    def guards(rules):
        sortie = facing_off(1, rules=rules).attack(striking("sabre", stance="high"), b=striking("parry"))
        (blow,) = sortie.view("b")["questions"]["b"]["blows"]
        return [blow["evade"]["number"], *(guard["need"]["number"] for guard in blow["guards"])]

    rules = with_modifier(["evade", "parry"], weapon="sabre", stance="high")
    assert guards(rules) == [number + 2 for number in guards({})]


def test_the_odds_do_not_depend_on_the_enemys_sealed_plan():
    def odds(plan):
        sortie = facing_off(rules=with_modifier("fire", value=-1, per="other_speed"))
        order = sortie.rules.check_order(sortie.state, "b", {"plans": {"b": plan}})
        return sortie.set("b", plan=order.plans["b"]).preview("a", machine="a", plan=RIFLE)

    assert odds({"move": "44"}) == odds({})


def test_a_table_that_is_rolled_for_spotting_is_as_secret_as_the_spotting():
    sortie = shot(with_modifier("spot", roll="gust"))
    assert sortie.events("table_rolled", "a")
    assert not [event for event in sortie.events(viewer="b") if "gust" in str(event)]
