"""Moments that a table would argue over, with what the rules say of each."""

from fractions import Fraction
from itertools import product

import pytest

import tachiai
from tachiai.games.dream.content.import_export.characters import read_character
from tests.games.dream.rules.room import (
    GM,
    PASS,
    ROLL,
    Room,
    action,
    attack,
    battle,
    effect,
    passive,
    scene,
    setup_of,
    support,
    use,
)

HIT = ((3, 3), (1, 1))


def zero(name, **fields):
    return support(name, "declared", effect("achievement", to=0), check=True, **fields)


@pytest.mark.rule("dream-19")
def test_a_third_interrupt_stops_the_second_so_the_first_works():
    on_support = {"when": {"of": "support"}}
    room = battle([zero("C", **on_support)], [zero("B", **on_support)], [zero("A", when={"of": "action"})])
    room.dice((3, 3), (6, 6), (4, 4), (6, 6)).order("p1", attack()).order(GM, use("Ogre", "A"))
    room.order("p1", PASS).order("p2", use("Bo", "B")).order("p1", use("Ann", "C"))
    assert room.judged() == [("Ann", 6, True), ("Bo", 0, False), ("Ogre", 8, True), ("Ann", 0, False)]
    assert (room.hp("Ogre"), room.sheet("Bo")["clovers"]) == (16, 0)


@pytest.mark.rule("dream-4", "dream-20")
@pytest.mark.parametrize(("pc", "npc", "achievement"), [(-7, 5, 5), (5, -7, 3), (-7, -7, 0)])
def test_the_floor_makes_the_order_matter_even_against_a_faster_npc(pc, npc, achievement):
    mine, theirs = (support("S", "rolled", effect("achievement", add=add), mode="always") for add in (pc, npc))
    room = scene([mine], [], [theirs], ogre_fields={"speed": 9}).check((2, 3))
    assert room.judged() == [("Ann", achievement, achievement >= 5)]


@pytest.mark.rule("dream-10", "dream-12")
def test_no_reroll_undoes_a_boost():
    again = support("Again", "rolled", effect("reroll"), when={"whose": "enemy"}, mode="always")
    assert battle([], [], [again]).dice((5, 6)).order("p1", attack(boost="Bo")).hp("Ogre") == 10


@pytest.mark.rule("dream-25")
def test_range_counts_when_a_skill_is_declared():
    step = support("Step", "declared", effect("move", add=3, on="self"), mode="always")
    room = battle([], [], [step]).dice(*HIT).order("p1", attack())
    assert (room.figure("Ogre")["depth"], room.hp("Ogre")) == (4, 13)


def frequency(room, order):
    """How often p1's order makes a check that succeeds, over every throw of 2D6."""
    match, good = room.match, 0
    for throw in product(range(1, 7), repeat=2):
        room.match = match.fork()
        room.match.hold(False)
        before = len(room.judged())
        good += room.dice(throw).order("p1", order).judged()[before][2]
    return Fraction(good, 36)


@pytest.mark.rule("dream-3", "dream-8", "dream-26")
def test_the_chance_of_an_opposed_dodge_counts_its_passives_and_criticals():
    nimble = passive("Nimble", effect("critical", add=-2), effect("difficulty", add=1))
    room = battle([nimble], dodge="opposed", clovers=False).wait(2).dice((5, 6)).order(GM, attack("Ann"))
    odds = room.detail("p1")["odds"]
    # The target is 11 + 1, but a 10 or an 11 is a critical.
    assert (odds["difficulty"], odds["chance"]["fraction"], frequency(room, ROLL)) == (12, "1/6", Fraction(1, 6))


@pytest.mark.rule("dream-3")
def test_the_chance_of_an_attack_is_given_for_a_move_into_an_aura():
    dread = passive("Dread", effect("achievement", add=-3), when={"whose": "enemy"}, range=0)
    room = battle([], [], [dread], depth=2)
    melee = room.detail("p1")["skills"][0]
    assert melee["odds"]["chance"]["fraction"] == "5/6"
    assert {move: odds["chance"]["fraction"] for move, odds in melee["odds_after"].items()} == {"1": "5/12"}
    assert frequency(room, attack(move=1)) == Fraction(5, 12)


