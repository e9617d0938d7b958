import json
import re
from io import BytesIO
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai import dice
from tachiai.cli.app import run
from tachiai.core.errors import ContentError
from tachiai.dice.palette import read_palette
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.import_export.characters import read_character
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.requirements import Requirement
from tachiai.games.dream.content.skills import Effect, Skill
from tachiai.games.dream.content.starter import starter
from tests.games.dream.content.exports import from_ccfolia, to_ccfolia, to_udonarium
from tests.games.dream.rules.room import scene
from tests.paths import ROOT

pytestmark = pytest.mark.rule("dice-6")

EXAMPLE = ROOT / "examples" / "sheet.txt"
TOWA = read_character(EXAMPLE.read_text(encoding="utf-8")).sheet
HOSTILE = '"}]]></data><x a="&amp;{HP}\\'
SPARK = Skill(id="spark", name="Spark", range=1, power=2, dice="3D6", bonus=-1, difficulty=7)
KEEN = Skill(id="keen", name="Keen", timing="passive", effects=(Effect(do="achievement", add=2, of=("dodge",)),))


def piece_of(sheet, **arguments):
    return json.loads(to_ccfolia(sheet, **arguments))["data"]


def read(**piece):
    return from_ccfolia(json.dumps({"kind": "character", "data": piece}))


def xml_of(content):
    with ZipFile(BytesIO(content)) as archive:
        assert archive.namelist() == ["data.xml"]
        return fromstring(archive.read("data.xml"))


def in_ccfolia(sheet, language):
    piece = piece_of(sheet, language=language)
    return piece["commands"], {each["label"]: each["value"] for each in piece["status"] + piece["params"]}


def in_udonarium(sheet, language):
    character = xml_of(to_udonarium(sheet, language=language))
    values = {each.get("name"): each.get("currentValue", each.text) for each in character.iter("data")}
    return character.find("chat-palette").text, values


def said(palette, values):
    """Both tabletops put a value in for its exact label."""
    return [re.sub(r"\{(.+?)\}", lambda found: str(values[found[1]]), line) for line in palette.split("\n")]


def test_a_character_has_the_shape_of_the_clipboard_api():
    clipboard = json.loads(to_ccfolia(TOWA))
    piece = clipboard["data"]
    assert (clipboard["kind"], piece["name"], piece["initiative"]) == ("character", "真昼野 トワ", 3)
    assert set(piece) == {"name", "memo", "initiative", "status", "params", "commands"}
    assert piece["status"][0] == {"label": "HP", "value": 19, "max": 19}
    assert all(type(each["value"]) is type(each["max"]) is int for each in piece["status"])
    assert {each["label"]: each["value"] for each in piece["params"]} == {"速度点": "3", "最大HP": "19", "目標値": "5"}


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_bundled_character_comes_back_whole(language):
    for sheet in (TOWA, *starter().characters.values()):
        back = from_ccfolia(to_ccfolia(sheet, language=language))
        assert (back.sheet, back.warnings) == (sheet, ())


def test_a_groups_own_skill_travels_with_its_character():
    library, sheet = starter().with_added(Shelf(skills=(SPARK,))), Sheet(name="Rin", skills=("spark",))
    assert from_ccfolia(to_ccfolia(sheet, library), library).sheet == sheet
    assert from_ccfolia(to_ccfolia(sheet, library)).sheet.skills == (SPARK,)


def test_what_is_edited_in_ccfolia_is_kept_and_so_is_the_rest():
    piece = piece_of(Sheet(name="Rin", skills=(SPARK, KEEN), persona="Shy.", picture="abc"))
    piece["memo"] = piece["memo"].replace("Shy.", "Bold.").replace("【Keen】常駐", "【声援】")
    piece["status"][0] |= {"value": 4, "max": 20}
    sheet = read(**piece).sheet
    assert (sheet.persona, sheet.hp, sheet.picture, sheet.skills[0]) == ("Bold.", 20, "abc", SPARK)
    assert starter().skill(sheet.skills[1]).name["ja"] == "声援"


@pytest.mark.parametrize(
    "numbers",
    [
        {"status": [{"label": "HP", "value": 2, "max": 18}, {"label": "速度点", "value": 4, "max": 0}]},
        {"params": [{"label": "ＨＰ", "value": "１８点"}, {"label": "Speed", "value": 4}], "initiative": 9},
        {"status": [{"label": "hp", "value": "18", "max": 0}], "initiative": 4},
        {"memo": "HP18点\n速度点4点", "initiative": 0, "iconUrl": None, "faces": [], "x": -1.5},
    ],
)
def test_hp_and_speed_are_found_wherever_ccfolia_has_them(numbers):
    sheet = read(name="朝霧", **numbers).sheet
    assert (sheet.name, sheet.hp, sheet.speed) == ("朝霧", 18, 4)


