import pytest

import tachiai
from tests.games.dream.rules.room import GM, Room, battle, sheet

FIVE = ["moonbeam", "mend", "cheer", "veil", "light-feet"]
LEGAL = sheet("Yo", *FIVE, faction="envoys", art="daybreak")


def problems(**changes):
    preview = tachiai.start("dream", "empty").preview("p1", {"sheet": LEGAL | changes})
    return [(problem["severity"], problem["message"]["en"]) for problem in preview["problems"]]


def made(**changes):
    return Room("empty").act("p1", "character", sheet=LEGAL | changes)


@pytest.mark.rule("dream-13")
def test_a_character_has_one_of_the_four_factions():
    general = ["mend", "cheer", "brace", "hush", "snooze"]
    for faction in ("bureau", "envoys", "mercenaries", "living"):
        assert problems(faction=faction, skills=general) == []
    assert problems(faction="pirates")[0][0] == "error"
    assert ("error", "Grapnel is only for Mercenaries.") in problems(faction=None, skills=[*FIVE[:4], "grapnel"])


@pytest.mark.rule("dream-14")
@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"art": None}, "Choose one secret art."),
        ({"art": "brace"}, "Brace is not a secret art."),
        ({"skills": FIVE[:4]}, "Choose 5 skills. This sheet has 4."),
        ({"skills": [*FIVE, "brace"]}, "Choose 5 skills. This sheet has 6."),
        ({"skills": [*FIVE[:4], "falling-stars"]}, "Falling Stars is a secret art, not a skill."),
        ({"skills": [*FIVE[:4], "payback"]}, "Payback is only for Mercenaries."),
    ],
)
def test_one_art_and_five_skills_of_the_general_list_or_ones_own_unless_the_gm_waives_it(changes, reason):
    assert problems(**changes) == [("error", reason)]
    with pytest.raises(tachiai.OrderError, match=reason):
        made(**changes)
    with pytest.raises(tachiai.SetupError, match=reason):
        tachiai.start("dream", {"players": [LEGAL | changes]})
    room = Room("empty").gm("character", seat="p2", sheet=LEGAL | changes).gm("rules", options={"waive_creation": True})
    assert room.act("p1", "character", sheet=LEGAL | changes).view()["seats"] == {"p1": "Yo 2", "p2": "Yo", "p3": None}


def test_a_player_cannot_take_or_find_an_enemys_skill():
    assert problems(skills=[*FIVE[:4], "overdue"]) == [("error", "There is nothing called overdue.")]


@pytest.mark.rule("dream-15")
def test_a_second_copy_is_allowed_with_a_warning_and_works_only_if_the_skill_says_so():
    skills = ["light-feet", "light-feet", "deep-sleeper", "deep-sleeper", "mend"]
    assert problems(skills=skills) == [("warning", "A second Light Feet has no effect.")]
    room = made(skills=skills).gm("add_npc", sheet="shade").dice((3, 3), (3, 3))
    room.gm("use", character="Shade", skill="melee", target="Yo").order("master", {"do": "pass"}).order(
        "p1", {"do": "roll"}
    )
    assert (room.sheet("Yo")["max_hp"], room.judged()[1][1]) == (16 + 3 + 3, 6 + 1)


@pytest.mark.rule("dream-16")
def test_everyone_starts_with_16_hp_3_speed_and_a_melee_attack():
    own = made().sheet("Yo")
    melee = own["skills"][0]["skill"]
    assert (own["hp"], own["speed"], melee["name"]["ja"], melee["range"], melee["power"]) == (16, 3, "接近戦攻撃", 0, 3)


@pytest.mark.rule("dream-16")
def test_stated_numbers_already_include_skills_and_a_mismatch_is_a_warning():
    skills = [*FIVE[:3], "deep-sleeper", "early-riser"]
    for stated in ({}, {"hp": 19, "speed": 4}):
        own = made(skills=skills, **stated).sheet("Yo")
        assert (own["hp"], own["speed"], problems(skills=skills, **stated)) == (19, 4, [])
    assert problems(skills=skills, hp=16) == [("warning", "The sheet has 16 HP, but its skills give 19.")]
    assert made(skills=skills, hp=16).hp("Yo") == 16


def test_replacing_a_character_keeps_its_wounds_and_its_check_and_is_the_gms_in_battle():
    room = made().gm("set", character="Yo", stat="hp", value=10).gm("set", character="Yo", stat="checked", value=1)
    figure = room.act("p1", "character", sheet="mio").figure("Mio Shirakawa")
    assert (figure["sheet"]["hp"], figure["checked"]) == (19 - 6, True)
    with pytest.raises(tachiai.OrderError, match="only the GM"):
        battle().act("p1", "character", sheet="mio")
    assert battle().gm("character", seat="p1", sheet="mio").detail("p1")["character"] == "Mio Shirakawa"


@pytest.mark.rule("dream-12")
def test_the_next_room_has_the_characters_and_all_that_was_prepared_with_wounds_and_checks_cleared():
    room = Room("last-train").gm("add_content", content={"skills": [{"name": "Zap", "power": 9}]})
    room.gm("character", seat="p1", sheet=sheet("Yo", "Zap", picture="face", palette="2D6"))
    room.gm("add_npc", sheet=sheet("Imp", "Zap"))
    for stat, value in (("hp", 1), ("checked", 1), ("clovers", 2), ("speed", 7)):
        room.gm("set", character="Yo", stat=stat, value=value)
    following = Room(room.match.preview(GM, {"next_room": True})["setup"])
    figure, library = following.figure("Yo"), following.view()["library"]
    assert (figure["checked"], figure["picture"]) == (False, "face")
    assert [figure["sheet"][key] for key in ("hp", "clovers", "speed", "palette")] == [16, 2, 7, "2D6"]
    assert ([each["id"] for each in library["scenes"]], library["npcs"][-1]["id"]) == (
        ["platform", "front-car", "first-train"],
        "Imp",
    )
    of_a_player = Room(room.match.preview("p2", {"next_room": True})["setup"]).view()
    assert (of_a_player["seats"]["p1"], "scenes" in of_a_player["library"]) == ("Yo", False)
