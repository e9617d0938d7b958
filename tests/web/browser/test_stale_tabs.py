"""A tab whose socket has gone silent, so that it has not seen what happened."""

import pytest
from playwright.sync_api import expect

from tests.server.hosting import Client, ok

pytestmark = [pytest.mark.browser, pytest.mark.long]
OPENING = {"move": 50}


@pytest.mark.parametrize("unseen", ["turn", "correction"])
def test_an_order_from_a_tab_that_is_behind_gets_409_and_the_page_catches_up(visit, server, unseen):
    match = Client(server.http).seated("gamebook", master=True)
    if unseen == "correction":
        match.turn(a=OPENING, b=OPENING)
    person, is_silent = visit(server.url), False

    def relay(socket):
        socket.connect_to_server().on_message(lambda frame: is_silent or socket.send(frame))

    person.page.route_web_socket("**/live*", relay)
    person.context.add_cookies([{"name": "tachiai_player", "value": match.players["a"], "url": server.url}])
    person.page.goto(f"/m/{match.id}")
    # An exact repeat of the order that was played would count as a retry.
    person.choose(next(each for each in match.state("a")["request"]["choices"] if each != OPENING)["move"])
    person.page.wait_for_load_state("networkidle")
    ruling, is_silent = person("#board").get_attribute("data-ruling"), True
    if unseen == "turn":
        match.turn(a=OPENING, b=OPENING)
    else:
        ok(match.go_back())

    with person.page.expect_response("**/orders*") as answer:
        person(".seal-bar button").click()
    assert answer.value.status == 409
    expect(person("#board")).not_to_have_attribute("data-ruling", ruling)
    assert match.state("a")["sealed"] is None
