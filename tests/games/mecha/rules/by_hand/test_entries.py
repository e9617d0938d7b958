"""What each kind of entry does (base-15). Unless the master says otherwise, a hit rolls 5 and lands on the body."""

import pytest

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.games.mecha.narration import rulings
from tachiai.games.mecha.narration.words import Names
from tests.games.mecha.rules.sortie import Sortie, firing, machine, striking, volley

pytestmark = pytest.mark.rule("base-15")
AT_B = {"standing": {"target": "b"}}
RIFLE = firing("beam_rifle", **AT_B)
STILL = {"pp": {}}


class Mastered(Sortie):
    @property
    def rows(self):
        return self.view()["sheet"]["rows"]

    def row(self, kind):
        return next(row for row in self.rows if row["kind"] == kind)

    def facts(self, kind):
        return {(fact.get("of"), fact["name"]): fact.get("value", True) for fact in self.row(kind)["facts"]}

    def enter(self, rework=False, **entries):
        """Answer the sheet, with an entry for the first row of each kind that is named."""
        order = {"rulings": {self.row(kind)["key"]: entry for kind, entry in entries.items()}, "rework": rework}
        checked = self.rules.check_order(self.state, MASTER, order)
        self.state = self.rules.resolve(self.state, {MASTER: checked}, self.step)
        return self

    def rule(self, **entries):
        """Enter these, and accept whatever they bring."""
        self.enter(**entries)
        return self.enter() if self.state.awaits_master else self

    def told(self, kind, language="en"):
        return [self.rules.narrate(event, MASTER).render(language) for event in self.events(kind)]


def shot(steps="all", damage=None, plan=RIFLE, defence=STILL, **options):
    return Mastered(by_hand=steps, **options).set("b", damage=damage or {}).plan(a=plan, b=defence)


def test_a_turn_with_standing_orders_is_one_sheet_and_nothing_on_it_is_logged_before_the_answer():
    sortie = shot()
    assert [row["kind"] for row in sortie.rows] == ["spot", "hit", "evade", "location", "damage", "faint"]
    assert (sortie.events("rolled"), sortie.events("tested"), sortie["b"].damage) == ([], [], {})
    assert len(sortie.events("moved")) == 2
    sortie.enter()
    assert (sortie.state.turn, sortie["b"].damage) == (2, {"body.body": 2})
    assert [event["entry"] for event in sortie.events("ruled")] == [None] * 6


def test_only_the_steps_that_were_handed_over_have_rows():
    assert [row["kind"] for row in shot(["damage", "defending"]).rows] == ["evade", "damage"]
    assert shot("collisions").state.turn == 2


def test_a_row_has_the_facts_that_a_rulebook_asks_for():
    attack = firing("beam_rifle", 2, pp={"hit": 3}, **AT_B)
    sortie = Mastered(machine("a", "1010", inertia="1"), machine("b", "1005", 2), by_hand="all")
    sortie.plan(a=attack, b={"evasion": 2, "pp": {"defence": 4}})
    shown = {(None, "range"): 4, (None, "relative_speed"): 1, ("a", "weapon"): "beam_rifle", ("b", "side"): "right"}
    assert sortie.facts("hit").items() >= (shown | {("a", "aim"): 2, ("a", "pp"): 3, ("a", "hour"): 12}).items()
    assert sortie.facts("evade").items() >= (shown | {("b", "evasion"): 2, ("b", "pp"): 4}).items()
    assert sortie.facts("damage").items() >= {(None, "power"): 7, (None, "destruction"): 2, ("b", "armour"): 5}.items()
    row = next(row for row in sortie.state.sheet.rows if row.kind == "damage")
    lines = rulings.facts_in_words(Names(sortie.rules.field, MASTER), row)
    assert lines[0].render("en") == "power 7, destruction 2, range 4"


@pytest.mark.parametrize(("number", "damage"), [(5, {"body.body": 2}), (4, {}), ("４", {})])
def test_a_target_number_is_final_and_meets_the_roll_that_the_sheet_showed(number, damage):
    sortie = shot("hitting", plan=firing("beam_rifle", 3, **AT_B)).enter(hit={"number": number})
    [tested] = sortie.events("tested", trial="hit")
    assert (tested["need"]["number"], tested["need"]["modifiers"], tested["roll"]) == (int(number), [], 5)
    assert sortie["b"].damage == damage


