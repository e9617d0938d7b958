"""What the forms show is what is played."""

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import book_file
from tests.games.gamebook.web.browser.test_fighters import bring_book
from tests.serving import Server

pytestmark = [pytest.mark.browser, pytest.mark.long]


def keep_a_fighter(owner, edition):
    owner.page.goto("/fighters")
    owner.fill("Fighter's name", "Kiri")
    owner("[name=edition]").select_option(label=edition)
    owner.press("Create the fighter")
    expect(owner("h1")).to_have_text("Kiri")


def edition_box(owner):
    owner.unfold("Edition, deadlines and other terms")
    return owner("[name='setup/edition']")


@pytest.mark.rule("duel-22")
def test_the_edition_box_follows_a_career_and_the_duel_is_made_in_the_edition_that_it_shows(visit, server):
    owner = visit(server.url)
    keep_a_fighter(owner, "Old edition")
    owner.page.get_by_role("link", name="Challenge a friend").click()
    expect(edition_box(owner)).to_have_value("old")

    owner.page.goto("/new")
    box = edition_box(owner)
    expect(box).to_have_value("new")
    owner(".picker").first.get_by_label("Kiri").check()
    expect(box).to_have_value("old")
    box.select_option("new")
    owner.press("Create the duel")
    expect(owner("main")).to_contain_text("Kiri can fight only under one edition")
    box.select_option("old")
    owner.press("Create the duel")
    expect(owner("#board")).to_contain_text("Old edition")


def test_a_duel_from_the_shelf_is_fought_with_the_draft_that_its_page_shows(visit, server):
    owner = visit(server.url)
    owner.page.goto("/shelf")
    owner("form[data-file] [type=file]").first.set_input_files(book_file("Aoi"))
    owner("form[data-file] button").first.click()
    owner.page.get_by_role("link", name="Edit", exact=True).click()
    owner.page.get_by_label("name", exact=True).fill("Beni")
    owner.page.get_by_label("body", exact=True).fill("17")
    expect(owner("#keeping")).to_have_text("Draft kept")
    owner.page.get_by_role("link", name="Versions and sharing").click()
    expect(owner("h1")).to_contain_text("Beni")
    item = owner.page.url
    owner.page.get_by_role("link", name="Start a duel with it").click()
    expect(owner(".upload-reply").first).to_contain_text("✓")
    expect(owner("[data-shelf-kinds]").first.locator("option")).to_have_text(
        ["—", "Beni (Draft)", "本.toml (Version 1)"]
    )
    bring_book(owner(".picker").last, book_file("Chie"))
    owner.press("Create the duel")
    expect(owner("#board")).to_contain_text("Beni: body 17")

    owner.page.goto(item)
    owner.press("Delete", ".versions li:first-child")
    expect(owner("h1")).to_contain_text("Aoi")


def test_the_first_thing_that_a_new_server_does_can_be_to_import_a_fighter(visit, tmp_path):
    with Server(tmp_path) as fresh:
        owner = visit(fresh.url)
        owner.page.goto("/fighters")
        owner.unfold("Import a fighter")
        career = b'{"format": "gamebook-career/1", "name": "Kiri", "book": "knight"}'
        owner("[data-url$=import] [type=file]").set_input_files(book_file("") | {"name": "a.json", "buffer": career})
        owner.press("Import the fighter")
        expect(owner("h1")).to_have_text("Kiri")


def test_own_book_with_no_file_asks_for_one_and_makes_no_duel(visit, server):
    owner = visit(server.url)
    owner.page.goto("/new")
    owner(".picker").first.get_by_label("Own book").check()
    owner.press("Create the duel")
    expect(owner("[data-reply]")).to_contain_text("Choose a file for “Own book”")
    assert owner.page.request.get("/api/player/matches").json() == []
