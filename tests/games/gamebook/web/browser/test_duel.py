import random
import re

import pytest
from playwright.sync_api import expect

import tachiai
from tests.paths import ROOT
from tests.serving import Server
from tests.web.browser.person import PHONE

pytestmark = pytest.mark.browser
EXAMPLE_BOOK = ROOT / "examples" / "book.toml"


def fight_to_the_end(*people):
    """Each picks among the moves that their own page offers, the harder-hitting half of them."""
    chance = random.Random(1)
    while True:
        for person in people:
            expect(person.status).to_have_class(re.compile("yours|over"))
        if "over" in people[0].status.get_attribute("class"):
            return
        ruling = people[0]("#board").get_attribute("data-ruling")
        for person in people:
            moves = person(".sheet fieldset .move:not(.barred, .escape) input")
            moves.nth(chance.randrange((moves.count() + 1) // 2)).check()
            person(".seal-bar button").click()
        for person in people:
            expect(person("#board")).not_to_have_attribute("data-ruling", ruling)


@pytest.mark.rule("table-1", "duel-4")
def test_two_browsers_create_join_and_finish_a_duel_though_the_server_is_killed(visit, tmp_path):
    with Server(tmp_path) as server:
        host, guest = visit(server.url), visit(server.url, PHONE, "ja-JP")
        host.page.goto("/")
        host.page.get_by_role("link", name="Challenge a friend").click()
        host.press("Create the duel")
        link = host.invite_link("b")
        assert "openExternalBrowser=1" in link
        expect(host("#invitation-b")).to_contain_text("works only on this computer")

        guest.page.goto(link)
        expect(guest("#door")).to_contain_text("サーバー運営者はデータベースを管理")
        guest.press("同意して参加する")
        expect(guest.status).to_have_text("あなたの番です")
        assert "invite" not in guest.page.url
        assert guest.fits_the_screen()

        host.seal(54)
        expect(host.status).to_have_text("Sealed. Waiting for Ogre")
        server.kill()
        expect(guest("#offline")).to_be_visible()
        server.start()
        for person in (host, guest):
            expect(person("#offline")).to_be_hidden()
        expect(host(".sealed-note")).to_contain_text("(54)")
        guest.seal(62)
        expect(host("#latest")).to_contain_text(re.compile(r"Exchange 1: .*\(54\) against .*\(62\)"))
        expect(guest("#latest")).to_contain_text("1手目")

        fight_to_the_end(host, guest)
        expect(guest("#result")).to_contain_text("再戦する")
        assert guest.fits_the_screen()
        record = host.record()
        assert tachiai.verify(record).status == "reproduced"
        assert tachiai.replay(record).result["reason"] == "fall"


@pytest.mark.long
def test_one_click_starts_a_duel_with_a_bot_which_teaches_as_it_goes(visit, server):
    player = visit(server.url, PHONE)
    player.page.goto("/")
    player.press("Fight a bot now")
    expect(player("#tip")).to_contain_text("Pick a move and seal it")
    player.choose(52)
    expect(player(".selection p:visible")).to_contain_text("Avoids: white moves. Wounded by: swing.")
    fight_to_the_end(player)
    player.press("Rematch")
    expect(player.status).to_have_text("Your move")
    expect(player(".series a")).to_have_count(2)
    expect(player("#tip")).to_be_hidden()
    player.press("Show tips")
    expect(player("#tip")).to_be_visible()
    player.press("Resign")
    player.press("Rematch")
    expect(player(".series a")).to_have_count(3)
    expect(player("#tip")).to_be_visible()
    player.press("Hide tips")
    expect(player("#tip")).to_be_hidden()
    expect(player("[data-show-tips]")).to_be_focused()


@pytest.mark.long
def test_a_player_fights_a_whole_duel_with_their_own_book(visit, server):
    player = visit(server.url)
    player.page.goto("/new?bot")
    picker = player(".picker").first
    picker.get_by_label("Own book").check()
    typo = EXAMPLE_BOOK.read_bytes().replace(b"modifier = 5", b"modifer = 5")
    line = typo[: typo.index(b"modifer")].count(b"\n") + 1
    picker.locator("[type=file]").set_input_files({"name": "b.toml", "mimeType": "text/plain", "buffer": typo})
    expect(picker.get_by_role("alert")).to_contain_text(re.compile(f"line {line}: .*did you mean modifier"))
    picker.locator("[type=file]").set_input_files(EXAMPLE_BOOK)
    expect(picker).to_contain_text("✓ Dwarf")
    player.page.reload()
    player.press("Create the duel")
    expect(player("#scene .near .name")).to_have_text("Dwarf")
    fight_to_the_end(player)
