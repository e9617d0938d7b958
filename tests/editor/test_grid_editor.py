import random
import tomllib
from contextlib import suppress

import msgspec
import pytest

from tachiai.core.errors import TachiaiError
from tachiai.editor.draft import EditorDraft, Overwritten
from tachiai.editor.edits import Edit
from tachiai.editor.grid_editor import GridEditor
from tests.editor.models import DATA, FLAT, edit

EDITOR = GridEditor(FLAT)


def saved(*edits):
    return tomllib.loads(EDITOR.edit(EditorDraft(DATA), edits)[1].decode())


def undone(change, *later):
    """The file after `change` has been taken back, with the later edits made in between."""
    first, _ = EDITOR.edit(EditorDraft(DATA), [change])
    overwritten = msgspec.json.decode(msgspec.json.encode(first.overwritten), type=tuple[Overwritten, ...])
    _, content = EDITOR.edit(first, [*later, Edit("revert", overwritten=overwritten)])
    return tomllib.loads(content.decode())


def test_wrong_values_are_kept_as_typed_and_blank_cells_and_rows_say_nothing():
    typed = saved(
        edit("type", "fares/2/2", "07"), edit("type", "year", "soon"), edit("type", "trains/#1/seats", "a, a")
    )
    assert (typed["fares"]["2"]["2"], typed["year"], typed["trains"][1]["seats"]) == ("07", "soon", "a, a")
    assert saved(edit("add", "trains"), edit("add column", "fares", "9"), edit("translate", "trains")) == DATA
    assert saved(edit("type", "fares/2/1", " "))["fares"]["2"] == {}


def test_typing_one_language_keeps_the_name_for_the_other():
    assert saved(edit("type", "trains/#0/name/ja", "カモメ"))["trains"][0]["name"] == {"en": "Gull", "ja": "カモメ"}


def test_typing_reaches_a_row_or_a_column_that_was_renamed_meanwhile():
    rows = [
        edit("rename", "stations/1", "５"),
        edit("rename", "stations/2", "1"),
        edit("type", "stations/1/tracks", "4"),
    ]
    assert saved(*rows)["stations"] == {"5": {"title": "Bay", "tracks": 4}, "1": {"title": "Cape"}}
    columns = [edit("rename", "fares//1", "8"), edit("type", "fares/2/1", "40")]
    assert saved(*columns)["fares"] == {"1": {"8": 0, "2": 30}, "2": {"8": 40}}


@pytest.mark.parametrize(("path", "key"), [("stations/1", "02"), ("stations/1", " "), ("fares//1", "2")])
def test_no_renaming_puts_two_rows_or_columns_under_one_key(path, key):
    file = saved(edit("rename", path, key))
    assert list(file["stations"].values()) == list(DATA["stations"].values())
    assert list(file["fares"]["1"].values()) == [0, 30]


def test_two_rows_or_columns_swap_their_keys_while_typing_goes_on():
    rows = [
        edit("rename", "stations/1", "2"),
        edit("type", "stations/1/tracks", "4"),
        edit("rename", "stations/2", "1"),
    ]
    assert saved(*rows)["stations"] == {"2": {"title": "Bay", "tracks": 4}, "1": {"title": "Cape"}}
    columns = [edit("rename", "fares//1", "2"), edit("rename", "fares//2", "1")]
    assert saved(*columns)["fares"] == {"1": {"2": 0, "1": 30}, "2": {"2": 35}}


def test_typing_reaches_a_row_by_the_name_that_the_page_gave_it():
    moved = [edit("paste", "trains/#1/number", "3\n5"), edit("add", "trains", "~~7"), edit("remove", "trains/#0")]
    assert [each["number"] for each in saved(*moved, edit("type", "trains/~~7/number", "9"))["trains"]] == [3, 5, 9]
    added = [edit("add", "stations", "~~7"), edit("rename", "stations/~~7", "9")]
    assert saved(*added, edit("type", "stations/~~7/title", "Dune"))["stations"]["9"] == {"title": "Dune"}
    assert saved(added[0]) == DATA


def test_a_column_is_removed_from_every_row():
    assert saved(edit("remove column", "fares//1"))["fares"] == {"1": {"2": 30}, "2": {}}


