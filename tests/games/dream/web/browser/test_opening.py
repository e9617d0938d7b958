import pytest
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import answer, prompt, reads, say, tool
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.mark.rule("table-16")
def test_a_gm_prepares_alone_and_plays_with_whoever_comes(server, visit):
    gm = visit(server.url)
    gm.page.goto("/new/dream")
    gm("[name=scenario][value=sparring]").check()
    gm.press("Open the room")
    expect(prompt(gm, "cue")).to_contain_text("Open the first scene")

    early = visit(server.url, PHONE, "ja-JP").join(gm.invite_link("p1"))
    answer(early, "character", ".member")
    say(early, "2D6")
    reads(gm, "(2D6)")
    expect(early("#scene header p")).to_have_count(0)
    answer(gm, "cue", "button")
    expect(early("#scene header p")).to_be_visible()
    answer(gm, "cue", "button")
    reads(early, "戦闘")

    tool(gm, "seats")
    gm.press("Add a seat for a late player")
    link = gm("#attendance-p3 .copyable input")
    expect(link).to_be_visible()
    late = visit(server.url).join(link.input_value())
    expect(prompt(late, "character").locator(".member").first).to_be_disabled()
    answer(late, "character", ".member:enabled")
    reads(gm, "Mio Shirakawa appears.")

    gm.press("Mark as away", "#attendance-p1")
    expect(early(".dream-cast")).to_contain_text("欠席")
    early.press("参加する", "#arrival")
    reads(gm, "Kei Tachibana is here.")

    gm.page.keyboard.press("Escape")
    tool(gm, "scenes")
    gm.unfold("End the dream", "#scenes")
    with gm.page.expect_event("dialog") as asked:
        gm.press("End the dream, and close the room", "#scenes")
    assert asked.value.message == "This ends the evening. Go on?"
    expect(late.status).to_contain_text("The dream is over.")
