"""An exported character keeps its own skills' effects, in a room that has none of the first one's content."""

import json
import random
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tachiai.files import conform
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.import_export.ccfolia import to_ccfolia
from tachiai.games.dream.content.import_export.characters import character_text, read_character
from tachiai.games.dream.content.import_export.udonarium import to_udonarium
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.loader import loaded_shelf
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.writer import write_sheet
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.starter import starter
from tests.games.dream.rules.invention import any_skill
from tests.games.dream.rules.room import GM, Room
from tests.paths import ROOT

pytestmark = pytest.mark.rule("dream-17", "dice-6")
DRAIN = {
    "name": "吸い上げ",
    "text": "与えた分だけ回復する。",
    "range": 1,
    "power": "1D6+1",
    "style": ["melee"],
    "costs": [{"pay": "気力", "amount": 2}],
    "effects": [{"do": "heal", "add": "damage", "on": "self"}],
}
FINISHER = {"name": "とどめ", "art": True, "range": 0, "power": 8, "needs": [{"value": "target.hp", "at_most": 8}]}
PLAIN = {"name": "遠矢", "text": "「届け」", "min_range": 2, "range": 4, "power": 3, "style": ["shooting"]}
SECRET = {"name": "裏の手", "npc": True, "power": 99}
CHANGED_MEND = {"id": "mend", "name": "繕い", "target": "ally", "effects": [{"do": "heal", "add": 9}]}
CONTENT = {"skills": [DRAIN, FINISHER, PLAIN, SECRET, CHANGED_MEND]}
HOME = starter().with_added(loaded_shelf(conform(CONTENT, Shelf), starter(), ()))
REN = Sheet(name="レン", hp=16, speed=3, art="とどめ", skills=("吸い上げ", "遠矢", "mend", "cheer", "吸い上げ"))
EXPORTS = {
    "text": write_sheet,
    "ccfolia": to_ccfolia,
    "udonarium": lambda *given: character_text(to_udonarium(*given)),
}
every_form = pytest.mark.parametrize("form", EXPORTS)


def exported(form="text", sheet=REN, language="ja"):
    return EXPORTS[form](sheet, HOME, RoomOptions(), language)


def edited(form, old, new):
    """Only what people see is edited, which comes before any data."""
    text = exported(form)
    assert old in text
    read = read_character(text.replace(old, new, 1))
    return read.sheet, [each.message.render("en") for each in read.warnings]


@every_form
@pytest.mark.parametrize("language", ["ja", "en"])
def test_listed_skills_arrive_whole_and_come_home_as_the_listed_ones(form, language):
    text = exported(form, language=language)
    away = read_character(text).sheet
    assert starter().held(away) == HOME.held(REN)
    assert away.skills[3] == "cheer"
    home = read_character(text, HOME)
    assert (home.sheet, home.warnings) == (REN, ())
    assert SECRET["name"] not in text


def test_only_a_skill_that_its_line_cannot_hold_has_data_and_that_comes_last():
    text = exported()
    visible, data = text.rstrip().rsplit("\n\n", 1)
    assert "【遠矢】間合2～4　行動　威力3　射撃　判定あり　「届け」" in visible
    assert "=" not in visible
    assert [line.split("】")[0] for line in data.split("\n")] == [
        "※データ【とどめ",
        "※データ【吸い上げ",
        "※データ【繕い",
    ]
    assert "与えた分だけ" not in data


def test_the_text_survives_being_posted():
    posted = "\r\n".join(f"> {line}" for line in exported().replace("　", " ").split("\n") if line)
    read = read_character(f"どうぞ\n{posted}\nよろしく", HOME)
    assert (read.sheet.entries(), read.warnings) == (REN.entries(), ())


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_sheet_that_was_exported_earlier_is_read_as_unedited(form):
    """The sample is never made again. Its checksums must go on matching."""
    text = (ROOT / "tests" / "samples" / "format-1-sheet.txt").read_text(encoding="utf-8")
    read = read_character(normalize(form, text))
    assert (read.sheet.art.needs[0].at_most, read.sheet.skills[0].effects[0].add) == (8, "damage")
    assert (read.sheet.counters[0].max, read.sheet.items[0].count, read.sheet.notes) == (5, 2, "")
    assert not any("edited" in each.message.render("en") for each in read.warnings)


