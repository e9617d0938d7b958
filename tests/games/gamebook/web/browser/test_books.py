import pytest
from playwright.sync_api import expect

from tachiai.games.gamebook.content.fighters import bundled_book
from tests.server.shelf.test_pictures import picture
from tests.web.browser.person import LAN_HOST, PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]

PASTE = """(cell, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def copied_matrix(slip):
    """As a spreadsheet copies it, in another order than the editor's."""
    matrix = {row: cells | slip.get(row, {}) for row, cells in bundled_book("knight").matrix.items()}
    numbers = sorted(matrix, reverse=True)
    lines = [["", *numbers], *([row, *(matrix[row].get(column, "") for column in numbers)] for row in numbers)]
    return "".join("\t".join(map(str, line)) + "\r\n" for line in lines)


def test_a_book_is_pasted_corrected_and_played(server, visit):
    owner = visit(server.url)
    owner.page.goto("/make")
    owner.press("Start an empty book")
    owner("[data-tab=matrix]").click()
    owner.page.get_by_label("2 × 2", exact=True).evaluate(PASTE, copied_matrix({24: {10: 99}}))
    expect(owner("#tally")).to_have_text("✕ Errors 1")

    owner.page.reload()
    owner("#problems summary").click()
    owner("#problems button").get_by_text("24 × 10").click()
    expect(owner("#problem-here")).to_contain_text("page 99")
    owner.page.keyboard.type("13")
    expect(owner.page.get_by_label("24 × 12", exact=True)).to_be_focused()

    owner("[data-tab=pages]").click()
    row = owner("[id='at/pages'] tr").filter(has=owner.page.get_by_label("57 page", exact=True))
    row.locator("[type=file]").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": picture()})
    expect(row.locator("img")).to_be_visible()
    owner.press("Play this draft")
    expect(owner("#scene [data-seat=a] .name")).to_have_text("My book")
    expect(owner("#scene [data-seat=a] img.uploaded")).to_have_js_property("naturalWidth", 40)
    owner.seal(50)
    expect(owner("#scene")).to_contain_text("Exchange 1")


def test_a_described_fighter_is_shared_and_picked_from_a_friends_shelf(server, visit):
    address = server.url.replace("127.0.0.1", LAN_HOST)
    owner, friend = visit(address, PHONE), visit(address, PHONE)
    owner.page.goto("/make")
    owner.fill("The fighter's name", "=1+1")
    owner.page.get_by_label("Brutal").check()
    owner.press("Make the book")
    owner("[data-tab=moves]").click()
    expect(owner.page.get_by_label("24 modifier", exact=True)).to_have_value("4")
    expect(owner.page.get_by_label("32 modifier", exact=True)).to_have_value("")
    assert owner.fits_the_screen()
    owner.press("Save as a version")
    owner.press("Make a link")

    friend.page.goto(owner("#sharing input").input_value())
    friend.press("Put a copy on my shelf")
    friend.page.get_by_role("link", name="Start a duel with it").click()
    expect(friend(".upload-reply").first).to_contain_text("=1+1")
    friend.press("Create the duel")
    expect(friend("main")).to_contain_text("=1+1")
