import pytest
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import answer, prompt, reads, say, tool
from tests.serving import Server
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]
FIRST = """
format = "dream/1"
characters = [{ name = "アキ" }, { name = "Nagi", counters = [{ name = "Resolve", value = 6 }] }]
npcs = [{ name = "Moth", hp = 40 }]
scenes = [{ name = "The attic" }]
"""
SECOND = """
format = "dream/1"
title = "Low Tide"
options = { difficulty = 0, criticals = false }
scenes = [{ name = "The shore", check = { label = "wading" } }]
"""


def choose_file(gm, text):
    gm("[type=file]").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": text.encode()})
    expect(gm(".upload-reply")).to_contain_text("✓")


def follow(person, name, within="body"):
    person(within).get_by_role("link", name=name, exact=True).click()


def go_to(person, name):
    person.page.goto("/")
    follow(person, name, "#campaigns")


def has_sheet_of(person, name):
    person("#toolbar [popovertarget^=sheet]").click()
    expect(person(".drawer:popover-open h2").first).to_contain_text(name)
    person.page.keyboard.press("Escape")


def play_the_first_evening(gm, aki, ben):
    gm.page.goto("/new/dream")
    choose_file(gm, FIRST)
    gm.press("Open the room")
    for player, seat, name in ((aki, "p1", "アキ"), (ben, "p2", "Nagi")):
        player.join(gm.invite_link(seat))
        answer(player, "character", f".member:has-text('{name}')")
    reads(gm, "Nagi appears.")
    answer(gm, "cue", "button")
    reads(ben, "The attic")
    say(ben, ":Resolve-2")
    say(aki, "また来週")
    reads(gm, "また来週")
    reads(gm, "Resolve")
    answer(gm, "cue", "button")
    follow(gm, "The next evening", "#result")
    gm.fill("The campaign's name", "Night Line")
    gm.press("Start the campaign")
    expect(gm("#members li")).to_have_count(2)


def play_the_second_without_ben(gm, aki):
    go_to(gm, "Night Line")
    gm.unfold("Add a new scenario")
    choose_file(gm, SECOND)
    gm.press("Open evening 2")
    expect(prompt(gm, "cue")).to_contain_text("The shore")
    go_to(aki, "第2回のルームへ")
    has_sheet_of(aki, "アキ")
    reads(gm, "アキ is here.")
    answer(gm, "cue", "button")
    answer(gm, "cue", "button")
    answer(aki, "check", "button")
    reads(gm, "against 0: success.")
    tool(gm, "npcs").locator("[name='act/sheet']").select_option("Moth")
    gm.press("Bring it in")
    reads(gm, "Moth appears.")
    # Nothing waits for Ben, so the GM is already offered the end.
    answer(gm, "cue", "button")
    follow(aki, "次回へ", "#result")
    expect(aki("#evenings li")).to_have_count(2)
    expect(aki("main")).not_to_contain_text("Moth")
    assert aki.fits_the_screen()
    assert "また来週" in aki.download(aki("#evening-1 a[href*='log.txt']")).decode()


def test_a_campaign_goes_on_over_a_restart_and_a_missed_evening(visit, tmp_path):
    with Server(tmp_path) as server:
        gm, aki, ben = visit(server.url), visit(server.url, PHONE, "ja-JP"), visit(server.url)
        play_the_first_evening(gm, aki, ben)
        for person in (gm, aki, ben):
            person.page.goto("about:blank")
        server.kill()
        server.start()
        play_the_second_without_ben(gm, aki)

        go_to(gm, "Night Line")
        gm.press("Open evening 3")
        expect(gm.status).to_be_visible()
        go_to(ben, "Go to evening 3")
        has_sheet_of(ben, "Nagi")
        reads(gm, "Nagi is here.")
        say(ben, "I still have {Resolve}")
        reads(gm, "I still have 4")
