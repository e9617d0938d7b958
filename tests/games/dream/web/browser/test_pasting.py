import pytest
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import reads, tool
from tests.paths import ROOT

pytestmark = [pytest.mark.browser, pytest.mark.long, pytest.mark.rule("dream-22")]
EXAMPLE = ROOT / "examples" / "skills.txt"


def test_a_pasted_list_is_read_added_and_edited(server, visit):
    gm = visit(server.url)
    gm.page.goto("/new/dream")
    gm.press("Open the room")
    form = tool(gm, "skills").locator("#pasting-skills")
    form.locator("textarea").fill(EXAMPLE.read_text(encoding="utf-8"))
    gm.press("See how it is read")
    expect(form).to_contain_text("Not added yet. Skills: 5.")
    expect(form).to_contain_text("Line 23: 大津波: this is put to the GM")
    gm.press("Add these skills")
    reads(gm, "The GM adds 火の粉")
    with gm.page.expect_popup() as opened:
        form.get_by_role("link", name="Edit 火の粉").click()
    expect(opened.value.get_by_label("Skills › 火の粉 › Least range")).to_have_value("2")
