"""A tab that was opened before the site was upgraded."""

import pytest
from playwright.sync_api import expect

from tachiai.web.static_files import static_folder
from tests.server.hosting import Client, ok

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.mark.parametrize("is_older", [False, True])
def test_a_tab_with_other_scripts_asks_to_be_reloaded_and_goes_on(visit, server, is_older):
    match, person = Client(server.http).seated("gamebook"), visit(server.url)

    def as_from_an_older_release(socket):
        to_server = socket.connect_to_server()
        socket.on_message(lambda frame: to_server.send(frame.replace(static_folder().hash, "0123456789ab")))

    if is_older:
        person.page.route_web_socket("**/live*", as_from_an_older_release)
    person.sit(match, "a")
    ok(match.say("b", "Still here"), 201)
    expect(person("#chat")).to_contain_text("Still here")
    expect(person("#upgraded")).to_be_visible(visible=is_older)