@pytest.mark.rule("dream-21")
def test_passives_that_come_into_each_others_range_go_to_the_gm_and_part_again():
    hush = passive("Hush", effect("suppress"), range=0)
    room = battle([hush], [], [hush], depth=2).order(GM, {"do": "prevail", "character": "Ogre"})
    room.order(GM, {"do": "go", "to": "battle"})
    assert set(room.view("p1")["prevailing"]) == {"Ann", "Ogre"}
    assert room.order("p1", {"do": "act", "move": 1}).asked() == {GM: "conflict"}
    room.order(GM, {"do": "prevail", "character": "Ann"})
    assert (list(room.view("p2")["prevailing"]), room.events("passive_prevails", "p2")[-1]["name"]) == (["Ann"], "Ann")


@pytest.mark.rule("dream-23")
def test_a_skill_declared_unasked_answers_one_thing_once():
    wish = {"name": "Wish", "timing": "support", "text": "Anything."}
    room = battle([], [wish]).wait(2).dice((3, 3)).order(GM, attack("Ann"))
    room.act("p2", "use", character="Bo", skill="Wish").order(GM, {"do": "rule", "works": False})
    with pytest.raises(tachiai.OrderError):
        room.act("p2", "use", character="Bo", skill="Wish")


@pytest.mark.rule("dream-1")
def test_dismissing_an_interrupter_leaves_the_attack_that_it_interrupted():
    wish = {"name": "Wish", "timing": "support", "trigger": "declared"}
    room = battle().gm("add_npc", sheet={"name": "Imp", "skills": [wish]}, hidden=False)
    room.dice(*HIT).order("p1", attack()).order(GM, use("Imp", "Wish")).gm("dismiss", character="Imp")
    assert room.hp("Ogre") == 13


@pytest.mark.rule("dream-1")
def test_dismissing_one_target_leaves_the_attack_on_the_others():
    storm = action("Storm", power=2, target="enemies", dodgeable=False, ruling=True)
    room = battle([storm]).gm("add_npc", sheet={"name": "Imp"}, hidden=False)
    room.dice((3, 3)).order("p1", {"do": "act", "skill": "Storm"}).gm("dismiss", character="Ogre")
    assert room.order(GM, {"do": "rule", "works": True}).hp("Imp") == 14


@pytest.mark.rule("dream-1", "dream-14")
def test_a_character_replaced_under_an_attack_still_has_to_dodge_it():
    room = battle().wait(2).dice(*HIT).order(GM, attack("Ann")).gm("character", seat="p1", sheet={"name": "Cy"})
    assert room.order("p1", ROLL).hp("Cy") == 13


@pytest.mark.rule("dream-1", "dream-20")
@pytest.mark.parametrize("act", [{"do": "set", "character": "Bo", "stat": "hp", "value": 0}, {"do": "end_battle"}])
def test_a_sealed_interrupt_lapses_when_the_gm_takes_its_moment_away(act):
    jab = support("Jab", "declared", power=5, target="enemy", check=False, dodgeable=False, when={"of": "action"})
    room = battle([jab], [jab]).dice((1, 1)).order("p1", attack()).order("p2", use("Bo", "Jab", target="Ogre"))
    room.match.act(GM, act)
    if room.match.request("p1"):
        room.order("p1", PASS)
    assert room.hp("Ogre") == 16
    assert room.asked()


@pytest.mark.rule("dream-22")
def test_a_support_attack_at_the_end_of_a_round_strikes_an_enemy():
    mist = support("Mist", "round_end", power=1)
    room = battle([mist]).wait(3).dice(*HIT).order("p1", use("Ann", "Mist", target="Ogre"))
    assert room.hp("Ogre") == 15


@pytest.mark.rule("dream-17", "dream-22")
def test_a_pasted_follow_up_attack_is_aimed_at_an_enemy_and_not_at_the_ally_who_struck():
    setup = setup_of()
    setup["players"][1] = "人物名：Bo\n【追撃】補助　威力1　味方がダメージを与えるときに発動。"
    room = Room(setup).dice(*HIT).order("p1", attack())
    assert [order.get("target") for order in room.choices("p2") if "skill" in order] == ["Ogre"]


