"""Someone at a browser, who does only what a player can."""

import json
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tachiai.server.calls import PLAYER_COOKIE

DESKTOP = {"width": 1280, "height": 860}
PHONE = {"width": 360, "height": 740}
LAN_HOST = "laptop.local"
PATIENCE_MS = 30_000


class Person:
    def __init__(self, context, errors=None):
        self.context = context
        self.errors = [] if errors is None else errors
        context.set_default_timeout(PATIENCE_MS)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_blocked_content)
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.status = self.page.locator("#status")

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def another_tab(self):
        return Person(self.context, self.errors)

    @contextmanager
    def losing_answers(self):
        """Whatever is posted reaches the server, and its answer never comes back."""

        def lose(route):
            if route.request.method != "POST":
                return route.continue_()
            route.fetch()
            return route.abort()

        self.page.route("**/*", lose)
        yield
        self.page.unroute_all(behavior="wait")

    def press(self, name, within="body"):
        self(within).get_by_role("button", name=name, exact=True).click()

    def unfold(self, summary, within="body"):
        self(within).locator("summary", has_text=summary).first.click()

    def fill(self, label, text, within="body"):
        self(within).get_by_label(label).locator("visible=true").fill(text)

    def join(self, link):
        self.page.goto(link)
        self("#door form button").first.click()
        expect(self.status).to_be_visible()
        return self

    def sit(self, match, seat):
        """Opens a seat that was joined through the API."""
        site = str(match.host.http.base_url)
        self.context.add_cookies([{"name": PLAYER_COOKIE, "value": match.players[seat], "url": site}])
        self.page.goto(f"/m/{match.id}")
        expect(self.status).to_be_visible()
        return self

    def invite_link(self, seat):
        return self(f"#invitation-{seat} .copyable input").input_value()

    def choose(self, move):
        self(f".sheet input[value='{json.dumps({'move': move}, separators=(',', ':'))}']").check()

    def seal(self, move):
        self.choose(move)
        self(".seal-bar button").click()

    def body_of(self, seat):
        return self(f"#scene [data-seat={seat}] .body b")

    def download(self, link):
        with self.page.expect_download() as started:
            link.click()
        return Path(started.value.path()).read_bytes()

    def record(self):
        self("#record summary").click()
        return json.loads(self.download(self("#record a[href$='record.json']")))

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def exchange(first, first_move, second, second_move):
    """Both seal, and both pages show the ruling."""
    ruling = first("#board").get_attribute("data-ruling")
    first.seal(first_move)
    second.seal(second_move)
    for person in (first, second):
        expect(person("#board")).not_to_have_attribute("data-ruling", ruling)
