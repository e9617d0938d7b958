"""The battle page on a phone, upright and on its side, by measurement."""

import pytest
from playwright.sync_api import expect

from tests.games.mecha.web.browser.test_battle import battle, machine

pytestmark = [pytest.mark.browser, pytest.mark.long]

SCREENS = [{"width": 360, "height": 640}, {"width": 390, "height": 844}, {"width": 740, "height": 360}]
FINGER_PX, WATCHED_PX, LEGIBLE_PX = 40, 30, 9
HEX_PX = "(map) => 34 * map.getScreenCTM().a"
NAMES = [
    "チョウゲンボウ",
    "ハヤブサカスタム",
    "ビームライフル",
    "バルカン",
    "サーベル",
    "メインバーニア",
    "動力パイプ",
    "カメラアイ",
]

IS_ON_THE_MAP = """(mark) => {
  const [box, map] = [mark, mark.closest(".map")].map((each) => each.getBoundingClientRect());
  return box.left >= map.left && box.right <= map.right && box.top >= map.top && box.bottom <= map.bottom;
}"""
TEXT_PX = "(text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"
COVERED = """() => {
  const covered = new Set();
  const others = [...document.querySelectorAll("#board :is(button, input, select, summary, p, h3, li, .map)")]
    .filter((each) => !each.closest(".status") && each.checkVisibility());
  for (let top = 0; top < document.documentElement.scrollHeight; top += 60) {
    scrollTo(0, top);
    for (const cover of document.querySelectorAll(".launch, .camera")) {
      const over = cover.getBoundingClientRect();
      for (const each of others.filter((each) => !cover.contains(each))) {
        const box = each.getBoundingClientRect();
        const across = Math.min(box.right, over.right) - Math.max(box.left, over.left);
        const down = Math.min(box.bottom, over.bottom) - Math.max(box.top, over.top);
        if (across > 1 && down > 1) covered.add(each.outerHTML.slice(0, 80));
      }
    }
  }
  return [...covered];
}"""
BROKEN = """(names) => {
  const [broken, walker] = [[], document.createTreeWalker(document.getElementById("board"), NodeFilter.SHOW_TEXT)];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(".unseen")) continue;
    for (const found of node.data.matchAll(new RegExp(names.join("|"), "g"))) {
      const range = new Range();
      range.setStart(node, found.index);
      range.setEnd(node, found.index + found[0].length);
      if (new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size > 1)
        broken.push(node.parentElement.outerHTML.slice(0, 120));
    }
  }
  return broken;
}"""


def on_phones(player):
    for screen in SCREENS:
        player.page.set_viewport_size(screen)
        player.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        yield screen


def counter(player, name):
    return player(f".present .counter[data-machine={name}]")


def is_in_the_picture(player, name):
    return counter(player, name).locator(".base").evaluate(IS_ON_THE_MAP)


def assert_nothing_is_hidden(player):
    assert player.page.evaluate(COVERED) == []
    assert not (broken := player.page.evaluate(BROKEN, NAMES)), "\n".join(broken)
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_turn_is_read_and_tapped_on_a_phone(visit, server):
    own = [machine("a", "blue", "1020", 1) | {"name": NAMES[0]}, machine("c", "blue", "2230", 1) | {"seat": "a"}]
    enemies = [machine("b", "red", "1017", 4) | {"name": NAMES[1]}, machine("d", "red", "2002", 4) | {"seat": "b"}]
    links = battle(server, [*own, *enemies])["links"]
    player = visit(server.url, SCREENS[0], "ja-JP", has_touch=True).join(links["a"])
    enemy = visit(server.url).join(links["b"])
    player("#planner .attacks button:visible").filter(has_text="ビームライフル").tap()
    player(".machine > details > summary").first.tap()
    expect(player(".machine details[open] .spots li").first).to_be_visible()

    for _ in on_phones(player):
        assert player("[data-hex='1019']").bounding_box()["height"] >= FINGER_PX
        assert all(
            text.evaluate(TEXT_PX) >= LEGIBLE_PX for text in (player(".numbers text").first, player(".callsign").first)
        )
        assert [is_in_the_picture(player, name) for name in "abcd"] == [True, True, False, False]
        assert [each.get_attribute("data-finds") for each in player("[data-finds]").all()] == ["d", "c"]
        assert_nothing_is_hidden(player)

    player.page.set_viewport_size(SCREENS[0])
    player("[data-finds=d]").tap()
    assert is_in_the_picture(player, "d")
    player.press("戦場全体を表示")
    assert all(is_in_the_picture(player, name) for name in "abcd")
    assert counter(player, "d").locator(".callsign").evaluate(TEXT_PX) >= LEGIBLE_PX
    player("[data-select=c]").tap()
    expect(player("[data-finds=a]")).to_be_visible()
    assert is_in_the_picture(player, "c")
    player("[data-select=a]").tap()
    frame = player(".map").get_attribute("viewBox")
    player("[data-hex='1019']").tap()
    expect(player("[data-course=a]")).to_have_attribute("data-ends", "1019")
    expect(player(".map")).to_have_attribute("viewBox", frame)

    player("#seal").tap()
    enemy.press("Seal the plan")
    expect(player("form.question")).to_be_visible()
    for _ in on_phones(player):
        assert is_in_the_picture(player, "a")
        assert player(".reticle").first.bounding_box()["height"] >= FINGER_PX
        assert_nothing_is_hidden(player)


def test_a_distant_shot_is_followed_on_a_phone_by_its_firer_and_by_a_spectator(visit, server):
    created = battle(server, [machine("a", "blue", "1024", 1), machine("b", "red", "1012", 4)])
    player = visit(server.url, SCREENS[0], "ja-JP", has_touch=True).join(created["links"]["a"])
    enemy = visit(server.url).join(created["links"]["b"])
    player("#planner .attacks button:visible").filter(has_text="ビームライフル").tap()
    player("#seal").tap()
    enemy.press("Seal the plan")
    expect(player("form.question h2")).to_be_in_viewport()
    player.press("宣言する")
    player("[data-show='1-attack']").tap()

    target = player(".beat:not([hidden]) .counter[data-machine=b] .base")
    assert target.evaluate(IS_ON_THE_MAP)
    assert (
        target.bounding_box()["y"] + target.bounding_box()["height"] < player(".subtitle:visible").bounding_box()["y"]
    )
    assert player(".map").evaluate(HEX_PX) >= WATCHED_PX
    expect(player("[data-finds=a]")).to_be_visible()
    assert player(".reel").evaluate("(reel) => reel.scrollWidth <= reel.clientWidth")
    player.press("現在")
    assert is_in_the_picture(player, "a")

    spectator = visit(server.url, SCREENS[0], "ja-JP")
    spectator.page.goto(f"/m/{created['id']}")
    expect(spectator("[data-finds=a]")).to_be_visible()
    assert is_in_the_picture(spectator, "b")
    assert spectator(".map").evaluate(HEX_PX) >= WATCHED_PX
    assert spectator(".numbers text").first.evaluate(TEXT_PX) >= LEGIBLE_PX
