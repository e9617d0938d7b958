"""Nothing that was typed in a book's grids is lost: to an undo, to a redraw, or to another tab."""

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.test_books import PASTE

pytestmark = [pytest.mark.browser, pytest.mark.long]
MOVES = "[id='at/moves']"
UNDO = "Undo the paste or removal"


def test_undo_keeps_later_typing(server, visit):
    owner = visit(server.url)
    owner.page.goto("/make")
    owner.press("Start an empty book")
    owner("[data-tab=moves]").click()

    def cell(name):
        return owner(MOVES).get_by_label(name, exact=True)

    usual = {name: cell(name).input_value() for name in ("24 name", "10 name", "10 colour")}
    rows = owner(f"{MOVES} tbody tr").count()
    pasted = "ページ\t名前\t色\t備考\n24\tMaul\t赤\tTwo hands\n10\tSlash\t青\t\n66\tFly\t白\t\n68\tDive\t白\t\n"
    cell("24 name").evaluate(PASTE, pasted)
    expect(cell("24 note")).to_have_value("Two hands")
    owner(f"{MOVES} tr").filter(has=owner.page.get_by_label("10 name", exact=True)).locator(".remove").click()
    for name, text in (("2 name", "Sweep"), ("24 colour", "black"), ("66 name", "Soar")):
        cell(name).fill(text)

    owner.press(UNDO)
    expect(cell("10 name")).to_have_value("Slash")
    owner.press(UNDO)
    expect(owner("#keeping")).to_have_text("Draft kept")
    owner.page.reload()
    for name, text in (usual | {"2 name": "Sweep", "24 colour": "black", "66 name": "Soar", "24 note": ""}).items():
        expect(cell(name)).to_have_value(text)
    expect(owner(f"{MOVES} tbody tr")).to_have_count(rows + 1)


def test_rows_are_added_and_renumbered_while_typing_goes_on_and_a_second_tab_overwrites_nothing(server, visit):
    owner = visit(server.url)
    owner.page.goto("/make")
    owner.press("Start an empty book")
    owner("[data-tab=pages]").click()
    behind = owner.another_tab()
    behind.page.goto(owner.page.url)
    pages, keys = owner("[id='at/pages']"), owner.page.keyboard

    def cell(name):
        return pages.get_by_label(name, exact=True)

    owner.press("Add a row", "[id='at/pages']")
    keys.type("71")
    keys.press("Enter")
    expect(cell("71 title")).to_be_focused()
    cell("71 page").fill("73")
    keys.press("ArrowRight")
    keys.type("Asleep")
    expect(cell("73 title")).to_be_focused()
    cell("73 only").press_sequentially("red, ")
    expect(owner("#keeping")).to_have_text("Draft kept")
    keys.type("blue")
    pages.get_by_role("button", name="Show every language's names").click()
    cell("73 title (ja)").fill("眠り")
    expect(owner("#keeping")).to_have_text("Draft kept")
    owner.page.reload()
    for name, text in (("73 title (en)", "Asleep"), ("73 title (ja)", "眠り"), ("73 only", "red, blue")):
        expect(cell(name)).to_have_value(text)

    # Opening a tab must not make this page seem up to date.
    behind("[data-tab=facts]").click()
    behind.page.get_by_label("body", exact=True).fill("30")
    expect(behind("#failure")).to_contain_text("another tab")
    expect(behind.page.get_by_label("body", exact=True)).to_have_value("30")


def empty_book(server, visit, tab):
    owner = visit(server.url)
    owner.page.goto("/make")
    owner.press("Start an empty book")
    owner(f"[data-tab={tab}]").click()
    expect(owner(".grid-panel[open] table")).to_be_visible()
    return owner


def shown(owner):
    """The open grid's rows, once all is kept. They must be the same after a reload."""
    texts = "rows => rows.map(row => [...row.querySelectorAll('.cell')].map(cell => cell.value))"
    expect(owner("#keeping")).to_have_text("Draft kept")
    rows = owner(".grid-panel[open] tbody tr").evaluate_all(texts)
    owner.page.reload()
    assert owner(".grid-panel[open] tbody tr").evaluate_all(texts) == rows
    return rows


@pytest.mark.parametrize(("tab", "number"), [("moves", "66"), ("pages", "71"), ("words", "axe")])
def test_new_rows_are_typed_in_before_the_server_answers(server, visit, tab, number):
    owner, held = empty_book(server, visit, tab), []
    owner.page.route("**/bench", lambda route: held.append(route), times=1)
    for keys in (number, "0"):
        owner.press("Add a row", ".grid-panel[open]")
        owner.page.keyboard.type(f"{keys}\nFly")
    # The first answer knows nothing of the second row.
    with owner.page.expect_request("**/bench"):
        held[0].continue_()
    owner.page.keyboard.type(" high")
    assert [row[:2] for row in shown(owner)[-2:]] == [[number, "Fly"], ["0", "Fly high"]]


def test_a_key_that_is_taken_is_an_error_until_the_swap_is_done(server, visit):
    owner = empty_book(server, visit, "pages")
    first, second = (owner(f".grid-panel[open] tbody tr:nth-child({row}) th .cell") for row in (1, 2))
    first.fill("3")
    first.press("Tab")
    owner.page.keyboard.type("Hello")
    assert [row[0] for row in shown(owner)[:2]] == ["3", "3"]
    expect(first).to_have_attribute("title", "3 is already in this table.")
    expect(owner("#tally")).to_contain_text("Errors")

    # The cursor stays in the key.
    second.fill("1")
    rows = shown(owner)
    assert (rows[0][:2], rows[1][0]) == (["3", "Hello"], "1")
    expect(first).not_to_have_attribute("aria-invalid", "true")

    title = owner.page.get_by_label("1 title", exact=True)
    title.focus()
    title.evaluate(PASTE, '"Two\nlines"\n')
    expect(title).to_have_value("Two\nlines")
    expect(title).to_be_focused()


def test_a_grid_is_drawn_when_its_tab_is_opened_or_a_fault_leads_to_it(server, visit):
    owner = empty_book(server, visit, "moves")
    expect(owner(".matrix")).to_have_count(0)
    # Looking saves nothing, so the spreadsheet has not become TOML.
    (item,) = owner.page.request.get("/api/shelf").json()
    assert item["draft"]["filename"] == "My book.csv"
    modifier = owner(MOVES).get_by_label("24 modifier", exact=True)
    modifier.fill("plenty")
    expect(modifier).to_have_attribute("aria-invalid", "true")
    owner("[data-tab=facts]").click()
    owner.page.reload()
    expect(modifier).to_have_count(0)
    owner("#tally").click()
    owner("#problems button", has_text="24 modifier").click()
    expect(modifier).to_be_focused()
