"""What a page is told when it is refused. Each value of each request is spoiled in turn, and no path or ID may show."""

import re
from copy import deepcopy

import pytest

from tachiai.core.errors import ContentError, FileError, Problem, TachiaiError
from tachiai.files import conform
from tachiai.server.errors import plain_refusal_of
from tachiai.server.routes.play import NewAct
from tachiai.table import dispatch, orders
from tachiai.text import LANGUAGES, Message
from tests.table.sitting import Sitting

GONE = "gone_9"
"""An ID that a page's list had, and the match has not."""
KEI = "Kei Tachibana"
SPOILED = ("", "x" * 5000, GONE, -7, 10**7, None)
PATH = re.compile(r"[a-z]\w*\.[a-z0-9]|[a-z]_[a-z0-9]|[{}\[\]]")
AN_ID = re.compile(r"\btable-\d|\bp\d\b|\ba[,、] ?b\b|\b(kestrel|hornet|kei|mio)\b")
CORRECTION = {"kind": "correct", "reason": "A slip", "back_to": None, "last_ruling": None, "objection": None}
COMMANDS = [
    {"kind": "object", "step": 1, "reason": "Why"},
    {"kind": "reject", "objection": 1, "reason": "Why"},
    {"kind": "hand_to_bot", "seat": GONE, "bot": "steady"},
    {"kind": "call", "seat": GONE},
    {"kind": "extend", "seconds": 60},
    {"kind": "set_roll", "actor": None, "purpose": None, "values": [3, 4], "modifier": 1},
    CORRECTION | {"changes": {GONE: 1}},
]
PLAN = {"move": "1", "fire": {"weapon": "beam_rifle"}, "stow": ["sabre"], "draw": {"left_arm": "sabre"}}
MELEE = {"melee": {"method": "sabre", "limb": "left_arm"}, "reload": ["beam_rifle"], "standing": {"target": "b"}}
EFFECT = {"do": "heal", "add": 1, "to": None, "roll": None, "condition": None}
SKILL = {"name": "Mend", "timing": "action", "target": "ally", "dice": "2D6", "uses": 1, "effects": [EFFECT]}
REQUESTS = {
    "gamebook": [
        ("a", "order", {"move": 50, "targets": ["b"]}),
        ("a", "act", {"draw": False}),
        ("master", "command", CORRECTION | {"changes": {"a.body": 3}}),
        ("master", "command", CORRECTION | {"setup": {"fighters": {GONE: {"book": "witch"}}, "limit": 9}}),
    ],
    "mecha": [
        ("a", "order", {"plans": {"a": PLAN}}),
        ("a", "order", {"plans": {"a": MELEE, GONE: {}}}),
        ("a", "order", {"targets": {"a": {"target": "b"}}}),
        ("a", "act", {"dazzle": {"machine": "a", "target": "b"}}),
        ("master", "command", CORRECTION | {"changes": {"a.facing": 3}}),
    ],
    "dream": [
        ("p1", "act", {"do": "suggest", "text": "Hm"}),
        ("p1", "act", {"do": "prefer", "character": KEI, "skill": "melee", "mode": "ask"}),
        ("master", "act", {"do": "set", "character": KEI, "stat": "power", "value": 3, "skill": "melee"}),
        ("master", "act", {"do": "apply", "characters": [KEI], "effects": [EFFECT]}),
        ("master", "act", {"do": "add_npc", "sheet": GONE, "count": 1, "depth": 3}),
        ("master", "act", {"do": "show", "handout": {"name": "Map", "text": "Here"}, "seats": ["p1"]}),
        ("master", "act", {"do": "open_scene", "scene": {"name": "Hall", "npcs": [{"npc": GONE}]}}),
        ("master", "act", {"do": "add_content", "content": {"skills": [SKILL]}}),
        ("master", "act", {"do": "rules", "options": {"difficulty": 7, "dodge": "fixed"}}),
    ],
}


def spoiled(data):
    """Copies with one value spoiled in each."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        for other in spoiled(value) if isinstance(value, dict | list) else SPOILED:
            copy = deepcopy(data)
            copy[key] = other
            yield copy


def send(table, seat, kind, data):
    if kind == "order":
        orders.give_order(table, seat, table.match.open_requests[seat].id, data)
    elif kind == "act":
        orders.give_act(table, seat, conform({"act": data}, NewAct).act)
    else:
        dispatch.carry_out(table, seat, dispatch.read_command(data))


def refusals(game):
    sitting = Sitting(game, master=True)
    for seat, kind, data in [*REQUESTS[game], *(("master", "command", each) for each in COMMANDS)]:
        for request in (data, *spoiled(data)):
            try:
                send(sitting.table.fork(sitting.now), seat, kind, request)
            except TachiaiError as error:
                yield error


@pytest.mark.parametrize("game", REQUESTS)
def test_no_refusal_shows_a_page_a_path_or_an_id(game):
    shown = {plain_refusal_of(error, language).error.message for error in refusals(game) for language in LANGUAGES}
    assert len(shown) > 40
    # Examples of how to write a value are nobody's IDs.
    lines = {line for message in shown for line in message.splitlines() if "pod_2" not in line}
    assert [line for line in lines if PATH.search(line) or AN_ID.search(line)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_program_still_gets_the_path_and_a_page_gets_the_field_to_point_at(new_browser, language):
    client, body = new_browser(language), {"game": "gamebook", "table": {"house_rules": "x" * 5000}}
    exact = client.post("/api/matches", json=body).json()["error"]
    plain = client.post("/api/matches", json=body, headers={"Prefer": "wording=plain"}).json()["error"]
    assert exact["message"] == f"table.house_rules: {plain['message']}"
    assert (plain["code"], plain["field"]) == (exact["code"], exact["field"]) == ("bad_content", "table.house_rules")
    assert [problem["field"] for problem in plain["problems"]] == ["table.house_rules"]


def test_a_gm_who_gives_a_player_a_skill_of_npcs_is_told_its_name():
    table = Sitting("dream", master=True).table
    skill = next(skill for skill in table.match.rules.reader(table.match.state).library.skills.values() if skill.npc)
    with pytest.raises(TachiaiError) as refused:
        send(table, "master", "act", {"do": "character", "seat": "p1", "sheet": {"name": "Ai", "skills": [skill.id]}})
    assert plain_refusal_of(refused.value, "ja").error.message == f"{skill.name['ja']}はNPC専用です。"


def test_a_files_problems_keep_their_lines_and_keys():
    wrong = Message("This cannot be empty.")
    located, unplaced = ContentError([Problem(wrong, ("moves", 3), line=12)]), FileError([Problem(wrong, ("name",))])
    assert plain_refusal_of(located, "en").error.message == "line 12: moves.3: This cannot be empty."
    assert plain_refusal_of(unplaced, "en").error.message == "name: This cannot be empty."
