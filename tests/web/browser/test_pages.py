import json
import re

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, seated, sparring_match
from tests.serving import Server
from tests.web.browser.person import LAN_HOST, PHONE, exchange

pytestmark = [pytest.mark.browser, pytest.mark.long]
SPY_ON_NOTIFICATIONS = """
window.notified = [];
window.Notification = class {
  static permission = "granted";
  constructor(title, { body }) { notified.push([title, body]); }
};
document.hasFocus = () => false;
"""


def test_a_recovery_code_brings_the_seat_and_its_sealed_order_to_another_device(visit, server):
    aoi, beni = seated(visit, server, sparring_match(server))
    aoi.seal(STRIKE)
    expect(aoi.status).to_contain_text("Sealed")
    aoi.page.goto("/me")
    code = aoi("#recovery-code input").input_value()
    aoi.context.close()

    phone = visit(server.url, PHONE)
    phone.page.goto("/me")
    phone.fill("The recovery code of your other device", code.lower().replace("-", " "))
    phone.press("Recover my seats")
    phone.page.get_by_role("link", name="Aoi vs Beni").click()
    expect(phone(".sealed-note")).to_have_text("Sealed: Strike (50)")
    beni.page.goto("/")
    expect(beni(".seat-list")).to_contain_text("Your turn")


def test_an_invite_opened_in_a_chat_apps_browser_still_works_in_the_phones(visit, server):
    link = sparring_match(server)["links"]["b"]
    in_app = visit(server.url, PHONE)
    in_app.page.goto(link)
    in_app.page.get_by_role("link", name="日本語").click()
    expect(in_app("#door")).to_contain_text("Beniのプレイヤーとして招待されています")
    visit(server.url, PHONE).join(link)
    in_app.press("同意して参加する")
    expect(in_app("#door")).to_contain_text("この席はすでに埋まっています")


def test_updates_and_reloads_keep_what_is_half_filled_and_composition_never_sends(visit, server):
    aoi, beni = seated(visit, server, sparring_match(server))
    aoi.choose(WAIT)
    aoi("#chat-text").focus()
    keyboard = aoi.context.new_cdp_session(aoi.page)
    keyboard.send("Input.imeSetComposition", {"text": "よろしく", "selectionStart": 4, "selectionEnd": 4})
    beni.fill("Message", "hello")
    beni.press("Send")
    expect(beni("#chat-lines p")).to_have_text(["hello"])
    keyboard.send("Input.insertText", {"text": "宜しく"})
    # Safari reports the Enter that confirmed a composition after its end, with the code 229.
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    )
    expect(aoi("#chat-lines p")).to_have_text(["hello"])
    expect(aoi("#chat-text")).to_be_focused()

    aoi.page.reload()
    expect(aoi("#chat-text")).to_have_value("宜しく")
    expect(aoi(".selection p:visible")).to_contain_text("Wait")
    aoi("#chat-text").press("Enter")
    expect(beni("#chat-lines p")).to_have_text(["宜しく", "hello"])


def test_a_duel_is_played_by_keyboard_on_a_plain_http_address(visit, server):
    lan = server.url.replace("127.0.0.1", LAN_HOST)
    host = visit(lan)
    host.page.goto("/new")
    assert host.page.evaluate("window.isSecureContext") is False
    host.press("Create the duel")
    expect(host.page.get_by_alt_text("QR code of the invite link")).to_be_visible()
    host.press("Copy", "#invitation-b")
    host("#chat-text").press("ControlOrMeta+v")
    link = host("#chat-text").input_value()
    assert link == host.invite_link("b")

    guest = visit(lan).join(link)
    guest.seal(62)
    host(".sheet input[type=radio]").first.focus()
    host.page.keyboard.press("ArrowRight")
    host.page.keyboard.press("Enter")
    expect(host("#latest")).to_contain_text("Exchange 1")
    expect(host(".sheet input:focus")).to_have_count(1)