@pytest.mark.rule("dream-17")
def test_a_sentence_that_starts_with_hp_is_not_a_second_hp_line():
    sheet = read_character("人物名：朝霧\nHP16点\n【手当て】行動\nHP3点を回復する。\n人物：医者。\nHP1でも笑う。").sheet
    assert (sheet.hp, sheet.skills[0].text, sheet.persona) == (16, "HP3点を回復する。", "医者。\nHP1でも笑う。")


@pytest.mark.rule("dream-24")
def test_a_battle_in_which_nobody_can_act_waits_for_the_gm_every_three_rounds():
    asleep = [passive("Asleep", effect("stun"))]
    room = battle(asleep, asleep, asleep)
    assert (room.asked(), room.view()["battle"]["round"]) == ({GM: "cue"}, 3)
    assert room.order(GM, {"do": "go", "to": "battle"}).view()["battle"]["round"] == 6
    assert room.gm("end_battle").view()["battle"] is None


@pytest.mark.rule("dream-23")
def test_a_chain_too_long_to_follow_is_cut_off_and_play_goes_on():
    echoes = [support(f"Echo {number}", "declared", effect("heal", add=1), mode="always") for number in range(20)]
    room = battle().gm("add_npc", sheet={"name": "Imp", "skills": echoes}, count=10).order("p1", attack())
    assert (len(room.events("chain_cut", "p1")), room.asked()) == (1, {"p2": "action"})
    assert "cut off" in room.told()[-1]


FOR_EVER = {"name": "Rage", "lasts": 1, "unit": "checks", "effects": [effect("damage", add=2)]}


@pytest.mark.rule("dream-22")
@pytest.mark.parametrize(
    ("skill", "field"),
    [
        (support("S", "declared", effect("achievement", add=2), when={"of": "dodge"}), "trigger"),
        (support("S", "damage", effect("damage", add=2), when={"outcome": "succeeding"}), "trigger"),
        (support("S", "round_end", power=1, target="attacker"), "trigger"),
        (action("S", effect("condition", condition=FOR_EVER)), "unit"),
        (action("S", effect("heal", add=-2)), "add"),
        (action("S", power=1, dice="-2D6"), "dice"),
    ],
)
def test_a_skill_that_could_never_work_as_written_is_refused(skill, field):
    with pytest.raises(tachiai.SetupError) as refusal:
        tachiai.start("dream", {"skills": [skill]})
    assert [problem.path[-1] for problem in refusal.value.problems] == [field]


@pytest.mark.rule("dream-22")
@pytest.mark.parametrize("held_as", ["passive", "condition"])
@pytest.mark.parametrize(
    ("standing", "hp_of_ann", "hp_of_ogre"),
    [
        (effect("achievement", add=-2), 13, 16),
        (effect("dice", to=12), 16, 10),
        (effect("critical", to=6), 13, 10),
        (effect("difficulty", add=2), 13, 16),
        (effect("damage", add=2), 13, 11),
        (effect("damage_taken", add=-5), 16, 13),
        (effect("hp", add=-2), 11, 13),
    ],
)
def test_each_standing_effect_tells_in_a_round_of_blows(held_as, standing, hp_of_ann, hp_of_ogre):
    room = battle([passive("P", standing)] if held_as == "passive" else [], clovers=False)
    if held_as == "condition":
        room.gm(
            "apply", characters=["Ann"], effects=[effect("condition", condition={"name": "C", "effects": [standing]})]
        )
    room.dice(*HIT[: 1 if hp_of_ogre == 16 else 2]).order("p1", attack()).wait(1)
    room.dice(*HIT).order(GM, attack("Ann")).order("p1", ROLL)
    assert (room.hp("Ann"), room.hp("Ogre")) == (hp_of_ann, hp_of_ogre)


@pytest.mark.rule("dream-23")
def test_a_players_record_and_past_views_hold_nothing_of_a_hidden_sheet_even_after_the_end():
    secret = support("Trump", "damage", effect("damage", add=-1), text="Hush-hush")
    room = battle([], [], [secret], hidden=True, ogre_fields={"hp": 777, "notes": "Hush-hush"})
    room.dice(*HIT).order("p1", attack()).order(GM, PASS).gm("end")
    for viewer, knows in (("p1", False), (None, False), (GM, True)):
        past = [room.match.view_at(step, viewer) for step in room.match.open_steps()]
        known = repr([room.match.record_for(viewer), past])
        assert [word in known for word in ("Trump", "Hush-hush", ": 774")] == [knows] * 3
