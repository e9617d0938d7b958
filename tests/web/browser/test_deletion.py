import pytest
from playwright.sync_api import expect

from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


def test_a_match_is_kept_and_then_deleted_by_agreement(server, visit):
    maker, guest = visit(server.url), visit(server.url, PHONE, "ja-JP")
    maker.page.goto("/new")
    maker("main form button.primary").first.click()
    expect(maker("#expiry")).to_contain_text("If nobody joins")
    guest.join(maker.invite_link("b"))
    expect(maker("#expiry")).to_have_count(0)
    expect(guest("#delete-match")).to_have_count(0)

    def ask():
        maker("#delete-match").click()
        maker.press("Ask the others to delete it")
        expect(maker("#deletion")).to_contain_text("The others have been asked.")
        maker.page.get_by_role("link", name="Back to the match").click()
        expect(maker("#alerts #deletion")).to_be_visible()

    ask()
    guest.press("対戦を残す")
    expect(maker("#deletion")).to_have_count(0)
    ask()
    guest("#deletion a").click()
    expect(guest("h1")).to_have_text("この対戦を削除")
    assert guest.fits_the_screen()
    guest.press("完全に削除する")
    expect(guest.page).to_have_url(f"{server.url}/")
    expect(maker("main")).to_contain_text("It may have been deleted")
