import tomllib

import pytest

from tachiai.core.errors import ContentError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.games.mecha.cards.editors import EDITORS
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.loader import load_unit
from tests.games.mecha.cards.printed import HIT_TABLE, LEG, ROCKETS, ROCKETS_MEANT
from tests.paths import ROOT, SHARED

SOURCE = SHARED / "sources" / "mecha.txt"
SHRIKE = tomllib.loads((ROOT / "examples" / "unit.toml").read_text(encoding="utf-8"))
CELLS = [[cell.strip() for cell in line.strip("|").split("|")] for line in ROCKETS.splitlines()]
ENGLISH = {"距離": "Range", "命中率": "HIT", "威力": "power", "回数": "shots", "総数": "ammunition", "射界": "arc"}
ENGLISH |= {"破壊力": "destruction", "胴体": "Body", "③": "(3)", "6×2": "6 x 2", "7・8": "7-8", "13～15": "13–15"}
DATES = {"7・8": "7月8日", "9・10": "10-Sep", "11・12": "11/12/2026"}


def pasted(text, *path):
    return EDITORS["mecha-unit/1"].edit(EditorDraft(SHRIKE), [Edit("paste", path, tuple(text.splitlines()))])[0].data


def joined(between, spelling=None, before="", after="\n"):
    lines = (between.join((spelling or {}).get(cell, cell) for cell in line) for line in CELLS)
    return "".join(f"{before}{line}{after}" for line in lines)


FORMS = {
    "ruled": ROCKETS,
    "full-width rules": ROCKETS.replace("|", "｜"),
    "markdown": ROCKETS.replace("\n", "\n|---|---|\n", 1),
    "a line for each cell": joined(" |\n", before="| ", after=" |\n"),
    "spreadsheet": joined("\t"),
    "ranges that became dates": joined("\t", DATES),
    "commas": joined(","),
    "spaces": joined("　"),
    "English": joined("\t", ENGLISH),
    "no heading": ROCKETS.split("\n", 1)[1],
}


@pytest.mark.rule("base-7")
@pytest.mark.parametrize("form", FORMS)
def test_a_weapons_table_is_read_however_it_was_copied(form):
    assert pasted(FORMS[form])["weapons"][2] == {"id": "weapon_3", "spots": ["?"], **ROCKETS_MEANT}


def test_a_table_pasted_into_a_weapon_changes_only_what_it_prints():
    weapons = pasted(ROCKETS, "weapons", 0, "hit", 3)["weapons"]
    assert weapons[0] == {"id": "beam_rifle", "magazines": 2, **ROCKETS_MEANT}
    assert len(weapons) == 2


@pytest.mark.rule("base-11")
def test_several_tables_go_to_their_places_and_a_legs_to_both_legs():
    unit = pasted(f"ロケット弾\n{ROCKETS}\n{LEG}")
    assert unit["weapons"][2] == {"id": "ロケット弾", "spots": ["?"], **ROCKETS_MEANT}
    for leg in unit["parts"][4:]:
        assert [(spot["id"], spot["dcp"]) for spot in leg["spots"]] == [("leg_joint", 3), ("leg", 5)]
        assert leg["bounds"] == {"front": [21, 66], "right": [23, 66], "left": [24, 66], "rear": [0, 66]}


def test_the_table_of_parts_takes_their_japanese_names():
    assert pasted(HIT_TABLE)["hit_table"]["rear"] == SHRIKE["hit_table"]["front"]


def test_cells_with_no_labels_fill_the_table_from_where_they_are_pasted():
    rifle = pasted("1\t2\n3\t4", "weapons", 0, "hit", 1)["weapons"][0]
    assert (rifle["hit"][:4], rifle["power"][:4]) == ([9, 1, 2, 8], [7, 3, 4, 6])


@pytest.mark.parametrize(
    ("text", "path", "complaint"),
    [
        (ROCKETS.replace("9・10", "9・11"), (), "line 1: 9・11 is not one of the ranges"),
        ("\n" + ROCKETS.replace("総数", "ammunitoin"), (), "line 2: .* did you mean ammunition"),
        ("1\t2\n3\t4\n5\t6", ("weapons", 0, "hit", 0), "line 3: This does not fit"),
        (ROCKETS + "\n機銃\n| 距離 | 1 | 2 |\n| 命中 | 5 | 4 |", (), "line 6: This row is in no whole table"),
        ("", (), "No table was found"),
        ("just some words", (), "No table was found"),
    ],
)
def test_what_cannot_be_placed_is_refused_with_its_line(text, path, complaint):
    with pytest.raises(ContentError, match=complaint):
        pasted(text, *path)


@pytest.mark.skipif(not SOURCE.exists(), reason="the source text is not here")
@pytest.mark.rule("card-80", "card-99", "card-139")
def test_the_sources_own_tables_say_what_the_errata_say():
    text = SOURCE.read_text(encoding="utf-8")
    unit = pasted(text[text.index("８０．") : text.index("１５８．")])
    errata = {each["clause"]: each["add"] for each in bundled("errata")["errata"] if "hit" in each.get("add", {})}
    pod, gun = load_unit(SHRIKE | {"weapons": [*SHRIKE["weapons"], *unit["weapons"][2:]]}).weapons[2:]
    assert (pod.name["ja"], pod.circled, pod.mounts, pod.arc) == ("腰ミサイルポッド", True, 2, ("body",))
    assert (gun.name["ja"], gun.circled, gun.mounts, gun.arc) == ("脚メガ粒子砲", False, 2, ("all_round",))
    assert (pod.spots, gun.spots, pod.power) == (("body.body",), ("right_leg.leg", "left_leg.leg"), (5,) * 10)
    for weapon, erratum in ((pod, errata["card-80"]), (gun, errata["card-139"])):
        assert list(filter(None, weapon.hit)) == list(filter(None, erratum["hit"]))
        assert weapon.destruction == erratum["destruction"]
    assert unit["parts"][5]["bounds"]["rear"] == [15, 25, 33, 66]
