"""A comment typed as it is printed, at a paper duel and in the editor, and a career for a book on the shelf."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]
JSON = {"Content-Type": "application/json"}


@pytest.mark.rule("duel-34")
def test_the_owner_of_one_book_fights_a_bot_and_types_a_comment_as_it_is_printed(visit, server):
    owner = visit(server.url, PHONE)
    owner.page.goto("/new/paper")
    owner.page.get_by_label("A bot and I").check()
    owner.press("Create the duel")
    owner.seal(52)
    owner(".reading [name='order/cells/-']").fill("501")
    owner.press("Turn the pages")
    expect(owner(".reading legend")).to_have_text("The book of East 501 Untitled")

    owner.fill("The comment, as it is printed", "No red or bleu next turn. Bow.")
    owner.press("Change it to “blue”")
    expect(owner(".understood")).to_contain_text("No red or blue next.")
    owner.press("Enter it")
    expect(owner(".reading .reply .refused")).to_contain_text("The comment, as it is printed: “Bow.” is not applied.")
    assert owner.fits_the_screen()
    owner.page.get_by_label("Keep what is not applied as a note").check()
    owner.press("Enter it")
    expect(owner("#scene")).to_contain_text("No red or blue next.Note: Bow.")


@pytest.mark.rule("duel-22")
def test_a_book_on_the_shelf_takes_a_comment_and_its_career_outlives_it(visit, server):
    owner = visit(server.url)
    owner.page.goto("/shelf")
    knight = owner.page.request.get("/books/knight.toml").body()
    item = owner.page.request.post("/api/shelf?filename=knight.toml", data=knight, headers=JSON).json()["id"]
    owner.page.goto(f"/shelf/{item}/edit?tab=pages")
    owner.unfold("Type a page's comment")
    owner.fill("The comment, as it is printed", "次は緑のみ。以後−2")
    expect(owner(".understood")).to_contain_text("Only green next.")
    owner.press("Give the page these rules")
    expect(owner("#comment-given")).to_contain_text("Entered on 1 ")

    owner.page.goto(f"/shelf/{item}")
    owner.page.get_by_role("link", name="Start a career with it").click()
    expect(owner(".picker")).to_contain_text("✓")
    owner.fill("Fighter's name", "Kiri")
    owner.press("Create the fighter")
    expect(owner("#own-copy")).to_be_visible()
    assert owner.page.request.delete(f"/api/shelf/{item}", headers=JSON).ok
    page = tomllib.loads(owner.download(owner("#own-copy a")).decode())["pages"]["1"]
    assert (page["only"], page.get("no"), page["effect"]) == (["green"], None, {"modifier": -2, "for_good": True})
