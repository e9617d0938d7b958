"""House modifiers, tables to roll on, a card's own figures and a pilot's abilities, in the workshop and in sheets."""

from dataclasses import replace

import pytest

from tachiai.core.errors import ContentError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.editor.file_writer import as_file
from tachiai.games.mecha.cards.editors import EDITORS
from tachiai.games.mecha.cards.writer import CardWriter
from tachiai.games.mecha.content.loader import load_pilot, load_tables, load_unit
from tachiai.web.editor.pages import drawn
from tachiai.web.game_pages import pages_for_kind
from tests.games.mecha.cards.test_editing import RULES, UNIT, edit, page_of, saved, with_everything
from tests.games.mecha.cards.test_messages import PILOT, assert_plain, said, typed
from tests.games.mecha.cards.test_pasting import SHRIKE

ROWS = [
    {"upto": 4, "text": "Smoke, and sparks", "value": -1},
    {"upto": 9, "text": "何もなし"},
    {"upto": 12, "value": 2},
]
MISHAP = {"id": "table_1", "name": "事故表", "dice": "2D6", "rows": ROWS}
FROM_BEHIND = {
    "name": "背後から",
    "tests": ["fire", "melee"],
    "value": 2,
    "side": ["rear"],
    "range": {"min": 1, "max": 3},
}
HOUSE = {
    "modifiers": [
        FROM_BEHIND | {"note": "p. 12"},
        {
            "name": {"en": "Speed", "ja": "速度"},
            "tests": ["evade"],
            "by": "own_speed",
            "upto": [2, 9],
            "values": [-1, 0],
        },
        {
            "name": "=勘",
            "tests": ["part", "power"],
            "value": 0,
            "per": "own_ability",
            "own": {"ability": "頭", "speed": {"min": 0}},
        },
        {
            "name": "-1 運",
            "tests": ["fire"],
            "roll": "head",
            "weapon": ["rifle, long", "6"],
            "weapon_kind": ["held", "beam"],
            "other": {"form": ["docked"], "terrain": ["air"], "unit": ["kestrel"], "pilot": ["エース"]},
        },
    ],
    "roll_tables": [
        MISHAP | {"id": "head", "after": ["hit", "jam"], "note": "初版"},
        {"id": "luck", "dice": "D66", "rows": [{"upto": 66, "text": {"en": "1-2", "ja": "幸運"}}]},
    ],
}
ACE = {
    "name": "エース",
    "points": 6,
    "note": "左利き",
    "abilities": [{"name": "勘", "value": -2}, {"name": {"en": "Sniper", "ja": "狙撃"}}],
}
OWN_FIGURES = SHRIKE | {"actions": 8, "cost": 1200, "note": "試作機", "ma": {"actions": 5}}


def pasted(text, *path, kind=RULES, start=None):
    draft, _ = EDITORS[kind].edit(EditorDraft(start or {}), [Edit("paste", path, tuple(text.splitlines()))])
    return draft.data


@pytest.mark.rule("base-16")
@pytest.mark.parametrize(("suffix", "language"), [("csv", "en"), ("csv", "ja"), ("xlsx", "ja")])
@pytest.mark.parametrize(
    ("kind", "data", "load"), [(RULES, HOUSE, load_tables), (PILOT, ACE, load_pilot), (UNIT, OWN_FIGURES, load_unit)]
)
def test_a_spreadsheet_carries_them_whole(kind, data, load, suffix, language):
    editor = EDITORS[kind]
    draft = editor.open(as_file(editor.schema, editor.editable(data), suffix, language, CardWriter), f"own.{suffix}")
    assert (draft.unread, load(draft.data)) == ((), load(data))


@pytest.mark.rule("base-16")
@pytest.mark.parametrize(
    "text",
    [
        "事故表\n| 2D6 | 結果 | 修正 |\n|---|---|---|\n"
        "| 2-4 | Smoke, and sparks | -1 |\n| 5-9 | 何もなし | - |\n| 10-12 | | +2 |",
        "事故表（２Ｄ６）\n出目\t修正値\t内容\n４以下\t－１\tSmoke, and sparks\n5月9日\t\t何もなし\n10以上\t2",
        "事故表\n2～4 Smoke, and sparks -1\n5～9 何もなし\n10～12 +2",
        "事故表\n2d6\t2-4\t5-9\t10+\nresult\tSmoke, and sparks\t何もなし\nvalue\t-1\t\t2",
        "事故表 2D6\n上限\t内容\t修正値\n4\tSmoke, and sparks\t-1\n9\t何もなし\n12\t\t2",
    ],
)
def test_a_table_to_roll_on_is_read_however_it_was_copied(text):
    assert pasted(text)["roll_tables"] == [MISHAP]
    assert pasted(text, start={"roll_tables": [MISHAP | {"rows": ROWS[2:]}]})["roll_tables"] == [MISHAP]


@pytest.mark.parametrize(
    "text",
    [
        "備考\t1D6\t内容\n旧版は 3\t1-2\t煙\n\t3-6\t火",
        "D6|メモ|内容\n1-2|旧版は 3|煙\n3-6||火",
        "1-2\t煙\t旧版は 3\n3-6\t火",
    ],
)
def test_its_remarks_become_its_note(text):
    rows = [{"upto": 2, "text": "煙"}, {"upto": 6, "text": "火"}]
    assert pasted(text)["roll_tables"] == [{"id": "table_1", "dice": "1D6", "rows": rows, "note": "1-2: 旧版は 3"}]


