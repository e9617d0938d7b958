import re

import pytest
from playwright.sync_api import expect

from tachiai.games.mecha.web.geometry import centre
from tests.games.gamebook.web.browser.sparring import seated
from tests.games.mecha.web.browser.test_phone import BROKEN, FINGER_PX, HEX_PX, NAMES
from tests.paths import ROOT
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]

UNIT = ROOT / "examples" / "unit.toml"
ON_SCREEN = (
    "(map, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(map.getScreenCTM()); return [at.x, at.y]; }"
)


def throw(player, *dice):
    form = player("form[id^=dice-]")
    asked = form.get_attribute("id")
    for field, die in zip(form.locator("input[type=number]").all(), dice, strict=True):
        field.fill(str(die))
    form.locator("button").click()
    expect(player(f"[id='{asked}']")).to_have_count(0)


def answer(player):
    form = player("form.guided")
    asked = form.get_attribute("id")
    form.locator(".launch button").click()
    expect(player(f"[id='{asked}']")).to_have_count(0)


def click_hex(player, place):
    expect(player("form.guided")).to_be_visible()
    player(".guided .map").scroll_into_view_if_needed()
    player.page.mouse.click(*player(".guided .map").evaluate(ON_SCREEN, list(centre(place))))


@pytest.mark.rule("field-1", "field-2", "field-3", "field-4", "field-5", "field-6")
def test_two_players_choose_space_and_the_winner_is_home_on_the_ground(visit, server):
    body = {"game": "mecha", "setup": "guided", "table": {"real_dice": True}}
    home, away = seated(visit, server, server.http.post("/api/matches", json=body).json(), ("a", "b"))
    throw(home, 6)
    throw(away, 2)
    expect(away("#latest").get_by_text("Player A is home, by 6 to 2.")).to_be_visible()
    away("form.guided").get_by_label("Mantis").check()
    answer(away)
    expect(home(".rivals")).to_contain_text("Mantis B")
    home("form.guided").get_by_label("Hornet").check()
    answer(home)
    throw(away, 5)
    throw(away, 1)
    home("form.guided").get_by_label("+1").check()
    answer(home)
    throw(home, 3)
    throw(home, 1, 2)
    click_hex(home, "1216")
    click_hex(home, "0810")
    expect(home(".pencilled circle")).to_have_count(2)
    answer(home)
    expect(away(".guided .rock")).to_have_count(1)
    click_hex(away, "1520")
    answer(away)
    expect(home(".guided .rock")).to_have_count(3)
    click_hex(home, "0532")
    home.press("Deploy here")
    expect(home(".sealed-plan")).to_contain_text("0532")
    answer(away)
    expect(home("#planner")).to_contain_text("missile pod")
    expect(home(".battle .rock")).to_have_count(3)
    expect(away("#latest")).to_contain_text("Player A deploys in 0532, facing 1.")

    home.press("Offer to resign")
    away.press("Accept the resignation")
    home.press("Rematch")
    away.press("Go to the rematch")
    expect(away("#latest")).to_contain_text("Player B is home without a roll")
    home, away = away, home
    answer(away)
    answer(home)
    throw(away, 2)
    throw(away, 3)
    home("form.guided").get_by_label("Face 4").select_option("sea")
    answer(home)
    throw(home, 4)
    expect(away(".guided .map .area.sea")).to_be_visible()


@pytest.mark.rule("field-2")
def test_a_player_on_a_phone_brings_a_machine_and_starts_against_a_bot_in_japanese(visit, server):
    player = visit(server.url, PHONE, "ja-JP")
    player.page.goto("/")
    player.press("機体と戦場を決めてボットと対戦")
    expect(player("form.guided h2")).to_have_text("機体を選ぶ")
    bundled = player(".hangar-bays label").count()
    player.page.goto("/battles/new?scenario=guided")
    player("[data-check-url$=unit]").first.set_input_files(UNIT)
    expect(player(".upload-reply").first).to_contain_text("✓")
    player("label[data-seat=b] select").select_option(index=1)
    player("#battle-form button.primary").click()
    expect(player(".hangar-bays label")).to_have_count(bundled + 1)
    name = player(".hangar-bays label").last.inner_text().strip()
    player(".hangar-bays input").last.check()
    while player("form.guided, #planner").get_attribute("id") != "planner":
        assert player.fits_the_screen()
        assert not player.page.evaluate(BROKEN, [name, *NAMES])
        assert all(each.evaluate(HEX_PX) >= FINGER_PX for each in player(".guided .map").all())
        if player("[data-rocks]").count():
            place_the_rest(player)
        answer(player)
    expect(player("#machines-stage")).to_contain_text(f"{name} A")


def place_the_rest(player):
    """In column 1, where the bot does not go."""
    left = int(player("[data-rocks]").get_attribute("data-rocks"))
    player.fill(re.compile("ヘックス"), " ".join(f"01{row:02}" for row in range(2, left + 2)), "form.guided")