def test_a_2_passes_any_number_but_not_a_result():
    assert shot("spotting").enter(spot={"number": 0})["a"].spotted == ("b",)
    assert shot("spotting").enter(spot={"passed": False})["a"].spotted == ()


@pytest.mark.parametrize(("direction", "off", "number"), [(1, [], 8), (4, [], 4), (1, ["mecha-11-6-4"], 6)])
def test_the_rulebooks_number_gets_the_spotting_directions_share(direction, off, number):
    sortie = shot("spotting", plan={"spot": 1, "spot_direction": direction, "pp": {"spot": 3}}, off=off)
    assert sortie.row("spot").get("amended", 0) == number - 6
    assert sortie.enter(spot={"book_number": 6}).numbers("spot") == [number]


def test_a_miss_that_becomes_a_hit_brings_the_sheet_back_with_the_new_rows_marked():
    sortie = shot(["hitting", "damage"]).enter(hit={"passed": False}, rework=True)
    assert [row["kind"] for row in sortie.rows] == ["hit"]
    sortie.enter(hit={"number": 6})
    assert [(row["kind"], row.get("entry"), row.get("mark")) for row in sortie.rows] == [
        ("hit", {"number": 6}, None),
        ("damage", None, "new"),
    ]
    assert sortie.events("ruled") == []
    assert sortie.enter().numbers("hit") == [6]


def test_an_empty_entry_clears_the_one_that_was_kept():
    sortie = shot("hitting").enter(hit={"passed": False}, rework=True).enter(hit={})
    assert sortie["b"].damage == {"body.body": 2}


def test_damage_that_was_entered_for_one_spot_never_lands_on_another():
    sortie = shot(["location", "damage"]).enter(location={"place": "head.head"}, damage={"damage": 9})
    assert (sortie.row("damage")["mark"], sortie.row("damage").get("entry")) == ("changed", None)
    assert [row["entry"] for row in sortie.view()["sheet"]["dropped"]] == [{"damage": 9}]
    assert sortie.enter(damage={"damage": 1})["b"].damage == {"head.head": 1}


@pytest.mark.rule("match-8")
def test_entered_damage_counts_in_the_tally_and_costs_its_lpp():
    sortie = shot("damage").enter(damage={"damage": 5})
    assert (sortie["b"].damage, sortie["b"].shaken) == ({"body.body": 5}, 2)
    assert sortie.view()["tally"]["a"] == {"actions": 0, "damage": 5}
    assert shot("damage").enter(damage={"damage": 5, "lpp": 0})["b"].shaken == 0


def test_a_ruling_is_told_with_our_answer_beside_it():
    sortie = shot(["hitting", "damage"]).enter(damage={"damage": 5})
    assert sortie.told("ruled") == [
        "The master accepts the referee's answer. (Kestrel A attacks Kestrel B)",
        "The master rules: damage 5, LPP 2. (Damage to Kestrel B) The referee had: damage 2, LPP 1.",
    ]
    assert "マスターの裁定" in sortie.told("ruled", "ja")[1]
    assert "by the master's ruling" in sortie.told("damaged")[0]


def test_a_jam_stops_the_second_shot_and_saves_its_round():
    sortie = shot("hitting", plan=firing("beam_rifle", 0, 0, **AT_B)).enter(hit={"passed": False, "jams": True})
    assert (sortie["a"].jammed, sortie["a"].fired, sortie["b"].damage) == (("beam_rifle",), {"beam_rifle": 1}, {})


@pytest.mark.parametrize("rounds", [1, 3])
def test_so_many_rounds_land(rounds):
    sortie = Mastered(machine("a", "1010", unit="hornet"), machine("b", "1007", 4), by_hand="hitting")
    sortie.plan(a=volley({"missiles": 3}, **AT_B), b=STILL).enter(hit={"rounds": rounds})
    assert len(sortie.struck()) == rounds


