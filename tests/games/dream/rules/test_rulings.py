import pytest

import tachiai
from tests.games.dream.rules.room import GM, PASS, ROLL, Room, attack, battle, effect, scene, setup_of, support, use

NUDGE = support("Nudge", "rolled", effect("achievement", add=1), when={"of": "attack"})


@pytest.mark.rule("dream-1")
@pytest.mark.parametrize("stat", ["hp", "max_hp", "speed", "clovers"])
def test_the_gm_sets_any_number_as_a_logged_ruling_and_play_goes_on(stat):
    room = battle()
    request = room.match.request("p1")
    room.gm("set", character="Ann", stat=stat, value=40, note="A gift.")
    assert (room.sheet("Ann")[stat], room.match.request("p1").id) == (40, request.id)
    assert [(event["note"], event["rule"]) for event in room.events("ruled", None)] == [("A gift.", "dream-1")]


@pytest.mark.rule("dream-1")
def test_the_gm_sets_a_skills_power_on_one_sheet():
    room = battle().gm("set", character="Ann", skill="melee", stat="power", value=7)
    assert room.dice(*[(3, 3), (1, 1)] * 2).order("p1", attack()).order("p2", attack()).hp("Ogre") == 16 - 7 - 3


@pytest.mark.rule("dream-1")
@pytest.mark.parametrize(("dice", "result", "hp"), [((1, 1), "success", 13), ((5, 5), "failure", 16)])
def test_the_gm_forces_the_result_of_a_check_in_progress(dice, result, hp):
    room = battle([NUDGE], dodge="fixed").dice(dice, (1, 1)).order("p1", attack()).gm("force", result=result)
    assert room.order("p1", PASS).hp("Ogre") == hp


@pytest.mark.rule("dream-1")
def test_the_gm_voids_an_attack_from_under_its_dodge():
    room = battle().wait(2).dice((5, 5)).order(GM, attack("Ann")).gm("force", result="void", place=0)
    assert (room.hp("Ann"), room.asked()) == (16, {"p1": "action"})


@pytest.mark.rule("dream-1")
def test_the_gm_forces_a_characters_next_check_only():
    room = scene().gm("force", result="success", character="Ann").check((1, 1)).check((1, 1))
    assert room.judged() == [("Ann", 2, True), ("Ann", 2, False)]


@pytest.mark.rule("dream-1")
def test_the_gm_changes_a_rule_value_and_the_order_of_turns():
    room = battle().gm("rules", options={"difficulty": 3}).gm("reorder", of="turns", characters=["Ogre"])
    assert room.dice((1, 2)).order(GM, attack("Bo")).judged() == [("Ogre", 3, True)]
    assert "A rule changes. Usual target number: 5 → 3." in room.told("p1")


@pytest.mark.rule("dream-1")
def test_whoever_passed_is_asked_again_when_the_gm_changes_the_dice():
    room = battle([NUDGE], [NUDGE]).dice((5, 5)).order("p1", attack()).order("p1", PASS)
    assert room.gm("apply", effects=[effect("dice", to=4)]).asked() == {"p1": "interrupt", "p2": "interrupt"}


@pytest.mark.rule("dream-2")
def test_a_player_can_suggest_but_not_rule():
    room = battle()
    before = room.view()
    for act in ({"do": "rules", "options": {"difficulty": 2}}, {"do": "force", "result": "void"}, {"do": "end"}):
        with pytest.raises(tachiai.OrderError, match=r"Only the GM.*dream-2"):
            room.match.act("p1", act)
    assert room.act("p1", "suggest", text="Shall we oppose dodges?").view() == before
    assert room.told(None)[-1] == "Player 1 suggests: Shall we oppose dodges?"


def test_a_player_acts_only_for_their_own_character():
    with pytest.raises(tachiai.OrderError, match="not your character"):
        battle().act("p1", "chat", character="Bo", text=":HP-3")


def test_a_late_player_holds_nobody_up_and_acts_last_in_the_round():
    room = battle().gm("add_seat")
    assert (room.match.seats, room.asked()) == (("p1", "p2", "p3", GM), {"p1": "action", "p3": "character"})
    assert room.act("p3", "character", sheet="nemu").wait(3).asked() == {"p3": "action"}


def test_dismissing_an_npc_in_the_middle_of_its_attack_lets_play_go_on():
    room = battle().gm("add_npc", sheet="shade").wait(2).dice((5, 5)).order(GM, attack("Ann"))
    assert room.gm("dismiss", character="Ogre").detail(GM)["character"] == "Shade"


def test_skills_added_in_play_can_be_taken_and_used():
    room = scene().gm("add_content", text='format = "dream/1"\n[[skills]]\nname = "Zap"\npower = 9\ndodgeable = false')
    room.act("p1", "character", sheet={"name": "Ann", "skills": ["zap"]})
    assert room.dice((3, 3)).act("p1", "use", character="Ann", skill="Zap", target="Ogre").hp("Ogre") == 7


@pytest.mark.rule("dice-5")
def test_chat_rolls_with_the_referees_dice_and_the_speakers_values_and_palette():
    room = scene().act("p1", "dress", character="Ann", palette="//知覚=2").dice((3, 4))
    room.act("p1", "chat", text="2D6+{知覚}>={HP} 聞き耳")
    assert room.told(None, "ja")[-1] == "Annのダイス：(2D6+2>=16) ＞ 7[3,4]+2 ＞ 9 ＞ 失敗 聞き耳"


