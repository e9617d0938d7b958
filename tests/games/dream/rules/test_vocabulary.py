"""Formulas, requirements, sets of targets and costs, where they meet each other and hidden NPCs."""

import pytest

from tests.games.conformance.playing import seen_by
from tests.games.dream.kinds import placed, room_with, wounded
from tests.games.dream.rules.room import GM, ROLL, action, attack, effect, passive, support

GOOD, POOR = (4, 5), (1, 2)
LOW = {"who": "target", "value": "hp", "at_most": 8}
SURE = {"check": False, "dodgeable": False}


def against_hidden(hp, *skills, **fields):
    return room_with(*skills, hidden=True, stops="held", ogre_fields={"hp": hp, **fields})


def with_ogres(room, *depths):
    for depth in depths:
        room.gm("add_npc", sheet="Ogre", depth=depth, hidden=False)
    return room


def known_to(room, viewer):
    return seen_by(room.match, viewer) | {"head": None}


@pytest.mark.rule("dream-29")
def test_a_hidden_npcs_hp_shows_in_no_choice_and_no_odds_until_a_skill_is_tried():
    keen = passive("Keen", effect("achievement", add=3), needs=[LOW])
    weak, strong = (against_hidden(hp, ["Last Word", keen]) for hp in (8, 9))
    assert known_to(weak, "p1") == known_to(strong, "p1")
    assert weak.detail("p1") == strong.detail("p1")
    assert weak.dice((3, 3), POOR).order("p1", attack(skill="Last Word")).judged()[0] == ("Ann", 6 + 3, True)
    assert (strong.order("p1", attack(skill="Last Word")).hp("Ogre"), strong.judged()) == (9, [])


@pytest.mark.rule("dream-29", "dream-32")
def test_a_skill_that_finds_its_requirement_unmet_spends_no_use_cost_or_boost():
    dear = action("Dear", range=0, power=9, uses=1, needs=[LOW], costs=[{"pay": "HP", "amount": 4}])
    room = against_hidden(9, [dear]).order("p1", attack(skill="Dear", boost="Bo"))
    assert room.told("p2")[-1] == "Ann tries Dear, but what it needs is lacking. No use, cost or boost is spent."
    assert (room.hp("Ann"), room.figure("Ann")["checked"], room.sheet("Ann")["skills"][1]["uses_left"]) == (
        16,
        False,
        1,
    )


@pytest.mark.rule("dream-28")
def test_a_working_that_reads_a_hidden_sheet_is_the_gms_alone():
    halve = action("Halve", effect("hp", to="target.hp/2"), target="enemy")
    rooms = [against_hidden(hp, [halve]).order("p1", attack(skill="Halve")) for hp in (20, 31)]
    assert [room.order(GM, {"do": "rule", "works": True}).hp("Ogre") for room in rooms] == [10, 15]
    assert known_to(rooms[0], "p1") == known_to(rooms[1], "p1")


@pytest.mark.rule("dream-28")
@pytest.mark.parametrize(
    "skill",
    [
        action("Peek", effect("counter", name="Seen", to="target.hp", on="self"), target="enemy"),
        action("Peek", power="target.hp", **SURE),
        action(
            "Peek", effect("condition", condition={"name": "X", "effects": [effect("dice", add="hp")]}), target="enemy"
        ),
    ],
)
def test_a_players_own_skill_that_would_show_a_hidden_number_is_put_to_the_gm(skill):
    assert against_hidden(20, [skill]).order("p1", attack(skill="Peek")).asked() == {GM: "ruling"}
    assert room_with([skill], ogre_fields={"hp": 20}).order("p1", attack(skill="Peek")).asked() != {GM: "ruling"}


@pytest.mark.rule("dream-28")
def test_a_passive_reads_a_hidden_number_only_once_the_gm_has_listed_it():
    peek = passive("Peek", effect("achievement", add="target.hp"))
    own, listed = against_hidden(20, [peek]), against_hidden(20, [peek]).gm("add_content", content={"skills": [peek]})
    assert [room.dice(GOOD, POOR).order("p1", attack()).judged()[0][1] for room in (own, listed)] == [9, 9 + 20]


@pytest.mark.rule("dream-32")
def test_what_a_hidden_npc_pays_is_the_gms_alone():
    bolt = action("Bolt", power=1, costs=[{"pay": "MP"}], **SURE)
    rooms = [against_hidden(16, [], [], [bolt], counters=[{"name": "MP", "value": mp}]) for mp in (1, 7)]
    rich, poor = (known_to(room.wait(2).order(GM, attack("Ann", "Bolt")), "p1") for room in rooms)
    assert (rich, rooms[0].hp("Ann")) == (poor, 15)