def test_the_tab_and_a_notification_tell_of_a_turn_and_of_the_result(visit, server):
    created = sparring_match(server)
    aoi = visit(server.url)
    aoi.context.add_init_script(SPY_ON_NOTIFICATIONS)
    aoi.join(created["links"]["a"])
    expect(aoi.page).to_have_title("Aoi vs Beni – tachiai")
    beni = visit(server.url).join(created["links"]["b"])
    expect(aoi.page).to_have_title("● Your turn – Aoi vs Beni")
    beni.press("Resign")
    expect(aoi.page).to_have_title("● Result – Aoi vs Beni")
    assert aoi.page.evaluate("notified") == [["Your turn", "Aoi vs Beni"], ["Result", "Aoi vs Beni"]]


def test_a_finished_match_is_watched_stepped_through_saved_and_imported_elsewhere(visit, server, tmp_path):
    hostile = "<img src=x onerror=alert(1)>"
    created = sparring_match(server, names=(hostile, "Beni"))
    aoi, beni = seated(visit, server, created)
    spectator = visit(server.url, PHONE)
    spectator.page.goto(f"/m/{created['id']}")
    exchange(aoi, STRIKE, beni, WAIT)
    exchange(aoi, STRIKE, beni, WAIT)
    expect(spectator.status).to_contain_text(f"duel goes to {hostile}.")
    expect(spectator("main img")).to_have_count(0)
    assert "Secret wound" in aoi.page.content()
    assert "Secret wound" not in spectator.page.content()
    record = aoi.record()

    aoi.page.get_by_role("link", name="Step through the match").click()
    saved = tmp_path / "replay.html"
    saved.write_bytes(aoi.download(aoi.page.get_by_role("link", name="Save as one HTML file")))
    assert not re.search(r"<script|<img|<link|url\(|Secret wound", saved.read_text("utf-8"))
    reader = visit(server.url, PHONE, java_script_enabled=False, offline=True)
    reader.page.goto(saved.as_uri())
    for body in ("10", "5", "0"):
        expect(reader(".frame:visible [data-seat=b] .body b")).to_have_text(body)
        reader(".frame:visible [rel=next]").click()
    assert reader.fits_the_screen()

    with Server(tmp_path) as elsewhere:
        visitor = visit(elsewhere.url)
        visitor.page.goto("/records")
        forged = json.dumps(record).replace('"damage": 5', '"damage": 6', 1)
        for text, verdict in ((forged, "altered at entries["), (json.dumps(record), "Reproduced")):
            visitor("[type=file]").set_input_files(
                {"name": "r.json", "mimeType": "text/plain", "buffer": text.encode()}
            )
            visitor.press("Check it")
            expect(visitor(".verdict")).to_contain_text(verdict)
        visitor.press("Import it to this site")
        expect(visitor.status).to_contain_text(f"duel goes to {hostile}.")


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_every_page_fits_a_phone(visit, server, locale):
    reader = visit(server.url, PHONE, locale)
    for path in ("/", "/new", "/me", "/records", "/admin", "/rules/duel", "/rules/table", "/m/none"):
        reader.page.goto(path)
        expect(reader("html")).to_have_attribute("lang", locale[:2])
        assert reader.fits_the_screen(), path


def test_on_a_slow_line_no_form_can_be_used_before_its_script_has_come(visit, server):
    player, held_back = visit(server.url), []
    player.page.route("**/js/forms.js", lambda route: held_back.append(route))
    with player.page.expect_request("**/js/forms.js"):
        player.page.goto("/me", wait_until="commit")
    expect(player.page.get_by_role("heading", name="Your recovery code")).to_be_visible()
    expect(player("[name=code]")).to_be_hidden()
    held_back[0].continue_()
    expect(player("[name=code]")).to_be_visible()


def test_an_update_that_removes_a_neighbour_leaves_an_open_drawer_open(visit, server):
    player = visit(server.url)
    player.page.goto("/records")
    script = """async () => {
      const { morph } = await import("/static/js/morph.js");
      const main = document.querySelector("main");
      morph(main, ' <p>gone</p> <div id="drawer" popover>before</div> <p>last</p> ');
      document.getElementById("drawer").showPopover();
      morph(main, ' <div id="drawer" popover>after</div> <p>last</p> ');
      return [document.querySelector(":popover-open")?.textContent, main.textContent];
    }"""
    assert player.page.evaluate(script) == ["after", " after last "]
