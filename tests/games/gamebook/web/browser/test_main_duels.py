"""Whole duels, as they are most often played."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.test_fighters import bring_book
from tests.paths import SHARED
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]
BOOKS = SHARED / "books"
OPEN_MOVES = ".sheet fieldset .move:not(.barred, .escape)"


def fight_to_the_end(*people):
    """Each seals one of the three moves that would hit hardest."""
    chance, first = random.Random(1), people[0]
    while not first("#result").count():
        ruling = first("#board").get_attribute("data-ruling")
        for person in people:
            totals = [
                int(text.replace("−", "-").lstrip("±"))
                for text in person(f"{OPEN_MOVES} .move-total").all_inner_texts()
            ]
            hardest = sorted(range(len(totals)), key=totals.__getitem__)[-3:]
            person(f"{OPEN_MOVES} input").nth(chance.choice(hardest)).check()
            person(".seal-bar button").click()
        for person in people:
            expect(person("#board")).not_to_have_attribute("data-ruling", ruling)


def events_of(server, person):
    match = person.page.url.partition("/m/")[2].partition("?")[0].partition("#")[0]
    return server.http.get(f"/api/matches/{match}/events").json()


def with_career(owner, duel):
    """The file is as it would be copied from a chat post."""
    career = {"format": "gamebook-career/1", "name": "Kiri", "book": "knight", "history": [{"duel": duel}]}
    owner.page.goto("/fighters")
    owner.unfold("Import a fighter")
    content = f"```json\n{json.dumps(career)}\n```\n".encode()
    file = {"name": "fighter.json", "mimeType": "application/json", "buffer": content}
    owner("[data-url$=import] [type=file]").set_input_files(file)
    owner.press("Import the fighter")
    return owner


@pytest.mark.rule("duel-22", "duel-24")
def test_a_career_with_a_raise_fights_the_default_bot_which_attacks(visit, server):
    won = {"opponents": ["Ogre"], "outcome": "won", "fate": "standing", "experience": 100}
    owner = with_career(visit(server.url), won)
    owner("#raises input[type=radio]").first.check()
    owner.press("Raise it")
    expect(owner("#growth")).to_contain_text("Maximum body")
    owner.page.get_by_role("link", name="Fight a bot").click()
    owner.press("Create the duel")
    expect(owner.status).to_have_text("Your move")
    fight_to_the_end(owner)

    events = events_of(server, owner)
    assert [event for event in events if event["kind"] == "bot_failed"] == []
    # The harmless order is always a block or a jump. These are the ogre's blows.
    blows = {24, 36, 28, 10, 2, 32, 14, 34, 40, 50, 64, 58, 54, 60}
    assert blows & {event["moves"]["b"] for event in events if event["kind"] == "moves_revealed"}
    owner.page.get_by_role("link", name="Open the fighter's page").click()
    expect(owner("#history li")).to_have_count(3)


@pytest.mark.rule("duel-24")
def test_a_winner_who_can_grow_buys_the_raise_before_the_rematch(visit, server):
    won = {"opponents": ["Ogre"], "outcome": "won", "fate": "standing", "experience": 79}
    owner = with_career(visit(server.url), won)
    owner.page.get_by_role("link", name="Challenge a friend").click()
    owner.press("Create the duel")
    rival = visit(server.url).join(owner.invite_link("b"))
    rival.press("Resign")
    owner("#result").get_by_label("Choose a raise").select_option(label="24 Helm splitter +3 → +4")
    owner.press("Raise it")
    expect(owner("#raised")).to_have_text("Raised: Helm splitter")
    rival.press("Rematch")
    owner.press("Go to the rematch")
    expect(rival("#agreement")).to_contain_text("Helm splitter +1")


@pytest.mark.skipif(not BOOKS.exists(), reason="needs ../shared")
def test_two_people_finish_a_duel_with_two_published_books(visit, server):
    host, guest = visit(server.url), visit(server.url, PHONE, "ja-JP")
    host.page.goto("/new")
    for picker, name in zip(host(".picker").all(), ("leina", "risty"), strict=True):
        bring_book(picker, BOOKS / f"{name}.json")
    host.press("Create the duel")
    guest.join(host.invite_link("b"))
    expect(host.status).to_have_text("Your move")
    fight_to_the_end(host, guest)

    expect(guest("#result")).to_be_visible()
    assert guest.fits_the_screen()
    events = events_of(server, host)
    assert [event["reason"] for event in events if event["kind"] == "duel_ended"] == ["fall"]