@pytest.mark.rule("dream-29")
def test_the_odds_against_a_target_count_what_depends_on_it():
    keen = passive("Keen", effect("achievement", add=2), needs=[LOW])
    melee = wounded(with_ogres(room_with([keen]), 1), Ogre=8).detail("p1")["skills"][0]
    assert melee["odds"]["chance"]["fraction"] == "5/6"
    assert {name: odds["chance"]["fraction"] for name, odds in melee["odds_against"]["0"].items()} == {"Ogre": "35/36"}


@pytest.mark.rule("dream-29")
def test_a_requirement_is_judged_after_the_step_that_goes_with_the_skill():
    moved = {"happened": "moved", "during": "round"}
    charge, aim = action("Charge", power=5, needs=[moved]), action("Aim", power=5, needs=[{**moved, "unless": True}])
    choices = room_with([charge, aim]).choices("p1")
    moves = {name: {each.get("move", 0) for each in choices if each.get("skill") == name} for name in ("Charge", "Aim")}
    assert moves == {"Charge": {-1, 1}, "Aim": {0}}


@pytest.mark.rule("dream-29")
def test_what_has_happened_is_told_by_round_and_forgotten_after_the_battle():
    spans = ("round", "last_round", "earlier", "battle")
    marks = [effect("counter", name=span, add=1, needs=[{"happened": "missed", "during": span}]) for span in spans]
    room = (
        room_with([support("Tally", "round_end", *marks, mode="always")]).dice(POOR).order("p1", attack()).wait(2 + 6)
    )
    room.gm("end_battle").gm("start_battle").wait(3)
    counts = {event["counter"]: event["after"] for event in room.events("counter_changed")}
    assert counts == {"round": 1, "last_round": 1, "earlier": 2, "battle": 3}


@pytest.mark.rule("dream-28", "dream-30")
def test_a_powers_dice_are_thrown_once_for_all_that_it_spreads_to():
    burst = action("Burst", range=2, spread=1, power="1D6+distance", **SURE)
    room = with_ogres(placed(room_with([burst]), Ogre=3), 4, 5).dice((2,), (6,)).order("p1", attack(skill="Burst"))
    assert [room.hp(name) for name in ("Ogre", "Ogre 2", "Ogre 3")] == [16 - 4, 16 - 5, 16]


@pytest.mark.rule("dream-30")
def test_a_lot_falls_on_different_targets():
    stray = action("Stray", target="enemies", random=2, power=3, **SURE)
    room = with_ogres(room_with([stray]), 2, 3).dice((2,), (2,)).order("p1", attack(None, "Stray"))
    assert [room.hp(name) for name in ("Ogre", "Ogre 2", "Ogre 3")] == [16, 13, 13]


@pytest.mark.rule("dream-28")
@pytest.mark.parametrize(("round_up", "damage"), [(False, 1), (True, 2)])
def test_a_percentage_in_a_passive_can_round_up(round_up, damage):
    hide = passive("Hide", effect("damage_taken", percent=50, round_up=round_up))
    assert room_with(ogre=[hide]).dice(GOOD, POOR).order("p1", attack()).hp("Ogre") == 16 - damage


@pytest.mark.rule("dream-28")
def test_a_counterattack_can_return_the_damage_taken():
    thorns = support("Thorns", "hurt", when={"against": "self"}, power="damage", mode="always", **SURE)
    room = room_with(["Heavy Hands"], ogre=[thorns]).dice(GOOD, POOR).order("p1", attack())
    assert (room.hp("Ann"), room.hp("Ogre")) == (11, 11)


@pytest.mark.rule("dream-31")
def test_only_the_first_strike_is_boosted_and_none_is_made_at_the_fallen():
    room = room_with(["One-Two"]).dice(POOR, GOOD, POOR).order("p1", attack(skill="One-Two", boost="Bo"))
    assert room.hp("Ogre") == 16 - (2 + 3) - 2
    room = wounded(with_ogres(room_with(["One-Two"]), 5), Ogre=2).dice(GOOD, POOR).order("p1", attack(skill="One-Two"))
    assert len(room.judged()) == 2


