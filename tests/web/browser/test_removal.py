"""After "Remove my seats from this browser", its other tabs stop, and the player's other devices go on."""

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, seated, sparring_match

pytestmark = [pytest.mark.browser, pytest.mark.long]


def remove_seats(person):
    tab = person.another_tab()
    tab.page.goto("/me")
    tab.press("Remove my seats from this browser")
    tab.page.wait_for_url(lambda url: not url.endswith("/me"))
    return tab


def test_an_open_tab_stops_and_the_players_phone_goes_on(server, visit):
    created = sparring_match(server)
    aoi, _ = seated(visit, server, created)
    aoi.seal(STRIKE)
    expect(aoi(".sealed-note")).to_contain_text("Strike")
    token = aoi("#match").get_attribute("data-token")
    settings, phone = aoi.another_tab(), visit(server.url)
    settings.page.goto("/me")
    phone.page.goto("/me")
    phone.fill("The recovery code of your other device", settings("#recovery-code input").input_value())
    phone.press("Recover my seats")
    phone(f".heading a[href='/m/{created['id']}?seat=a']").click()
    phone("#chat-text").fill("half a line")
    phone.page.evaluate("window.isTheSamePage = true")

    remove_seats(aoi)

    answer = server.http.get(f"/api/matches/{created['id']}", headers={"Authorization": f"Bearer {token}"})
    assert answer.status_code == 401
    for tab in (aoi, settings):
        expect(tab("#removed")).to_contain_text("The seats were removed from this browser")
        expect(tab("main")).to_be_empty()
    aoi.page.reload()
    expect(aoi.status).to_contain_text("Watching")
    phone.seal(WAIT)
    expect(phone(".sealed-note")).to_contain_text("Wait")
    assert phone.page.evaluate("window.isTheSamePage")


def test_a_tab_that_is_asleep_and_cut_off_shows_no_secret_when_it_wakes(server, visit):
    aoi, _ = seated(visit, server, sparring_match(server))
    aoi.seal(STRIKE)
    expect(aoi(".sealed-note")).to_contain_text("Strike")
    aoi("#chat-text").fill("a private thought")
    devtools = aoi.context.new_cdp_session(aoi.page)
    devtools.send("Network.enable")
    cut_off = {"offline": True, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", cut_off)
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})

    remove_seats(aoi)

    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    expect(aoi("body")).not_to_contain_text("Strike")
    assert "private" not in aoi.page.evaluate("JSON.stringify(sessionStorage)")
