"""Counters, random tables and the shared memo, through the page."""

import pytest
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import answer, reads, say, tool
from tests.games.dream.web.browser.authoring import enter, save

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.fixture
def people(server, visit):
    gm = visit(server.url)
    gm.page.goto("/new/dream")
    gm.fill("Players (people)", "1")
    gm.fill("Players (bots)", "0")
    gm.press("Open the room")
    player = visit(server.url).join(gm.invite_link("p1"))
    answer(player, "character", "button:has-text('Nemu')")
    return gm, player


@pytest.mark.rule("dice-5", "dice-7")
def test_a_player_keeps_a_counter_and_rolls_the_gms_table(people):
    gm, player = people
    player.press("My sheet")
    sheet = player(".drawer:popover-open")
    sheet.get_by_text("Add a counter").click()
    form = sheet.locator("form[id^=adding-counter]")
    for label, value in (("Name", "気力"), ("Value", "1"), ("Maximum", "5")):
        form.get_by_label(label).fill(value)
    form.get_by_role("button").click()
    # Three clicks in one task, so that each is made while the first is on its way.
    sheet.get_by_label("One more of 気力").evaluate("button => [1, 2, 3].forEach(() => button.click())")
    expect(gm(".dream-cast")).to_contain_text("気力 4/5")
    sheet.get_by_text("Change or remove").click()
    sheet.locator("form[id^=revising]").get_by_label("Name").fill("精神")
    sheet.locator("form[id^=revising]").get_by_role("button").click()
    expect(gm(".dream-cast")).to_contain_text("精神 4/5")
    player.page.keyboard.press("Escape")
    say(player, ":精神-2")
    expect(gm(".dream-cast")).to_contain_text("精神 2/5")

    tables = tool(gm, "tables")
    tables.locator("#pasting-tables textarea").fill("Omens\n1D6\n1-5:An owl")
    tables.locator("#pasting-tables button").click()
    expect(tables.locator(".refused")).to_contain_text("There is no row for 6")
    text = "Omens\n1D6\n1-6:An owl".encode("utf-16")
    tables.locator("[type=file]").set_input_files({"name": "omens.txt", "mimeType": "text/plain", "buffer": text})
    tables.locator("#uploading-tables button").click()
    editor = gm.another_tab()
    editor.page.goto(tables.get_by_role("link", name="Read, change or delete").get_attribute("href"))
    expect(editor("body.ready")).to_be_attached()
    enter(editor, {"rows": "1-6:A moth"}, "at/tables/0")
    save(editor)
    reads(gm, "The GM changes Omens.")
    player.press("Palette")
    player("#palette [data-say=Omens]").click()
    player.page.keyboard.press("Enter")
    reads(gm, ") → A moth")
    say(player, "/roll-table\nDoors\n1D2\n1-2:A red one")
    reads(gm, ") → A red one")


@pytest.mark.rule("dream-34")
def test_two_people_write_in_the_memo_at_once(people):
    _, player = people
    memos = [tool(person, "memo") for person in people]
    gms, players = (memo.locator("[name='act/text']") for memo in memos)
    gms.fill("The door is red.")
    players.fill("The owl lies.")
    memos[0].get_by_role("button", name="Save").click()
    expect(memos[1].locator("[data-meanwhile]")).to_be_visible()
    expect(players).to_have_value("The owl lies.")

    player.page.reload()
    tool(player, "memo")
    expect(players).to_have_value("The owl lies.")
    # The player types on while the save is on its way.
    players.evaluate("""box => {
        box.form.requestSubmit();
        box.value += "\\nSo does the moth.";
        box.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    expect(gms).to_have_value("The door is red.\nThe owl lies.")
    expect(player("#writing-memo")).not_to_have_attribute("aria-busy", "true")
    expect(players).to_have_value("The owl lies.\nSo does the moth.")
    memos[1].get_by_role("button", name="Save").click()
    for box in (gms, players):
        expect(box).to_have_value("The door is red.\nThe owl lies.\nSo does the moth.")
