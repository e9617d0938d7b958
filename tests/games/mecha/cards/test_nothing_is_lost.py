"""What was typed in a file, or is being typed in the editor, is in the next draft."""

import tomllib

import pytest

from tachiai.core.errors import ContentError, SetupError
from tachiai.editor.draft import EditorDraft
from tachiai.games.mecha.cards.editors import EDITORS
from tests.games.mecha.cards.test_editing import RULES, UNIT, edit, page_of
from tests.games.mecha.cards.test_sheets import CLEAN, EXAMPLES, SHRIKE, read
from tests.games.mecha.web.test_workshop import Editor, host, owner, started
from tests.server.hosting import ok

__all__ = ["host", "owner"]
SHEET = SHRIKE.forms["csv"]("en").decode("utf-8-sig")
UNIT_DATA = tomllib.loads(CLEAN)


def next_draft(content, filename, kind=UNIT):
    found = EDITORS[kind].open(content.encode(), filename)
    return EDITORS[kind].edit(found, [])[1].decode()


SLIPS = {
    "a misspelt label": ("agility,1", "agilty,77", ["agilty | 77"]),
    "a value with no label": ("agility,1", "agility,1,77,78", ["77 | 78"]),
    "a value given twice": ("agility,1", "agility,1\r\nagility,77", ["agility | 77"]),
    "a misspelt column": ("direction,propellant", "direction,fuel", ["fuel", "main_thruster | 40", "left_turner | 12"]),
    "a misspelt range": ("9–10,11–12", "9–11,11–12", ["9–11", "hit | 4", "power | 5"]),
    "an entry with no labels": ("[shield]", "[melee]\r\nclaw,8,77\r\n[shield]", ["claw | 8 | 77"]),
    "a misspelt heading": ("[shield]", "[sheld]", ["[sheld]", "block | 5", "DCP | 5"]),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_cells_that_cannot_be_read_are_in_every_later_draft_and_keep_it_from_being_sound(slip):
    right, wrong, kept = SLIPS[slip]
    draft = next_draft(SHEET.replace(right, wrong), "unit.csv")
    typed = "\n".join(row for each in tomllib.loads(draft)["unread"] for row in each["typed"])
    assert all(text in typed for text in kept), typed
    assert next_draft(draft, "unit.toml") == draft
    with pytest.raises(ContentError, match="could not be read"):
        read(draft.encode())


def test_a_sound_sheet_leaves_nothing_over_but_its_title():
    tables = read((EXAMPLES / "rules.toml").read_bytes()).forms["csv"]("ja").decode()
    assert next_draft(tables, "tables.csv", RULES).startswith("format")
    assert next_draft(f"Shrike,second edition\n{SHEET}", "unit.csv").startswith("# Shrike | second edition\nformat")


def test_a_text_files_title_and_comments_stay_in_its_drafts():
    typed = "モズの控え\n" + CLEAN.replace("magazines = 2", "magazines = 2 # 要確認").replace(
        "chest rockets", "rockets #2"
    )
    draft = next_draft(typed, "unit.toml")
    assert {"# モズの控え", "# magazines = 2 # 要確認"} <= set(draft.split("\n"))
    assert draft.count("#2") == 1
    assert next_draft(draft, "unit.toml") == draft


def test_a_mistake_stays_marked_until_it_is_discarded_and_no_scenario_takes_the_card(owner):
    item = owner.add(SHEET.replace("agility,1", "agilty,77"), filename="unit.csv")
    Editor(owner, item).edit("type", ["size"], "1")
    card = Editor(owner, item)
    assert ("agilty | 77" in card.html, "No mistakes" in card.html) == (True, False)
    assert started(owner, "scenario").send("bring", [], item.removeprefix("/shelf/")).status_code >= 400
    card.edit("discard", [], card.state["draft"]["unread"][0]["cell"])
    assert ok(owner("GET", f"/api{item}/content"))["size"] == 1


def test_a_misspelt_trait_can_be_seen_and_taken_away():
    assert "checked>flihgt</label>" in page_of(UNIT, UNIT_DATA | {"traits": ["flihgt"]})[1]


def test_edits_made_before_a_redraw_reach_the_entries_that_they_were_made_for():
    edits = [edit("remove", "weapons 0"), edit("remove", "weapons 0"), edit("type", "weapons 1 shots", "1")]
    edits += [edit("remove", "parts 0 spots 0"), edit("type", "parts 0 bounds front 1", "33")]
    edits += [edit("type", "melee 1 limbs 0", ""), edit("type", "melee 1 limbs 1", "head")]
    unit = EDITORS[UNIT].edit(EditorDraft(UNIT_DATA), edits)[0].data
    assert [(each["id"], each["shots"]) for each in unit["weapons"]] == [("rockets", 1)]
    assert (unit["parts"][0]["bounds"]["front"], unit["melee"][1]["limbs"]) == ([33, 66], ["head"])
    with pytest.raises(SetupError, match="has been removed"):
        EDITORS[UNIT].edit(EditorDraft(UNIT_DATA), [edit("remove", "weapons 0"), edit("type", "weapons 0 shots", "1")])