@pytest.mark.parametrize(
    ("damage", "place", "struck", "rule"),
    [
        ({"head.head": 3}, "head.vulcan", None, "mecha-17-9"),
        ({"body.retro_thruster": 3}, "body.retro_thruster", "body.body", "mecha-17-10"),
        ({"right_arm.arm_joint": 3}, "right_arm.hand", "right_arm.shoulder", "mecha-20-6c"),
        ({"right_leg.leg_joint": 9}, "right_leg.leg", None, "mecha-20-6d"),
        ({}, "held.sabre", "held.sabre", "mecha-20-8"),
        ({}, "left_arm.hand", "left_arm.hand", "base-11"),
        ({}, "シールド", "shield", "mecha-20-8"),
        ({}, "ＨＥＡＤ", "head.head", "base-11"),
    ],
)
def test_the_amendments_apply_to_the_place_that_is_entered(damage, place, struck, rule):
    [event] = shot("location", damage).enter(location={"place": place}).events("struck")
    assert (event["spot"], event["rule"]) == (struck, rule)


@pytest.mark.rule("mecha-20-8")
def test_for_an_arm_alone_we_roll_what_on_it_is_struck():
    assert shot("location").dice("a arm", 6).enter(location={"place": "left_arm"}).struck() == ["held.sabre"]


@pytest.mark.rule("mecha-20-6d")
def test_what_cannot_be_hit_is_not_offered():
    places = shot("location", {"right_leg.leg_joint": 9}, edition="undated").row("location")["places"]
    assert "left_leg" in places
    assert not [place for place in places if place.startswith("right_leg")]


@pytest.mark.rule("mecha-5-2e")
def test_a_failed_block_leaves_no_evasion_and_a_granted_one_strikes_the_shield():
    guarded = STILL | {"shield": True}
    assert [row["kind"] for row in shot("defending", defence=guarded).rows] == ["block"]
    assert list(shot("defending", defence=guarded).enter(block={"passed": True})["b"].damage) == ["shield"]


@pytest.mark.rule("mecha-19-1b")
def test_the_rulebooks_number_to_parry_gets_the_planned_parrys_share():
    sortie = Mastered(machine("a", "1010"), machine("b", "1009", 4), by_hand="defending")
    parrying = {"melee": {"method": "parry"}, "standing": {"guard": "parry"}}
    sortie.plan(a=striking("sabre", **AT_B), b=parrying).enter(parry={"book_number": 5})
    assert sortie.numbers("parry") == [7]


def vulcan_destroyed(fired):
    sortie = Mastered(by_hand=["location", "explosions"]).set("b", fired={"vulcan": fired})
    return sortie.plan(a=RIFLE, b=STILL).enter(location={"place": "head.vulcan"})


@pytest.mark.rule("mecha-20-2")
def test_an_explosion_does_the_blast_that_is_entered_but_an_empty_gun_has_no_row():
    blast = {"passed": True, "power": 3, "destruction": 4, "place": "head.head"}
    event = vulcan_destroyed(0).enter(explode=blast).events("damaged")[-1]
    assert (event["spot"], event["power"], event["damage"]) == ("head.head", 3, 4)
    assert vulcan_destroyed(12).state.turn == 2


def meeting():
    sortie = Mastered(machine("a", "1010", inertia="1"), machine("b", "1009", 4), by_hand="collisions")
    return sortie.plan(a={"ram": True}, b=STILL)


@pytest.mark.rule("mecha-9-6b")
def test_a_collision_stuns_and_stops_only_if_the_master_lets_it_happen():
    assert len(meeting().enter().events("noted", note="out_of_action")) == 2
    avoided = meeting().enter(collide={"passed": False})
    assert (avoided.events("collided"), avoided.view()["machines"]["a"]["inertia"]) == ([], "1")


@pytest.mark.rule("mecha-9-5b")
def test_a_rammer_braces_with_the_amendments_share_and_takes_the_impact_that_is_entered():
    assert meeting().enter(brace={"book_number": 4}).numbers("brace")[0] == 7
    [event] = meeting().enter(brace={"passed": False, "power": 5, "destruction": 3}).events("damaged")
    assert (event["machine"], event["power"], event["damage"]) == ("a", 5, 3)


