"""What someone has chosen stays chosen while the room changes around it."""

import pytest
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import reads, sheet_of, tool
from tests.server.hosting import Client, Match, ok

pytestmark = pytest.mark.browser


@pytest.fixture
def room(server):
    created = server.http.post("/new/dream", json={"scenario": "last-train", "people": 2}).raise_for_status()
    return Match(Client(server.http), created.json()).join_all()


def bring_in(room, name):
    ok(room.act("master", {"do": "add_npc", "sheet": {"name": name, "hp": 9, "speed": 1}}))


def test_a_whisper_goes_to_the_gm_though_a_seat_was_added_meanwhile(server, visit, room):
    aki = visit(server.url).sit(room, "p1")
    aki("[name=whisper]").select_option("master")
    aki("#chat-text").fill("I am the traitor")
    ok(room.act("master", {"do": "add_seat"}))
    expect(aki("[name=whisper] option[value=p3]")).to_be_attached()
    with aki.page.expect_request("**/dream/chat*") as sent:
        aki.page.keyboard.press("Enter")
    assert sent.value.post_data_json["whisper"] == "master"
    reads(aki, "I am the traitor")


def test_the_tick_for_who_rolls_stays_with_its_character_and_says_when_that_has_gone(server, visit, room):
    for name in ("Ant", "Bee", "Cat"):
        bring_in(room, name)
    gm = visit(server.url).sit(room, "master")
    drawer = tool(gm, "checks")
    drawer.get_by_label("Bee").check()
    ok(room.act("master", {"do": "dismiss", "character": "Ant"}))
    expect(drawer.get_by_label("Ant", exact=True)).to_have_count(0)
    expect(drawer.locator("label:has(input:checked)")).to_have_text(["Bee"])

    # With no tick, every PC would roll.
    ok(room.act("master", {"do": "dismiss", "character": "Bee"}))
    expect(drawer.get_by_role("alert")).to_contain_text("“Bee” is no longer offered")
    sent = []
    gm.page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_json))
    gm.press("Call the check")
    drawer.get_by_label("Cat").check()
    gm.press("Go on without it")
    gm.press("Call the check")
    expect(drawer).to_be_hidden()
    assert [each["act"]["characters"] for each in sent] == [["Cat"]]


def test_a_builders_ticks_stay_when_the_gm_adds_a_skill(server, visit, room):
    aki = visit(server.url).sit(room, "p1")
    aki.press("Make a character", "#controls")
    for skill in ("wide-awake", "sure-hand"):
        aki(f"#builder [value={skill}]").first.check()
    ok(room.act("master", {"do": "add_content", "content": {"skills": [{"name": "Hum", "text": "A tune."}]}}))
    expect(aki("#builder")).to_contain_text("A tune.")
    for skill in ("wide-awake", "sure-hand"):
        expect(aki(f"#builder [value={skill}]").first).to_be_checked()


def test_a_whisper_to_a_chosen_seat_survives_a_reload_after_a_seat_was_added(server, visit, room):
    aki = visit(server.url).sit(room, "p1")
    aki("[name=whisper]").select_option("master")
    aki("#chat-text").fill("I am the traitor")
    ok(room.act("master", {"do": "add_seat"}))
    aki.page.reload()
    expect(aki("#chat-text")).to_have_value("I am the traitor")
    expect(aki("[name=whisper]")).to_have_value("master")


def test_typing_in_a_form_that_goes_with_a_ruling_is_given_back(server, visit):
    match = Client(server.http).seated("gamebook", master=True)
    master = visit(server.url).sit(match, "master")
    master.unfold("Correct a ruling")
    master.unfold("Amend the state")
    master.fill("Why, for the record", "We agreed on a handicap")
    match.turn()
    expect(master.page.get_by_role("alert")).to_contain_text("We agreed on a handicap")


@pytest.mark.long
def test_typing_that_was_given_back_stays_through_other_sending_until_it_is_dismissed(server, visit, room):
    bring_in(room, "Moth")
    gm = visit(server.url).sit(room, "master")
    sheet_of(gm, "Moth").get_by_text("Add an item").click()
    gm(".drawer:popover-open [name='act/item/name']").fill("A silver key")
    ok(room.act("master", {"do": "dismiss", "character": "Moth"}))
    expect(gm("#late-reply")).to_contain_text("A silver key")
    tool(gm, "npcs")
    gm.press("Bring it in")
    reads(gm, "Shade appears.")
    expect(gm("#late-reply")).to_contain_text("A silver key")
    gm("#late-reply").get_by_role("button", name="Dismiss").press("Enter")
    expect(gm("#late-reply")).to_be_empty()
