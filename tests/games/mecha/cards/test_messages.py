"""An editor's messages use the labels and names on its screen, never a key, a path or an id."""

import ast
import re
from functools import cache

import pytest

from tachiai.editor.draft import EditorDraft
from tachiai.games.mecha.cards.editors import EDITORS
from tachiai.games.mecha.cards.keywords import KEYWORDS
from tachiai.games.mecha.cards.labels import LABELS
from tachiai.games.mecha.content.bundled import UNITS, bundled
from tachiai.server.shelf.verdicts import verdict_on
from tachiai.store.shelves import File
from tachiai.text import LANGUAGES, Message, render
from tachiai.web.game_pages import pages_for_kind
from tests.games.mecha.cards.test_editing import DUEL, MAP, RULES, SCENARIO, UNIT, edit, with_everything
from tests.games.mecha.cards.test_pasting import SHRIKE
from tests.paths import ROOT

PILOT = "mecha-pilot/1"
CONTENT = ROOT / "src" / "tachiai" / "games" / "mecha" / "content"
KEYS = {key.rpartition(".")[2] for key in (*LABELS, *KEYWORDS, *bundled("words"), *UNITS, "true", "false", "en", "ja")}
WORD = re.compile(r"[a-z][a-z0-9_]*")
NAMED = [each | {"name": name} for each, name in zip(DUEL["machines"], ("アオイ", "ベニ"), strict=True)]
STARTS = {
    UNIT: SHRIKE | {"name": "モズ"},
    PILOT: bundled("pilots")["regular"],
    SCENARIO: DUEL | {"machines": [each | {"side": side} for each, side in zip(NAMED, "青赤", strict=True)]},
    MAP: {"kind": "space"},
    RULES: {},
}


def said(kind, *edits, start=None):
    """By language, each line of the list at the bottom of the editor."""
    draft, content = EDITORS[kind].edit(EditorDraft(STARTS[kind] if start is None else start), edits)
    verdict, form = verdict_on(File("draft.toml", content), kind), pages_for_kind(kind).editor.form
    forms = {language: form(EDITORS[kind].schema, None, draft, verdict, language) for language in LANGUAGES}
    return {
        language: [f"{form.where(each.place)}: {each.problem.message.render(language)}" for each in form.faults]
        for language, form in forms.items()
    }


def keys_in(text, language):
    """In English a key that is one plain word is also its label."""
    words = WORD.findall(text)
    return [word for word in words if "_" in word or (language == "ja" and word in KEYS)]


def assert_plain(lines):
    assert lines["en"]
    assert [line for language in LANGUAGES for line in lines[language] if keys_in(line, language)] == []


def typed(**texts):
    return [edit("type", path.replace("__", " "), text) for path, text in texts.items()]


