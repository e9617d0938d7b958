import pytest

import tachiai
from tests.games.dream.rules.room import GM, PASS, ROLL, WAIT, attack, battle, effect, scene, support, use


@pytest.mark.rule("dream-24")
@pytest.mark.parametrize(("speed", "order"), [(3, ["Ann", "Bo", "Ogre"]), (4, ["Ogre", "Ann", "Bo"])])
def test_each_has_one_phase_in_order_of_speed_with_pcs_first_on_ties(speed, order):
    room = battle(ogre_fields={"speed": speed}).wait(3)
    assert [event["name"] for event in room.events("waited")] == order
    assert room.view()["battle"]["round"] == 2


@pytest.mark.rule("dream-24")
def test_a_round_has_a_start_and_an_end():
    room = battle([support("Rest", ["round_start", "round_end"], effect("heal", add=1))])
    assert room.detail("p1")["trigger"] == "round_start"
    assert room.order("p1", PASS).wait(3).detail("p1")["trigger"] == "round_end"


@pytest.mark.rule("dream-25")
def test_a_character_stays_moves_1_and_acts_or_moves_2_and_does_not():
    room = battle(["thrown-thought"], depth=4, boosts=False)
    moves = [WAIT, *({"do": "act", "move": move} for move in (-1, 1, 2))]
    assert room.choices("p1") == [*moves[:3], attack(skill="thrown-thought", move=1), moves[3]]
    for order, reason in [
        (attack(skill="thrown-thought", move=2), "moves 2 cannot act"),
        (attack(skill="thrown-thought"), "nobody in range"),
        ({"do": "act", "move": -2}, "move is not possible"),
        (ROLL, "does not answer"),
    ]:
        with pytest.raises(tachiai.OrderError, match=reason):
            room.order("p1", order)
    assert room.order("p1", {"do": "act", "move": 2}).figure("Ann")["depth"] == 3


@pytest.mark.rule("dream-26")
@pytest.mark.parametrize(
    ("dodge", "dice", "hp"),
    [
        ("fixed", [(2, 2)], 16),
        ("fixed", [(5, 4), (2, 2)], 13),
        ("fixed", [(5, 4), (2, 3)], 16),
        ("opposed", [(5, 4), (4, 4)], 13),
        ("opposed", [(5, 4), (4, 5)], 16),
    ],
)
def test_an_attack_is_a_check_then_a_dodge_then_damage_equal_to_the_power(dodge, dice, hp):
    room = battle(dodge=dodge).dice(*dice).order("p1", attack())
    assert (len(room.judged()), room.hp("Ogre")) == (len(dice), hp)


@pytest.mark.rule("dream-27")
def test_a_battle_ends_when_one_side_is_out_but_the_room_lasts_until_the_gm_ends_it():
    room = battle(ogre_fields={"hp": 3}).dice((3, 3), (1, 1)).order("p1", attack())
    assert (room.view()["battle"], room.figure("Ogre")["out"], room.match.result) == (None, True, None)
    assert room.gm("end").match.result["winners"] == ["p1", "p2"]


@pytest.mark.rule("dream-27")
def test_whoever_is_out_has_no_phase_and_the_gm_wins_when_all_pcs_are():
    room = battle().gm("set", character="Ann", stat="hp", value=0)
    assert room.asked() == {"p2": "action"}
    room.gm("set", character="Bo", stat="hp", value=0)
    assert room.order(GM, {"do": "go", "to": "end"}).match.result["winners"] == [GM]


@pytest.mark.rule("dream-27")
def test_without_the_option_0_hp_puts_nobody_out_and_the_gm_ends_the_battle():
    room = battle(knockout=False).gm("set", character="Ogre", stat="hp", value=0)
    assert room.asked() == {"p1": "action"}
    assert room.gm("end_battle").asked() == {GM: "cue"}


@pytest.mark.rule("dream-27")
def test_a_clover_rerolls_ones_own_check_if_the_table_allows():
    room = scene().check((6, 6)).check((1, 1), "Bo").check((1, 2))
    room.dice((4, 4)).order("p1", use("Ann", "clover"))
    assert (room.judged()[1:], room.sheet("Ann")["clovers"]) == ([("Bo", 2, False), ("Ann", 8, True)], 0)
    assert scene(clovers=False).check((6, 6)).check((1, 2)).asked() == {GM: "cue"}


@pytest.mark.rule("dream-27")
def test_each_player_rolls_a_called_check_without_waiting_for_the_others():
    room = scene().gm("call", check={"difficulty": 7, "failure": [effect("hp", add=-2)]})
    request = room.match.request("p1")
    assert room.dice((3, 3)).order("p2", ROLL).hp("Bo") == 14
    assert room.match.request("p1").id == request.id


def test_a_battle_that_reaches_the_round_limit_has_no_winner():
    room = battle(round_limit=2).wait(6)
    assert room.order(GM, {"do": "go", "to": "end"}).match.result["winners"] == []


def test_a_new_scene_has_new_dice_and_clears_the_stage():
    room = battle().gm("open_scene", scene={"name": "Next", "picture": "abc", "depth": 2})
    assert [event["epoch"] for event in room.events("epoch_opened")] == ["1.1", "1.2"]
    view = room.view("p1")
    assert [(each["id"], each["depth"]) for each in view["characters"]] == [("Ann", 2), ("Bo", 2)]
    assert (view["battle"], view["scene"]["picture"]) == (None, "abc")


@pytest.mark.rule("dream-24")
def test_the_log_gives_the_order_of_turns_at_the_start_of_a_round():
    [order] = battle(ogre_fields={"speed": 4}).events("order_set", None)
    assert (order["of"], order["names"]) == ("turns", ["Ogre", "Ann", "Bo"])
