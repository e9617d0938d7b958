"""A page is kept up to date by its socket alone, and still works without one."""

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, seated, sparring_match
from tests.server.hosting import Client
from tests.web.browser.person import exchange

pytestmark = [pytest.mark.browser, pytest.mark.long]


def test_an_exchange_is_pushed_and_the_next_sheet_starts_with_nothing_picked(server, visit):
    aoi, beni = seated(visit, server, sparring_match(server))
    beni.choose(WAIT)
    fetched = []
    beni.page.on("request", lambda request: fetched.append(request.url) if request.method == "GET" else None)
    exchange(aoi, STRIKE, beni, WAIT)
    expect(beni.body_of("b")).to_have_text("5")
    expect(beni(".sheet input:checked")).to_have_count(0)
    expect(beni(".sheet input[name=order]")).not_to_have_count(0)
    assert fetched == []


def test_with_no_socket_a_player_still_sees_their_own_order_and_can_open_a_drawer(server, visit):
    match, person = Client(server.http).seated("gamebook"), visit(server.url)
    person.page.route_web_socket("**/live*", lambda socket: socket.close())
    person.sit(match, "a")
    expect(person("#offline")).to_be_visible()
    person(".sheet input[name=order]:enabled").first.check()
    person(".seal-bar button").click()
    expect(person.status).to_contain_text("Sealed. Waiting")
    person.unfold("The record")
    expect(person("#record").get_by_label("Head")).to_have_value(match.table("a")["head"])