def test_a_character_made_in_ccfolia_keeps_its_memo_and_a_palette_that_rolls():
    params = [{"label": "幸運", "value": "2"}]
    sheet = read(name="朝霧", memo="眠たがり。", params=params, commands="2D6+{幸運}>=5").sheet
    palette = read_palette(sheet.palette)
    assert sheet.notes == "眠たがり。"
    assert dice.roll(palette.fill(palette.lines[0], {}), dice=[1, 2]).success


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"kind": "item", "data": {}}', '{"kind": "character"}', '{"kind": "character", "data": {}}', "[" * 999],
)
def test_what_is_no_character_is_refused(text):
    with pytest.raises(ContentError):
        from_ccfolia(text)


def test_half_of_a_surrogate_pair_is_refused():
    with pytest.raises(ContentError):
        read(name="Rin", params=[{"label": "tachiai", "value": "\ud800"}])


def test_a_copied_character_is_pasted_into_a_room_like_a_sheet():
    room, copied = scene(), to_ccfolia(TOWA)
    assert room.match.preview("p1", {"sheet": copied})["hp"] == 19
    assert room.act("p1", "character", sheet=copied).hp("真昼野 トワ") == 19


def test_damaged_data_leaves_the_memo():
    back = read(name="Rin", memo="HP12点", params=[{"label": "tachiai", "value": '{"name": '}])
    assert (back.sheet.hp, len(back.warnings)) == (12, 1)


@pytest.mark.parametrize("tabletop", [in_ccfolia, in_udonarium])
@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_line_of_a_palette_rolls(tabletop, language):
    own = Sheet(name=HOSTILE, skills=(Skill(name=HOSTILE + "\nx", power=1),), palette="1D6+{speed}+{深度}+{HP}")
    for sheet in (TOWA, own, *starter().characters.values(), *starter().npcs.values()):
        rolls = [line for line in said(*tabletop(sheet, language)) if not line.startswith(":")]
        assert len(rolls) >= 3
        assert all(dice.roll(line, seed=1) for line in rolls)


@pytest.mark.parametrize("tabletop", [in_ccfolia, in_udonarium])
def test_a_palette_has_each_checks_dice_bonus_and_target(tabletop):
    lines = said(*tabletop(Sheet(name="Rin", skills=(SPARK, KEEN)), "ja"))
    assert lines == ["2D6>=5 判定", "2D6+2>=5 回避判定", "2D6>=5 【接近戦攻撃】", "3D6-1>=7 【Spark】"]


def test_a_palette_leaves_out_the_bonuses_that_depend_on_play():
    effects = (
        Effect(do="achievement", add=1, of=("attack",), style=("melee",)),
        Effect(do="achievement", add=2, of=("dodge",), style=("shooting",)),
        Effect(do="achievement", add="speed"),
        Effect(do="achievement", add=4, needs=(Requirement(happened="hurt"),)),
    )
    sheet = Sheet(name="Rin", skills=(Skill(name="Knack", timing="passive", effects=effects),))
    assert said(*in_ccfolia(sheet, "ja")) == ["2D6>=5 判定", "2D6>=5 回避判定", "2D6+1>=5 【接近戦攻撃】"]


def test_udonarium_finds_the_name_and_hp_where_it_looks_for_them():
    root = xml_of(to_udonarium(Sheet(name=HOSTILE + "\x00"))).find("data[@name='character']")
    assert [each.get("name") for each in root] == ["image", "common", "detail"]
    assert root.find("data[@name='common']/data[@name='name']").text == HOSTILE + "\ufffd"
    hp = root.find(".//data[@name='HP']")
    assert (hp.get("type"), hp.get("currentValue"), hp.text) == ("numberResource", "16", "16")


PIECES = st.sampled_from([HOSTILE, "HP3", "人物名：x", "\n", "【声援】", "---", "　", "あ", "\u2028", "//a=1"])
TEXTS = st.lists(PIECES, max_size=2).map("".join)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(TEXTS, TEXTS, TEXTS)
def test_any_text_comes_back_as_it_went(name, prose, palette):
    sheet = Sheet(name=f"a{name}z", persona=prose, notes=prose, palette=palette)
    assert from_ccfolia(to_ccfolia(sheet)).sheet == sheet


def test_the_command_converts_a_sheet_and_check_reads_the_result(tmp_path, capsys):
    copied, zipped = str(tmp_path / "towa.json"), tmp_path / "towa.zip"
    assert run(["sheet", str(EXAMPLE), "--to", "ccfolia", "--output", copied, "--lang", "ja"]) == 0
    assert run(["sheet", copied, "--to", "udonarium", "--output", str(zipped)]) == 0
    assert xml_of(zipped.read_bytes()).tag == "character"
    capsys.readouterr()
    assert run(["check", copied, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["hp"] == 19
    assert run(["sheet", copied, "--lang", "ja"]) == 0
    assert read_character(capsys.readouterr().out).sheet == TOWA
    assert run(["sheet", copied, "--output", copied]) == 1
    assert run(["sheet", copied, "--to", "udonarium"]) == run(["sheet", copied, "--to", "pdf"]) == 2
