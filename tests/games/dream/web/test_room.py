import html
import io
import json
import random
import re
import zipfile

import pytest

from tachiai.server.scheduler import pass_time
from tests.server.hosting import drawers_in
from tests.web.replays import whole_replay
from tests.web.test_match_pages import Sitter

HOSTILE = '<img src=x onerror="alert(1)">'
SPHINX = {
    "name": "Sphinx",
    "hp": 777,
    "persona": "Afraid of cats",
    "palette": "2D6 riddling",
    "skills": [{"name": "Third Riddle", "text": "Nobody answers it."}],
}
DOWNLOADS = ("replay.html", "record.json", "dream/log.txt", "dream/log.html", "dream/room.json")
SHEET_EXPORTS = ("sheet.txt", "ccfolia.txt", "udonarium.zip")


class Dreamer(Sitter):
    def board(self):
        """With both tabs and every drawer open."""
        opened = {"flow-aside"}
        while True:
            query = {"opened": ",".join(opened)}
            board = self.client.get(f"{self.page}/board", headers=self.headers, params=query).raise_for_status().text
            if drawers_in(board) <= opened:
                return board
            opened |= drawers_in(board)

    def post(self, path, **body):
        return self.client.post(f"{self.page}/dream/{path}", json=body, headers=self.headers)

    def say(self, text, **how):
        self.post("chat", text=text, **how).raise_for_status()

    def act(self, do, **act):
        self.post("acts", act={"do": do, **act}).raise_for_status()

    def get(self, path, **query):
        return self.client.get(f"{self.page}/{path}", params=query or None)

    def view(self):
        return self.client.get(self.api, headers=self.headers).json()["view"]

    def everything(self):
        chat = self.client.get(f"{self.api}/chat", headers=self.headers).text
        downloads = [self.get(path).raise_for_status().text for path in DOWNLOADS]
        return "\n".join([self.board(), chat, whole_replay(self.client.get, self.page), *downloads])


@pytest.fixture
def room(new_browser):
    """The GM, Kei, Mio, Gan and a spectator."""
    host = new_browser()
    made = host.post("/new/dream", json={"scenario": "last-train", "people": 3, "ready_made": True}).json()
    players = [Dreamer(new_browser(), made["id"], made["invites"][seat]) for seat in ("p1", "p2", "p3")]
    return Dreamer(host, made["id"], made["invites"]["master"]), *players, Dreamer(new_browser(), made["id"])


def test_secrets_reach_no_page_or_download_of_the_wrong_viewer(room):
    gm, kei, mio, gan, spectator = room
    gm.act("add_npc", sheet=SPHINX)
    gm.act("show", handout={"name": "Sealed letter"}, seats=["p3"])
    kei.say("meet me later", whisper="p2")
    mio.say("S2D6 picking a pocket")
    knowers = {
        "Afraid of cats": [gm],
        "Third Riddle": [gm],
        "2D6 riddling": [gm],
        "getting off means tomorrow": [gm],
        "Sealed letter": [gm, gan],
        "meet me later": [gm, kei, mio],
        "picking a pocket": [gm, mio],
    }
    seen = {viewer: viewer.everything() for viewer in room}
    for secret, allowed in knowers.items():
        assert [viewer for viewer in room if secret in seen[viewer]] == allowed, secret
    for export in SHEET_EXPORTS:
        statuses = [each.get(f"dream/{export}", character="Sphinx").status_code for each in (gm, kei, spectator)]
        assert statuses == [200, 422, 422]


def test_hostile_names_stay_text(room):
    gm, kei, *_ = room
    gm.act("add_npc", sheet={"name": HOSTILE, "palette": HOSTILE, "skills": [{"name": HOSTILE}]}, hidden=False)
    gm.act("open_scene", scene={"name": HOSTILE, "text": HOSTILE}, keep_npcs=True)
    gm.act("show", handout={"name": HOSTILE, "text": HOSTILE})
    gm.say(HOSTILE, character=HOSTILE)
    gm.say(f"2D6 {HOSTILE}", character=HOSTILE)
    pages = [gm.board(), kei.board(), kei.get("replay.html").text, kei.get("dream/log.html").text]
    for page in [*pages, kei.post("draft", sheet=f"人物名：{HOSTILE}\nHP：16").json()["html"]]:
        assert HOSTILE in html.unescape(page)
        assert "<img src=x" not in page


@pytest.mark.rule("dice-5")
def test_chat_fills_in_and_changes_the_speakers_values(room):
    _, kei, mio, *_ = room
    kei.act("dress", character="Kei Tachibana", palette="//bonus=2\nC({HP}+{bonus}) from the palette")
    assert 'data-say="C({HP}+{bonus}) from the palette"' in kei.board()
    for line in (":HP-3", "I have {HP} left", "C({HP}+{bonus})"):
        kei.say(line, character="Kei Tachibana")
    log = mio.get("dream/log.txt").text
    assert log.index("16 → 13") < log.index("[Main] Kei Tachibana: I have 13 left") < log.index("(13+2) → 15")


def test_a_stray_space_in_a_command_gets_a_hint(room):
    _, kei, *_ = room
    kei.say("1d100 <=　50")
    assert "Type it without spaces." in kei.board()


