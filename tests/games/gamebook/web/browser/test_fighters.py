"""Careers, fights of several and printed books."""

import io
import re
import tomllib

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, book_file
from tests.web.browser.person import PHONE, exchange

pytestmark = [pytest.mark.browser, pytest.mark.long]


def bring_book(picker, file):
    picker.get_by_label("Own book").check()
    picker.locator("[type=file]").set_input_files(file)
    expect(picker).to_contain_text("✓")


@pytest.mark.rule("duel-22", "duel-24")
def test_a_fighter_wins_grows_dies_and_starts_again(visit, server):
    owner, rival = visit(server.url), visit(server.url)
    owner.page.goto("/fighters")
    owner.fill("Fighter's name", "Kiri")
    bring_book(owner(".picker"), book_file("Aoi", body=2, score=9))
    owner.press("Create the fighter")
    owner.page.get_by_role("link", name="Challenge a friend").click()
    bring_book(owner(".picker").last, book_file("Beni", body=10, score=8))
    owner.press("Create the duel")
    exchange(owner, STRIKE, rival.join(owner.invite_link("b")), WAIT)
    duel = owner.page.url

    owner.page.get_by_role("link", name="Open the fighter's page").click()
    expect(owner("#experience")).to_have_text("10")
    owner.page.get_by_label("Strike").check()
    owner.press("Raise it")
    expect(owner("#growth")).to_contain_text(re.compile(r"Maximum body 2 → 3\s*Strike \+2 → \+3"))

    owner.page.goto(duel)
    rival.press("Rematch")
    owner.press("Go to the rematch")
    expect(rival("#agreement")).to_contain_text("Growth: maximum body +1")
    rival.press("Agree")
    expect(owner.status).to_have_text("Your move")
    exchange(owner, WAIT, rival, STRIKE)
    owner.page.get_by_role("link", name="Open the fighter's page").click()
    expect(owner("#history li").first).to_contain_text("Killed by Beni")
    expect(owner("#body")).to_have_text("2")
    expect(owner("#growth")).to_contain_text("None yet")


@pytest.mark.rule("duel-30", "duel-31")
def test_one_against_a_player_and_a_bot_names_a_target_and_sees_both(visit, server):
    host, lone = visit(server.url), visit(server.url, PHONE)
    host.page.goto("/new/several")
    host("#slot-c").get_by_label("Played by").select_option(label="A friend")
    host("#slot-c").get_by_label("Book").select_option("skeleton")
    host.press("Create the duel")
    lone.join(host.invite_link("c"))
    expect(lone("#scene .far .picture")).to_have_count(2)
    lone(".targets").get_by_label("Spearman").check()
    lone.seal(50)
    expect(lone(".sealed-note")).to_contain_text("aimed at Spearman")
    host.seal(50)
    expect(lone("#scene [data-seat=a] .toward")).to_have_text("Close range")
    expect(lone(".log")).to_contain_text("Skeleton did not aim at Knight")
    expect(lone(".targets").get_by_label("Spearman")).to_be_checked()
    assert lone.fits_the_screen()
    lone.press("Resign")
    expect(host.status).to_have_text("Victory! The fight goes to Knight, Spearman.")


def photograph():
    content = io.BytesIO()
    Image.new("RGB", (40, 40), "teal").save(content, "JPEG")
    return {"name": "page.jpg", "mimeType": "image/jpeg", "buffer": content.getvalue()}


def look_up(owner, *pages):
    for field, page in enumerate(pages):
        owner(".reading [name='order/cells/-']").nth(field).fill(str(page))
    owner.press("Turn the pages")


@pytest.mark.rule("duel-34")
def test_an_owner_of_printed_books_fights_a_guest_on_a_phone_who_has_none(visit, server):
    owner, guest = visit(server.url), visit(server.url, PHONE, "ja-JP")
    owner.page.goto("/new/paper")
    owner("#printed-b").check()
    owner.press("Create the duel")
    guest.join(owner.invite_link("b"))
    exchange(owner, 52, guest, 50)
    look_up(owner, 7, 57)
    owner.fill("Score", "44")
    owner.unfold("Next, only…")
    owner(".ticks[open]").get_by_label("green").check()
    owner(".reading [type=file]").set_input_files(photograph())
    expect(owner(".reading img")).to_be_visible()
    owner.press("Enter it")
    expect(guest("#result")).to_be_visible()

    owner.press("Mistyped? Enter the last exchange again")
    guest.press("同意する")
    look_up(owner, 7, 57)
    owner.fill("Score", "4", "[data-page=a-7]")
    owner.press("Enter it")
    expect(guest.body_of("a")).to_have_text("7")
    expect(guest("#scene .far .caption")).to_contain_text("次は緑のみ")
    expect(guest("#scene .far img.uploaded")).to_have_js_property("naturalWidth", 40)
    assert guest.fits_the_screen()
    typed = owner.download(owner("#paper a").first).decode()
    book = tomllib.loads(typed)
    assert (book["matrix"]["50"], book["pages"]["7"]["score"]) == ({"52": 7}, 4)

    owner.unfold("Correct a ruling")
    owner.unfold("Amend the state as it is now")
    form = "form[id^=amend-]"
    owner.unfold("Also replace a mistyped book", form)
    sheet = {"name": "a.toml", "mimeType": "text/plain", "buffer": typed.replace("body = 12", "body = 15").encode()}
    owner(f"{form} [type=file]").first.set_input_files(sheet)
    expect(owner(form)).to_contain_text("✓")
    owner.fill("Why, for the record", "The body was mistyped.", form)
    owner.press("Ask the others to consent", form)
    guest.press("同意する")
    expect(guest.body_of("a")).to_have_text("10")
