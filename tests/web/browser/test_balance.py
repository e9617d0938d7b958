import pytest
from playwright.sync_api import expect

from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


def against_the_knight(route):
    """The page tests against everyone as it opens. One opponent shows as much, in a sixth of the time."""
    route.continue_(post_data={"against": "knight"} if route.request.method == "POST" else None)


def test_a_draft_is_tested_from_its_editor_and_the_report_is_kept(server, visit, tmp_path):
    owner = visit(server.url, PHONE)
    owner.page.route("**/balance", against_the_knight)
    owner.page.goto("/make")
    owner("button[value=ogre]").click()
    owner.page.goto(owner.page.get_by_role("link", name="Test balance").get_attribute("href"))
    expect(owner("#report h3")).to_contain_text("Ogre against Knight", timeout=90_000)
    assert owner.fits_the_screen()

    (kept := tmp_path / "report.html").write_bytes(owner.download(owner.page.get_by_text("Save the report")))
    owner.page.goto(kept.as_uri())
    expect(owner.page.get_by_role("heading", level=1)).to_have_text("Balance: Ogre")
    owner.page.get_by_role("link", name="日本語").click()
    expect(owner.page.get_by_role("heading", level=1)).to_contain_text("バランス")
