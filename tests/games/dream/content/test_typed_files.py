"""Files that players really sent, by `tachiai check` and as a room takes them."""

import json

import pytest

from tachiai.cli import app
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.import_export.characters import character_text, read_character
from tests.games.dream.content.exports import to_ccfolia, to_udonarium
from tests.games.dream.content.test_sheets import INPUTS, needs_inputs
from tests.games.dream.rules.room import Room

pytestmark = pytest.mark.rule("dream-17", "dice-6")


def numbers(sheet):
    return [each if isinstance(each, str) else (each["name"], each.get("range"), each.get("power")) for each in sheet]


RIGHT = {
    "boost-unused.txt": {"bonds": ["蒼太（信頼）"]},
    "bonds-separators.txt": {"bonds": ["蒼太（信頼）", "柚子（友情）"]},
    "skill-header.txt": {"skills": [("星つぶて", 2, 4), ("影ぬい", 1, 2)]},
    "skill-slots.txt": {"skills": ["deep-sleeper", ("星つぶて", 2, 4)], "hp": 19},
    "sheet-block-format.txt": {
        "skills": [("火の粉", 2, 4), ("遠矢", 4, 4), ("大波", 1, 3), ("霧雨", 5, None), ("双撃", 0, "1D6+1")]
    },
    "sheet-forum.txt": {"hp": 16, "speed": 3},
    "ccfolia-fence.json": {},
    "udonarium.zip": {"hp": 16, "palette": "2D6>=5 判定"},
}


@needs_inputs
@pytest.mark.parametrize("name", RIGHT)
def test_a_file_is_read_as_meant(name, capsys):
    path = INPUTS / "typed" / name
    assert not app.run(["check", str(path), "--json"])
    checked = json.loads(capsys.readouterr().out)
    room = Room({"players": 1}).gm("character", seat="p1", sheet=character_text(path.read_bytes()))
    for sheet in (checked, room.match.preview("p1", {"character": "灯里"})["sheet"]):
        found = dict(sheet, skills=numbers(sheet.get("skills", ())))
        assert {key: found[key] for key in ("name", *RIGHT[name])} == {"name": "灯里", **RIGHT[name]}
    assert not room.figure("灯里")["checked"]


def test_a_pieces_name_is_one_line():
    piece = {"kind": "character", "data": {"name": "灯里\n（あかり）"}}
    assert read_character(json.dumps(piece)).sheet.name == "灯里 （あかり）"


@pytest.mark.parametrize("length", [10_000, 19_900])
@pytest.mark.parametrize("export", [lambda sheet: to_ccfolia(sheet).encode(), to_udonarium])
def test_our_own_export_comes_back_with_a_long_palette(export, length):
    sheet = Sheet(name="灯里", hp=16, speed=3, palette="\n".join(["2D6 長い判定名"] * (length // 10)))
    read = read_character(character_text(export(sheet)))
    assert (read.sheet, read.warnings) == (sheet, ())
