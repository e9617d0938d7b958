"""A pasted character and a hidden NPC beside each bot, through every mishap and the next session."""

import pytest

from tachiai.core.registry import find_game
from tests.crossing.evening import MISHAPS, TABLE, Evening
from tests.paths import ROOT
from tests.server.hosting import ok

EXAMPLES = ROOT / "examples"
LURKER = "人物名：物陰の何か\nHP：9\n速度点：1\n"


def skills_added(evening, asked):
    ok(evening.match.act("master", {"do": "add_content", "text": (EXAMPLES / "skills.toml").read_text("utf-8")}))


def hidden_npc_added(evening, asked):
    ok(evening.match.act("master", {"do": "add_npc", "sheet": LURKER, "hidden": True}))


def secret_roll(evening, asked):
    ok(evening.match.act("master", {"do": "chat", "text": "S1D100 合言葉"}))
    assert "合言葉" in str(evening.match.get("/events", "master"))
    assert "合言葉" not in str([evening.match.get(tail, "p1") for tail in ("", "/events", "/record", "/chat")])


@pytest.mark.rule("dream-17", "dream-23", "table-3", "table-11")
@pytest.mark.parametrize("bot", ["steady", *(pytest.param(b, marks=pytest.mark.long) for b in ("random", "expert"))])
def test_a_pasted_character_fights_beside_a_bot_and_comes_back(host, chance, bot):
    scenario = find_game("dream").scenarios()["sparring"]
    setup = {**scenario, "players": [(EXAMPLES / "sheet.txt").read_text("utf-8"), scenario["players"][0]]}
    evening = Evening(host.seated("dream", setup, {"p2": bot}, **TABLE), "dream", chance)
    evening.play((*MISHAPS, skills_added, hidden_npc_added, secret_roll), orders=20)
    ok(evening.match.act("master", {"do": "end"}))
    again = evening.rematch()
    again.play(orders=4)
    ok(again.match.act("master", {"do": "end"}))
    again.close()
