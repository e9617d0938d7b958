import json

import pytest

import tachiai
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
from tests.table.sitting import Sitting

NUDGE = support("Nudge", "rolled", effect("achievement", add=1))
SUPPRESS = passive("Blank", effect("suppress"))
PLUS_2 = passive("Plus", effect("achievement", add=2))


def names_judged(room):
    return [(name["en"], achievement, success) for name, achievement, success in room.judged()]


@pytest.mark.rule("dream-18")
def test_an_action_waits_for_its_owners_phase_a_support_for_its_timing_and_a_passive_for_nothing():
    room = battle([PLUS_2], [NUDGE])
    for skill in ("melee", "Nudge"):
        with pytest.raises(tachiai.OrderError, match="timing"):
            room.act("p2", "use", character="Bo", skill=skill, target="Ogre")
    assert room.dice((1, 1)).order("p1", attack()).asked() == {"p2": "interrupt"}
    assert room.order("p2", use("Bo", "Nudge")).judged()[0] == ("Ann", 5, True)


@pytest.mark.rule("dream-18")
def test_outside_battle_an_action_can_be_used_at_any_time():
    room = scene(["mend"]).gm("set", character="Bo", stat="hp", value=5)
    assert room.act("p1", "use", character="Ann", skill="mend", target="Bo").hp("Bo") == 9


def first_example(*dice):
    room = Room("timing-1").dice(*dice).order("p1", attack("Tutor"))
    return room.order(GM, use("Tutor", "skill-a")).order("p1", use("Pupil", "skill-b"))


@pytest.mark.rule("dream-19")
@pytest.mark.parametrize("dice_of_a", [(5, 5), (6, 6)])
def test_first_example_b_is_rolled_first_and_a_fails_so_the_attack_is_untouched(dice_of_a):
    room = first_example((3, 3), dice_of_a, (4, 4), (1, 1))
    assert names_judged(room)[:3] == [("Pupil", 6, True), ("Tutor", 0, False), ("Pupil", 8, True)]
    assert room.hp("Tutor") == 6 - 3


@pytest.mark.rule("dream-19")
def test_first_example_when_b_fails_a_sets_the_attack_to_0():
    room = first_example((1, 1), (5, 5), (4, 4))
    assert names_judged(room) == [("Pupil", 2, False), ("Tutor", 10, True), ("Pupil", 0, False)]


@pytest.mark.rule("dream-19")
def test_a_room_resumes_in_the_middle_of_a_chain_with_the_same_request_and_dice():
    match = Room("timing-1").order("p1", attack("Tutor")).order(GM, use("Tutor", "skill-a")).match
    resumed = tachiai.replay(json.loads(json.dumps(match.record())))
    assert [frame["name"]["en"] for frame in resumed.view("p1")["stack"]] == ["Melee Attack", "Skill A"]
    assert resumed.request("p1") == match.request("p1")
    for each in (match, resumed):
        each.submit("p1", use("Pupil", "skill-b"))
    assert resumed == match


@pytest.mark.rule("dream-20")
@pytest.mark.parametrize("arrival", [("p1", GM), (GM, "p1")])
def test_second_example_minus_7_then_plus_5_on_a_5_succeeds_whoever_answers_first(arrival):
    room = Room("timing-2").order(GM, attack("Pupil"))
    assert room.asked() == {"p1": "interrupt", GM: "interrupt"}
    for seat in arrival:
        room.order(seat, use("Pupil", "skill-a") if seat == "p1" else use("Tutor", "skill-b"))
    assert [(each["before"], each["after"]) for each in room.events("number_changed")] == [(5, 0), (0, 5)]
    assert names_judged(room) == [("Tutor", 5, True)]


@pytest.mark.rule("dream-20")
def test_the_gm_can_set_another_order():
    room = Room("timing-2").gm("reorder", of="skills", characters=["Tutor"]).order(GM, attack("Pupil"))
    room.order("p1", use("Pupil", "skill-a")).order(GM, use("Tutor", "skill-b"))
    assert names_judged(room) == [("Tutor", 3, False)]


@pytest.mark.rule("dream-20")
@pytest.mark.parametrize(("speed_of_bo", "achievement"), [(3, 8), (4, 7)])
def test_among_pcs_higher_speed_goes_first_and_then_seat_order(speed_of_bo, achievement):
    room = scene([support("Seven", "rolled", effect("achievement", to=7))], [NUDGE])
    room.gm("set", character="Bo", stat="speed", value=speed_of_bo).check((1, 1))
    assert room.order("p2", use("Bo", "Nudge")).order("p1", use("Ann", "Seven")).judged()[0][1] == achievement


@pytest.mark.rule("dream-21")
def test_third_example_the_gm_picks_with_the_npcs_as_the_default_and_all_are_told():
    room = Room("timing-3")
    assert [choice["character"] for choice in room.choices(GM)] == ["Tutor", "Pupil"]
    room.order(GM, room.match.rules.harmless_order(room.match.state, GM))
    assert room.told(None)[-1] == "Tutor's Wide Awake is the passive that applies."
    assert room.gm("prevail", character="Pupil").told(None)[-1] == "Pupil's Wide Awake is the passive that applies."