@cache
def wordings_in(path):
    """Its messages, but for those that have another wording for pages."""
    calls = [node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
    exact = [call.args[0] for call in calls if getattr(call.func, "id", "") == "Technical"]
    firsts = [call.args[0] for call in calls if getattr(call.func, "id", "") == "Message" and call not in exact]
    return [each.value for each in firsts if isinstance(each, ast.Constant)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_check_has_a_key_in_its_wording(language):
    templates = [each for path in CONTENT.rglob("*.py") for each in wordings_in(path)]
    blanks = [Message(each, **dict.fromkeys(re.findall(r"{(\w+)}", each), "")) for each in templates]
    assert len(blanks) > 40
    assert [text for each in blanks if keys_in(text := each.render(language), language)] == []


@pytest.mark.parametrize("kind", STARTS)
def test_every_field_has_a_label_in_each_language(kind):
    schema = EDITORS[kind].schema
    top = schema.top(EDITORS[kind].editable(with_everything(schema.top())))
    fields = [each for each in top.walk() if each.parent and each.parent.kind == "group"]
    labels = {(render(each.label, language), language) for each in fields for language in LANGUAGES}
    assert [each for each in labels if keys_in(*each)] == []


@pytest.mark.parametrize("slip", ["謎", "謎 ?", "1000"])
@pytest.mark.parametrize("kind", STARTS)
def test_a_slip_in_any_field_is_told_in_the_screens_words(kind, slip):
    top = EDITORS[kind].schema.top(EDITORS[kind].editable(STARTS[kind]))
    cells = [each for each in top.walk() if each.kind == "cell" and each.key not in ("format", "scenario")]
    present = [each for each in cells if each.parent.value is not None]
    one_of_each = list({tuple(key for key in each.path if isinstance(key, str)): each for each in present}.values())
    lines = {language: [] for language in LANGUAGES}
    # Only so many problems are listed at once.
    for start in range(0, len(one_of_each), 40):
        edits = [edit("type", " ".join(map(str, each.path)), slip) for each in one_of_each[start : start + 40]]
        for language, found in said(kind, *edits).items():
            lines[language] += found
    assert_plain(lines)


GOAL = {"side": "青", "kind": "reach"}
MISTAKES = {
    "what names nothing": (
        UNIT,
        typed(
            hit_table__front__0="謎",
            weapons__0__arc__0="謎",
            weapons__0__mode_of="謎",
            weapons__1__spots__0="右腕.謎",
            thrusters__0__spot="謎",
            melee__0__reach="謎",
            melee__0__limbs__0="謎",
            shield__spot="頭.頭",
            hands__head="バズーカ",
            barrier__spot="謎",
            parts__0__spots__0__effect="謎",
            parts__0__spots__0__behind="謎",
        ),
    ),
    "ids": (
        UNIT,
        typed(thrusters__1__id="メインバーニア", parts__3__id="右腕", parts__1__kind="頭", parts__4__spots__1__id="謎"),
    ),
    "tables": (UNIT, typed(parts__0__bounds__rear__2="65", parts__1__bounds__left__9="66", hit_table__left__11="頭")),
    "weapons": (
        UNIT,
        typed(
            weapons__0__power__0="-",
            weapons__1__arc__1="胴",
            weapons__0__remote__count="2",
            weapons__1__dazzle="yes",
            thrusters__0__strength="30",
        ),
    ),
    "forms": (
        UNIT,
        typed(ma__partner="謎", ma__uses__0="ミサイルポッド", ma__without__0="謎", docked__without__0="右腕"),
    ),
    "a blank card": (UNIT, [edit("add", key) for key in ("weapons", "melee", "thrusters", "parts", "parts 0 spots")]),
    "machines": (
        SCENARIO,
        typed(
            machines__0__unit="謎",
            machines__0__at="9999",
            machines__1__enter="0101",
            machines__1__form="ma",
            machines__1__without__0="謎",
            machines__1__altitude="1",
            machines__1__inertia="1" * 30,
            machines__1__side="青",
        ),
    ),
    "goals": (
        SCENARIO,
        typed(
            goals__0__side="謎",
            goals__0__kind="reach",
            goals__1__side="青",
            goals__1__kind="protect",
            goals__1__machines__0="謎",
            goals__1__hexes="0101",
        ),
    ),
    "a guided start": (SCENARIO, typed(guided="yes", home="謎", map__kind="town", map__rows="7")),
    "a picture": (MAP, typed(picture__0="..?", picture__1="....", asteroids="0909")),
    "house tables": (
        RULES,
        typed(
            fire__ranges__1="1",
            damage__rolls__6="99",
            special__dazzle_arc="謎",
            melee__reaches__short__arc="謎",
            sides__front__0="6",
            location__arm_dice="1D8",
        ),
    ),
}


@pytest.mark.parametrize("mistakes", MISTAKES)
def test_a_fault_of_sense_is_told_in_the_screens_words(mistakes):
    kind, edits = MISTAKES[mistakes]
    assert_plain(said(kind, *edits))


@pytest.mark.parametrize(
    ("path", "text", "english", "japanese"),
    [
        ("weapons 0 hit 6", "x", "weapons › beam rifle › hit › 7–8: ", "武装 › ビームライフル › 命中率 › 7・8: "),
        ("hit_table rear 0", "x", "hit table › rear › 2: ", "命中部分表 › 背面 › 2: "),
        ("parts 0 bounds front 0", "x", "parts › head › front › camera eye: ", "部分 › 頭部 › 正面 › カメラアイ: "),
        ("melee 0 limbs 0", "x", "Choose from: head, body, right arm, left arm,", "頭部、胴体、右腕、左腕、"),
    ],
)
def test_a_cell_goes_by_its_column_and_a_choice_by_its_name(path, text, english, japanese):
    lines = said(UNIT, edit("type", path, text))
    assert english in lines["en"][0]
    assert japanese in lines["ja"][0]


def test_a_thing_is_offered_and_taken_by_the_name_that_its_owner_gave():
    named = edit("type", "weapons 0 name", "長銃")
    assert "長銃" in said(UNIT, named, edit("type", "hands right_arm", "謎"))["ja"][0]
    draft, _ = EDITORS[UNIT].edit(EditorDraft(SHRIKE), [named, edit("type", "hands left_arm", "長銃")])
    assert draft.data["hands"]["left_arm"] == "beam_rifle"


def test_a_fault_inside_what_a_scenario_brought_is_told_as_its_own_editor_would():
    card = EDITORS[UNIT].edit(EditorDraft(STARTS[UNIT]), typed(weapons__0__hit__6="x"))[0].data
    brought = {
        "units": {"shrike_1": card},
        "pilots": {"ace_1": {"name": "エース"}},
        "rules": {"location": {"part_dice": "1D6"}},
    }
    lines = said(SCENARIO, start=STARTS[SCENARIO] | brought)
    assert_plain(lines)
    assert any("モズ: weapons › beam rifle › hit › 7–8: " in line for line in lines["en"])
    assert any(line.startswith("house tables: Kestrel › hit table › front: ") for line in lines["en"])
