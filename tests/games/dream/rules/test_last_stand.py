"""A skill that answers the blow that fells its holder, and skills that could never be used."""

import pytest

import tachiai
from tachiai.core.history import as_data
from tachiai.files import read_document
from tachiai.games.dream.file_kinds import understand_content
from tachiai.games.dream.game import GAME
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
    setup_of,
    support,
    use,
)
from tests.paths import SHARED

pytestmark = pytest.mark.rule("dream-22", "dream-27")
AT_0 = {"against": "self", "hp_at_most": 0}
HANG_ON = support("Hang On", "hurt", effect("hp", to=1), when=AT_0, uses=1)
TYPED = SHARED / "inputs/typed/survive-at-1hp.toml"


def struck(skill, hp=2):
    room = battle([skill]).gm("set", character="Ann", stat="hp", value=hp).wait(2)
    return room.dice((4, 4), (1, 1)).order(GM, attack("Ann")).order("p1", ROLL)


@pytest.mark.parametrize(
    "skill", [HANG_ON, HANG_ON | {"effects": [effect("heal", add=1)]}, HANG_ON | {"when": {"against": "self"}}]
)
def test_it_is_offered_on_a_lethal_hit(skill):
    room = struck(skill).order("p1", use("Ann", "Hang On"))
    assert (room.hp("Ann"), room.figure("Ann")["out"]) == (1, False)


@pytest.mark.skipif(not TYPED.exists(), reason="the shared inputs are absent")
def test_a_users_own_file_of_such_a_skill_works():
    (skill,) = understand_content(read_document(TYPED.read_bytes(), TYPED.name)).data["skills"]
    assert struck(skill).order("p1", use("Ann", skill["name"])).hp("Ann") == 1


def test_it_is_not_offered_on_a_lesser_hit_and_an_ordinary_counter_is_not_on_a_lethal_one():
    assert struck(HANG_ON, hp=4).asked() == {"p1": "action"}
    assert struck("payback").asked() == {"p2": "action"}


def test_a_parting_blow_lands_though_its_user_stays_out():
    room = struck(support("Spite", "hurt", when=AT_0, power=5)).dice((4, 4), (1, 1)).order("p1", use("Ann", "Spite"))
    assert (room.hp("Ogre"), room.figure("Ann")["out"]) == (11, True)


@pytest.mark.rule("dream-23")
@pytest.mark.parametrize("skills", [[], [HANG_ON]])
def test_the_gm_is_asked_when_a_hidden_npc_falls_whatever_it_holds(skills):
    room = battle([], [], skills, hidden=True, ogre_fields={"hp": 3}).dice((4, 4), (1, 1))
    assert room.order("p1", attack()).order(GM, PASS).match.waiting("p1") == [GM]
    if skills:
        room.order(GM, use("Ogre", "Hang On"))
    assert (room.order(GM, PASS).view()["battle"] is not None) == bool(skills)


NEVER = [
    support("S", "damage", effect("cancel"), when=AT_0),
    support("S", "hurt", effect("hp", to=1), when=AT_0 | {"against": "other"}),
    action("S", effect("hp", to=1), when={"hp_at_most": 0}),
    passive("S", effect("hp", add=1), when={"hp_at_most": 0}),
    support("S", "rolled", effect("reroll"), when={"of": "check", "against": "self"}),
    support("S", "hurt", power=1, when={"whose": "self"}),
]


@pytest.mark.parametrize("skill", NEVER)
def test_a_skill_that_could_never_be_used_is_refused_in_a_file_and_in_a_room(skill):
    for content in ({"skills": [skill]}, {"npcs": [{"name": "N", "skills": [skill]}]}):
        with pytest.raises(tachiai.TachiaiError, match="S could never be used"):
            tachiai.start("dream", content)
        with pytest.raises(tachiai.OrderError, match="S could never be used"):
            battle().gm("add_content", content=content)


def test_a_room_that_already_has_such_a_skill_opens_and_is_carried_on():
    room = Room(setup_of(["S"], knockout=False) | {"skills": NEVER[:1]}).gm("rules", options={"knockout": True})
    stored = as_data(room.match.rules.setup_data)
    stored["options"]["knockout"] = True
    assert "S" in GAME.restore(stored, 1).library.skills
    assert Room(room.match.preview(GM, {"next_room": True})["setup"]).sheet("Ann")["skills"][1]["skill"]["id"] == "S"
