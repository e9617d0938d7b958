"""A browser that lacks what the pages use. It is made by renaming that in the style sheets."""

import pytest
from playwright.sync_api import expect

from tests.server.hosting import Client

pytestmark = [pytest.mark.browser, pytest.mark.long]


def lacking(person, feature):
    def rename(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace(feature, f"{feature[:2]}unknown"))

    person.page.route("**/*.css", rename)
    return person


def warnings(person):
    return person.page.get_by_text("This browser is too old").locator("visible=true")


def test_a_browser_without_popovers_is_told_so_in_a_dream_room_and_only_there(server, visit):
    room = Client(server.http).seated("dream", master=True)
    expect(warnings(visit(server.url).sit(room, "p1"))).to_have_count(0)
    old = lacking(visit(server.url), ":popover-open").sit(room, "p1")
    expect(warnings(old)).to_contain_text("Chrome 114 / Safari 17 / Firefox 125")
    old.page.goto("/")
    expect(warnings(old)).to_have_count(0)


def test_a_much_older_browser_is_told_so_even_if_it_runs_no_script(server, visit):
    old = lacking(visit(server.url, java_script_enabled=False), ":has")
    old.page.goto("/")
    expect(warnings(old)).to_contain_text("Chrome 111 / Safari 16.4 / Firefox 121")