def test_nobody_speaks_as_anothers_character_or_whispers_an_open_roll(room):
    _, kei, mio, *_ = room
    assert kei.post("chat", text="Hello", character="Mio Shirakawa").status_code == 422
    assert kei.post("chat", text="2D6 in private", whisper="master").status_code == 422
    assert kei.post("chat", text="Hello", whisper="p9").status_code == 422
    assert "in private" not in mio.everything()


@pytest.mark.rule("dice-6")
@pytest.mark.parametrize("export", SHEET_EXPORTS[:2])
def test_a_sheet_that_is_copied_out_can_be_pasted_in(room, export):
    _, kei, mio, *_ = room
    mio.act("character", sheet=kei.get(f"dream/{export}", character="Gan Kurogane").text)
    sheets = {each["seat"]: each["sheet"] for each in mio.view()["characters"]}
    skills = {seat: [each["skill"]["id"] for each in sheet["skills"]] for seat, sheet in sheets.items()}
    assert skills["p2"] == skills["p3"]
    archive = zipfile.ZipFile(io.BytesIO(kei.get("dream/udonarium.zip", character="Gan Kurogane").content))
    assert "Gan Kurogane" in archive.read("data.xml").decode()


def test_the_builder_holds_players_to_the_creation_rules_and_the_gm_can_waive_them(room):
    gm, kei, *_ = room
    draft = {"name": "Nobody", "faction": "envoys"}
    verdict = kei.post("draft", sheet=draft).json()
    assert "Choose one secret art." in verdict["html"]
    assert "stand-down" in verdict["foreign"]
    assert kei.post("acts", act={"do": "character", "sheet": draft}).status_code == 422
    gm.act("rules", options={"waive_creation": True})
    assert kei.post("draft", sheet=draft).json()["foreign"] == []
    kei.act("character", sheet=draft)


def test_characters_skills_and_scenes_carry_to_the_next_room(room):
    gm, *_, spectator = room
    gm.act("add_content", content={"scenes": {"0": {"name": "The attic", "npcs": {"0": {"count": 1}}}}})
    skills = 'format = "dream/1"\ntitle = "Ours"\n[[skills]]\nname = "Lullaby of ours"\n'
    gm.client.post(f"{gm.page}/dream/file?filename=a.toml", content=skills, headers=gm.headers).raise_for_status()
    saved = json.dumps(gm.get("dream/room.json").json())
    file = gm.client.post("/new/dream/file?filename=room.json", content=saved).json()["content"]
    old = gm.page.removeprefix("/m/")
    for body in ({"carry": old, "scenario": "sunken-library"}, {"file": file}):
        made = gm.client.post("/new/dream", json=body).raise_for_status().json()
        board = Dreamer(gm.client, made["id"], made["invites"]["master"])
        view = json.dumps(board.view())
        assert all(name in view for name in ("Kei Tachibana", "The attic", "Lullaby of ours"))
    assert spectator.client.post("/new/dream", json={"carry": old}).status_code == 403


def test_the_rules_link_leads_to_every_manual(new_browser):
    page = new_browser().get("/rules").text
    assert all(f'href="/rules/{name}"' in page for name in ("duel", "dream", "dice", "mecha", "table"))


@pytest.mark.long
@pytest.mark.parametrize("scenario", ["last-train", "sunken-library"])
def test_every_question_of_a_scenario_has_its_buttons(new_browser, scenario):
    host, lots = new_browser("ja"), random.Random(1)
    made = host.post("/new/dream", json={"scenario": scenario, "people": 1, "bots": 2, "ready_made": True}).json()
    seated = [
        Dreamer(host if seat == "master" else new_browser(), made["id"], code) for seat, code in made["invites"].items()
    ]
    for _ in range(40):
        for each in seated:
            if request := each.client.get(each.api, headers=each.headers).json()["request"]:
                order = lots.choice(request["choices"])
                unboosted = {key: value for key, value in order.items() if key != "boost"}
                buttons = re.findall(r'<button[^>]* value="([^"]*)"', each.board())
                offered = [json.loads(html.unescape(value)) for value in buttons]
                assert {"order": unboosted} in offered or unboosted in offered
                each.post("orders", request=request["id"], order=order).raise_for_status()


def test_a_room_that_has_ended_still_offers_its_log_and_sheets_but_no_tools(room):
    gm, *_ = room
    assert 'popovertarget="rulings"' in gm.board()
    gm.act("end", victor="players")
    board = gm.board()
    assert "The dream is over." in board
    assert all(link in board for link in ("/log.txt", "dream/ccfolia.txt", "/dream/campaign"))
    assert "/new/dream?from=" in gm.get("dream/campaign").text
    assert 'popovertarget="rulings"' not in board


def test_a_player_with_a_bot_as_gm_picks_a_character_and_play_goes_on(new_browser):
    host = new_browser()
    room = {"scenario": "sparring", "people": 1, "bots": 1, "gm": "bot"}
    for unplayable in ({"scenario": "empty"}, {"people": 0}, {"bots": 12}):
        assert host.post("/new/dream", json=room | unplayable).status_code == 422
    made = host.post("/new/dream", json=room).json()
    player = Dreamer(host, made["id"], made["invites"]["p1"])
    site = host.app.state.site
    pass_time(site)
    player.act("character", sheet="nemu")
    for _ in ("the other player", "the GM"):
        pass_time(site)
    view = player.view()
    assert all(view["seats"].values())
    assert view["battle"]
