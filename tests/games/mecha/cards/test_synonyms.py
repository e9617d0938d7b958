"""The short and long words for parts and sides give the same card, however it is entered."""

import re

import pytest

from tachiai.editor.file_writer import as_file
from tachiai.files.toml_writer import as_toml
from tachiai.games.mecha.cards.editors import EDITORS
from tachiai.games.mecha.cards.schema import UNIT
from tachiai.games.mecha.cards.writer import CardWriter
from tachiai.games.mecha.content.loader import load_unit
from tests.games.mecha.cards.printed import HIT_TABLE, LEG, plain_part
from tests.games.mecha.cards.test_pasting import SHRIKE, pasted

SPELLINGS = [
    {"頭部": "頭", "胴体": "胴", "腕関節": "腕間接", "脚": "足", "正面": "前面", "背面": "後面", "側面": ""},
    {
        "腕関節": "腕部関節",
        "腕": "腕部",
        "脚": "脚部",
        "正面": "前",
        "背面": "後ろ",
        "側面": "側",
        "コクピット": "コックピット",
    },
]


def respelt(text, spelling):
    return re.sub(f"(?<!隠し)({'|'.join(spelling)})", lambda word: spelling[word[0]], text)


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("table", [HIT_TABLE, LEG, plain_part("頭部"), plain_part("右腕"), plain_part("胴体")])
def test_a_pasted_table(table, spelling):
    assert pasted(respelt(table, spelling)) == pasted(table)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_spreadsheet(spelling):
    sheet = as_file(UNIT, SHRIKE, "csv", "ja", CardWriter).decode()
    draft = EDITORS[UNIT.format].open(respelt(sheet, spelling).encode(), "unit.csv")
    assert (draft.unread, load_unit(draft.data)) == ((), load_unit(SHRIKE))


def test_a_file_and_its_draft():
    head = SHRIKE["parts"][0]
    sides = dict(zip(("前面", "右", "左側", "後面"), head["bounds"].values(), strict=True))
    spots = [*head["spots"][:2], head["spots"][2] | {"id": "頭"}]
    front = ["頭", "頭部", "右腕部", "右腕", "胴", "胴体", "胴部", "左腕", "右足", "左脚部", "左脚"]
    typed = SHRIKE | {
        "parts": [head | {"kind": "頭", "bounds": sides, "spots": spots}, *SHRIKE["parts"][1:]],
        "hit_table": SHRIKE["hit_table"] | {"front": front},
        "shield": SHRIKE["shield"] | {"spot": "左腕部.腕部"},
    }
    assert load_unit(typed) == load_unit(SHRIKE)
    assert load_unit(EDITORS[UNIT.format].open(as_toml(typed).encode(), "unit.toml").data) == load_unit(SHRIKE)


def test_a_spot_that_a_file_names_in_japanese_has_its_effect():
    body, leg = SHRIKE["parts"][1], SHRIKE["parts"][5]
    body = body | {"spots": [body["spots"][0] | {"id": "コックピット"}, *body["spots"][1:]]}
    leg = leg | {"spots": [leg["spots"][0] | {"id": "間接"}, *leg["spots"][1:]]}
    parts = load_unit(SHRIKE | {"parts": [SHRIKE["parts"][0], body, *SHRIKE["parts"][2:5], leg]}).parts
    assert (parts[1].spots[0].effect, parts[5].spots[0].effect) == ("cockpit", "leg_joint")


def test_a_foot_beside_a_leg_is_a_spot_of_its_own():
    unit = pasted(LEG.replace("関節", "足"))
    assert [spot["id"] for spot in unit["parts"][5]["spots"]] == ["足", "leg"]
