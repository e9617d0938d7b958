"""A card's spreadsheet as its owner changes it: merged cells, other words for labels, remarks, another program."""

import csv
import json
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from tachiai.core.errors import ContentError
from tests.games.mecha.cards.test_sheets import CLEAN, EXAMPLES, SHRIKE, read
from tests.paths import SHARED
from tests.released.samples import retuned

EARLIER = Path(__file__).parent / "earlier"
"""The examples, as the first release wrote them in Japanese. They are never made again."""
TYPED = SHARED / "inputs" / "typed"


class Card:
    """A CSV file in one sheet of a workbook, as LibreOffice saves it: apostrophes stay, and digits are numbers."""

    def __init__(self, content=None):
        self.book = Workbook()
        self.sheet = self.book.active
        for row in csv.reader(StringIO((content or SHRIKE.forms["csv"]("ja")).decode("utf-8-sig"))):
            self.sheet.append([int(text) if text.isdecimal() else text or None for text in row])

    def row(self, label, nth=0):
        return [cell.row for cell in self.sheet["A"] if cell.value == label][nth]

    def merge(self, label, first, last, nth=0):
        row = self.row(label, nth)
        self.sheet.merge_cells(f"{first}{row}:{last}{row}")

    def put(self, label, column, value, nth=0):
        self.sheet[f"{column}{self.row(label, nth)}"] = value

    def read(self):
        self.book.save(saved := BytesIO())
        return read(saved.getvalue(), "unit.xlsx").data


def test_cells_merged_sideways_hold_their_value_in_every_column():
    card = Card()
    card.merge("命中率", "B", "C")
    card.merge("命中率", "D", "E")
    card.merge("威力", "E", "G")
    card.merge("正面", "F", "H")
    card.merge("背面", "B", "C", nth=1)
    assert card.read() == SHRIKE.data


def test_a_merged_value_serves_each_spot_and_each_column_of_a_table():
    card = Card()
    card.merge("箇所 / DCP", "B", "C")
    card.merge("キック", "C", "D")
    unit = card.read()
    assert [spot["dcp"] for spot in unit["parts"][0]["spots"]] == [2, 2, 3]
    assert (unit["melee"][1]["power"], unit["melee"][1]["destruction"]) == (5, 5)


def test_a_heading_a_name_or_a_label_that_is_merged_for_its_looks_stays_one_thing():
    card = Card()
    card.merge("[武装]", "A", "N")
    card.merge("名称 / ja", "B", "F")
    card.merge("装備箇所", "B", "D", nth=1)
    card.merge("命中率", "M", "N")
    card.put("威力", "N", 2)
    card.merge("威力", "L", "M")
    assert card.read() == SHRIKE.data


@pytest.mark.parametrize("name", ["Shrike", "=1+1", "-A1", "'=1"])
def test_our_csv_is_the_same_card_once_another_program_has_saved_it_as_a_workbook(name):
    unit = read(CLEAN.replace('"Shrike"', json.dumps(name)).encode())
    assert b"'-," not in unit.forms["csv"]("ja")
    assert Card(unit.forms["csv"]("ja")).read() == unit.data
    assert read(unit.forms["xlsx"]("ja"), "unit.xlsx").data == unit.data


@pytest.mark.parametrize("kind", ["unit", "rules"])
def test_the_labels_and_the_guarded_dashes_of_the_first_release_are_still_read(kind):
    earlier, meant = (EARLIER / f"{kind}.csv").read_bytes(), read((EXAMPLES / f"{kind}.toml").read_bytes()).data
    for data in (read(earlier, "earlier.csv").data, Card(earlier).read()):
        # The standard figures of remote weapons have changed since, and the base numbers have been tuned.
        assert (retuned(data) if kind == "rules" else data) | {"remote": None} == meant | {"remote": None}


def test_a_japanese_sheet_has_the_sources_words():
    labels = {cell for row in csv.reader(StringIO(SHRIKE.forms["csv"]("ja").decode())) for cell in row}
    assert {"寸法修正値", "推力", "攻撃部分", "[ドッキング形態]"} <= labels


def test_the_sources_other_words_are_read():
    text = SHRIKE.forms["csv"]("ja").decode()
    for written, typed in {
        "威力": "火力",
        "攻撃部分": "攻撃部所",
        "[バーニア]": "[推力]",
        "寸法修正値": "寸法修正",
    }.items():
        text = text.replace(written, typed)
    assert read(text.encode(), "unit.csv").data == SHRIKE.data


def test_a_column_of_remarks_beside_any_table_is_kept_as_its_note():
    card = Card()
    card.put("距離", "O", "備考")
    card.put("命中率", "O", "主武装")
    card.put("威力", "O", "後期型は8")
    card.sheet[f"E{card.row('正面', 1) - 1}"] = "メモ"
    card.put("正面", "E", "要確認", nth=1)
    card.put("キック", "N", "足技")
    unit = card.read()
    assert unit["weapons"][0] == SHRIKE.data["weapons"][0] | {"note": "主武装 / 後期型は8"}
    assert unit["parts"][0] == SHRIKE.data["parts"][0] | {"note": "正面: 要確認"}
    assert unit["melee"][1]["note"] == "足技"
    assert read(read(json.dumps(unit).encode(), "unit.json").forms["xlsx"]("en"), "unit.xlsx").data == unit


def test_one_column_of_remarks_may_run_down_the_whole_sheet():
    card = Card()
    card.put("[基本]", "Q", "Remarks")
    card.put("寸法修正値", "Q", "小型")
    card.put("背面", "Q", "推定")
    card.put("メインバーニア", "Q", "増槽つき")
    card.put("予備弾倉", "Q", 2, nth=1)
    unit = card.read()
    assert (unit["note"], unit["hit_table"]) == ("寸法修正値: 小型 / 背面: 推定", SHRIKE.data["hit_table"])
    assert (unit["thrusters"][0]["note"], unit["weapons"][1]["note"]) == ("増槽つき", "予備弾倉: 2")


def test_a_remark_under_no_heading_is_still_refused_at_its_cell():
    card = Card()
    card.put("命中率", "P", "主武装")
    with pytest.raises(ContentError, match=f"P{card.row('命中率')}"):
        card.read()


@pytest.mark.skipif(not TYPED.exists(), reason="the typed files are not here")
@pytest.mark.parametrize(("name", "note"), [("unit-merged.xlsx", ""), ("unit-words.xlsx", "主武装")])
def test_the_typed_workbooks(name, note):
    rifle = read((TYPED / name).read_bytes(), name).data["weapons"][0]
    assert (rifle["hit"][:4], rifle.get("note", "")) == ([9, 9, 8, 8], note)


def test_a_weapon_in_no_hand_is_refused_and_an_empty_hand_is_not():
    sheet = SHRIKE.forms["csv"]("ja").decode("utf-8-sig")
    assert (
        read(sheet.replace("右腕,ビームライフル", "右腕,ビームライフル\r\n左腕,").encode(), "unit.csv").data
        == SHRIKE.data
    )
    with pytest.raises(ContentError, match="no label"):
        read(sheet.replace("右腕,ビームライフル", "ビームライフル,").encode(), "unit.csv")


def test_a_barriers_strength_is_not_called_thrust():
    assert "[バリア]\r\n出力," in SHRIKE.forms["csv"]("ja").decode()