@pytest.mark.rule("dream-31")
def test_a_skill_gives_another_action_once_a_round_so_the_round_ends():
    room, again = room_with([action("Again", effect("act"))]), {"do": "act", "skill": "Again"}
    assert room.order("p1", again).asked() == {"p1": "action"}
    assert room.order("p1", again).asked() == {"p2": "action"}
    assert room.wait(2).order("p1", again).asked() == {"p1": "action"}


@pytest.mark.rule("dream-31")
def test_an_effect_on_the_user_can_wait_for_the_targets_fall():
    felled = {"who": "target", "value": "hp", "at_most": 0}
    cleave = action("Cleave", effect("act", on="self", needs=[felled]), power=8, **SURE)
    rooms = (wounded(with_ogres(room_with([cleave]), 5), Ogre=hp) for hp in (8, 9))
    assert [room.order("p1", attack(skill="Cleave")).asked() for room in rooms] == [{"p1": "action"}, {"p2": "action"}]


@pytest.mark.rule("dream-32")
def test_two_skills_of_one_timing_cannot_spend_the_same_point():
    first, second = (
        support(name, "round_start", effect("clover", add=1), mode="always", costs=[{"pay": "MP"}]) for name in "AB"
    )
    assert room_with([first, second], counters=[{"name": "MP", "value": 1}]).sheet("Ann")["clovers"] == 1


@pytest.mark.rule("dream-32")
@pytest.mark.parametrize(("hp", "is_offered"), [(4, True), (3, False)])
def test_a_cost_in_hp_must_leave_its_payer_standing(hp, is_offered):
    room = wounded(room_with([action("Bleed", power=9, costs=[{"pay": "HP", "amount": 3}])]), Ann=hp)
    assert any(each.get("skill") == "Bleed" for each in room.choices("p1")) == is_offered


@pytest.mark.rule("dream-32")
@pytest.mark.parametrize(("before", "add", "after"), [(4, 3, 5), (1, -3, 0), (8, 1, 8), (-4, 1, -3), (-4, -1, -4)])
def test_an_effect_keeps_a_counter_between_0_and_its_maximum(before, add, after):
    room = room_with(counters=[{"name": "MP", "value": before, "max": 5}])
    room.gm("apply", effects=[effect("counter", name="ｍｐ", add=add)], characters=["Ann"])
    assert room.events("counter_changed")[-1]["after"] == after


@pytest.mark.rule("dream-33")
def test_a_summons_that_a_player_wrote_is_put_to_the_gm_first():
    room = room_with([action("Mine", effect("summon", name="Ogre"))]).order("p1", {"do": "act", "skill": "Mine"})
    assert (room.asked(), len(room.view()["characters"])) == ({GM: "ruling"}, 3)
    assert room.order(GM, {"do": "rule", "works": True}).figure("Ogre 2")["side"] == "players"


@pytest.mark.rule("dream-33")
def test_summons_that_summon_stop_when_the_room_is_full():
    breed = support("Breed", "round_start", effect("summon", name="Ogre", add=10), mode="always")
    room = room_with(ogre=[breed], hidden=True, stops="held").wait(2 + 11)
    ogres = [each for each in room.view("p1")["characters"] if each["npc"]]
    assert (len(ogres), {each["sheet"] for each in ogres}) == (30, {None})
    assert "Ogre cannot come, since the room holds no more NPCs." in room.told()


@pytest.mark.rule("dream-33")
def test_a_cure_can_name_its_condition():
    gains = [effect("condition", condition={"name": name}) for name in ({"en": "Poison", "ja": "毒"}, "Haste")]
    room = room_with().gm("apply", effects=[*gains, effect("cure", name="毒")], characters=["Ann"])
    assert room.figure("Ann")["conditions"] == [{"name": "Haste"}]


@pytest.mark.rule("dream-21")
def test_passives_for_different_styles_are_no_rivals_and_those_for_one_are():
    def fixing(style, to):
        return passive(f"{style} {to}", effect("damage", to=to), when={"style": style})

    assert room_with([fixing("melee", 1), fixing("melee", 2)]).asked() == {GM: "conflict"}
    assert room_with([fixing("melee", 1), fixing("shooting", 2)]).asked() == {"p1": "action"}


@pytest.mark.rule("dream-26")
def test_a_pcs_dodge_between_two_strikes_is_asked_for_each():
    room = room_with(ogre=["One-Two"]).wait(2).dice(GOOD, POOR, GOOD, POOR).order(GM, attack("Ann", "One-Two"))
    assert room.order("p1", ROLL).order("p1", ROLL).hp("Ann") == 12
