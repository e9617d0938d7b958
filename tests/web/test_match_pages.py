import html
import re
import tomllib

import pytest

from tachiai.web.invitations import reach_of
from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, book_text


class Sitter:
    """A browser at one match's page."""

    def __init__(self, client, match_id, invite=None):
        self.client, self.page, self.api = client, f"/m/{match_id}", f"/api/matches/{match_id}"
        if invite:
            client.post(f"{self.api}/join", json={"invite": invite}).raise_for_status()
        token = re.search(r'data-token="(\w+)"', client.get(self.page).text)
        self.headers = {"Authorization": f"Bearer {token[1]}"} if token else {}

    def board(self):
        text = self.client.get(f"{self.page}/board", headers=self.headers).raise_for_status().text
        return re.sub(r'data-now="[\d.]+"', "", text)

    def seal(self, move):
        state = self.client.get(self.api, headers=self.headers).json()
        order = {
            "request": state["request"]["id"] if state["request"] else state["sealed"]["request"],
            "order": {"move": move},
        }
        self.client.post(f"{self.api}/orders", json=order, headers=self.headers).raise_for_status()


def create(client, names=("Aoi", "Beni"), **table):
    fighters = {seat: {"book": tomllib.loads(book_text(name))} for seat, name in zip("ab", names, strict=True)}
    return client.post(
        "/api/matches", json={"game": "gamebook", "setup": {"fighters": fighters}, "table": table}
    ).json()


def everyone(new_browser, language="en", **options):
    created = create(new_browser(), **options)
    sitters = [Sitter(new_browser(language), created["id"], invite) for invite in created["invites"].values()]
    return *sitters, Sitter(new_browser(language), created["id"])


@pytest.mark.rule("duel-4")
def test_only_the_masters_page_changes_when_a_sealed_order_is_replaced(new_browser):
    aoi, beni, master, spectator = everyone(new_browser, master=True)
    aoi.seal(STRIKE)
    before = [sitter.board() for sitter in (beni, spectator, master)]
    aoi.seal(WAIT)
    assert [sitter.board() == board for sitter, board in zip((beni, spectator, master), before, strict=True)] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_fighters_name_stays_text_on_every_page(new_browser, language):
    name = "<img src=x onerror=alert(1)>"
    aoi, beni, spectator = everyone(new_browser, language, names=(name, "=1+1"), house_rules=f"</textarea>{name}")
    for _ in range(2):
        aoi.seal(STRIKE)
        beni.seal(WAIT)
    paths = ["/", aoi.page, *(aoi.page + part for part in ("/replay", "/replay.html"))]
    pages = [aoi.board(), spectator.board(), spectator.client.get(f"{aoi.page}/door?seat=a").text]
    for text in [*pages, *(aoi.client.get(path).text for path in paths)]:
        assert name not in text
        assert html.escape(name) in text


def test_an_uploaded_book_goes_only_to_those_who_play(new_browser):
    aoi, _, spectator = everyone(new_browser)
    assert "Secret wound" in aoi.client.get(f"{aoi.page}/book.toml?of=b").text
    assert spectator.client.get(f"{aoi.page}/book.toml?of=b").status_code == 403


def test_a_match_that_bars_spectators_shows_them_nothing_of_its_play(new_browser):
    *_, spectator = everyone(new_browser, spectators=False)
    for part in ("/board", "/replay", "/replay/frame", "/replay.html", "/record.json", "/book.toml?of=a"):
        assert spectator.client.get(spectator.page + part).status_code == 403, part
    assert "<svg" not in spectator.client.get(f"{spectator.page}/door?seat=a").text


@pytest.mark.rule("table-1", "table-9")
def test_the_join_page_tells_of_the_master_and_the_operator_and_uses_nothing_up(new_browser):
    guest, created = new_browser(), create(new_browser(), master=True)
    door = guest.get(f"/m/{created['id']}/door?seat=b").text
    assert "a master, who can see your sealed orders" in door
    assert "operator holds the database" in door
    assert guest.post(f"/api/matches/{created['id']}/join", json={"invite": created["invites"]["b"]}).status_code == 200


def test_an_invite_is_shown_again_only_to_the_browser_that_made_it(new_browser):
    host = new_browser()
    created = create(host)
    assert created["invites"]["b"] in Sitter(host, created["id"]).board()
    for invite in (created["invites"]["a"], None):
        assert created["invites"]["b"] not in Sitter(new_browser(), created["id"], invite).board()


@pytest.mark.parametrize(
    ("url", "reach"),
    [
        ("http://127.0.0.1:8000", "computer"),
        ("http://localhost:8000", "computer"),
        ("http://[::1]:8000", "computer"),
        ("http://192.168.1.20:8000", "network"),
        ("http://laptop.local", "network"),
        ("https://duel.example.org", "world"),
    ],
)
def test_how_far_a_link_reaches(url, reach):
    assert reach_of(url) == reach


def test_the_browsers_language_decides_until_the_switch_is_used(new_browser):
    client = new_browser("ja,en;q=0.8")
    assert '<html lang="ja">' in client.get("/").text
    client.get("/?lang=en")
    assert '<html lang="en">' in client.get("/me").text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_rule_that_a_ruling_cites_links_to_its_place_in_the_manual(new_browser, language):
    aoi, beni, _ = everyone(new_browser, language)
    for _ in range(2):
        aoi.seal(STRIKE)
        beni.seal(WAIT)
    links = set(re.findall(r'href="(/rules/\w+)#([\w-]+)"', aoi.board()))
    assert {("/rules/duel", "duel-6"), ("/rules/duel", "duel-17"), ("/rules/table", "table-1")} <= links
    assert [clause for page, clause in links if f'id="{clause}"' not in aoi.client.get(page).text] == []
