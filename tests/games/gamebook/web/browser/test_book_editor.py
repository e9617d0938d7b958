"""Undo takes back a paste or a removal, and nothing that was typed afterwards."""

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.test_books import PASTE

pytestmark = [pytest.mark.browser, pytest.mark.long]
UNDO = "Undo the paste or removal"


def test_undo_keeps_later_typing(server, visit):
    owner = visit(server.url)
    owner.page.goto("/make")
    owner.press("Start an empty book")
    owner("[data-tab=moves]").click()

    def cell(name):
        return owner("#moves-panel").get_by_label(name, exact=True)

    usual = {name: cell(name).input_value() for name in ("24 name", "10 name", "10 colour")}
    rows = owner("#moves-panel tbody tr").count()
    pasted = "ページ\t名前\t色\t備考\n24\tMaul\t赤\tTwo hands\n10\tSlash\t青\t\n66\tFly\t白\t\n68\tDive\t白\t\n"
    cell("24 name").evaluate(PASTE, pasted)
    expect(cell("24 note")).to_have_value("Two hands")
    owner("#moves-panel tr").filter(has=owner.page.get_by_label("10 name", exact=True)).locator(".remove").click()
    for name, text in (("2 name", "Sweep"), ("24 colour", "black"), ("66 name", "Soar")):
        cell(name).fill(text)

    owner.press(UNDO)
    expect(cell("10 name")).to_have_value("Slash")
    owner.press(UNDO)
    expect(owner("#keeping")).to_have_text("Draft kept")
    owner.page.reload()
    for name, text in (usual | {"2 name": "Sweep", "24 colour": "black", "66 name": "Soar", "24 note": ""}).items():
        expect(cell(name)).to_have_value(text)
    expect(owner("#moves-panel tbody tr")).to_have_count(rows + 1)
