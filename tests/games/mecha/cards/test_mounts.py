"""A printed table does not say where its weapon is mounted."""

import tomllib

import pytest

from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.games.mecha.cards.editors import EDITORS
from tachiai.games.mecha.content.amendments import EDITIONS, Amendments
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.errata import CorrectedCard
from tachiai.games.mecha.content.loader import load_unit, standard_tables
from tests.games.mecha.cards.printed import ROCKETS
from tests.games.mecha.cards.test_editing import UNIT, edit, page_of
from tests.games.mecha.cards.test_pasting import SHRIKE

SINGLE = ROCKETS.replace("6×2", "6")
[POD] = (each["add"] for each in bundled("errata")["errata"] if each["clause"] == "card-80")
PODS_TABLE = f"命中率 {' '.join(map(str, POD['hit']))} ③ 3×2 胴体\n威力 5{' -' * 9} 破壊力 2"


def pasting(text, *path):
    return Edit("paste", path, tuple(text.splitlines()))


def saved(data, *edits):
    return tomllib.loads(EDITORS[UNIT].edit(EditorDraft(data), edits)[1].decode())


@pytest.mark.rule("base-7")
@pytest.mark.parametrize(
    ("text", "spots"),
    [
        (f"頭部機銃\n{SINGLE}", ("head.head",)),
        (f"脚部ロケット\n{ROCKETS}", ("right_leg.leg", "left_leg.leg")),
        (f"ミサイルポッド\n{ROCKETS}", ("body.missile_pod",)),
        (f"ロケット砲\n{SINGLE.replace('胴体', '右腕')}", ()),
        (f"ロケット砲\n{SINGLE.replace('胴体', '')}", ()),
    ],
)
def test_a_weapons_name_gives_its_mount_and_a_single_gun_with_an_arms_arc_is_held(text, spots):
    assert load_unit(saved(SHRIKE, pasting(text))).weapons[2].spots == spots


@pytest.mark.parametrize(
    "edits",
    [
        [pasting(ROCKETS)],
        [pasting(SINGLE)],
        [pasting(f"脚部ロケット\n{SINGLE}")],
        [edit("add", "weapons"), pasting(ROCKETS, "weapons", 2, "hit", 0)],
    ],
)
def test_a_mount_that_cannot_be_told_is_asked_for_until_it_is_answered(edits):
    [fault] = page_of(UNIT, SHRIKE, *edits)[0].faults
    assert "where this is mounted" in fault.problem.message.render("en")
    assert load_unit(saved(SHRIKE, *edits, edit("type", "weapons 2 spots 0", "胴体.胴体"))).weapons[2].spots
    assert load_unit(saved(SHRIKE, *edits, edit("type", "weapons 2 spots 0", ""))).weapons[2].held


@pytest.mark.rule("card-80")
@pytest.mark.parametrize("title", ["", "腰ミサイルポッド\n", "・武装に腰ミサイルポッドを追加。\n"])
def test_card_80_has_its_pod_once_on_its_waist_with_power_5_at_every_range(title):
    unit = load_unit(saved(SHRIKE | {"card": 80}, pasting(title + PODS_TABLE), pasting(title + PODS_TABLE)))
    [pod] = CorrectedCard(unit, Amendments(EDITIONS[-1], ()), standard_tables()).forms["ms"].weapons[2:]
    assert (pod.spots, pod.power) == (("body.body",), (5,) * 10)


@pytest.mark.rule("base-7")
def test_the_editor_shows_the_power_that_a_dash_or_a_blank_repeats():
    sheet, _ = page_of(UNIT, SHRIKE, edit("type", "weapons 1 power 1", "-"))
    cells = [sheet.top.at(("weapons", 1, "power", column)) for column in range(8)]
    assert [sheet.text(each) or sheet.default(each) for each in cells] == [*"6666666", ""]
