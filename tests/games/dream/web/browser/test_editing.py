"""Editing, pasting and uploading in a room lose nothing."""

import json

import pytest
from playwright.sync_api import expect

from tachiai.games.dream.content.starter import starter
from tests.games.dream.content.exports import to_udonarium
from tests.games.dream.rules.room import GM, setup_of
from tests.games.dream.rules.test_editing import PASTED
from tests.games.dream.web.browser.actions import reads, sheet_of, tool
from tests.games.dream.web.browser.test_tools import picture
from tests.server.hosting import Client, ok
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long, pytest.mark.rule("dream-17")]


@pytest.fixture
def room(server):
    return Client(server.http).seated("dream", setup_of(battle=False, hidden=True))


def as_text(room, character):
    address = f"/m/{room.id}/dream/sheet.txt?character={character}"
    return room.host.call("GET", address, token=room.tokens[GM]).raise_for_status().text


def edit(person, character):
    sheet_of(person, character).get_by_role("button", name="Edit the character").click()
    return person("form:has(.judged)").locator("visible=true")


def test_editing_a_pasted_characters_prose_keeps_all_the_rest(server, visit, room):
    ok(room.act("p1", {"do": "character", "sheet": PASTED}))
    before = as_text(room, "レン")
    player = visit(server.url, PHONE).sit(room, "p1")
    form = edit(player, "レン")
    form.get_by_label("Persona").fill("A shopkeeper.")
    form.locator("button.primary").click()
    reads(player, "レン's sheet is rewritten.")
    assert as_text(room, "レン") == before.replace("Persona:", "Persona: A shopkeeper.")
    assert ("HP 25" in before, "Speed 5" in before, "Faction" in before, before.count("Cheer")) == (
        True,
        True,
        False,
        2,
    )


def test_an_edit_outlives_a_reload_and_undoes_nothing_done_meanwhile(server, visit):
    room = Client(server.http).seated("dream", {"players": ["mio"]})
    dropped = starter().characters["mio"].skills[0]
    player = visit(server.url).sit(room, "p1")
    form = edit(player, "Mio Shirakawa")
    form.locator(f"[value={dropped}]").first.uncheck()
    form.locator("[value=deep-sleeper]:not(:checked)").first.check()
    player.page.reload()
    form = edit(player, "Mio Shirakawa")
    expect(form.locator(".judged")).to_contain_text("Ready to play")
    ok(room.act("p1", {"do": "edit", "character": "Mio Shirakawa", "persona": "From another tab."}))
    reads(player, "sheet is rewritten.")
    form.locator("button.primary").click()
    expect(player("#editor")).to_be_hidden()
    sheet = player(".drawer:popover-open")
    expect(sheet.locator("[data-skill=deep-sleeper]")).to_be_visible()
    expect(sheet.locator(f"[data-skill={dropped}]")).to_have_count(0)
    expect(sheet).to_contain_text("From another tab.")


def test_an_abandoned_edit_can_be_discarded_and_bars_nothing_in_a_battle(server, visit):
    room = Client(server.http).seated("dream", setup_of(["cheer"], battle=False))
    player = visit(server.url, PHONE).sit(room, "p1")
    form = edit(player, "Ann")
    form.get_by_label("Persona").fill("Never mind.")
    player.press("Discard the changes")
    expect(player("#editor")).to_be_hidden()
    player.page.reload()
    form = edit(player, "Ann")
    expect(form.get_by_label("Persona")).to_have_value("")

    form.locator("[value=cheer]").first.uncheck()
    ok(room.act(GM, {"do": "start_battle"}))
    player.page.reload()
    form = edit(player, "Ann")
    form.get_by_label("Persona").fill("Bold.")
    expect(form.locator(".skill")).to_have_count(0)
    form.locator("button.primary").click()
    reads(player, "Ann's sheet is rewritten.")
    assert "Cheer" in as_text(room, "Ann")


def test_the_gms_draft_outlives_a_players_new_name(server, visit, room):
    gm = visit(server.url).sit(room, GM)
    edit(gm, "Bo").get_by_label("Notes").fill("Owes the miller.")
    ok(room.act("p2", {"do": "edit", "character": "Bo", "name": "Robert"}))
    reads(gm, "Bo is now called Robert.")
    edit(gm, "Robert").locator("button.primary").click()
    reads(gm, "Robert's sheet is rewritten.")
    assert "Owes the miller." in as_text(room, "Robert")


