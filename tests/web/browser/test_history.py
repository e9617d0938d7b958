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
    for _ in range(14):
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
