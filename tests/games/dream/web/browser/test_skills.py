"""The GM tries a skill on a dummy, and gives and takes skills in a battle."""

import pytest
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import prompt, reads, sheet_of
from tests.games.dream.web.browser.authoring import edit_button, enter, open_editor
from tests.games.dream.web.rooms import GM, act, open_room
from tests.server.hosting import Client
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]
FINISHER = {
    "name": "Finisher",
    "power": 3,
    "check": False,
    "dodgeable": False,
    "needs": [{"who": "target", "value": "hp", "at_most": 8}],
}


@pytest.mark.rule("dream-22")
def test_a_draft_is_tried_on_a_dummy_as_it_is_edited(server, visit):
    room = open_room(Client(server.http), skills=[FINISHER])
    gm = open_editor(visit(server.url).sit(room, GM), room.id, "skills", "Finisher")
    before, outcome = room.state(GM), gm("[data-practice] [role=status]")
    gm(".dummy > summary").click()
    expect(outcome).to_contain_text("Dummy's HP: 8 → 5.")
    enter(gm, {"power": "speed*2"}, "at/skills/0")
    expect(outcome).to_contain_text("Dummy's HP: 8 → 2.")

    hp = gm(".dummy").get_by_label("Dummy's HP")
    hp.fill("9")
    hp.press("Enter")
    expect(outcome).to_contain_text("Only if the target's HP is at most 8 (now 9).")
    enter(gm, {"at_most": 10}, "at/skills/0/needs/0")
    expect(outcome).to_contain_text("Dummy's HP: 9 → 3.")
    enter(gm, {"power": "speed*"}, "at/skills/0")
    expect(gm(".dummy")).to_contain_text("It can be tried once what is marked is corrected.")
    expect(outcome).to_be_empty()
    assert room.state(GM)["view"] == before["view"]


@pytest.mark.rule("dream-22")
def test_a_files_skill_summons_the_files_npc_on_the_shelf(server, visit):
    author = visit(server.url, PHONE)
    author.page.goto("/dream/files")
    author("[name=title]").fill("Ours")
    author.press("Start the file")
    for section, entry in (("npcs", {"name": "Imp"}), ("skills", {"name": "Call", "effects": [{"do": "summon"}]})):
        edit_button(author, "add", f"at/{section}").click()
        enter(author, entry, f"at/{section}/0")
    enter(author, "Imp", "at/skills/0/effects/0/name")
    author(".dummy > summary").click()
    expect(author("[data-practice] [role=status]")).to_contain_text("Imp appears.")


@pytest.mark.rule("dream-1")
def test_the_gm_gives_and_takes_a_skill_while_its_player_is_asked(server, visit):
    room = open_room(Client(server.http), players=[{"name": "Ann"}], options={"waive_creation": True})
    act(room, GM, "add_npc", sheet="shade", depth=2)
    act(room, GM, "start_battle")
    gm, ann = visit(server.url).sit(room, GM), visit(server.url).sit(room, "p1")
    sheet, offer = sheet_of(gm, "Ann"), prompt(ann, "action").locator("[data-skill=lunge]:visible")
    sheet.get_by_label("A skill to give").select_option("lunge")
    sheet.get_by_role("button", name="Give", exact=True).click()
    expect(offer).to_contain_text("Make a melee attack of power 5")
    sheet.locator("[data-skill=lunge]").get_by_role("button", name="Take away").click()
    expect(offer).to_have_count(0)
    reads(ann, "Ann loses the skill Lunge.")
