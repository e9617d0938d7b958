"""The room's pages for bonds, secret rolls, built NPCs and the GM's rulings."""

import pytest
from playwright.sync_api import expect

from tests.games.dream.rules.room import GM, PASS, ROLL, attack, effect, passive, setup_of, sheet, support
from tests.games.dream.web.browser.actions import answer, prompt, reads, say, sheet_of, tool
from tests.server.hosting import Client, ok
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


@pytest.fixture
def open_room(server):
    return lambda setup: Client(server.http).seated("dream", setup)


def test_a_bond_that_matches_nobody_says_so_and_is_linked_by_a_click(server, visit, open_room):
    players = [sheet("すみれ", bonds=["ハル（尊敬）", "ナツ（対抗心）"]), sheet("小野 ハル")]
    room = open_room(setup_of(battle=False) | {"players": players})
    player = visit(server.url, PHONE, "ja-JP").sit(room, "p1")
    bonds = sheet_of(player, "すみれ").locator(".bond")
    expect(bonds.get_by_text("この名前の人はルームにいません")).to_have_count(2)
    bonds.first.get_by_role("button", name="小野 ハル").click()
    expect(bonds.first).to_contain_text("小野 ハル（尊敬）")
    expect(bonds.get_by_text("この名前の人はルームにいません")).to_have_count(1)
    assert player.fits_the_screen()
    player.page.keyboard.press("Escape")

    ok(room.act(GM, {"do": "call", "characters": ["すみれ"]}))
    prompt(player, "check").get_by_text("ナツ").click()
    answer(player, "check", "button.primary")
    expect(player("#flow [data-kind=boosted]")).to_contain_text("ナツ")


def test_the_gm_sets_a_roll_from_a_list_and_shows_a_secret_criticals_clover(server, visit, open_room):
    room = open_room({"players": ["mio", "kei"]})
    gm, player = visit(server.url, locale="ja-JP").sit(room, GM), visit(server.url).sit(room, "p2")
    tool(gm, "seats").locator("#set-roll summary").click()
    gm("#setting-roll [name='command/actor']").select_option(label="橘 ケイ")
    gm("#setting-roll [name='command/values']").fill("６　６")
    gm("#setting-roll button").click()
    expect(gm("#setting-roll [name='command/values']")).to_have_value("")
    gm.page.keyboard.press("Escape")
    ok(room.act(GM, {"do": "call", "characters": ["Kei Tachibana"], "secret": True}))

    say(player, "1d100 <=　50")
    expect(player("#flow .rolled small")).to_contain_text("comment")
    expect(player("#room")).not_to_contain_text("lovers: 1")
    sheet_of(gm, "Kei Tachibana").get_by_role("button", name="未公開のクローバーを公開する").click()
    expect(player(".dream-cast")).to_contain_text("Clovers: 1")
    gm.page.keyboard.press("Escape")
    say(gm, "S2D6 the traitor")
    reads(player, "The GM makes a secret roll.")
    expect(player("#flow")).not_to_contain_text("traitor")


def test_a_built_npc_is_on_the_list_in_the_next_scene(server, visit, open_room):
    room = open_room(setup_of(battle=False))
    ok(room.act(GM, {"do": "add_npc", "sheet": {"name": "Miller", "hp": 7}}))
    ok(room.act(GM, {"do": "open_scene", "scene": {"name": "Next"}}))
    gm = visit(server.url).sit(room, GM)
    tool(gm, "npcs").locator("#adding-npc [name='act/sheet']").select_option(label="Miller")
    gm.press("Bring it in")
    expect(gm(".dream-cast [data-character=Miller]")).to_contain_text("HP 7/7")


def test_the_gm_picks_a_passive_picks_again_and_readies_a_hidden_skill(server, visit, open_room):
    jinx = passive("Jinx", effect("dice", to=3), when={"whose": "enemy"})
    room = open_room(setup_of([passive("Lucky", effect("dice", to=9))], [], [jinx, "brace"], hidden=True))
    gm = visit(server.url).sit(room, GM)
    answer(gm, "conflict", "button:text-is('Ogre: Jinx')")
    tool(gm, "rulings").get_by_role("button", name="Ann: Lucky").click()
    reads(gm, "Ann's Lucky is the passive that applies.")
    gm.page.keyboard.press("Escape")
    answer(gm, "cue", "button.primary")
    ok(room.order("p1", attack()))
    gm.press("use next time", "#readying-asked")
    reads(gm, "is set to: use next time")


def test_an_effect_meant_for_one_check_is_not_sent_once_another_has_its_place(server, visit, open_room):
    room = open_room(setup_of([support("Nudge", "rolled", effect("achievement", add=1))], battle=False))
    ok(room.act(GM, {"do": "call"}))
    ok(room.order("p1", ROLL))
    gm = visit(server.url).sit(room, GM)
    form = tool(gm, "rulings").locator("#applying")
    form.locator("[name='act/effects/0/do']").select_option("cancel")
    ok(room.order("p1", PASS))
    ok(room.order("p2", ROLL))
    expect(form.locator(".gone")).to_be_visible()
    form.locator("button.primary").click()
    ok(room.act("p2", {"do": "chat", "text": "1D6 still here"}))
    reads(gm, "still here")
    assert not room.events("skill_voided")


def test_the_depth_that_was_chosen_stays_when_the_gm_moves_the_character(server, visit, open_room):
    room = open_room(setup_of())
    ok(room.order(GM, {"do": "go", "to": "battle"}))
    player = visit(server.url).sit(room, "p1")
    prompt(player, "action").get_by_label("2", exact=True).check()
    ok(room.act(GM, {"do": "set", "character": "Ann", "stat": "depth", "value": 3}))
    reads(player, "depth: 1 → 3")
    expect(prompt(player, "action").get_by_label("2", exact=True)).to_be_checked()
