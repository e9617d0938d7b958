import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tachiai.cli.app import run
from tachiai.core.errors import ContentError
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.reader import read_sheet
from tachiai.games.dream.content.sheets.writer import write_sheet
from tachiai.games.dream.content.starter import starter
from tests.games.dream.rules.room import GM, Room
from tests.paths import ROOT, SHARED

pytestmark = pytest.mark.rule("dream-17")
INPUTS = SHARED / "inputs"
EXAMPLE = (ROOT / "examples" / "sheet.txt").read_text(encoding="utf-8")
needs_inputs = pytest.mark.skipif(not INPUTS.is_dir(), reason="the sample sheets are not part of the repository")


def read(text):
    return read_sheet(text, starter().listed).sheet


def written(sheet, language="ja"):
    return write_sheet(sheet, starter(), RoomOptions(), language)


def test_every_part_of_the_template_is_read():
    sheet = read(EXAMPLE)
    assert (sheet.name, sheet.faction, sheet.hp, sheet.speed) == ("真昼野 トワ", "envoys", 19, 3)
    assert (sheet.art, sheet.skills[:3]) == ("only-a-dream", ("moonbeam", "deep-sleeper", "cheer"))
    plane, talk = sheet.skills[3:]
    assert (plane.timing, plane.range, plane.power, plane.ruling) == ("action", 3, 1, False)
    assert (talk.timing, talk.trigger, talk.is_free_text) == ("support", ("rolled",), True)
    assert (sheet.persona.count("\n"), sheet.bonds) == (1, ("白河 ミオ（信頼）",))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n\n", "\r\n"),
        ("：", ": "),
        ("HP19点", "ｈｐ　：　１９"),
        ("速度点3点", "・速度点\t3"),
        ("間合3　行動　威力1", "行動／威力：１／間合３"),
        ("HP19点\n\n速度点3点", "HP19点／速度点3点"),
        ("人物名", "---\n人物名"),
        ("「夢オチ」", "：『夢オチ』"),
    ],
)
def test_it_is_read_as_people_type_it(old, new):
    assert read(EXAMPLE.replace(old, new)) == read(EXAMPLE)


@pytest.mark.parametrize("language", ["ja", "en"])
def test_writing_it_back_loses_nothing(language):
    text = "第2話\n" + EXAMPLE.replace("HP19点", "HP19点（深い眠り込み）\n年齢：27").replace(
        "ブースト：", "ブースト：済"
    )
    sheet = read(text)
    again = written(sheet, language)
    assert read(again) == sheet
    assert all(part in again for part in ("第2話", "年齢：27", "（深い眠り込み）", "済", "GMにひとつ質問できる。"))


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_starter_skill_survives_being_written_and_read(language):
    for skill in starter().listed.values():
        sheet = replace(read("人物名：あ"), skills=(skill.id,))
        assert read(written(sheet, language)).skills == (skill.id,)


def test_a_listed_skill_is_known_by_its_name_and_other_words_are_kept_with_a_warning():
    found = read_sheet("人物名：あ\n【声援】行動　味方を励ます。", starter().listed)
    assert (found.sheet.skills, found.sheet.notes) == (("cheer",), "※声援：行動　味方を励ます。")
    assert [warning.line for warning in found.warnings] == [2]
    assert read(written(found.sheet)) == replace(found.sheet, hp=16, speed=3)


def test_the_blank_templates_placeholders_are_not_skills():
    sheet = read("人物名：あ\n奥義「奥義名称」奥義効果\n【接近戦攻撃】間合0　行動　威力3\n【スキル１】\n【2】\n人物：")
    assert (sheet.art, sheet.skills, sheet.notes) == (None, (), "")


def test_every_problem_is_told_at_once_with_its_line():
    with pytest.raises(ContentError) as refusal:
        read("人物名：あ\nHP12/16\n速度点3\n速度点4\n夢界の婆：猫")
    assert [(problem.line, problem.severity) for problem in refusal.value.problems] == [
        (2, "error"),
        (4, "error"),
        (5, "warning"),
    ]


def test_a_pasted_sheet_plays_and_its_mark_is_a_check():
    room = Room("empty").act("p1", "character", sheet=EXAMPLE).act("p2", "character", sheet="mio").gm("call")
    room.order("p1", {"do": "roll", "boost": "Mio Shirakawa"})
    text = room.match.preview(GM, {"character": "真昼野 トワ"})["text"]["ja"]
    assert Room("empty").act("p1", "character", sheet=text).figure("真昼野 トワ")["checked"]


PIECES = [
    "\n",
    "\n",
    "【a】",
    "【声援】",
    "奥義「b」",
    "人物：",
    "感情：",
    "補助 ",
    "常駐 ",
    "威力2 ",
    "出目",
    "x",
    "、",
    "HP5",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14))
def test_whatever_is_read_is_read_the_same_once_written(pieces):
    sheet = None
    with suppress(ContentError):
        sheet = read("人物名：あ\n速度点3\n" + "".join(pieces))
    if sheet:
        assert replace(read(written(sheet)), hp=sheet.hp) == sheet


def check(capsys, path):
    return run(["check", str(path), "--json"]), *capsys.readouterr()


@needs_inputs
def test_a_clean_sheet_and_a_typed_one_are_understood_alike(capsys):
    (status, clean, warnings), (_, typed, _) = (check(capsys, INPUTS / f"sheet-{n}.txt") for n in ("clean", "typed"))
    sheet = json.loads(clean)
    assert (status, sheet["name"], sheet["hp"], sheet["speed"]) == (0, "朝霧 ユイ", 18, 3)
    assert sheet["art"]["text"] in (INPUTS / "sheet-clean.txt").read_text(encoding="utf-8")
    assert "its skills give" not in warnings
    assert json.loads(typed) == sheet


@needs_inputs
def test_a_clean_sheet_is_written_back_as_it_was():
    text = (INPUTS / "sheet-clean.txt").read_text(encoding="utf-8")
    assert written(read(text)).strip() == text.strip()


@needs_inputs
def test_two_hp_lines_are_refused_naming_both(capsys):
    status, _, errors = check(capsys, INPUTS / "sheet-two-hp.txt")
    assert status == 1
    assert "on line 3 and on line 5" in errors


def test_a_skills_file_is_checked_with_lines(capsys, tmp_path):
    example = ROOT / "examples" / "skills.toml"
    assert len(json.loads(check(capsys, example)[1])["skills"]) == 4
    (path := tmp_path / "skills.toml").write_text(example.read_text("utf-8").replace("power", "powr"), "utf-8")
    assert "line 9: skills.0.powr: There is no key powr; did you mean power?" in check(capsys, path)[2]
