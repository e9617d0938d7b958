import json
import sys

import pytest
from playwright.sync_api import expect

import tachiai
from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, seated, sparring_match
from tests.server.hosting import Client, ok
from tests.serving import Server
from tests.web.browser.person import PHONE, exchange

pytestmark = [pytest.mark.browser, pytest.mark.long, pytest.mark.rule("table-14")]
WITH_SHORT_CALLS = """
import tachiai.cli, tachiai.table.options
vars(tachiai.table.options).get("TIME_TO_ANSWER", {})["live"] = 2
tachiai.cli.main()
"""
KEEPING_NOTIFICATIONS = """
window.told = [];
window.Notification = class { static permission = "granted"; constructor(headline) { told.push(headline); } };
document.hasFocus = () => false;
"""


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), command=(sys.executable, "-c", WITH_SHORT_CALLS)) as running:
        yield running


def call(person, button):
    if not person("#calling[open]").count():
        person.unfold("Is someone not answering?")
    person.press(button)


def test_a_called_player_is_told_and_keeps_the_seat_and_one_who_has_gone_forfeits(visit, server):
    created = sparring_match(server)
    aoi, beni = visit(server.url, PHONE), visit(server.url)
    beni.context.add_init_script(KEEPING_NOTIFICATIONS)
    aoi.join(created["links"]["a"])
    beni.join(created["links"]["b"])
    expect(aoi.status).to_have_text("Your move")
    expect(aoi.page.get_by_text("lost their seat")).to_have_count(0)
    call(aoi, "Call Beni")
    expect(beni.status).to_have_text("You are being called")
    assert "You are being called" in beni.page.evaluate("told")
    beni.press("I am still here")
    expect(beni.status).to_have_text("Your move")
    expect(aoi("#remedies")).to_have_count(0)

    call(aoi, "Call Beni")
    expect(aoi("#absent-b")).to_be_visible()
    assert aoi.fits_the_screen()
    aoi.press("Claim the win")
    expect(aoi.status).to_contain_text("Victory!")
    expect(beni.status).to_contain_text("Defeat.")
    expect(beni("#called")).to_have_count(0)


def test_a_newcomer_takes_an_absent_players_seat_and_then_a_bot_does(visit, server):
    aoi, beni = seated(visit, server, sparring_match(server))
    call(aoi, "Call Beni")
    aoi.press("Invite someone else to play Beni")
    aoi.press("Make a new link")
    newcomer = visit(server.url).join(aoi.invite_link("b"))
    expect(newcomer.status).to_have_text("Your move")
    expect(beni.status).to_contain_text("Watching")
    exchange(aoi, WAIT, newcomer, STRIKE)
    expect(aoi.body_of("a")).to_have_text("5")
    call(aoi, "Call Beni")
    aoi.press("Let a bot play Beni")
    aoi.seal(STRIKE)
    expect(aoi("#latest")).to_contain_text("Exchange 2: Aoi's Strike")


def test_a_vanished_masters_pause_lapses_and_a_player_can_resign_during_one(visit, server):
    aoi, beni, master = seated(visit, server, sparring_match(server, master=True), ("a", "b", "master"))
    master.press("Pause play")
    expect(aoi.status).to_have_text("Paused by the master")
    call(aoi, "Call the master")
    expect(aoi.status).to_have_text("Your move")
    expect(aoi("#remedies summary")).to_contain_text("Play goes on without the master")
    expect(aoi("#remedies button").first).to_be_hidden()
    master.press("I am still here")
    master.press("Pause play")
    expect(beni.status).to_have_text("Paused by the master")
    beni.press("Resign")
    expect(aoi.status).to_contain_text("Victory!")


@pytest.mark.parametrize("game", ["mecha", "dream"])
def test_those_who_remain_call_off_a_battle_or_a_dream(visit, server, game):
    created = server.http.post("/api/matches", json={"game": game}).raise_for_status().json()
    *staying, gone = created["links"]
    server.http.post(f"/api/matches/{created['id']}/join", json={"invite": created["invites"][gone]}).raise_for_status()
    first, *others = seated(visit, server, created, staying)
    if game == "dream":
        first.press("Seats and log")
    first.unfold("Is someone not answering?")
    first(f"#call-{gone} button").click()
    first.page.keyboard.press("Escape")
    first.press("Call the evening off" if game == "dream" else "Call the match off")
    for other in others:
        other.press("Consent")
    expect(first.status).to_have_text(
        "The evening is called off." if game == "dream" else "The match is called off, with no result."
    )


@pytest.mark.rule("table-15")
def test_the_site_checks_and_imports_a_record_of_over_a_megabyte(visit, server):
    match = tachiai.start("gamebook", seed=1)
    match.act("b", {"resign": True})
    content = json.dumps(match.record(), indent=200).encode()
    assert 1_000_000 < len(content) < 20_000_000
    reader = visit(server.url)
    reader.page.goto("/records")
    reader("input[type=file]").set_input_files({"name": "duel.json", "mimeType": "application/json", "buffer": content})
    reader.press("Check it")
    expect(reader("[data-reply]")).to_contain_text("Reproduced")
    reader.press("Import it to this site")
    expect(reader.status).to_contain_text("Knight")


def test_a_seat_that_the_master_has_just_emptied_is_no_absence(visit, server):
    duel = Client(server.http).seated("gamebook", master=True)
    gm = visit(server.url, PHONE, "ja-JP").sit(duel, "master")
    ok(duel.invite("master", "b"))
    expect(gm("#remedies summary")).to_have_text("空いた席に誰も来ないときは")
    expect(gm("#remedies button").first).to_be_hidden()
    assert gm.fits_the_screen()
