"""Whatever a name or a line of chat holds, the words and digits around it are drawn in their order."""

import pytest
from playwright.sync_api import expect

from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import bundled_book
from tests.crossing.players import order_for
from tests.games.dream.rules.room import GM, setup_of, sheet
from tests.games.mecha.rules.battles import brawl
from tests.server.hosting import Client, ok

pytestmark = [pytest.mark.browser, pytest.mark.long]
OVERRIDING, HEBREW = "Ann\u202e", "שלום"

BACKWARDS = """() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const [range, found] = [document.createRange(), []];
  for (let node; (node = walker.nextNode()); ) {
    const boxes = [...node.data.matchAll(/[A-Za-z0-9]/g)].map(({ index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      return range.getBoundingClientRect();
    });
    const isBehind = (box, at) => at && box.width && box.top === boxes[at - 1].top && box.left < boxes[at - 1].left;
    if (boxes.some(isBehind)) found.push(node.data);
  }
  return found;
}"""


def duel(names):
    book = book_as_data(bundled_book("knight"))
    return {"fighters": {seat: {"book": book | {"name": name}} for seat, name in zip("ab", names, strict=True)}}


def dream(names):
    return setup_of() | {"players": [sheet(name) for name in names]}


def battle(names):
    machines = [each for each in brawl()["machines"] if each["seat"] != "c"]
    return brawl() | {"machines": [each | {"name": name} for each, name in zip(machines, names * 2, strict=True)]}


@pytest.mark.parametrize(("game", "setup"), [("gamebook", duel), ("dream", dream), ("mecha", battle)])
def test_a_name_reorders_no_ruling_and_no_chat(server, visit, game, setup):
    match = Client(server.http).create(game, setup((OVERRIDING, HEBREW)), master=True)
    for seat, name in zip(match.invites, (OVERRIDING, HEBREW, "GM"), strict=True):
        ok(match.join(seat, name=name))
    first, second, _ = match.invites
    gm = visit(server.url).sit(match, GM)
    for number in range(8):
        if asked := [(seat, state) for seat in match.players if (state := match.state(seat))["request"]]:
            seat, state = asked[0]
            ok(match.order(seat, order_for(game, state, number), state["request"]["id"]))
    ok(match.say(first, f"{OVERRIDING} has 12 → 9"), 201)
    ok(match.say(second, f"{HEBREW} 12 → 9, the last line"), 201)
    expect(gm("#chat")).to_contain_text("the last line")
    for address in (None, f"/m/{match.id}?lang=ja", f"/m/{match.id}/replay?step=last"):
        if address:
            gm.page.goto(address)
        gm.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        expect(gm("main")).to_contain_text(HEBREW)
        assert gm.page.evaluate(BACKWARDS) == []
