"""All of a long match can be reached from its pages: every frame, and the first line of its log and of its chat."""

import pytest
from playwright.sync_api import expect

from tests.server.hosting import Client, ok
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.fixture(scope="module")
def match(server):
    """A duel in which nothing happens but that the master pauses play, again and again."""
    match = Client(server.http).seated("gamebook", master=True)
    match.turn()
    for _ in range(12):
        for paused in (True, False):
            ok(match.command("master", "pause", paused=paused))
    match.turn()
    match.turn()
    return match


def test_a_replay_is_stepped_through_by_buttons_keys_a_number_and_a_link(visit, server, match):
    person = visit(server.url, PHONE).sit(match, "a")
    person.page.goto(f"/m/{match.id}/replay")
    frame = person(".frame")
    expect(person("body.ready")).to_be_visible()
    person("[rel=next]").click()
    expect(frame).to_contain_text("Exchange 1")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        person.page.keyboard.press(key)
    expect(frame).to_contain_text("Exchange 2")
    person.page.reload()
    expect(frame).to_contain_text("Exchange 2")
    person("[rel=last]").click()
    expect(frame).to_contain_text("Exchange 3")
    person("#step").fill("20")
    person("#step").press("Enter")
    expect(frame).to_contain_text("The master pauses the match.")
    person("[rel=first]").click()
    expect(frame).not_to_contain_text("Exchange")
    assert person.fits_the_screen()


def top_of(entry):
    return round(entry.evaluate("(entry) => entry.offsetTop - entry.parentNode.scrollTop - entry.parentNode.offsetTop"))


def test_older_reaches_the_first_line_of_the_log_and_the_chat_and_keeps_the_readers_place(visit, server, match):
    for number in range(40):
        ok(match.say("b", f"Line {number}."), 201)
    person = visit(server.url, PHONE).sit(match, "a")
    chat, log = person("#chat-lines"), person("#log-steps")
    expect(chat.locator("[id^=line-]")).to_have_count(30)
    expect(log.locator("[id^=step-]")).to_have_count(20)

    chat.get_by_role("button", name="Older").focus()
    being_read = chat.locator("li", has_text="Line 10.")
    place = top_of(being_read)
    # The new line pushes that one out of the first page.
    ok(match.say("b", "One more."), 201)
    expect(chat).to_contain_text("One more.")
    expect(chat).to_contain_text("Line 0.")
    assert top_of(being_read) == pytest.approx(place, abs=1)

    log.get_by_role("button", name="Older").focus()
    being_read = log.locator("[id^=step-]").nth(18)
    place = top_of(being_read)
    person.page.keyboard.press("Enter")
    expect(log).to_contain_text("Play begins.")
    expect(log).to_be_focused()
    being_read = person("#" + being_read.get_attribute("id"))
    ok(match.command("master", "pause", paused=True))
    expect(log.locator("li").first).to_contain_text("pauses")
    assert top_of(being_read) == pytest.approx(place, abs=1)
    expect(person("[data-more]")).to_have_count(0)

    person.unfold("The whole log")
    saved = person.download(person.page.get_by_role("link", name="Save as text")).decode()
    assert saved.index("Play begins.") < saved.index("Line 0.") < saved.index("One more.")
    assert person.fits_the_screen()