@pytest.mark.parametrize("language", ["ja", "en"])
def test_skills_that_are_invented_at_random_play_the_same_elsewhere(language):
    chance = random.Random(language)
    invented = {"skills": [any_skill(chance, f"S{number}") for number in range(20)]}
    skills = loaded_shelf(conform(invented, Shelf), starter(), ()).skills
    back = read_character(exported(sheet=Sheet(name="レン", skills=skills), language=language)).sheet.skills
    assert [replace(each, check=each.has_check) for each in back] == [
        replace(each, check=each.has_check) for each in skills
    ]


@every_form
def test_an_edited_number_counts_and_the_effects_stay(form):
    sheet, warnings = edited(form, "間合0　行動　威力8", "間合1～2　行動　威力7")
    assert sheet.art == replace(HOME.skills["とどめ"], min_range=1, range=2, power=7)
    assert warnings[0] == "とどめ has been edited. It has the numbers on its line, and its data's effects."


@every_form
def test_edited_words_are_kept_and_put_to_the_gm(form):
    sheet, warnings = edited(form, "与えた分だけ", "その半分だけ")
    drain = HOME.skills["吸い上げ"]
    assert (sheet.skills[0], sheet.skills[4]) == (replace(drain, text="その半分だけ回復する。", ruling=True), drain)
    assert warnings[0].startswith("The text of 吸い上げ has been edited")


@every_form
@pytest.mark.parametrize(
    ("old", "new", "told"),
    [("「とどめ」", "「仕上げ」", "no skill called とどめ"), ("間合0　行動　威力8", "常駐　HPを+1する。", "edited")],
)
def test_no_edit_loses_the_data_in_silence(form, old, new, told):
    assert any(told in warning or "left out" in warning for warning in edited(form, old, new)[1])


@pytest.mark.parametrize(("old", "new"), [("at_most = 8", "at_most = "), ("at_most", "atmost"), (" #", "\n#")])
def test_damaged_data_is_told_with_its_line_and_the_skill_is_read_from_its_own(old, new):
    text = exported()
    read = read_character(text.replace(old, new, 1))
    assert (read.sheet.art.power, read.sheet.art.needs) == (8, ())
    warning = read.warnings[0]
    assert text.split("\n")[warning.line - 1].startswith("※データ【とどめ】")
    assert "The data of とどめ is left out" in warning.message.render("en")


def test_a_players_sheet_cannot_call_up_a_skill_for_npcs_by_its_name():
    [skill] = read_character("人物名：レン\n【裏の手】", HOME).sheet.skills
    assert skill.power is None


def test_a_character_is_taken_from_one_room_to_another_with_its_counters_as_they_stand():
    sheet = {
        "name": "レン",
        "art": "とどめ",
        "skills": ["吸い上げ"],
        "counters": [{"name": "気力", "value": 5, "max": 5}],
    }
    first = Room("empty").gm("add_content", content=CONTENT).gm("character", seat="p1", sheet=sheet)
    first.act("p1", "chat", text=":気力-2")
    text = first.match.preview("p1", {"character": "レン"})["text"]["ja"]
    second = Room("empty").gm("character", seat="p1", sheet=text)
    views = (room.sheet("レン") for room in (first, second))
    before, after = ([each["skill"] for each in view["skills"]] for view in views)
    assert "damage" in json.dumps(after)
    assert after == before
    assert second.match.preview(GM, {"character": "レン"})["sheet"]["counters"] == [
        {"name": "気力", "value": 3, "max": 5}
    ]


WORDS = [
    "\n",
    "\n\n",
    "人物：",
    "【声援】",
    "」",
    "威力2　",
    "補助　",
    "×2",
    "あ",
    '"',
    "#",
    "HP3",
    "3",
    "繕い",
    "■判定あり",
]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=3).map("".join)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(TEXTS.filter(str.strip), TEXTS, st.booleans(), st.sampled_from([None, 2, "min(1D6,3)"]))
def test_any_name_and_any_text_come_back_on_a_text_sheet(name, text, is_an_art, power):
    skill = conform({"name": name, "text": text, "uses": 2, "power": power}, Skill)
    sheet = Sheet(name="レン", art=skill) if is_an_art else Sheet(name="レン", skills=(skill,))
    back = read_character(exported(sheet=sheet)).sheet
    [entry] = back.entries().values()
    assert replace(entry, id="", text=entry.text.split()) == replace(skill, text=text.split())
    assert (back.persona, back.notes) == ("", "")