def test_of_two_sheets_on_their_way_the_one_chosen_last_is_pasted(server, visit, room):
    gm = visit(server.url).sit(room, GM)
    tool(gm, "npcs").get_by_role("button", name="Paste a sheet").click()
    held = held_uploads(gm, "**/sheet-file")
    for name in ("First", "Last"):
        sheet = {"name": f"{name}.txt", "mimeType": "text/plain", "buffer": f"Name: {name}\n".encode()}
        gm("#pasted [type=file]").set_input_files(sheet)
    gm("#pasted button.primary").click()
    expect(gm("#pasted")).to_contain_text("as soon as the file has uploaded")
    held.pop().continue_()
    expect(gm("#pasted textarea")).to_have_value("Name: Last\n")
    held.pop().continue_()
    reads(gm, "Last appears.")


def test_the_gm_edits_a_wounded_npc(server, visit, room):
    ok(room.act(GM, {"do": "add_npc", "sheet": {"name": "Miller", "hp": 7, "speed": 1, "skills": ["sluggish"]}}))
    ok(room.act(GM, {"do": "set", "character": "Miller", "stat": "hp", "value": 2}))
    before = as_text(room, "Miller")
    gm = visit(server.url).sit(room, GM)
    form = edit(gm, "Miller")
    form.get_by_label("Character's name").fill("Old Miller")
    form.locator("button.primary").click()
    expect(gm(".dream-cast [data-character='Old Miller']")).to_contain_text("HP 2/7")
    assert as_text(room, "Old Miller") == before.replace("Miller", "Old Miller")


def held_uploads(person, address):
    held = []
    person.page.route(address, lambda route: held.append(route))
    return held


def test_save_waits_for_the_portrait_and_then_saves(server, visit, room):
    player = visit(server.url).sit(room, "p1")
    held = held_uploads(player, "**/pictures")
    form = sheet_of(player, "Ann").locator("form[id^=dress]")
    for content, outcome in ((b"no picture", "nothing was sent"), (picture()["buffer"], None)):
        form.locator("[type=file]").set_input_files(picture() | {"buffer": content})
        form.locator("button.primary").click()
        expect(form).to_contain_text("as soon as the file has uploaded")
        held.pop().continue_()
        if outcome:
            expect(form).to_contain_text(outcome)
    expect(player(".dream-cast [data-character=Ann] img")).to_have_js_property("naturalWidth", 40)
    assert len(room.events("sheet_revised")) == 1


def test_a_room_is_not_opened_without_the_file_that_is_on_its_way(server, visit):
    gm = visit(server.url)
    gm.page.goto("/new/dream")
    held = held_uploads(gm, "**/new/dream/file*")
    scenario = b'format = "dream/1"\ntitle = "The Attic"'
    for content in (scenario.replace(b"Attic", b"Wrong File"), scenario):
        gm("[type=file]").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": content})
    gm.press("Open the room")
    expect(gm("#new-room")).to_contain_text("as soon as the file has uploaded")
    held.pop().continue_()
    expect(gm(".upload-reply")).to_contain_text("✓")
    held.pop().continue_()
    expect(gm("#match")).to_contain_text("The Attic")


@pytest.mark.rule("dice-6")
def test_udonariums_zip_and_a_long_ccfolia_palette_come_into_a_room(server, visit, room):
    gm = visit(server.url).sit(room, GM)
    tool(gm, "npcs").get_by_role("button", name="Paste a sheet").click()
    archive = to_udonarium(starter().characters["nemu"])
    gm("#pasted [type=file]").set_input_files({"name": "nemu.zip", "mimeType": "application/zip", "buffer": archive})
    expect(gm("#pasted .judged")).to_contain_text("Nemu")
    gm("#pasted button.primary").click()
    reads(gm, "Nemu appears.")

    palette = "\n".join(f"2D6>=5 {number:03}番目の長い判定の名前" for number in range(500))
    piece = {"name": "灯里", "commands": palette, "status": [{"label": "速度点", "value": "速い"}]}
    gm.press("Paste a sheet", "#npcs")
    gm("#pasted textarea").fill(json.dumps({"kind": "character", "data": piece}))
    expect(gm("#pasted .judged")).to_contain_text("速度点 is left out")
    gm("#pasted button.primary").click()
    expect(gm("#pasting")).to_be_hidden()
    gm.page.keyboard.press("Escape")
    gm.press("Palette")
    expect(gm("#palette [data-as=灯里]")).to_have_count(500)
