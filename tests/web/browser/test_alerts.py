import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import sparring_match
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.mark.rule("duel-21")
def test_an_offer_is_shown_to_its_maker_and_pointed_out_to_a_player_who_has_scrolled_past_it(visit, server):
    links = sparring_match(server)["links"]
    aoi, beni = (visit(server.url, PHONE).join(links[seat]) for seat in "ab")
    beni("#chat-text").fill("Half a line")
    beni("#about").scroll_into_view_if_needed()
    aoi("#about").scroll_into_view_if_needed()
    expect(beni("#to-alerts")).to_be_hidden()

    aoi.press("Offer a draw")
    expect(aoi("#offer")).to_be_in_viewport(ratio=1)
    expect(beni("#to-alerts")).to_be_in_viewport()
    expect(beni("#offer")).not_to_be_in_viewport()
    expect(beni("#chat-text")).to_be_focused()

    beni.press("Show it")
    expect(beni("#offer")).to_be_in_viewport(ratio=1)
    expect(beni("#to-alerts")).to_be_hidden()
