"""The GM writes, changes and deletes content in the editor, in a room and on the shelf."""

import tomllib

import pytest
from playwright.sync_api import expect

from tachiai.core.history import as_data
from tachiai.files import conform
from tachiai.games.dream.content.skills import Skill
from tests.games.dream.web.browser.actions import tool
from tests.games.dream.web.browser.authoring import control, edit_button, enter, open_editor, save, write
from tests.games.dream.web.rooms import GM, open_room
from tests.paths import ROOT
from tests.server.hosting import Client
from tests.web.browser.person import PHONE
from tools.fuzz.samples import pictures

pytestmark = [pytest.mark.browser, pytest.mark.long]
KINDS = tomllib.loads((ROOT / "examples" / "skill-kinds.toml").read_text("utf-8"))


def stored(room, section):
    return {each["id"]: each for each in room.state(GM)["view"]["library"][section]}


@pytest.mark.rule("dream-22")
def test_each_kind_of_skill_is_entered_through_the_page(server, visit):
    room = open_room(Client(server.http), starter=False, players=1)
    gm = visit(server.url).sit(room, GM)
    gm.page.goto(tool(gm, "skills").get_by_role("link", name="Write or edit skills").get_attribute("href"))
    # A name in two languages takes three edits, and the NPC's shows that it works.
    kinds = [each | {"name": each["name"]["ja"]} for each in KINDS["skills"]]
    for section, entries in (("npcs", KINDS["npcs"]), ("skills", kinds)):
        for entry in entries:
            write(gm, section, entry)
    assert stored(room, "npcs")["Paper Hound"]["name"] == KINDS["npcs"][0]["name"]
    assert stored(room, "skills") == {
        each["name"]: as_data(conform(each | {"id": each["name"]}, Skill)) for each in kinds
    }


def test_a_second_tab_is_told_of_the_firsts_save_and_keeps_what_was_typed(server, visit):
    room = open_room(Client(server.http), skills=[{"name": "Bolt & 雷", "power": 2}])
    first = open_editor(visit(server.url).sit(room, GM), room.id, "skills", "Bolt & 雷")
    second = open_editor(first.another_tab(), room.id, "skills", "Bolt & 雷")
    enter(second, {"power": "1D6+5"}, "at/skills/0")
    expect(second("#in-words")).to_contain_text("1D6")
    # Saving takes along what is still being typed.
    control(first, "at/skills/0/range").fill("3")
    save(first)

    second.press("Save to the room")
    expect(second("#conflict")).to_be_visible()
    assert stored(room, "skills")["Bolt & 雷"] == {"id": "Bolt & 雷", "name": "Bolt & 雷", "range": 3, "power": 2}
    with second.page.expect_navigation():
        second.press("Save mine in its place")
    assert stored(room, "skills")["Bolt & 雷"]["power"] == "1D6+5"

    second("header a", has_text="Copy").click()
    expect(control(second, "at/skills/0/name")).to_have_value("Bolt & 雷 2")
    save(second)
    with second.page.expect_navigation():
        second.press("Delete")
    assert [key for key in stored(room, "skills") if key.startswith("Bolt")] == ["Bolt & 雷"]


def test_saving_waits_for_a_picture_that_is_still_on_its_way(server, visit):
    room, held = open_room(Client(server.http)), []
    gm = open_editor(visit(server.url).sit(room, GM), room.id, "handouts")
    enter(gm, {"name": "Map"}, "at/handouts/0")
    gm.page.route("**/pictures", lambda route: held.append(route))
    gm("[data-picture-file]").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": pictures()[0]})
    gm.press("Save to the room")
    expect(gm("#saving")).to_contain_text("as soon as the file has uploaded")
    while not held:
        gm.page.wait_for_timeout(20)
    with gm.page.expect_navigation():
        held[0].continue_()
    assert "picture" in stored(room, "handouts")["Map"]


def test_a_file_is_written_on_the_shelf_at_a_phones_width_and_taken_into_a_room(server, visit):
    room = open_room(Client(server.http))
    gm = visit(server.url, PHONE).sit(room, GM)
    gm.page.goto("/shelf")
    gm("a", has_text="Write skills or a scenario").click()
    gm.fill("Title", "Ours")
    gm.press("Start the file")
    edit_button(gm, "add", "at/skills").click()
    enter(gm, {"name": "Bite", "power": 4}, "at/skills/0")
    edit_button(gm, "add", "at/skills").click()
    enter(gm, {"name": "Howl"}, "at/skills/1")
    edit_button(gm, "add", "at/npcs").click()
    enter(gm, {"name": "Wolf", "skills": ["Bite"]}, "at/npcs/0")
    assert gm.fits_the_screen()

    gm("#finding").fill("bi")
    expect(gm("#index li:visible")).to_have_text(["Bite"])
    gm.press("Bite")
    expect(gm(".open-entry h1")).to_have_text("Bite")
    gm.press("Delete")
    expect(gm("#failure")).to_contain_text("while these use it: Wolf")
    enter(gm, {"name": "Maul"}, "at/skills/0")
    expect(gm(".open-entry h1")).to_have_text("Maul")
    with gm.page.expect_navigation():
        gm.press("Save as a version")

    gm.page.goto(f"/m/{room.id}")
    tool(gm, "skills").get_by_label("From your shelf").select_option(label="Ours")
    expect(gm("#adding-file [type=file]")).not_to_have_value("")
    gm.press("Add what is in it")
    expect(gm("#flow")).to_contain_text("The GM adds Wolf.")
    assert stored(room, "npcs")["Wolf"]["skills"] == ["Maul"]