@pytest.mark.rule("base-16")
@pytest.mark.parametrize(
    "text",
    [
        "| 名称 | 判定 | 修正 | 方向 | 距離 | 備考 |\n| 背後から | 射撃・格闘 | ＋２ | 後面 | 1～3 | 12 |",
        "notes\tname\ttests\tvalue\tside struck\trange / at least\trange / at most\tstance\n"
        "12\t背後から\tfire, melee\t2\trear\t1\t3\t-",
    ],
)
def test_a_list_of_modifiers_is_read_by_its_headings_and_only_once(text):
    assert pasted(text, start=pasted(text))["modifiers"] == [FROM_BEHIND | {"note": "12"}]


def test_a_list_is_read_in_a_rulebooks_words_for_both_flanks_any_attack_and_whose_condition_it_is():
    text = "名称|判定|修正|方向|相手の地形|自機の速度\n横撃|命中|+1|側面|森|3以上"
    wanted = {"name": "横撃", "tests": ["fire", "melee"], "value": 1, "side": ["right", "left"]}
    assert pasted(text)["modifiers"] == [wanted | {"other": {"terrain": ["forest"]}, "own": {"speed": {"min": 3}}}]
    with pytest.raises(ContentError, match="“own 地形” or “other 地形”"):
        pasted(text.replace("相手の", ""))


def test_a_list_with_no_headings_has_names_tests_values_and_remarks():
    assert pasted("逆光\t射撃、確認\t-1\t宇宙のみ\n疲労\t回避\t-2", "modifiers")["modifiers"] == [
        {"name": "逆光", "tests": ["fire", "spot"], "value": -1, "note": "宇宙のみ"},
        {"name": "疲労", "tests": ["evade"], "value": -2},
    ]


def test_a_list_may_follow_a_table_with_no_title_between():
    house = pasted("1D6|text\n1-6|smoke\n\nname|tests|value\nGlare|fire|-1")
    assert house["roll_tables"][0]["rows"] == [{"upto": 6, "text": "smoke"}]
    assert house["modifiers"] == [{"name": "Glare", "tests": ["fire"], "value": -1}]


def test_a_pilots_abilities_are_pasted_with_their_remarks():
    pilot = pasted("能力\t値\t備考\n勘\t２\t覚醒後\n狙撃", "name", kind=PILOT, start={"name": "エース"})
    assert (pilot["abilities"], pilot["note"]) == ([{"name": "勘", "value": 2}, {"name": "狙撃"}], "勘: 覚醒後")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("2D6|text\n2-4|a\n6-12|b", "line 3: This row should start at the roll 5"),
        ("D66|text\n11-16|a\n16-66|b", "line 3: This row should start at the roll 21"),
        ("2D6|text\nmany|a", "line 2: many is no roll"),
        ("2D6|colour\n2-12|a", "line 1: There is no column colour"),
        ("name|tests|rnage\na|fire|3", "line 1: .* did you mean range"),
        ("name|tests|range\na|fire|far", "line 2: far is no number or run"),
        ("words", "No table was found"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_line(text, complaint):
    with pytest.raises(ContentError, match=complaint):
        pasted(text)


def test_a_modifier_is_entered_from_lists_and_follows_its_tables_id():
    edits = [edit("add", "roll_tables"), edit("add", "modifiers"), edit("toggle", "modifiers 0 tests", "part")]
    edits += typed(modifiers__0__name="運", modifiers__0__roll="table_1", roll_tables__0__rows__0__value="1")
    edits += [*typed(modifiers__0__range__min="3"), *typed(modifiers__0__range__min="", roll_tables__0__id="luck")]
    house = saved(RULES, {}, *edits)
    assert house["modifiers"] == [{"tests": ["part"], "name": "運", "roll": "luck"}]
    assert load_tables(house).roll_tables[0].row_at(7).value == 1


@pytest.mark.parametrize("kind", [RULES, PILOT])
def test_every_field_of_them_has_a_control(kind):
    form, _ = page_of(kind, with_everything(EDITORS[kind].schema.top()))
    folds = [f"at/modifiers/0:{key}" for key in ("per", "side", "own", "other")]
    html = drawn(replace(form, opened=folds), pages_for_kind(kind).editor.fields, "")
    own = [each for each in form.top.walk() if each.path[:1] in [("modifiers",), ("roll_tables",), ("abilities",)]]
    controls = {
        each.path: (f'id="{form.anchor(each)}', form.instruction("toggle", each).rpartition("]")[0][:-4])
        for each in own
    }
    text = html.replace("&#34;", '"')
    assert [path for path, marks in controls.items() if all(mark not in text for mark in marks)] == []


def test_their_mistakes_are_told_in_the_screens_words():
    slips = typed(
        modifiers__0__range__max="0", modifiers__1__value="1", modifiers__2__own__ability="", modifiers__3__roll="謎"
    )
    slips += [
        edit("toggle", "modifiers 0 tests", "wake"),
        *typed(roll_tables__0__rows__2__upto="8", roll_tables__1__id="head"),
    ]
    lines = said(RULES, *slips, start=HOUSE | {"modifiers": [each | {"name": "逆光"} for each in HOUSE["modifiers"]]})
    assert len(lines["ja"]) >= 7
    assert_plain({"en": lines["en"], "ja": [line.replace("head", "") for line in lines["ja"]]})
