"""Reading the chat's tabs, and drawers that arrive when they are opened."""

import re
from itertools import count, cycle

import pytest
from playwright.sync_api import expect

from tachiai.games.dream.web.flow import ENTRIES
from tests.games.dream.web.browser.actions import reads, tool
from tests.games.dream.web.browser.actions import say as enter
from tests.games.dream.web.rooms import GM, act, open_room, say
from tests.server.hosting import Client, ok

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.fixture
def room(server):
    return open_room(Client(server.http))


def test_the_readers_place_is_kept_as_newer_and_older_lines_arrive(server, visit, room):
    numbers, seats = count(), cycle([GM, "p1", "p2"])

    def talk(lines):
        for _ in range(lines):
            line = say(room, next(seats), f"No.{next(numbers):02}")
        return line["text"]

    def top_of(text):
        return mio("#flow-main .said", has_text=text).bounding_box()["y"]

    talk(ENTRIES.first + 5)
    mio = visit(server.url).sit(room, "p2")
    expect(mio("#flow-main .said")).to_have_count(ENTRIES.first)
    mio("#flow-main [data-more]").scroll_into_view_if_needed()
    place = pytest.approx(top_of("No.05"), abs=1)

    # This line pushes the one that is being read out of the first page.
    reads(mio, talk(1))
    reads(mio, "No.00")
    assert top_of("No.05") == place
    reads(mio, talk(2))
    assert top_of("No.05") == place

    mio.page.reload()
    mio("#flow-main [data-more]").focus()
    place = pytest.approx(top_of("No.10"), abs=1)
    mio.page.keyboard.press("Enter")
    reads(mio, "No.00")
    assert top_of("No.10") == place
    expect(mio("#flow-main")).to_be_focused()


def test_a_tab_is_marked_for_new_talk_until_it_is_read(server, visit, room):
    mio = visit(server.url).sit(room, "p2")
    main, aside = mio("#topics [data-unread]").all()
    say(room, "p1", "Back in five", topic="aside")
    expect(aside).to_be_visible()
    mio("#topics").get_by_text("Off-topic").click()
    expect(mio("#flow-aside").get_by_text("Back in five")).to_be_visible()
    expect(aside).to_be_hidden()

    line = say(room, "p1", "The door opens")
    expect(main).to_be_visible()
    ok(room.call("DELETE", f"/chat/{line['id']}", "p1"))
    expect(main).to_be_hidden()

    mio.page.reload()
    expect(mio("#flow-aside").get_by_text("Back in five")).to_be_visible()


def test_the_gm_runs_a_private_tab_under_any_name_and_a_paragraph_is_edited(server, visit, room):
    gm, kei = (visit(server.url).sit(room, seat) for seat in (GM, "p1"))
    gm.press("Add or change tabs")
    gm.fill("A new tab's name", "Cellar")
    gm("#adding-tab").get_by_label("Kei Tachibana").check()
    gm.press("Add the tab")
    expect(kei("#topics")).to_contain_text("Cellar")
    gm("#topics").get_by_text("Cellar").click()
    gm.fill("Speak under another name", "Innkeeper")
    enter(gm, "1D1+41")
    expect(kei("#topics [data-unread]").last).to_be_visible()
    kei("#topics").get_by_text("Cellar").click()
    shown = kei("#flow > .flow:visible")
    expect(shown.locator(".rolled b")).to_have_text("Innkeeper (GM)")

    gm("#chat-text").press_sequentially("Come in.")
    gm("#chat-text").press("Shift+Enter")
    gm("#chat-text").press_sequentially("Sit dwon.\n")
    expect(shown.locator("[data-text]")).to_have_js_property("innerText", "Come in.\nSit dwon.")
    gm("#chat-text").fill("Half a line")
    gm.press("Edit")
    expect(gm("#line-editor textarea")).to_have_value("Come in.\nSit dwon.")
    gm.fill("Edit the line", "Come in.\nSit down.")
    enter(kei, "Thank you")
    reads(gm, "Thank you")
    gm.page.keyboard.press("Enter")
    expect(shown.locator(".said").last).to_contain_text(re.compile(r"\(edited\).*Sit down", re.DOTALL))
    expect(gm("#chat-text")).to_be_focused()
    expect(gm("#chat-text")).to_have_value("Half a line")

    kei("#chat-text").fill("I am the traitor")
    gm.press("Add or change tabs")
    gm.press("Remove the tab")
    expect(kei("#saying")).to_contain_text("“Cellar” is no longer offered")
    kei("#chat-text").press("Enter")
    expect(kei("#chat-text")).to_have_value("I am the traitor")


def test_what_is_half_written_in_a_drawer_outlasts_closing_it_play_and_a_reload(server, visit, room):
    gm = visit(server.url).sit(room, GM)
    title = gm("#writing-handout").get_by_label("Title")
    expect(title).to_have_count(0)
    tool(gm, "handouts")
    title.fill("A torn letter")
    gm.page.keyboard.press("Escape")
    act(room, GM, "show", handout={"name": "A map"})
    reads(gm, "A map")
    expect(tool(gm, "handouts")).to_contain_text("A map")
    expect(title).to_have_value("A torn letter")
    gm.page.reload()
    tool(gm, "handouts")
    expect(title).to_have_value("A torn letter")
