import html
import json
import re

import pytest

from tests.games.mecha.cards.test_sheets import CLEAN, EXAMPLES, SHRIKE
from tests.server.hosting import ok, refusal
from tests.server.shelf.conftest import host
from tests.server.shelf.test_shelf import Shelver, owner

__all__ = ["host", "owner"]


def attribute(page, pattern):
    return json.loads(html.unescape(re.search(pattern + '="([^"]*)"', page)[1]))


class Editor:
    def __init__(self, owner, item):
        self.owner, self.item = owner, item
        self.html = owner("GET", f"{item}/edit").text
        self.state = {key: attribute(self.html, f"data-{key}") for key in ("draft", "revision")}

    def send(self, does, path=(), text=""):
        edits = [{"does": does, "path": path, "lines": [text]}]
        return self.owner("PUT", f"{self.item}/bench", self.state | {"edits": edits})

    def edit(self, *edit):
        self.state = ok(self.send(*edit))
        self.html = self.state.pop("html")


def started(owner, kind, copy=None):
    return Editor(owner, "/shelf/" + ok(owner("POST", "/workshop", {"kind": kind, "copy": copy}), 201)["id"])


def fielded(editor):
    body = attribute(editor.html.partition('class="row trial"')[2], "value")
    return ok(editor.owner("POST", "/api/matches", body), 201)


@pytest.mark.parametrize("kind", ["pilot", "scenario", "map", "rules"])
def test_whatever_is_started_can_be_fielded(owner, kind):
    assert set(fielded(started(owner, kind))["invites"]) == {"a", "b"}


def test_the_front_page_and_the_shelf_lead_to_the_workshop(owner):
    assert all('href="/workshop"' in owner("GET", page).text for page in ("/", "/shelf"))


@pytest.mark.rule("card-58")
def test_a_card_number_shows_its_errata_and_the_card_stays_as_printed(owner):
    card = Editor(owner, owner.add(CLEAN, filename="unit.toml"))
    card.edit("type", ["card"], "５８")
    assert "body armour 6" in card.html
    assert ok(owner("GET", f"/api{card.item}/content"))["parts"][1]["armour"] == 4


def test_a_retry_adds_nothing_and_a_tab_that_is_behind_overwrites_nothing(owner):
    scenario = started(owner, "scenario")
    assert ok(scenario.send("enlist")) == ok(scenario.send("enlist"))
    assert refusal(scenario.send("type", ["limit"], "5")) == (409, "stale")


def test_a_scenario_takes_a_card_and_a_map_from_its_owners_shelf_alone(owner, host):
    card = owner.add(CLEAN, filename="unit.toml").removeprefix("/shelf/")
    river = owner.add((EXAMPLES / "map.toml").read_text(encoding="utf-8"), filename="map.toml").removeprefix("/shelf/")
    assert refusal(started(Shelver(host), "scenario").send("bring", [], card)) == (404, "not_found")
    scenario = started(owner, "scenario")
    for item in (card, card, river):
        scenario.edit("bring", [], item)
    for path, text in (((0, "unit"), "shrike_1"), ((0, "at"), "610"), ((1, "at"), "0601")):
        scenario.edit("type", ["machines", *path], text)
    content = ok(owner("GET", f"/api{scenario.item}/content"))
    assert content["units"] == {"shrike_1": SHRIKE.data}
    assert content["map"]["picture"][5] == "sssss+ssssss"
    assert fielded(scenario)["invites"]


def test_text_with_an_unknown_key_opens_as_text_and_a_sheet_says_what_is_left_out(owner):
    typed = owner.add(CLEAN.replace("magazines", "magazins"), filename="unit.toml")
    assert "magazins" in owner("GET", f"{typed}/edit").text.partition("<textarea")[2]
    sheet = owner.add(SHRIKE.forms["csv"]("en").decode().replace("agility", "agilty"), filename="unit.csv")
    assert "agilty" in Editor(owner, sheet).html.partition('id="unread"')[2]


def test_the_standard_workbook_goes_down_and_up_again(owner, host):
    workbook = owner("GET", "/workshop/tables.xlsx", lang="ja").content
    options = {"content": workbook, "headers": {"Content-Type": "application/json"}, "player": owner.player}
    item = ok(host.call("POST", "/api/shelf?filename=tables.xlsx", **options), 201)
    assert owner("GET", f"/shelf/{item['id']}/as.toml").text == 'format = "mecha-rules/1"\n'