@pytest.mark.rule("dice-5")
def test_chat_changes_the_speakers_hp_within_its_bounds():
    room = battle()
    assert room.act("p1", "chat", text=":HP-3").hp("Ann") == 13
    assert room.dice((2,)).act("p1", "chat", text="：ＨＰ－1D6").hp("Ann") == 11
    assert room.act("p1", "chat", text=":HP+99").hp("Ann") == 16
    assert room.act("p1", "chat", text=":HP-99").figure("Ann")["out"]


@pytest.mark.parametrize(("text", "reason"), [("hello", "not a dice command"), ("999D6", "200"), (":MP-1", "HP")])
def test_chat_that_cannot_be_rolled_is_refused(text, reason):
    with pytest.raises(tachiai.OrderError, match=reason):
        scene().act("p1", "chat", text=text)


def test_a_command_that_fails_after_its_dice_are_thrown_still_spends_them():
    room = scene().dice((1,)).act("p1", "chat", text="1D6/(1D6*0)")
    assert (len(room.events("rolled")), room.events("chat_rolled")[0]["result"]) == (2, None)


def test_the_gm_can_have_a_character_use_a_skill_out_of_turn_and_range():
    room = battle(depth=6).dice((3, 3), (1, 1))
    room.match.act(GM, use("Ogre", "melee", target="Bo"))
    assert (room.order("p2", ROLL).hp("Bo"), room.asked()) == (13, {"p1": "action"})


@pytest.mark.rule("table-3")
@pytest.mark.parametrize("stat", ["hp", "max_hp", "speed", "clovers"])
def test_a_correction_sets_one_number_on_one_sheet(stat):
    room, usual = battle().amend({f"Ann.{stat}": 20}), {"hp": 16, "max_hp": 16, "speed": 3, "clovers": 0}
    ann, bo = ({key: room.sheet(name)[key] for key in usual} for name in ("Ann", "Bo"))
    assert (ann, bo) == (usual | {stat: 20}, usual)


@pytest.mark.rule("table-3", "dream-5")
def test_a_corrected_usual_target_decides_the_next_check():
    assert scene().amend({"difficulty": 8}).check((3, 4)).judged() == [("Ann", 7, False)]


@pytest.mark.rule("table-3", "dream-25")
def test_a_corrected_depth_puts_a_target_out_of_reach():
    with pytest.raises(tachiai.OrderError):
        battle().amend({"Ogre.depth": 3}).order("p1", attack())


@pytest.mark.rule("table-3", "dream-27")
def test_correcting_the_last_enemy_to_0_hp_ends_the_battle():
    assert battle().amend({"Ogre.hp": 0}).view()["battle"] is None


@pytest.mark.rule("table-3", "dream-23")
def test_the_secret_values_are_those_on_a_hidden_npcs_sheet():
    match = battle(hidden=True).match
    secret = {key for key, each in match.rules.adjustables(match.state).items() if each.secret}
    assert secret == {"Ogre.hp", "Ogre.max_hp", "Ogre.speed", "Ogre.clovers"}


@pytest.mark.rule("dice-5")
def test_chat_puts_in_each_value_by_either_of_its_names():
    room = battle().gm("set", character="Ann", stat="clovers", value=2).gm("set", character="Ann", stat="hp", value=9)
    values = {
        "HP": 9,
        "最大HP": 16,
        "maxHP": 16,
        "速度点": 3,
        "speed": 3,
        "深度": 1,
        "depth": 1,
        "クローバー": 2,
        "clovers": 2,
    }
    room.gm("set", character="Ann", stat="depth", value=1)
    for name, value in values.items():
        assert room.act("p1", "chat", text=f":HP={{{name}}}").hp("Ann") == value


@pytest.mark.rule("dream-1", "dream-24")
def test_a_new_order_of_turns_lets_the_phase_under_way_end_first():
    rage = {"name": "Rage", "lasts": 1, "unit": "phases", "effects": [effect("damage", add=2)]}
    room = battle([NUDGE]).gm("apply", characters=["Ann"], effects=[effect("condition", condition=rage)])
    room.dice((3, 3), (1, 1)).order("p1", attack()).gm("reorder", of="turns", characters=["Ogre"]).order("p1", PASS)
    assert (room.hp("Ogre"), room.figure("Ann")["conditions"], room.asked()) == (16 - 3 - 2, [], {GM: "action"})


@pytest.mark.rule("dream-27")
def test_no_check_is_called_when_there_is_nobody_to_roll():
    room = scene().gm("set", character="Ann", stat="hp", value=0).gm("set", character="Bo", stat="hp", value=0)
    with pytest.raises(tachiai.OrderError, match="nobody to roll"):
        room.gm("call")


@pytest.mark.rule("dream-27")
def test_the_gm_is_cued_to_the_next_scene_and_after_the_last_to_the_end():
    setup = setup_of(battle=False)
    setup["scenes"].append({"name": "There"})
    room = Room(setup)
    assert room.choices(GM) == [{"do": "go", "to": "scene"}]
    assert room.order(GM, {"do": "go", "to": "scene"}).view()["scene"]["name"] == "There"
    assert room.choices(GM) == [{"do": "go", "to": "end"}]


@pytest.mark.rule("dream-22")
def test_a_free_text_skill_is_offered_to_its_owner_and_put_to_the_gm_with_its_name_and_text():
    room = scene([{"name": "Wish", "timing": "support", "text": "Anything."}])

    def is_offered(viewer):
        return bool(room.figure("Ann", viewer)["sheet"]["skills"][-1]["unasked"])

    assert [is_offered(viewer) for viewer in ("p1", "p2", None)] == [True, False, False]
    room.act("p1", "use", character="Ann", skill="Wish")
    assert (room.detail(GM)["label"], room.detail(GM)["text"]) == ("Wish", "Anything.")
