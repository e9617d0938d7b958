"""Entering a book from a similar one."""

import pytest
from playwright.sync_api import expect

from bench.entry import keys_in_the_editor
from bench.typist import Typist
from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.content.books.writer import book_as_data
from tests.games.gamebook.entry.printed import owned, printed
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]
COUNT_KEYS = "addEventListener('keydown', () => sessionStorage.keys = Number(sessionStorage.keys ?? 0) + 1, true)"


def wait_for(owner, step):
    owner(f"#entry:not([aria-busy=true]) [data-step='{step}'] :focus").wait_for()


def test_a_book_is_entered_from_a_similar_one_by_keyboard_alone(server, visit):
    owner, start, wanted = visit(server.url), owned(), printed()
    keyboard, http = owner.page.keyboard, owner.context.request
    owner.page.goto("/")
    original = http.post("/api/shelf?filename=a.json", data=book_as_data(start)).json()["id"]
    owner.page.goto(f"/enter?from={original}")
    owner("body.ready input:checked:focus").wait_for()
    keyboard.press("Enter")
    wait_for(owner, "facts")
    owner.page.evaluate(COUNT_KEYS)

    counted = 0
    for step, keys in Typist(wanted, start, [start]):
        wait_for(owner, step.name)
        for key in keys:
            keyboard.press(key) if len(key) > 1 else keyboard.type(key)
        counted += len(keys)

    expect(owner(".verdict")).to_contain_text("The book Printed can be played")
    assert owner.page.evaluate("Number(sessionStorage.keys)") == counted < keys_in_the_editor(wanted) / 3
    made, kept = (
        load_book(http.get(f"/api/shelf/{each['id']}/content").json()) for each in http.get("/api/shelf").json()
    )
    assert (made.name, made.body, made.height, made.matrix) == ("Printed", 15, wanted.height, wanted.matrix)
    assert (made.moves, made.pages) == (wanted.moves, wanted.pages)
    assert kept == start


def test_a_row_is_typed_in_pairs_and_outlasts_a_closed_tab(server, visit):
    owner = visit(server.url, PHONE)
    owner.page.goto("/enter")
    owner.press("Start entering")
    owner("nav a[href='?step=row-2']").click()
    wait_for(owner, "row-2")
    owner.page.keyboard.type("10 31 7 ")
    # As an IME commits it.
    owner.page.keyboard.insert_text("２４００")
    address, owner = owner.page.url, owner.another_tab()
    owner.page.goto(address)
    wait_for(owner, "row-2")
    typed = owner(".typed").evaluate_all("cells => cells.map(({ name, value }) => [name, value])")
    assert typed == [["10", "31"], ["12", "7"], ["24", "00"]]

    owner.page.keyboard.press("Enter")
    expect(owner("#remarks")).to_contain_text("Similar books have 13 here")
    expect(owner("[name='10']")).to_be_focused()
    owner.page.keyboard.type("1313\n")
    wait_for(owner, "row-4")
    owner.page.keyboard.press("PageUp")
    expect(owner("#standing")).to_have_text("✓ Confirmed")
    expect(owner("[name='24']")).to_have_value("00")
    assert owner.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
