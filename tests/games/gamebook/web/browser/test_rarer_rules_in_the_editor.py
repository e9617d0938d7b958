"""Each of the rarer rules is typed into a book's grids, saved, and read back in words."""

import json

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.content.books import tiny

pytestmark = [pytest.mark.browser, pytest.mark.long]

USUAL_BOOK = tiny.book(pages={number: tiny.page(score=1) for number in (13, 25, 27, 41, 43, 55)})
FOLDED = {
    "moves": {
        "Second column": {"24 second modifier": "-1", "24 second modifier: needs": "dagger"},
        "Doubling, recoil": {"50 double": True, "50 recoil": "1"},
    },
    "pages": {
        "Effect on the opponent": {"25 inflict: no": "red", "25 inflict: damage": "1", "25 inflict: lasts": "2"},
        "Condition": {"55 if: has": "helm", "55 otherwise": "7", "55 redirect always": True, "55 redirect to": "41"},
        "Counts, doubling, recoil": {"43 gain": "dagger=1", "43 double": True, "43 recoil": "3"},
        "Critical's modifier": {"13 critical at": "6", "13 critical modifier": "-1"},
    },
}
IN_WORDS = [
    "Also carries: helm.",
    "Without the weapon: −1, needs the dagger.",
    "Recoil of 1 if the blow lands.",
    "−2 to every blow, for the rest of the duel",
    "1 damage each exchange, for 2 exchanges",
    "If this fighter has the helm: The opponent goes to page 41.",
    "turn to page 7 instead.",
    "Gets back 1 dagger.",
    "Recoil of 3 if the blow lands.",
    "Critical at 6 damage or more: −1 to every blow",
    "2 off each blow suffered, frees a move",
]


@pytest.mark.rule("duel-37", "duel-38", "duel-39", "duel-40", "duel-41", "duel-42", "duel-43", "duel-44", "duel-45")
def test_each_rarer_rule_is_entered_saved_and_read_back(server, visit):
    owner = visit(server.url)
    page, keys = owner.page, owner.page.keyboard
    page.goto("/shelf")
    file = {"name": "book.json", "mimeType": "application/json", "buffer": json.dumps(USUAL_BOOK).encode()}
    owner("[type=file]").set_input_files(file)
    owner.press("Put it on the shelf")
    page.get_by_role("link", name="Edit", exact=True).click()

    def cell(name):
        return owner(".grid-panel[open]").get_by_label(name, exact=True)

    def enter(values):
        for name, value in values.items():
            cell(name).check() if value is True else cell(name).fill(value)

    enter({"attributes": "dagger=2, luck=3", "gear": "helm"})

    # By keyboard alone: Esc leads to the folds, and the first one back to the same row.
    owner("[data-tab=pages]").click()
    cell("27 title").focus()
    expect(cell("27 effect: name")).to_have_count(0)
    keys.press("Escape")
    keys.press("Enter")
    expect(cell("27 effect: name")).to_be_focused()
    for key in ("ArrowRight", "ArrowRight", "Space", "ArrowRight", "ArrowRight", "-", "2"):
        keys.press(key)

    for tab, folds in FOLDED.items():
        owner(f"[data-tab={tab}]").click()
        for title, values in folds.items():
            owner(".grid-panel[open]").get_by_role("button", name=title, exact=True).click()
            enter(values)
    owner("[data-tab=boosts]").click()
    owner.press("Add a row", "[id='at/boosts']")
    keys.type("prayer")
    enter({"prayer costs": "luck=1", "prayer guard": "2", "prayer frees": True})

    expect(owner("#keeping")).to_have_text("Draft kept")
    owner.press("Save as a version")
    for words in IN_WORDS:
        expect(owner("main")).to_contain_text(words)
    page.get_by_role("link", name="Print").click()
    for words in IN_WORDS:
        expect(owner("main")).to_contain_text(words)