@pytest.mark.rule("mecha-22-2")
def test_a_pilot_faints_and_wakes_as_the_master_rules_unless_no_pp_is_left():
    sortie = shot("fainting").enter(faint={"passed": False})
    assert (sortie.row("wake")["turn"], sortie.row("wake")["mark"]) == (2, "new")
    assert sortie.enter(wake={"passed": False})["b"].fainted
    spent = shot(["fainting", "damage"]).enter(damage={"lpp": 20}).enter(faint={"passed": False})
    assert spent.events("noted", note="stays_unconscious")


@pytest.mark.parametrize(
    ("kind", "entry", "key", "words"),
    [
        ("hit", {"number": 7, "passed": True}, "number", "not both"),
        ("hit", {"rounds": 2}, "rounds", "No more rounds can land than 1"),
        ("hit", {"passed": False, "rounds": 1}, "rounds", "With that result"),
        ("damage", {"number": 7}, "number", "It takes: damage, LPP"),
        ("damage", {"damage": -1}, "damage", "0"),
        ("location", {"place": "tail"}, "place", "no tail"),
        ("location", {"place": ""}, "place", "Choose from"),
    ],
)
def test_a_bad_entry_is_refused_at_its_row(kind, entry, key, words):
    sortie = shot()
    with pytest.raises(OrderError, match=words) as refused:
        sortie.enter(**{kind: entry})
    assert refused.value.field == f"rulings.{sortie.row(kind)['key']}.{key}"


@pytest.mark.parametrize("order", [{"rulings": {"1/a/none": {}}}, {"rulings": {}, "sheet": "0"}, {"plans": {}}, {}])
def test_an_order_for_another_sheet_is_refused(order):
    sortie = shot()
    with pytest.raises(OrderError):
        sortie.rules.check_order(sortie.state, MASTER, order)


@pytest.mark.parametrize(
    ("damage", "place", "struck", "rule"),
    [
        ({}, "head.vulcan", ["head.head"], "mecha-17-10"),
        ({"left_leg.leg": 99}, "left_leg.leg", [], "mecha-17-9"),
    ],
)
def test_the_amendments_apply_to_the_spot_that_is_entered_for_a_blast(damage, place, struck, rule):
    sortie = shot(["location", "explosions"], damage).enter(location={"place": "head.vulcan"})
    sortie.enter(explode={"passed": True, "place": place})
    assert [event["spot"] for event in sortie.events("damaged")] == ["head.vulcan", *struck]
    assert sortie.events("struck")[-1]["rule"] == rule


@pytest.mark.rule("mecha-50b")
def test_a_funnel_that_is_put_beyond_control_range_at_a_sheet_for_waking_is_adrift():
    sortie = Mastered(machine("a", "1020", unit="weaver"), machine("b", "1010", 4), by_hand="fainting")
    sortie.set("b", fainted=True).plan(a={})
    assert (sortie.state.phase, sortie.row("wake")["machine"]) == ("recover", "b")
    assert sortie.amend({"a.remote.funnel-1.row": 1})["a"].remotes["funnel-1"].adrift


def transforming_to_punch():
    """Two others meet in the move, so the sheet opens while the Swift is still in the form that has no fists."""
    others = machine("c", "0505", inertia="1"), machine("d", "0504")
    sortie = Mastered(machine("a", "1010", unit="swift"), machine("b", "1009", 4), *others, by_hand="collisions")
    sortie.set("a", form="ma", hands={}).plan(a=striking("punch", transform="after", **AT_B))
    assert (sortie.state.phase, sortie["a"].form) == ("move", "ma")
    return sortie


def played_on(sortie):
    sortie.state = sortie.rules.resolve(sortie.state, {}, sortie.step)
    return sortie.rule(collide={"passed": False})


@pytest.mark.rule("table-3")
def test_a_correction_before_the_move_judges_an_attack_by_the_form_that_will_make_it():
    kept = played_on(transforming_to_punch().refit(limit=9))
    assert (kept["a"].plan.strike.method, kept.events("thwarted")) == ("punch", [])
    turned_about = played_on(transforming_to_punch().amend({"a.ma": 0}))
    assert [event["obstacle"]["cause"] for event in turned_about.events("thwarted")] == ["corrected"]
    assert (turned_about.state.turn, turned_about["a"].form) == (2, "ma")
