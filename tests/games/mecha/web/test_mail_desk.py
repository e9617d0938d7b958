"""The master's desk, and the plan as text on the battle page."""

import re
from functools import partial
from html import unescape

import pytest

from tests.games.mecha.mail.posting import FACE_TO_FACE, ONE_SHOT, SURE_SHOTS
from tests.web.conftest import new_browser  # noqa: F401


class Desk:
    def __init__(self, browser, **battle):
        self.browser = browser
        created = browser.post("/mail/matches", json=battle).json()
        self.id = created["id"]
        token = browser.post(f"/api/matches/{self.id}/join", json={"invite": created["invites"]["master"]}).json()[
            "token"
        ]
        self.headers = {"Authorization": f"Bearer {token}"}

    @property
    def trays(self):
        return self.browser.get(f"/m/{self.id}/mail/trays", headers=self.headers).text

    @property
    def ruling(self):
        return int(re.search(r'name="ruling" value="(\d+)"', self.trays)[1])

    def send(self, tail, **body):
        return self.browser.post(f"/m/{self.id}/mail/{tail}", json={"ruling": self.ruling} | body, headers=self.headers)


@pytest.fixture
def browsers(new_browser):  # noqa: F811
    return new_browser


def test_a_turn_is_played_at_the_desk_and_a_retry_does_not_play_the_next(browsers):
    desk = Desk(browsers(), setup="duel")
    assert "Kestrel A" in desk.send("posts", text="Machine: a\nMove: 1", check=True).text
    assert "Answered" not in desk.trays
    desk.send("posts", text="Machine: a\nMove: 1")
    last = {"text": "Move: 4", "sender": "b", "ruling": desk.ruling}
    assert desk.send("posts", **last).status_code == 200
    assert "Kestrel B moves: 1306 → 1308" in desk.trays
    assert desk.send("posts", **last).status_code == 409
    assert desk.send("skip", seat="a").status_code == 200
    assert desk.trays.count("Answered") == 1


@pytest.mark.rule("base-2")
@pytest.mark.parametrize(
    ("tail", "body"), [("posts", {"text": "Target: none", "sender": "b"}), ("skip", {"seat": "b"})]
)
def test_what_the_master_enters_in_the_middle_of_a_turn_does_not_show_who_was_asked(browsers, tail, body):
    desk = Desk(browsers(), own=FACE_TO_FACE | {"rules": {"spot": {"always": 12}}})
    for seat in "ab":
        desk.send("posts", text="Actions: spot, fire\nAttack: beam rifle", sender=seat)
    seen = partial(browsers().get, f"/api/matches/{desk.id}/events")
    before = seen().json()
    assert desk.send(tail, **body).status_code == 200
    assert seen().json() == before


def test_a_refusal_quotes_each_line_at_fault(browsers):
    refusal = Desk(browsers()).send("posts", text="Machine: a\nMove: 9\nPP: hit 9")
    first, second = refusal.json()["error"]["message"].split("\n")
    assert (refusal.status_code, first[:17], second[:19]) == (422, "line 2: “Move: 9”", "line 3: “PP: hit 9”")


def test_the_desk_is_the_masters_alone_and_the_map_is_for_whoever_may_watch(browsers):
    desk, stranger = Desk(browsers(), spectators=False), browsers()
    assert desk.browser.get(f"/m/{desk.id}/mail").status_code == 200
    assert desk.browser.get(f"/m/{desk.id}/mail/map.png").content.startswith(b"\x89PNG")
    assert [stranger.get(f"/m/{desk.id}/mail{tail}").status_code for tail in ("", "/trays", "/map.png")] == [
        403,
        401,
        403,
    ]
    assert desk.browser.get(f"/m/{desk.id}/mail?turn=x").status_code == 422


def test_a_player_pastes_a_plan_and_copies_it_out_but_has_no_desk(browsers):
    browser = browsers("ja")
    created = browser.post("/api/matches", json={"game": "mecha", "setup": "duel", "bots": {"b": None}}).json()
    api, page = f"/api/matches/{created['id']}", f"/m/{created['id']}"
    token = browser.post(f"{api}/join", json={"invite": created["invites"]["a"]}).json()["token"]
    browser.headers["Authorization"] = f"Bearer {token}"
    request = browser.get(api).json()["request"]["id"]

    def paste(text):
        return browser.post(f"{page}/plans/text", json={"request": request, "text": text})

    assert "base-5" in unescape(paste("Move: 1\nPP: hit 9").text)
    assert paste("<b>hi</b>\nMove: 11R").status_code == 200
    assert [paste(text).status_code for text in ("Move: 9", "Machine: b\nMove: 4", "Resign: yes")] == [422] * 3
    lines = browser.get(f"{page}/plans/text").json()["text"].split("\n")
    assert {"移動計画：11R", "移動後のＨＥＸ番号と方向：1224、方向2", "移動後の慣性：111"} <= set(lines)
    assert browser.get(api).json()["sealed"] is None
    assert browser.get(f"{page}/mail/trays").status_code == 403
    assert browser.post(f"{page}/mail/posts", json={"text": "Machine: b\nMove: 4", "ruling": 0}).status_code == 403


@pytest.mark.rule("base-15")
def test_rulings_are_typed_at_the_desk_once_and_only_by_the_master(browsers):
    desk = Desk(browsers(), own=SURE_SHOTS, by_hand=["hitting"])
    desk.send("posts", text=ONE_SHOT, sender="a")
    desk.send("skip", seat="b")
    assert 'id="public"' not in desk.trays
    sheet = re.search(r"Sheet: (\w+)", desk.trays)[1]

    def send(text, headers=desk.headers, **more):
        body = {"text": text, "sheet": sheet} | more
        return browsers().post(f"/m/{desk.id}/mail/rulings", json=body, headers=headers)

    assert send("accept", headers={}).status_code == 401
    assert desk.send("posts", text="accept", sender="a").status_code == 422
    assert send("1 mist").json()["error"]["message"].startswith("line 1: “1 mist”")
    assert send("1 miss", sheet="0").status_code == 409
    assert [send("1 miss", key="k" * 16).status_code for _ in range(2)] == [200, 200]
    assert send("1 miss").status_code == 409
    assert "The master rules: miss." in desk.trays
