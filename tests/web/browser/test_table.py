import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, seated, sparring_match
from tests.paths import ROOT
from tests.serving import Server
from tests.web.browser.person import PHONE, exchange
from tests.web.browser.test_corrections import object_to_the_blow

pytestmark = [pytest.mark.browser, pytest.mark.long]
WITH_THE_TINY_GAME = f"""
import sys; sys.path.insert(0, {str(ROOT)!r})
import pytest, tachiai.cli, tests.games.with_tiny
tests.games.with_tiny.install_tiny(pytest.MonkeyPatch())
tachiai.cli.main()
"""


@pytest.mark.rule("table-1")
def test_a_guest_asks_for_another_fighter_and_the_host_is_asked_again(visit, server):
    host, guest = visit(server.url), visit(server.url, PHONE)
    host.page.goto("/new")
    host.press("Create the duel")
    guest.page.goto(host.invite_link("b"))
    guest.unfold("Ask for another fighter")
    guest.page.get_by_label("Witch").check()
    guest.page.get_by_label("Edition").select_option(label="Old edition")
    assert guest.fits_the_screen()
    guest.press("Join, and propose these terms")
    expect(guest.status).to_have_text("Waiting for Knight to agree")
    expect(host("#agreement > .terms")).to_contain_text("Witch")
    expect(host("#agreement > .terms")).to_contain_text("Old edition")
    host.press("Agree")
    expect(guest.status).to_have_text("Your move")


@pytest.mark.rule("table-8", "table-11")
def test_the_master_sees_sealed_orders_answers_in_private_pauses_and_hands_seats_over(visit, server):
    created = sparring_match(server, master=True, deadline=3600)
    aoi, beni, master = seated(visit, server, created, ("a", "b", "master"))
    aoi.seal(STRIKE)
    expect(master("#desk-a strong")).to_have_text("Strike (50)")
    expect(master("#desk-b")).to_contain_text("Being waited for")

    beni.page.get_by_label("To whom").select_option(label="Privately to the master")
    beni.fill("Message", "May I wait?")
    beni.press("Send")
    expect(master("#chat-lines")).to_contain_text("May I wait?")
    master.fill("Message", "Good luck, both")
    master.press("Send")
    expect(aoi("#chat-lines p")).to_have_text(["Good luck, both"])

    master.press("Pause play")
    expect(beni.status).to_have_text("Paused by the master")
    master("#desk-b select").select_option(label="Wait (52)")
    master.press("Enter this order", "#desk-b")
    expect(master("#desk-b strong")).to_have_text("Wait (52)")
    expect(beni.body_of("b")).to_have_text("10")
    master.press("Resume play")
    expect(beni.body_of("b")).to_have_text("5")
    master.press("Extend the deadlines")
    expect(aoi("#history")).to_contain_text("The master gives everyone 1 hour more.")

    master.press("Hand to a new player", "#desk-b")
    newcomer = visit(server.url).join(master.invite_link("b"))
    expect(newcomer.status).to_contain_text("Your move")
    expect(beni.status).to_contain_text("Watching")
    master.press("Hand to a bot", "#desk-a")
    expect(master("#desk-a")).to_contain_text("Sealed")


@pytest.mark.rule("table-5")
def test_the_administrator_decides_a_referred_objection(visit, server):
    made = [sys.executable, "-m", "tachiai", "admin", "--database", server.database]
    credential = subprocess.run(made, capture_output=True, text=True, check=True).stdout.strip()
    aoi, beni, master = seated(visit, server, sparring_match(server, master=True), ("a", "b", "master"))
    exchange(aoi, STRIKE, beni, WAIT)
    object_to_the_blow(beni, "Does a Wait not parry?")
    master.unfold("Refer it")
    master.press("Refer the objection")
    expect(beni("#objection-1")).to_contain_text("Referred to the administrator")

    administrator = visit(server.url)
    administrator.page.goto("/admin")
    administrator.fill("The credential", credential)
    administrator.press("Sign in")
    administrator.page.get_by_role("link", name="Aoi vs Beni").click()
    administrator.unfold("Reject it")
    administrator.fill("Why, for the record", "It does not")
    administrator.press("Reject the objection")
    expect(beni("#history")).to_contain_text("The administrator rejects the objection: It does not")
    expect(beni.status).to_have_text("Your move")


@pytest.mark.rule("table-11")
def test_a_deadline_is_shown_in_the_readers_zone_and_then_plays_the_chosen_move(visit, server):
    created = sparring_match(server, deadline=10)
    aoi = visit(server.url, locale="ja-JP").join(created["links"]["a"])
    aoi.choose(STRIKE)
    server.http.post(f"/api/matches/{created['id']}/join", json={"invite": created["invites"]["b"]})
    stamp = aoi("#own-deadline time").get_attribute("datetime")
    expect(aoi("#own-deadline")).to_contain_text(f"{(int(stamp[11:13]) + 9) % 24}:{stamp[14:16]} JST")
    expect(aoi.page).to_have_title("● 期限が近づいています – Aoi 対 Beni")
    expect(aoi("#history")).to_contain_text("保存された下書きを使います")
    expect(aoi.body_of("b")).to_have_text("5")


@pytest.mark.rule("table-13")
def test_real_dice_are_entered_on_the_page_and_the_master_adds_a_modifier(visit, tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", WITH_THE_TINY_GAME)) as server:
        wanted = {"game": "tiny", "table": {"real_dice": True, "master": True}}
        a, b, master = seated(visit, server, server.http.post("/api/matches", json=wanted).json(), ("a", "b", "master"))
        master.unfold("Set the next roll")
        master.fill("Modifier", "-2")
        master.press("Set the roll")
        expect(master("#history")).to_contain_text("The master has set a roll to come.")
        a(
            "#controls button",
        ).filter(has_text="strike").click()
        b("#controls button").filter(has_text="guard").click()
        a.fill("Die 1", "6")
        a.fill("Die 2", "5")
        a.press("Enter the dice")
        expect(b("#history")).to_contain_text("6, 5 = 9 (real dice, −2 from the master)")
        master.unfold("Correct a ruling")
        master.unfold("Go back")
        expect(master("#corrections")).to_contain_text("could choose new orders to suit them")


@pytest.mark.long
@pytest.mark.rule("table-9", "table-12", "table-15")
def test_alone_with_a_bot_the_seeds_are_folded_away_and_the_whole_record_needs_no_wait(visit, server):
    created = server.http.post("/api/matches", json={"game": "mecha", "bots": {"b": "steady"}}).json()
    player = visit(server.url).join(created["links"]["a"])
    player.press("Offer to resign")
    expect(player("#result")).to_be_visible()
    seed_hash = player("#history [data-kind=epoch_opened]")
    expect(seed_hash).to_be_hidden()
    player.page.get_by_label("Show the table's bookkeeping").check()
    expect(seed_hash).to_be_visible()
    player("#record summary").click()
    assert b"seed_revealed" in player.download(player("#record button", has_text="Download the record"))
    expect(player("#board")).to_have_attribute("data-phase", "closed")
