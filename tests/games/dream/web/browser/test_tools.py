import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import answer, reads, say, tool
from tests.games.dream.web.browser.authoring import enter, save, write

pytestmark = [pytest.mark.browser, pytest.mark.long]


def picture():
    Image.new("RGB", (40, 40), "teal").save(content := io.BytesIO(), "PNG")
    return {"name": "a.png", "mimeType": "image/png", "buffer": content.getvalue()}


def fill_in(form, **fields):
    """By the ends of the fields' names, with `__` for `/`."""
    for name, value in fields.items():
        field = form.locator(f"[name$='/{name.replace('__', '/')}']").locator("visible=true").first
        if value is True:
            field.check()
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
    form.locator("button.primary").click()


def test_the_gm_prepares_and_overrules_and_a_late_player_joins(server, visit):
    gm = visit(server.url)
    gm.page.goto("/new/dream")
    gm.fill("Players (people)", "0")
    gm.fill("Players (bots)", "1")
    gm.press("Open the room")

    fill_in(tool(gm, "values"), countdown="30")
    reads(gm, "Seconds to interrupt: 0 → 30")
    author = gm.another_tab()
    author.page.goto(tool(gm, "scenes").get_by_role("link", name="Prepare or edit scenes").get_attribute("href"))
    author("[data-picture-file]").set_input_files(picture())
    expect(author(".picture-picker img")).to_be_visible()
    enter(author, {"name": "Attic", "npcs": [{"npc": "shade"}], "battle": True}, "at/scenes/0")
    save(author)
    hexed = {"name": "Hexed", "effects": [{"do": "stun"}]}
    write(author, "skills", {"name": "Hex", "effects": [{"do": "condition", "condition": hexed}]})
    reads(gm, "The GM adds Hex.")
    fill_in(gm("#opening-scene"), scene="Attic")
    reads(gm, "Shade appears.")
    fill_in(tool(gm, "rulings").locator("#applying"), do="hp", add="-2", **{"characters__-": True})
    reads(gm, "The GM makes a ruling.")

    tool(gm, "seats").get_by_role("button", name="Add a seat").click()
    late = visit(server.url).join(gm.invite_link("p2"))
    answer(late, "character", ".member:enabled")
    expect(late(".backdrop img")).to_have_js_property("naturalWidth", 40)
    fill_in(tool(gm, "handouts").locator("#writing-handout"), name="A letter")
    late.press("Open the handout")
    expect(late("#handouts")).to_contain_text("A letter")
    late.page.keyboard.press("Escape")

    # Not by name, which depends on what the bot has taken.
    late.press("My sheet")
    sheet = late(".drawer:popover-open")
    sheet.get_by_role("button", name="always use").first.click()
    reads(late, "is set to: always use")
    fill_in(sheet.locator("form[id^=dress]"), palette="C({HP}*0+7) luck")
    sheet.get_by_role("button", name="Copy for CCFOLIA").click()
    expect(sheet.locator(".export textarea")).not_to_have_value("")
    late.page.keyboard.press("Escape")
    late.press("Palette")
    late.press("C({HP}*0+7) luck")
    late.page.keyboard.press("Enter")
    reads(gm, "*0+7) → 7")
    reads(late, "*0+7) → 7")
    say(late, "1D6/0")
    expect(late("#saying .refused")).to_be_visible()
    expect(late("#chat-text")).to_have_value("1D6/0")

    late("#topics").get_by_text("Off-topic").click()
    say(late, "Back in five")
    expect(late("#flow").get_by_text("Back in five")).to_be_visible()
    expect(gm("#topics [data-unread]").last).to_be_visible()
    expect(gm("#flow").get_by_text("Back in five")).to_be_hidden()
