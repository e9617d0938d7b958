import pytest

from tachiai.core.errors import ContentError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.games.mecha.cards.editors import EDITORS
from tests.games.mecha.cards.printed import HIT_TABLE, LEG, ROCKETS
from tests.games.mecha.cards.test_pasting import SHRIKE, pasted


def cells_of(text):
    return [[cell.strip() for cell in line.strip("|").replace("\t", "|").split("|")] for line in text.splitlines()]


ROLLS = [["2D6", *map(str, range(2, 13))]]
TABLES = {"weapon": cells_of(ROCKETS), "part": cells_of(LEG), "hit table": ROLLS + cells_of(HIT_TABLE)}
LAYOUTS = {
    "ruled": lambda row: f"| {' | '.join(row)} |\n",
    "tabs": lambda row: "\t".join(row) + "\n",
    "a line for each cell": lambda row: "| " + " |\n".join(row) + " |\n",
}
NOTES = {"weapon": "水中では 使えない / 12", "part": "正面: 水中では 使えない / 右側面: 12"}
NOTES["hit table"] = NOTES["part"]


def with_column(rows, at, cells):
    width = max(map(len, rows))
    padded = [row + [""] * (width - len(row)) for row in rows]
    cells = cells + [""] * len(rows)
    return [[*row[:at], cell, *row[at:]] for row, cell in zip(padded, cells, strict=False)]


def written(rows, layout="ruled"):
    return "".join(map(LAYOUTS[layout], rows))


def noted(kind, note):
    """The card that the table gives without its remarks, and with this note."""
    unit = pasted(written(TABLES[kind]))
    for record in {"weapon": unit["weapons"][2:], "part": unit["parts"][4:], "hit table": [unit]}[kind]:
        record["note"] = note
    return unit


@pytest.mark.parametrize(
    ("at", "heading", "layout"),
    [
        (0, "メモ", "tabs"),
        (0, "備考", "ruled"),
        (1, "Notes", "ruled"),
        (2, "備 考", "tabs"),
        (99, "Remarks", "tabs"),
        (99, "備考", "a line for each cell"),
    ],
)
@pytest.mark.parametrize("kind", TABLES)
def test_a_headed_column_becomes_the_note_wherever_it_stands(kind, at, heading, layout):
    rows = with_column(TABLES[kind], at, [heading, "水中では 使えない", "12"])
    assert pasted(written(rows, layout)) == noted(kind, NOTES[kind])


@pytest.mark.parametrize("between", ["\t", " "])
@pytest.mark.parametrize("heading", ["", "備考"])
@pytest.mark.parametrize("kind", TABLES)
def test_prose_at_the_end_of_a_row_becomes_the_note(kind, heading, between):
    rows = [[*row, cell] for row, cell in zip(TABLES[kind], [heading, "only 2 shots", "重い", *[""] * 9], strict=False)]
    note = "only 2 shots / 重い" if kind == "weapon" else "正面: only 2 shots / 右側面: 重い"
    assert pasted("".join(between.join(row) + "\n" for row in rows)) == noted(kind, note)


@pytest.mark.parametrize("kind", TABLES)
def test_a_row_of_remarks_becomes_the_note(kind):
    assert pasted(written([*TABLES[kind], ["備考", "初版のカード"]])) == noted(kind, "初版のカード")


def test_a_weapon_with_no_row_of_ranges_has_its_remarks_too():
    rows = [[*row, cell] for row, cell in zip(TABLES["weapon"][1:], ["曲射", "重い"], strict=True)]
    assert pasted(written(rows)) == noted("weapon", "曲射 / 重い")


def test_a_note_is_added_to_and_not_repeated():
    text = written(with_column(TABLES["weapon"], 99, ["備考", "曲射"]))
    paste = Edit("paste", ("weapons", 0, "hit", 0), tuple(text.splitlines()))
    edits = [Edit("type", ("weapons", 0, "note"), ("私物",)), paste, paste]
    assert EDITORS["mecha-unit/1"].edit(EditorDraft(SHRIKE), edits)[0].data["weapons"][0]["note"] == "私物 / 曲射"


@pytest.mark.parametrize("text", ["1\t2\t曲射\n3\t4", "2\t3\t備考\n1\t2\t曲射\n3\t4"])
def test_cells_with_no_labels_keep_their_remarks(text):
    rifle = pasted(text, "weapons", 0, "hit", 1)["weapons"][0]
    assert (rifle["hit"][:4], rifle["power"][:4], rifle["note"]) == ([9, 1, 2, 8], [7, 3, 4, 6], "曲射")


def test_a_figure_past_the_last_column_is_not_taken_for_a_remark():
    with pytest.raises(ContentError, match="line 2: This cell has no label"):
        pasted(written(with_column(TABLES["weapon"], 99, ["", "7"])))


def test_a_row_that_has_only_a_remark_is_refused_with_its_line():
    with pytest.raises(ContentError, match="line 3: There is no key 内容"):
        pasted("脚|脚|メモ\n正面|66\n内容||旧版")
