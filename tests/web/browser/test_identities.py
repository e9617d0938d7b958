"""On every game's boards and setup pages, no two fields have one identity, and each form can say what came of it."""

import pytest

from tests.crossing.players import order_for
from tests.games.mecha.rules.battles import brawl, menagerie
from tests.server.hosting import Client, Match, ok

pytestmark = [pytest.mark.browser, pytest.mark.long]
PAPER = {"printed": {"name": "Paper", "body": 30, "height": 4}}
TEAMS = {"a": PAPER, "b": {"book": "ogre"}, "c": {"book": "witch"}}

FAULTS = """async (html) => {
  const { FIELDS, identityOf } = await import("/static/js/identity.js");
  const page = new DOMParser().parseFromString(html, "text/html");
  const identities = Array.from(page.querySelectorAll(FIELDS), identityOf);
  const repeated = identities.filter((each, index) => identities.indexOf(each) < index);
  const mute = page.querySelectorAll("form[data-url]:has(button):not(:has([data-reply]))");
  return [...repeated, ...Array.from(mute, (form) => `no reply: ${identityOf(form)}`)];
}"""


@pytest.fixture
def faults_in(server, visit):
    page = visit(server.url).page
    page.goto("/rules")
    return lambda html: set(page.evaluate(FAULTS, html if isinstance(html, str) else html.raise_for_status().text))


def faults_in_play(match, game, faults_in, orders):
    """A board is looked at whenever its seat is asked a new kind of thing, and the master's with it."""
    faults, seen = set(), set()
    for number in range(orders):
        waiting = [seat for seat in match.players if match.state(seat)["request"]]
        if not waiting:
            break
        seat, state = waiting[0], match.state(waiting[0])
        if (asked := (seat, state["request"]["kind"])) not in seen:
            seen.add(asked)
            for viewer in {seat, "master"}:
                faults |= faults_in(match.board(viewer))
        order = {"dice": None} if state["request"]["kind"] == "dice" else order_for(game, state, number)
        ok(match.order(seat, order, state["request"]["id"]))
    assert len(seen) > 1
    return faults


@pytest.mark.parametrize(
    ("game", "setup", "real_dice", "orders"),
    [
        ("gamebook", {"fighters": TEAMS}, False, 12),
        ("dream", "sparring", True, 12),
        ("mecha", brawl(), False, 10),
        ("dream", "last-train", False, 60),
        ("mecha", brawl(), False, 40),
        ("mecha", menagerie("city"), False, 24),
        ("mecha", {"scenario": "guided"}, True, 20),
    ],
)
def test_in_play(server, faults_in, game, setup, real_dice, orders):
    match = Client(server.http).seated(game, setup, master=True, real_dice=real_dice)
    assert faults_in_play(match, game, faults_in, orders) == set()


def test_in_a_room_where_characters_are_being_made(server, faults_in):
    created = ok(server.http.post("/new/dream", json={"scenario": "last-train", "people": 2}), 201)
    assert faults_in_play(Match(Client(server.http), created).join_all(), "dream", faults_in, 2) == set()


@pytest.mark.parametrize("game", ["gamebook", "dream", "mecha"])
def test_at_the_door_and_while_the_players_gather(server, faults_in, game):
    match = Client(server.http).create(game, master=True)
    first, second, *_ = match.invites
    ok(match.join(first))
    assert faults_in(server.http.get(f"/m/{match.id}/door?seat={second}")) == set()
    assert faults_in(match.board(first)) == set()


def test_on_the_pages_that_start_a_match(server, faults_in):
    battles = [f"/battles/new?scenario={name}" for name in ("pairs", "guided")]
    paths = ["/", "/new", "/new/several", "/new/paper", "/new/dream", "/mail", "/fighters", "/make", *battles]
    assert {(path, fault) for path in paths for fault in faults_in(server.http.get(path))} == set()
