"""A start makes one match however often it is tried, or none if it is refused."""

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, seated, sparring_match
from tests.web.browser.person import exchange

pytestmark = [pytest.mark.browser, pytest.mark.long]


def matches_of(person):
    return person.context.request.get("/api/player/matches").json()


@pytest.mark.parametrize(
    ("path", "button"),
    [
        ("/", "Fight a bot now"),
        ("/mail", "Open my desk"),
        ("/new/dream", "Open the room"),
        ("/", "Fly the tutorial"),
        ("/", "Pick machines and field against a bot"),
        ("/", "Try a battle now"),
        ("/new", "Create the duel"),
        ("/battles/new", "Create the battle"),
    ],
)
def test_a_start_whose_answer_is_lost_makes_one_match_even_after_a_reload(server, visit, path, button):
    host = visit(server.url)
    host.page.goto(path)
    with host.losing_answers():
        with host.page.expect_event("requestfailed"):
            host.press(button)
        host.page.reload()
    host.press(button)
    expect(host.status).to_be_visible()
    assert len(matches_of(host)) == 1


def test_a_second_tap_while_the_next_page_loads_makes_no_second_duel_but_a_later_visit_does(server, visit):
    host = visit(server.url)
    host.page.goto("/")
    # A page that never comes leaves the browser where it was.
    host.page.route("**/m/*", lambda route: route.fulfill(status=204))
    with host.page.expect_request("**/m/*"):
        host.press("Fight a bot now")
    host.press("Fight a bot now")
    host.page.wait_for_timeout(500)
    (first,) = matches_of(host)

    host.page.unroute("**/m/*")
    host.page.goto(f"/m/{first['id']}")
    host.page.goto("/")
    host.press("Fight a bot now")
    expect(host.status).to_be_visible()
    assert len(matches_of(host)) == 2


def test_a_rematch_whose_answer_is_lost_is_one_match(server, visit):
    aoi, beni = seated(visit, server, sparring_match(server, score=20))
    exchange(aoi, STRIKE, beni, WAIT)
    with aoi.losing_answers(), aoi.page.expect_event("requestfailed"):
        aoi.press("Rematch")
    expect(aoi("#result")).to_have_count(0)
    assert len(matches_of(aoi)) == 2


def test_a_refused_start_leaves_no_match(server, visit):
    owner = visit(server.url)
    owner.page.goto("/fighters")
    owner.fill("Fighter's name", "Kiri")
    owner.press("Create the fighter")
    owner.page.get_by_role("link", name="Challenge a friend").click()
    stale = owner.another_tab()
    stale.page.goto(owner.page.url)
    owner.press("Create the duel")
    expect(owner.status).to_be_visible()

    stale.press("Create the duel")
    expect(stale(".refused")).to_contain_text("Kiri is in a duel that has not ended.")
    assert len(matches_of(owner)) == 1


def test_choosing_a_battlefield_keeps_the_setup(server, visit):
    host = visit(server.url)
    host.page.goto("/battles/new")
    host("label[data-seat=b] select").select_option(label="A bot")
    host(".pick select").first.select_option("heron")
    host.unfold("Edition, amendments and tables")
    host.fill("The last turn", "7")
    host("#battlefield").get_by_role("link", name="Forest").click()
    expect(host("#battlefield [aria-current]")).to_have_text("Forest")
    expect(host("label[data-seat=b] option:checked")).to_have_text("A bot")
    with host.page.expect_request(lambda request: request.method == "POST") as sent:
        host.press("Create the battle")
    setup = sent.value.post_data_json["setup"]
    assert (setup["map"]["kind"], setup["limit"], setup["machines"][0]["unit"]) == ("forest", "7", "heron")
    expect(host("#planner")).to_be_visible()