@pytest.mark.rule("dream-21")
@pytest.mark.parametrize(("chosen", "achievements"), [("Ann", [8, 6]), ("Ogre", [6, 8])])
def test_only_the_chosen_passive_applies(chosen, achievements):
    blank = {**SUPPRESS, "when": {"whose": "enemy"}}
    room = scene([blank, PLUS_2], [], [blank, PLUS_2]).order(GM, {"do": "prevail", "character": chosen})
    room.dice((3, 3), (3, 3)).gm("call", characters=["Ann"]).order("p1", ROLL).gm("call", characters=["Ogre"])
    assert [achievement for _, achievement, _ in room.judged()] == achievements


@pytest.mark.rule("dream-21")
def test_one_suppressor_is_announced_without_a_question_until_it_falls():
    room = scene([PLUS_2], [], [SUPPRESS], hidden=True)
    assert "Ogre's Blank is the passive that applies." in room.told(None)
    room.check((3, 3)).gm("set", character="Ogre", stat="hp", value=0).check((3, 3))
    assert [achievement for _, achievement, _ in room.judged()] == [6, 8]


@pytest.mark.rule("dream-22")
def test_a_free_text_skill_takes_its_place_in_the_order_and_is_put_to_the_gm():
    jinx = support("Jinx", "rolled", text="Something goes wrong.")
    room = battle([], [jinx], [NUDGE]).dice((2, 3)).order("p1", attack())
    room.order(GM, use("Ogre", "Nudge")).order("p2", use("Bo", "Jinx"))
    assert (room.asked(), room.detail(GM)["text"]) == ({GM: "ruling"}, "Something goes wrong.")
    room.order(GM, {"do": "rule", "works": True, "effects": [effect("achievement", to=1)]})
    assert room.judged() == [("Ann", 2, False)]


@pytest.mark.rule("dream-22")
def test_a_free_text_skill_that_names_no_timing_can_be_declared_at_any_time():
    room = battle([], [support("Wish", [], text="When the moon is out.")])
    room.act("p2", "use", character="Bo", skill="Wish")
    assert room.asked() == {GM: "ruling"}
    assert room.order(GM, {"do": "rule", "works": False}).asked() == {"p1": "action"}


@pytest.mark.rule("dream-23")
@pytest.mark.parametrize("hidden", [False, True])
def test_an_ordinary_attack_takes_at_most_two_orders(hidden):
    room = battle(hidden=hidden).dice((3, 3), (1, 1), (3, 3), (1, 1)).order("p1", attack())
    if hidden:
        room.order(GM, PASS)
    assert (room.hp("Ogre"), room.asked()) == (13, {"p2": "action"})
    room.wait(1).order(GM, attack("Ann"))
    if hidden:
        room.order(GM, PASS)
    room.order("p1", ROLL)
    assert (room.hp("Ann"), room.asked()) == (13, {"p1": "action"})


@pytest.mark.rule("dream-23")
@pytest.mark.parametrize(("mode", "achievements"), [("always", [5, 5]), ("pass", [4, 4])])
def test_a_skill_set_to_always_or_pass_asks_nobody(mode, achievements):
    room = scene([NUDGE]).act("p1", "prefer", character="Ann", skill="Nudge", mode=mode)
    assert [each[1] for each in room.check((2, 2)).check((2, 2)).judged()] == achievements


@pytest.mark.rule("dream-23")
def test_passing_for_the_round_lasts_until_the_next():
    room = battle([NUDGE]).dice((3, 3), (3, 3), (1, 1)).order("p1", attack()).order("p1", {"do": "pass", "round": True})
    assert room.asked() == {"p2": "action"}
    assert room.wait(2).order("p1", attack()).asked() == {"p1": "interrupt"}


@pytest.mark.rule("dream-23")
def test_the_gm_can_pass_for_one_while_anothers_sealed_answer_stands():
    room = scene([NUDGE], [NUDGE]).check((2, 2)).order("p2", use("Bo", "Nudge")).gm("pass_for", seat="p1")
    assert room.judged() == [("Ann", 5, True)]


@pytest.mark.rule("dream-23")
@pytest.mark.parametrize("options", [{}, {"deadline": 600, "on_deadline": "forfeit"}])
def test_a_countdown_passes_for_a_player_whatever_the_tables_default(options):
    sitting = Sitting("dream", setup_of([NUDGE], battle=False), **options)
    sitting.act(GM, {"do": "call", "characters": ["Ann"]})
    sitting.order("p1", ROLL)
    sitting.act(GM, {"do": "rules", "options": {"countdown": 15}})
    sitting.wait(14)
    assert not sitting.events("check_judged")
    sitting.wait(1)
    assert [event["used"] for event in sitting.events("deadline_passed")] == ["harmless"]
    assert len(sitting.events("check_judged")) == 1
    assert not sitting.events("skill_declared")


@pytest.mark.rule("dream-23")
def test_a_chain_of_skills_that_all_answer_each_other_for_ever_ends():
    echoes = [support(f"Echo {n}", "declared", effect("clover", add=1), mode="always") for n in range(12)]
    room = battle([action("Hum", effect("heal", add=1)), *echoes], echoes, echoes)
    room.order("p1", {"do": "act", "skill": "Hum"})
    assert room.asked() == {"p2": "action"}
    assert len(room.events("skill_declared")) <= 1 + 2 * 36
