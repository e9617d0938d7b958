"""The master's form for amending a battle."""

import pytest
from playwright.sync_api import expect

from tests.games.mecha.web.browser.test_specialists import machine
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.mark.rule("table-3")
def test_a_master_on_a_japanese_phone_docks_tracks_and_places_a_funnel_by_name(visit, server):
    ours = [machine("aoi", "marlin", "1020", 1, seat="a"), machine("sora", "remora", "1221", 1, seat="a")]
    setup = {"machines": [*ours, machine("beni", "weaver", "1015", 4, seat="b")]}
    body = {"game": "mecha", "setup": setup, "table": {"master": True}, "bots": {"b": None}}
    created = server.http.post("/api/matches", json=body).raise_for_status().json()
    aoi = visit(server.url).join(created["links"]["a"])
    master = visit(server.url, PHONE, "ja").join(created["links"]["master"])
    master.unfold("判定を訂正する")
    master.unfold("現在の状態を修正する")
    for drawer in ("aoi", "aoi-place", "aoi-contacts", "beni", "beni-remotes"):
        master(f"form[id^=amend-] details[id$='-{drawer}'] > summary").click()
    master.page.get_by_label("Aoi：ドッキング相手").select_option(label="Sora")
    master.page.get_by_label("Aoi：Beniを確認・追尾している").select_option("1")
    master.fill("Aoi：前イニングのLPP", "2")
    master("[name$='beni.remote.funnel-1.row']").fill("18")
    master.fill("理由（記録に残ります）", "入力の誤り", "form[id^=amend-]")
    assert master.fits_the_screen()
    master.press("訂正する", "form[id^=amend-]")
    expect(aoi("[data-card=aoi]")).to_contain_text("Docked with Sora")
    expect(aoi("[data-card=beni]")).to_contain_text("1018")
    expect(aoi("body")).to_contain_text("Aoi: docked with: no machine → Sora")
    expect(aoi("body")).not_to_contain_text("has spotted, or tracks")