def test_rows_keep_their_order_though_the_browser_sorts_them():
    draft, _ = EDITOR.edit(EditorDraft(DATA), [edit("rename", "stations/1", "9")])
    draft.data["stations"] = dict(sorted(draft.data["stations"].items()))
    assert list(EDITOR.edit(draft, [])[0].data["stations"]) == ["9", "2"]


def test_a_block_lands_from_its_corner_and_adds_rows_to_a_list():
    trains = saved(edit("paste", "trains/#1/stops", 'x, y\tfirst=2\n"two\nlines"\t\n'))["trains"]
    assert trains[1:] == [DATA["trains"][1] | {"stops": ["x", "y"], "seats": {"first": 2}}, {"stops": ["two", "lines"]}]
    assert saved(edit("paste", "fares/1/2", "11\n22"))["fares"] == {"1": {"1": 0, "2": 11}, "2": {"1": 35, "2": 22}}


def test_labels_and_keys_place_a_paste_in_any_order():
    stations = saved(edit("paste", "stations/1/title", "[stations]\ntracks\tCode\n5\t02\n6\t9"))["stations"]
    assert stations == DATA["stations"] | {"2": {"title": "Cape", "tracks": 5}, "9": {"tracks": 6}}
    fares = saved(edit("paste", "fares/1/1", "\t2\t1\t3\n2\t1\t\t3"))["fares"]
    assert fares == DATA["fares"] | {"2": {"2": 1, "3": 3}}
    assert saved(edit("paste", "name", "year\t1964\nname\tHills")) == DATA | {"name": "Hills", "year": 1964}


@pytest.mark.parametrize(
    ("path", "text", "kept"),
    [
        ("fares/2/2", "1\t77\n88", ["77", "88"]),
        ("trains/#0/name", "number\tname\tcolour\n1\tGull\t77", ["colour", "77"]),
        ("year", "1964\n77", ["77"]),
    ],
)
def test_what_a_paste_has_no_cell_for_is_carried_as_unread(path, text, kept):
    (unread,) = saved(edit("paste", path, text))["unread"]
    assert all(each in " ".join(unread["typed"]) for each in kept)
    assert unread["cell"] == "Paste 1"


@pytest.mark.parametrize(
    "change",
    [
        edit("remove", "trains/#0"),
        edit("remove", "trains/#1"),
        edit("remove", "stations/1"),
        edit("remove column", "fares//1"),
        edit("paste", "trains/#0/number", "7\tA\n8\tB\n9\tC\n10\tD"),
        edit("paste", "fares/1", "2\t1\t2\n3\t4\t5", at="rename"),
    ],
)
def test_taking_back_a_paste_or_a_removal_keeps_later_typing(change):
    restored = undone(change, edit("type", "stations/2/tracks", "3"))
    assert list(restored["stations"]) == ["1", "2"]
    assert restored == saved(edit("type", "stations/2/tracks", "3"))


def test_a_removed_row_comes_back_with_its_key_though_another_had_it_meanwhile():
    typing = [edit("rename", "stations/2", "1"), edit("rename", "stations/2", "12")]
    assert list(undone(edit("remove", "stations/1"), *typing)["stations"]) == ["1", "12"]


def test_no_run_of_edits_fails_but_by_a_refusal():
    texts = ("", "1", "9", "x", "~~1", "a=1", "1\t2\n3", "\t1\t2\n1\t\t", "code\ttitle\n1", "name\tnumber\n\t", "[a]\n")
    doings = ("type", "add", "add column", "remove", "rename", "paste", "translate", "copy", "toggle", "revert")
    doings += ("remove column",)
    chance = random.Random(1)
    for _ in range(30):
        draft, overwritten = EditorDraft(DATA), ()
        for _ in range(15):
            path = chance.choice([each.path for each in FLAT.top(draft.data).walk()])
            lines, at = (chance.choice(texts),), (chance.choice(("type", "rename")),)
            with suppress(TachiaiError):
                draft, content = EDITOR.edit(draft, [Edit(chance.choice(doings), path, lines, at, overwritten)])
                overwritten = tuple(draft.overwritten) or overwritten
                tomllib.loads(content.decode())
