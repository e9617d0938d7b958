"""Two rooms that differ only in what a player may not know look the same to that player."""

import json

import pytest

from tests.games.conformance.playing import seen_by
from tests.games.dream.rules.room import GM, PASS, ROLL, attack, battle, effect, passive, scene, support, use

TRIGGERS = ["declared", "rolled", "damage", "hurt", "round_start", "round_end"]
SECRETS = [
    *(support(f"Secret {trigger}", trigger, effect("heal", add=1)) for trigger in TRIGGERS),
    passive("Secret regrowth", effect("hp", add=1)),
]


def seen(room, viewer):
    """The head is a salted hash, which tells nothing."""
    return seen_by(room.match, viewer) | {"head": None}


@pytest.mark.rule("dream-23")
@pytest.mark.parametrize("stops", ["actions", "all"])
def test_nothing_shows_a_hidden_npcs_skills_or_hp_or_that_the_gm_could_answer(stops):
    nudge = support("Nudge", "rolled", effect("achievement", add=1))
    rooms = [
        battle([nudge], [], skills, hidden=True, ogre_fields={"hp": hp}, stops=stops, dodge="opposed")
        for skills, hp in (([], 60), (SECRETS, 90))
    ]
    offered = 0
    for _ in range(40):
        for viewer in ("p1", "p2", None):
            assert seen(rooms[0], viewer) == seen(rooms[1], viewer)
        seat = rooms[0].match.waiting()[0]
        choices = [each for each in rooms[0].choices(seat) if "skill" in each] or rooms[0].choices(seat)[:1]
        offered += seat == GM and len(rooms[1].choices(GM)) > len(rooms[0].choices(GM))
        for room in rooms:
            room.order(seat, choices[-1])
    assert offered
    assert rooms[1].events("damage_dealt")


def test_a_hidden_npc_answers_a_declaration_at_the_one_stop_and_only_once():
    zero = support("Zero", "declared", effect("achievement", add=-3))
    room = battle([], [], [zero], hidden=True).dice((3, 3)).order("p1", attack()).order(GM, use("Ogre", "Zero"))
    assert room.order(GM, PASS).judged() == [("Ann", 3, False)]
    room.gm("prefer", character="Ogre", skill="Zero", mode="once").order("p2", attack())
    assert len(room.events("skill_declared")) == 4
    assert room.choices(GM) == [PASS, {**PASS, "round": True}]


def test_a_hidden_skill_readied_for_another_timing_fires_once():
    room = battle([], [], ["brace"], hidden=True).gm("prefer", character="Ogre", skill="brace", mode="once")
    room.dice(*[(3, 3), (1, 1)] * 2).order("p1", attack()).order(GM, PASS).order("p2", attack()).order(GM, PASS)
    assert room.hp("Ogre") == 16 - 1 - 3


def test_a_gm_who_prefers_to_be_asked_exactly_is_asked_in_a_hidden_request():
    room = battle([], [], ["brace"], hidden=True, stops="held").dice((3, 3), (1, 1)).order("p1", attack())
    assert (room.asked(), room.match.waiting("p1"), room.view("p1")["asked"]) == ({GM: "interrupt"}, [], [])


def test_a_players_chance_leaves_out_a_hidden_aura():
    dread = passive("Dread", effect("achievement", add=-2), when={"whose": "enemy"})
    chances = [battle([], [], [dread], hidden=hidden).detail("p1")["skills"][0]["odds"] for hidden in (True, False)]
    assert [odds["chance"]["fraction"] for odds in chances] == ["5/6", "7/12"]


@pytest.mark.rule("dream-27")
@pytest.mark.parametrize(
    ("seat", "act"),
    [
        (GM, {"do": "call", "secret": True}),
        (GM, {"do": "set", "character": "Ogre", "stat": "hp", "value": 2, "note": "Nearly done."}),
        (GM, {"do": "chat", "character": "Ogre", "text": ":HP-1D6"}),
        (GM, {"do": "prefer", "character": "Ogre", "skill": "melee", "mode": "pass"}),
        (GM, {"do": "show", "handout": {"name": "Note", "picture": "p"}, "seats": ["p2"]}),
        (GM, {"do": "add_content", "content": {"npcs": [{"name": "Boss"}], "skills": [{"name": "S", "npc": True}]}}),
        ("p2", {"do": "dress", "character": "Bo", "palette": "S2D6 my secret"}),
        (GM, {"do": "force", "character": "Ogre", "result": "success", "note": "It must not fail."}),
        (GM, {"do": "apply", "characters": ["Ogre"], "effects": [effect("heal", roll="1D6"), effect("clover", add=1)]}),
        (GM, {"do": "set", "character": "Ann", "stat": "secret_clovers", "value": 1}),
        (GM, {"do": "bond", "character": "Ogre", "to": "Ann"}),
    ],
)
def test_a_secret_act_shows_others_nothing_then_or_later(seat, act):
    rooms = [scene(hidden=True).gm("call") for _ in range(2)]
    rooms[0].match.act(seat, act)
    assert len(rooms[0].match.events(seat)) > len(rooms[1].match.events(seat))
    for room in rooms:
        room.order("p1", ROLL).order("p2", ROLL).act("p2", "chat", text="2D6")
    assert [seen(rooms[0], viewer) for viewer in ("p1", None)] == [seen(rooms[1], viewer) for viewer in ("p1", None)]


def test_a_handout_reaches_its_readers():
    room = scene().gm("show", handout={"name": "Note", "text": "Run."}, seats=["p2"])
    assert room.view("p2")["handouts"] == [{"handout": {"name": "Note", "text": "Run."}, "seats": ["p2"]}]


def test_what_the_gm_prepared_is_in_no_players_view_preview_or_terms():
    room = scene([], [], SECRETS, hidden=True)
    room.gm("add_content", content={"scenes": [{"name": "Secret end"}], "handouts": [{"name": "Secret map"}]})
    for viewer, secret in (("p1", False), (None, False), (GM, True)):
        known = [seen(room, viewer), room.match.preview(viewer, {"next_room": True}), room.match.rules.terms()]
        assert ("Secret" in json.dumps(known)) is secret


@pytest.mark.rule("dream-23")
def test_the_gm_is_asked_about_a_pcs_skill_with_no_check_though_the_hidden_npc_holds_nothing():
    rest = {"name": "Rest", "check": False, "target": "self", "effects": [effect("heal", add=1)]}
    assert battle([rest], hidden=True).order("p1", {"do": "act", "skill": "Rest"}).asked() == {GM: "interrupt"}
