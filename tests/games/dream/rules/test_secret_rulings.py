"""What the players learn of secret rolls, and of rulings on a hidden NPC."""

import pytest

import tachiai
from tests.games.dream.rules.room import GM, PASS, Room, attack, battle, effect, scene, support
from tests.games.dream.rules.test_secrets import seen


def secret_check(dice):
    return scene().dice(dice).gm("call", characters=["Ann"], secret=True)


@pytest.mark.rule("dream-8")
def test_a_secret_critical_earns_a_clover_that_only_the_gm_sees_until_it_is_shown():
    lucky, plain = secret_check((6, 6)), secret_check((1, 2))
    assert "Ann's secret clovers: 0 → 1." in lucky.told()
    for room in (lucky, plain):
        room.check((1, 1))
    assert seen(lucky, "p1") == seen(plain, "p1")
    assert lucky.match.preview("p1", {"next_room": True}) == plain.match.preview("p1", {"next_room": True})
    shown = lucky.gm("show_clovers", character="Ann").figure("Ann", "p1")["sheet"]
    assert (shown["clovers"], lucky.sheet("Ann")["secret_clovers"]) == (1, 0)
    with pytest.raises(tachiai.OrderError, match="no secret clover"):
        lucky.gm("show_clovers", character="Ann")


@pytest.mark.rule("dream-8")
def test_a_clover_that_is_yet_to_be_shown_goes_on_to_the_gms_next_room():
    room = Room(secret_check((6, 6)).match.preview(GM, {"next_room": True})["setup"])
    assert [room.figure("Ann", viewer)["sheet"]["secret_clovers"] for viewer in (GM, "p1")] == [1, 0]


@pytest.mark.rule("dice-3")
def test_others_see_that_a_secret_roll_was_made_in_chat_and_nothing_more():
    rooms = [scene().act("p2", "chat", text=text) for text in ("S2D6 am I the traitor?", "x3 S1D100<=5")]
    for viewer in ("p1", None):
        assert rooms[0].told(viewer)[-1] == "Bo makes a secret roll."
        assert seen(rooms[0], viewer) == seen(rooms[1], viewer)


@pytest.mark.rule("dream-1")
@pytest.mark.parametrize(("dice", "is_told"), [((5, 5), False), ((1, 1), True)])
def test_a_hidden_npcs_forced_check_shows_only_where_it_overturns_the_dice(dice, is_told):
    forced, free = rooms = [scene(hidden=True) for _ in range(2)]
    forced.gm("force", character="Ogre", result="success")
    assert seen(forced, "p1") == seen(free, "p1")
    for room in rooms:
        room.dice(dice).gm("call", characters=["Ogre"])
    assert forced.judged() == [("Ogre", sum(dice), True)]
    assert (seen(forced, "p1") != seen(free, "p1"), "ruling" in forced.told("p1")[-1]) == (is_told, is_told)


@pytest.mark.rule("dream-1")
def test_forcing_a_hidden_npcs_attack_moves_neither_its_odds_nor_a_players_request():
    early = support("Early", "declared", effect("achievement", add=1))
    forced, free = (battle([early], hidden=True).wait(2).order(GM, attack("Ann")).order("p1", PASS) for _ in range(2))
    assert seen(forced.gm("force", result="success"), "p1") == seen(free, "p1")


@pytest.mark.rule("dream-1")
def test_a_hidden_npcs_forced_result_is_for_its_next_check_even_a_secret_one():
    room = scene(hidden=True).gm("force", character="Ogre", result="success").dice((1, 1), (1, 1))
    room.gm("call", characters=["Ogre"], secret=True).gm("call", characters=["Ogre"])
    assert [success for _, _, success in room.judged()] == [True, False]


@pytest.mark.rule("dream-1")
def test_a_ruling_on_what_has_left_the_stack_does_not_fall_on_what_has_its_place():
    room = battle(hidden=True).dice((1, 1)).order("p1", attack())
    (first,) = room.view()["stack"]
    room.order(GM, PASS).order("p2", attack())
    with pytest.raises(tachiai.OrderError, match="no longer being resolved"):
        room.gm("force", result="void", frame=first["id"])
    assert room.gm("force", result="void", frame=room.view()["stack"][0]["id"]).events("skill_voided")
