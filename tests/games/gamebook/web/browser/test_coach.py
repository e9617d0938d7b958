import re

import pytest
from playwright.sync_api import expect

from tests.web.browser.person import PHONE

pytestmark = pytest.mark.browser
EXCHANGES = 3


def test_a_player_fights_the_expert_and_then_reads_the_coachs_review_in_both_languages(visit, server):
    person = visit(server.url, PHONE)
    person.page.goto("/new?bot")
    person.page.get_by_label("Strength of the bots").select_option(label="Expert bot (hard)")
    person.press("Create the duel")
    expect(person("#seat-b")).to_contain_text("Expert bot (hard)")
    fought = 0
    while fought < EXCHANGES and "over" not in person.status.get_attribute("class"):
        ruling = person("#board").get_attribute("data-ruling")
        person(".sheet fieldset .move:not(.barred, .escape) input").first.check()
        person(".seal-bar button").click()
        expect(person("#board")).not_to_have_attribute("data-ruling", ruling)
        fought += 1
    if "over" not in person.status.get_attribute("class"):
        person.press("Resign")

    person.page.get_by_role("link", name="Review it with the coach").click()
    expect(person.page.get_by_role("heading", name="Winning chances of Knight")).to_be_visible()
    expect(person(".exchange")).to_have_count(fought)
    expect(person(".graph circle")).to_have_count(fought)
    expect(person("#summary-a")).to_contain_text("You")
    person(".graph a").first.click()
    expect(person.page).to_have_url(re.compile("#exchange-1$"))
    person.unfold("How perfect play chooses", "#exchange-1")
    expect(person("#exchange-1 .mix li").first).to_be_visible()
    assert person.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    person.page.get_by_role("link", name="日本語").click()
    expect(person("#exchange-1 h3")).to_contain_text("1手目")
