"""The pages of a battle with a rules file's modifiers and tables (base-16)."""

import pytest

from tachiai.games.mecha.game import GAME
from tachiai.games.mecha.web.differences import BATTLE_WORDS
from tests.games.mecha.rules.house.house_rules import GUST, modifier
from tests.games.mecha.rules.sortie import striking, unit_like
from tests.games.mecha.web.test_battle_pages import HOSTILE, battle, machine
from tests.web.replays import whole_replay

pytestmark = pytest.mark.rule("base-16")

SURE = {test: {"always": 12, "never": 13} for test in ("spot", "melee")}
FACING = [machine("a", "blue", "1011", 1, unit="own", pilot="own"), machine("b", "red", "1010", 4)]


def test_a_rules_files_names_reach_every_page_and_stay_text(new_browser):
    names = {test: f"On {test} {HOSTILE}" for test in ("melee", "evade", "power")}
    modifiers = [modifier(test, name=name, roll="gust") for test, name in names.items()]
    rules = SURE | {"modifiers": modifiers, "roll_tables": [GUST | {"name": HOSTILE, "after": ["turn"]}]}
    # A lucky blow would end the battle before the turn's end.
    rules["effects"] = {spot: {"fatal": False} for spot in ("body", "cockpit", "reactor")}
    units = {"own": unit_like("kestrel", note=f"Private {HOSTILE}")}
    pilots = {"own": {"name": "Own", "points": 4, "abilities": [{"name": HOSTILE}]}}
    seats = battle(new_browser, FACING, rules=rules, units=units, pilots=pilots)
    pages = []

    def shown(seat):
        pages.append(seats[seat].board())
        return pages[-1]

    seats["a"].edit("a", {"melee": {"method": "sabre"}}).raise_for_status()
    assert "<th>On melee" in shown("a")
    assert "power: On power" in pages[-1]
    seats["a"].order({"plans": {"a": striking("sabre")}})
    seats["b"].order({"plans": {"b": striking("parry")}})
    assert "Hit: On melee" in shown("a")
    seats["a"].order({"targets": {"a": {"target": "b"}}})
    assert "Evade: On evade" in shown("b")
    assert "Private" in pages[-1]
    seats["b"].order({"parries": {}})
    assert "<th>On evade" in shown("spectator")
    assert "At the end of the turn" in pages[-1]
    assert "Private" not in pages[-1]
    pages.append(whole_replay(seats["b"].client.get, seats["b"].page))
    assert "On evade" in pages[-1]
    assert not any("<script>alert" in page for page in pages)


def test_a_corrections_preview_follows_each_modifier_by_name_and_says_only_what_changes():
    gone, twins = modifier("spot", name="甲"), [modifier("fire", name="乙"), modifier("evade", name="乙")]
    before = GAME.prepare({"scenario": "duel", "rules": {"modifiers": [gone, *twins]}}, None)
    changed = [twins[0] | {"value": 3}, twins[1], modifier("melee", name="丙")]
    after = GAME.prepare({"rules": {"modifiers": changed}}, before)
    lines = [line.render("ja") for line in BATTLE_WORDS.differences(before.setup_data, after.setup_data)]
    assert [line.partition("追加の修正 › ")[2] for line in lines] == [
        "甲：削除",
        "乙 › 修正値: 2 → 3",
        "丙 › 名称: – → 丙",
        "丙 › 判定: – → 格闘",
        "丙 › 修正値: – → 2",
    ]
