"""A timing is offered once, to everyone together, hidden NPCs included."""

import pytest

import tachiai
from tests.games.dream.rules.room import GM, PASS, ROLL, Room, attack, battle, effect, scene, support, use
from tests.games.dream.rules.test_secrets import seen

pytestmark = pytest.mark.rule("dream-20")
MINUS_7 = support("A", "rolled", effect("achievement", add=-7))
PLUS_5 = support("B", "rolled", effect("achievement", add=5))
PLUS_1 = support("C", "rolled", effect("achievement", add=1))


def changes(room):
    return [(event["before"], event["after"]) for event in room.events("number_changed")]


def gm_passes(room):
    while room.asked() == {GM: "interrupt"}:
        room.order(GM, PASS)
    return room


def npcs_attack(*skills, **options):
    return battle(*skills, **options).wait(2).dice((2, 3)).order(GM, attack("Ann"))


def pcs_attack(*skills, **options):
    return battle(*skills, **options).dice((2, 3), (1, 1)).order("p1", attack())


def called_check(*skills, **options):
    return scene(*skills, **options).check((2, 3))


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("rolling", [npcs_attack, pcs_attack, called_check])
def test_minus_7_then_plus_5_on_a_5_succeeds(rolling, hidden):
    room = rolling([MINUS_7], [], [PLUS_5], hidden=hidden)
    assert room.asked() == {"p1": "interrupt", GM: "interrupt"}
    gm_passes(room.order(GM, use("Ogre", "B")).order("p1", use("Ann", "A")))
    assert changes(room) == [(5, 0), (0, 5)]
    assert room.judged()[0][1:] == (5, True)


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("rolling", [npcs_attack, pcs_attack, called_check])
def test_who_passed_cannot_come_back_after_the_npc(rolling, hidden):
    room = gm_passes(rolling([MINUS_7], [], [PLUS_5], hidden=hidden).order("p1", PASS).order(GM, use("Ogre", "B")))
    assert room.judged()[0][1:] == (10, True)


def test_a_bot_gm_plays_its_part_in_the_second_example():
    match = Room("timing-2").order(GM, attack("Pupil")).match
    assert tachiai.bot("dream", "steady", 1).choose(match.view(GM), match.request(GM)) == use("Tutor", "skill-b")


def test_a_hidden_npc_answers_its_own_roll_though_nobody_else_can():
    room = gm_passes(npcs_attack([], [], [PLUS_5], hidden=True).order(GM, use("Ogre", "B")))
    assert room.judged() == [("Ogre", 10, True)]


def test_a_pcs_second_skill_is_chosen_before_any_applies_and_goes_before_the_npcs():
    room = called_check([PLUS_1, MINUS_7], [], [PLUS_5]).order("p1", use("Ann", "C")).order(GM, use("Ogre", "B"))
    assert (room.asked(), room.detail("p1")["chosen"], room.events("skill_declared")) == (
        {"p1": "interrupt"},
        ["C"],
        [],
    )
    assert changes(room.order("p1", use("Ann", "A"))) == [(5, 6), (6, 0), (0, 5)]


def test_a_skill_that_is_always_used_does_not_shut_a_hidden_npc_out():
    room = called_check([MINUS_7 | {"mode": "always"}], [], [PLUS_5], hidden=True)
    assert changes(gm_passes(room.order(GM, use("Ogre", "B")))) == [(5, 0), (0, 5)]


def test_a_hidden_npcs_late_answer_to_the_declaration_applies_before_answers_to_the_dice():
    zero = support("Zero", "declared", effect("achievement", to=0))
    room = pcs_attack([PLUS_5], [], [zero], hidden=True).order("p1", use("Ann", "B")).order(GM, use("Ogre", "Zero"))
    assert gm_passes(room).judged()[0] == ("Ann", 5, True)


def test_a_hidden_npc_that_passed_on_the_declaration_is_not_offered_it_after_the_dice():
    early = support("Early", "declared", effect("achievement", add=1))
    room = pcs_attack([early], [], [early], hidden=True).order("p1", PASS).order(GM, PASS)
    assert room.choices(GM) == [PASS, PASS | {"round": True}]


def test_a_choice_is_dropped_with_the_npc_that_made_it():
    room = called_check([PLUS_1, MINUS_7], [], [PLUS_5]).order("p1", use("Ann", "C")).order(GM, use("Ogre", "B"))
    assert room.gm("dismiss", character="Ogre").order("p1", PASS).judged() == [("Ann", 6, True)]


@pytest.mark.rule("dream-27")
def test_a_clover_can_save_a_check_that_an_interrupt_has_made_to_fail_and_new_dice_are_a_new_timing():
    room = scene([], [PLUS_1], [MINUS_7]).gm("set", character="Ann", stat="clovers", value=1).check((2, 3))
    room.order("p2", PASS).order(GM, use("Ogre", "A"))
    assert room.asked() == {"p1": "interrupt"}
    room.dice((5, 6)).order("p1", use("Ann", "clover"))
    assert room.order("p2", use("Bo", "C")).judged() == [("Ann", 11 - 7 + 1, True)]


@pytest.mark.rule("dream-23")
@pytest.mark.parametrize("rolling", [npcs_attack, pcs_attack, called_check])
def test_being_asked_again_does_not_show_that_a_hidden_npc_has_a_second_skill(rolling):
    rooms = [rolling([MINUS_7], [], skills, hidden=True) for skills in ([PLUS_5], [PLUS_5, PLUS_1])]
    for seat, order in ((GM, use("Ogre", "B")), ("p1", PASS), (GM, PASS)):
        for room in rooms:
            room.order(seat, order)
        assert seen(rooms[0], "p1") == seen(rooms[1], "p1")


@pytest.mark.rule("dream-23")
def test_the_gm_alone_is_shown_the_hidden_skills_to_decide_on_beforehand():
    room = battle([], [], ["brace"], hidden=True)
    assert (room.view()["readiable"], room.view("p1")["readiable"]) == ([{"character": "Ogre", "skill": "brace"}], [])


@pytest.mark.rule("dream-26")
def test_a_dodge_must_reach_the_attacks_achievement_unless_the_room_says_otherwise():
    for options, hp in (({}, 13), ({"dodge": "fixed"}, 16)):
        room = battle(**options).wait(2).dice((4, 4), (3, 4)).order(GM, attack("Ann"))
        assert room.order("p1", ROLL).hp("Ann") == hp
