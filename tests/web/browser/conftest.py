import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.serving import Server
from tests.web.browser.person import DESKTOP, LAN_HOST, PATIENCE_MS, Person

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
# No name resolves but one, which stands for a plain-HTTP address on a LAN.
ONLY_LOOPBACK = f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# The whole browser lives in Japan, since a page with an emulated zone can, rarely, show the machine's.
IN_JAPAN = {"TZ": "Asia/Tokyo"}


@pytest.fixture(scope="package")
def chromium():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("TACHIAI_REQUIRE_BROWSER") else pytest.skip
        give_up("browser tests need Chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        flags = [ONLY_LOOPBACK, "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=path, args=flags, env=os.environ | IN_JAPAN)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def visit(chromium):
    """Makes a person with a browser of their own. Any script error on their pages fails the test."""
    people = []

    def new_person(url, screen=DESKTOP, locale="en-GB", **options):
        context = chromium.new_context(base_url=url, viewport=screen, locale=locale, reduced_motion="reduce", **options)
        people.append(Person(context))
        return people[-1]

    yield new_person
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors] == []
