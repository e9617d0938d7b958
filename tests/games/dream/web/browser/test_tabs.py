"""Reading the chat's two histories, and drawers that arrive when they are opened."""

from itertools import count, cycle

import pytest
from playwright.sync_api import expect

from tachiai.games.dream.web.flow import ENTRIES
from tests.games.dream.web.browser.actions import reads, tool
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
