"""Counters and items on a text sheet, and as the statuses of CCFOLIA and Udonarium."""

import json
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import MOST_COUNTERS, Counter, Item
from tachiai.games.dream.content.import_export.characters import character_text, read_character
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.writer import write_sheet
from tachiai.games.dream.content.starter import starter
from tests.games.dream.content.exports import to_ccfolia, to_udonarium
from tests.games.dream.rules.room import scene

pytestmark = pytest.mark.rule("dream-17", "dice-6")
COUNTERS = (Counter(name="気力", value=3, max=5), Counter(name="SAN", value=-2))
ITEMS = (Item(name="薬", count=2, text="HPを3点回復する。\n苦い。"), Item(name="ロープ"))
REN = Sheet(name="レン", hp=16, speed=3, counters=COUNTERS, items=ITEMS)


def typed(text):
    return read_character(f"人物名：レン\n{text}")


def piece(**data):
    return json.dumps({"kind": "character", "data": {"name": "レン", **data}})


def status(label, value, most=0):
    return {"label": label, "value": value, "max": most}


@pytest.mark.parametrize(
    "text",
    [
        "カウンター：気力 3/5、SAN -2",
        "カウンター：気力３／５　SAN：－２",
        "Counters: 気力=3/5, SAN -2",
        "■ステータス\n・気力：3（最大5）\n・SAN -2点",
        "カウンター：気力3/5\nカウンター：SAN -2",
    ],
)
def test_counters_are_read_as_people_type_them(text):
    read = typed(text)
    assert (read.sheet.counters, read.sheet.notes, read.warnings) == (COUNTERS, "", ())


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("アイテム：薬×2、ロープ", ""),
        ("所持品：薬２個　ロープ", ""),
        ("持ち物：「薬」（2）、ロープ", ""),
        ("Items: 薬 x2, ロープ", ""),
        ("【アイテム】\n・薬×2：苦い、とても。\n・ロープ", "苦い、とても。"),
        ("アイテム：薬×2（苦い）、ロープ", "苦い"),
    ],
)
def test_items_are_read_as_people_type_them(text, about):
    read = typed(text)
    assert (read.sheet.items, read.warnings) == ((Item(name="薬", count=2, text=about), Item(name="ロープ")), ())


@pytest.mark.parametrize(
    ("text", "kept"),
    [("カウンター：気力", "気力"), ("カウンター：HP 3", "HP 3"), ("アイテム：傘を持ち歩く。", "傘を持ち歩く。")],
)
def test_what_is_neither_is_kept_as_a_note_with_a_warning(text, kept):
    read = typed(text)
    assert (read.sheet.counters, read.sheet.items, [each.line for each in read.warnings]) == ((), (), [2])
    assert kept in read.sheet.notes


def test_nothing_is_no_item_and_a_clover_is_a_clover():
    assert typed("アイテム：なし").sheet == Sheet(name="レン")
    assert typed("アイテム：四つ葉のクローバー×2").sheet == Sheet(name="レン", clovers=2)


@pytest.mark.parametrize("language", ["ja", "en"])
def test_they_survive_every_form_with_no_data_beside_them(language):
    texts = [
        write_sheet(REN, starter(), RoomOptions(), language),
        to_ccfolia(REN, language=language),
        character_text(to_udonarium(REN, language)),
    ]
    for text in texts:
        read = read_character(text)
        assert (read.sheet, read.warnings, "tachiai" in text) == (REN, (), False)


def test_they_go_out_as_statuses_and_come_back_as_play_left_them():
    data = json.loads(to_ccfolia(REN))["data"]
    assert data["status"][3:] == [status("気力", 3, 5), status("SAN", -2), status("薬", 2), status("ロープ", 1)]
    data["status"][3:6] = [status("気力", 1, 6), status("毒", 2), status("薬", 1)]
    sheet = read_character(piece(**data)).sheet
    assert sheet.counters == (Counter(name="気力", value=1, max=6), Counter(name="毒", value=2))
    assert sheet.items == (Item(name="薬", text=ITEMS[0].text), ITEMS[1])


def test_udonariums_resource_has_its_maximum_as_text_and_its_value_as_an_attribute():
    xml = character_text(to_udonarium(REN))
    resource = fromstring(xml).find(".//data[@name='気力']")
    assert (resource.get("type"), resource.get("currentValue"), resource.text) == ("numberResource", "3", "5")
    spent = xml.replace('currentValue="3"', 'currentValue="0"')
    assert read_character(spent).sheet.counters[0] == Counter(name="気力", value=0, max=5)


def test_params_stay_params_and_braces_read_both_in_a_room():
    params = [{"label": "幸運", "value": "2"}, {"label": "DB", "value": "1D4"}]
    copied = piece(status=[status("HP", 9, 16), status("気力", "７", "10"), status("", 0)], params=params)
    read = read_character(copied)
    assert (read.sheet.counters, read.warnings) == ((Counter(name="気力", value=7, max=10),), ())
    data = json.loads(to_ccfolia(read.sheet))["data"]
    assert (data["params"][3:5], "//" in data["commands"]) == (params, False)
    room = scene().act("p1", "character", sheet=copied).act("p1", "chat", text=":気力-{幸運}")
    assert room.match.preview("p1", {"character": "レン"})["sheet"]["counters"][0]["value"] == 7 - 2


@pytest.mark.parametrize("odd", [status("MP", 1.5), status("{MP}", 1), status("ＭＰ", 1), status("あ" * 81, 1)])
def test_a_status_that_cannot_be_a_counter_is_kept_and_told(odd):
    read = read_character(piece(status=[status("mp", 4), odd]))
    assert (read.sheet.counters, len(read.warnings)) == ((Counter(name="mp", value=4),), 1)
    assert odd["label"] in read.sheet.notes + read.sheet.palette


def test_statuses_past_the_limit_are_kept_as_notes():
    read = read_character(piece(status=[status(f"c{each}", 1, 2) for each in range(MOST_COUNTERS + 1)]))
    assert (len(read.sheet.counters), read.sheet.notes, len(read.warnings)) == (MOST_COUNTERS, "※c50：1/2", 1)


WORDS = [
    "薬",
    "Lv1",
    "×2",
    "、",
    "：",
    " ",
    "（錆）",
    '"',
    "\\",
    "\n",
    "なし",
    "人物：",
    "・",
    "「a」",
    "box",
    "2",
    "。",
    "＂",
]
NAMES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map("".join).filter(lambda name: name == name.strip())


@settings(max_examples=120, derandomize=True, deadline=None)
@given(NAMES, NAMES, st.just("") | NAMES, st.integers(0, 2), st.sampled_from(["ja", "en"]))
def test_any_name_comes_back_on_a_text_sheet(counter, item, text, number, language):
    counters = (Counter(name=counter, value=number, max=number), Counter(name="z"))
    items = (Item(name=item, count=number, text=text), Item(name="w"))
    if len({"".join(each.name.split()).replace("＂", '"') for each in (*counters, *items)}) == 4:
        sheet = Sheet(name="レン", hp=16, speed=3, counters=counters, items=items)
        assert read_character(write_sheet(sheet, starter(), RoomOptions(), language)).sheet == sheet
