"""A master who runs a battle from posts, and a player who writes plans as text."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.games.mecha.mail.posting import GUSTY, ONE_SHOT
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]
OWN_SCENARIO = {
    "format": "mecha-scenario/1",
    "name": "Club night",
    "machines": [
        {"id": "a", "unit": "kestrel", "pilot": "old", "at": "1216", "facing": 1},
        {"id": "b", "unit": "kestrel", "at": "1213", "facing": 4},
    ],
    "pilots": {"old": {"name": "Old hand", "points": 7}},
}


def enter(master, text):
    master.fill("Paste a player's post", text)
    master.press("Enter the post")


def test_a_master_plays_a_turn_from_posts_and_takes_it_back(server, visit):
    master = visit(server.url, PHONE)
    master.page.goto("/")
    master("#mecha").get_by_role("link", name="Run a battle by mail").click()
    master("[name=setup][value=duel]").check()
    master.press("Open my desk")
    expect(master.status).to_have_text("Turn 1: Plans")

    form = master("#question-a").input_value()
    enter(master, form.replace("Move: ", "Move: 19"))
    expect(master("#post .refused")).to_contain_text("“Move: 19”")
    enter(master, form.replace("Move: ", "Move: 11"))
    expect(master("#roll [data-seat=a]")).to_contain_text("Answered")
    expect(master("#post textarea")).to_have_value("")
    enter(master, "機体：ｂ\n移動計画：４")
    expect(master.status).to_have_text("Turn 2: Plans")
    assert "1227 → 1224" in master("#public").input_value()
    assert master("#outbox img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 1000
    assert master.fits_the_screen()

    master.unfold("Take back the last ruling")
    master.fill("Why?", "I pasted an old post")
    master.press("Take it back, and ask again")
    expect(master.status).to_have_text("Turn 1: Plans")
    assert "I pasted an old post" in master("#public").input_value()

    master.page.get_by_role("link", name="The battle page").click()
    master.page.get_by_role("link", name="The master's mail desk").click()
    expect(master("#public")).to_be_visible()


def test_a_player_pastes_a_plan_in_and_copies_it_out(server, visit):
    player = visit(server.url, PHONE)
    player.page.goto("/")
    player.press("Fly the tutorial")
    player.unfold("The plan as text")
    expect(player("#plan-copy")).to_have_value(re.compile("Move: none"))
    player.fill("Paste a plan", "移動計画：Ｒ\n回避運動推力：１")
    player.press("Use this plan")
    expect(player("#plan-copy")).to_have_value(re.compile("Move: R\nEvasion thrust: 1\nHex and facing: "))
    assert player.fits_the_screen()


@pytest.mark.long
def test_the_desk_reads_a_post_in_the_encoding_of_japanese_mail(server, visit):
    master, post = visit(server.url), "機体：a\n移動計画：11R"
    master.page.goto("/mail")
    master("[name=setup][value=duel]").check()
    master.press("Open my desk")
    master.fill("Paste a player's post", post.encode("iso2022_jp").decode())
    expect(master("#post textarea")).to_have_value(post)
    master.press("Enter the post")
    expect(master("#roll [data-seat=a]")).to_contain_text("Answered")
    saved = post.replace("a", "b")
    master("#post-file").set_input_files({"name": "b.txt", "mimeType": "text/plain", "buffer": saved.encode("cp932")})
    expect(master("#post textarea")).to_have_value(saved)


def test_a_saved_post_opens_and_no_word_about_the_last_one_stays(server, visit):
    def open_file(content):
        master("#post-file").set_input_files({"name": "post.txt", "mimeType": "text/plain", "buffer": content})

    master, post = visit(server.url), "機体：a\n移動計画：11R\n"
    master.page.goto("/")
    master("#mecha").get_by_role("link", name="Run a battle by mail").click()
    master("[name=setup][value=duel]").check()
    master.press("Open my desk")
    expect(master("#post-file")).to_be_visible()
    open_file(post.encode("iso2022_jp"))
    box, reply = master("#post textarea"), master("#post [data-reply]")
    expect(box).to_have_value(post)
    master.press("Enter the post")
    expect(reply).to_contain_text("11R")
    expect(box).to_have_value("")

    open_file(b"Machine: b")
    expect(box).to_have_value("Machine: b")
    expect(reply).to_be_empty()
    open_file(b"")
    expect(reply).to_have_text("The file is empty.")
    expect(box).to_have_value("Machine: b")


def test_a_scenario_from_the_shelf_is_played_in_parts_that_are_marked_once_copied(server, visit):
    master = visit(server.url, PHONE)
    master.page.goto("/shelf")
    scenario = {"name": "ours.json", "mimeType": "text/plain", "buffer": json.dumps(OWN_SCENARIO).encode()}
    master("[type=file]").first.set_input_files(scenario)
    master.press("Put it on the shelf")
    master.page.wait_for_url("**/shelf/*")
    master.page.goto("/mail")
    master.page.get_by_label("A scenario of my own").check()
    master.press("Open my desk")
    expect(master("#mail-battle .refused")).to_have_text("Choose your scenario first.")
    master.page.go_back()
    master.page.get_by_role("link", name="Run a battle by mail").click()
    expect(master(".upload-reply")).to_contain_text("The scenario can be played")
    master.press("Open my desk")
    expect(master("#public")).to_have_value(re.compile("Kestrel A: Old hand, 7 PP"))

    master("#length-kind").select_option("forum")
    master("#forum-length").fill("400")
    master("#forum-length").press("Tab")
    expect(master("#public")).to_have_value(re.compile(r"^\(1/\d\)"))
    parts = master(".public .letter")
    parts.last.get_by_role("button").click()
    expect(parts.last.locator(".copied")).to_be_visible()
    enter(master, "Machine: a\nMove: none")
    expect(master("#roll [data-seat=a]")).to_contain_text("Answered")
    master.page.reload()
    expect(master("#public")).to_have_value(re.compile(r"^\(1/\d\)"))
    expect(parts.last.locator(".copied")).to_be_visible()
    expect(master(".copied:visible")).to_have_count(1)
    assert master.fits_the_screen()
    enter(master, "Machine: b\nMove: none")
    expect(master.status).to_have_text("Turn 2: Plans")
    expect(master(".copied:visible")).to_have_count(0)


def test_a_master_rules_one_turn_in_text_and_the_next_on_the_screen(server, visit):
    def play_the_plans():
        enter(master, f"Machine: a\n{ONE_SHOT}")
        expect(master("#roll [data-seat=a]")).to_contain_text("Answered")
        enter(master, "Machine: b\nMove: none")
        expect(master("#sheet")).to_have_value(re.compile("1. Kestrel A attacks Kestrel B"))

    master = visit(server.url, PHONE)
    master.page.goto("/mail")
    master.page.get_by_label("A scenario of my own").check()
    scenario = json.dumps(OWN_SCENARIO | {"rules": GUSTY["rules"]}).encode()
    master("[type=file]").set_input_files({"name": "ours.json", "mimeType": "text/plain", "buffer": scenario})
    master.unfold("Ruling by hand")
    master("[name='by_hand/-'][value=hitting]").check()
    master.press("Open my desk")
    play_the_plans()
    master.fill("Or type your answer", "1 mist")
    master.press("Enter the rulings")
    expect(master("#rulings .refused")).to_contain_text("“1 mist”")
    assert master.fits_the_screen()
    master.fill("Or type your answer", "１ 外れ")
    master.press("Enter the rulings")
    expect(master("#public")).to_have_value(re.compile("The master rules: miss"))

    play_the_plans()
    master.page.get_by_role("link", name="Rule on the battle page").click()
    master("[data-apply]").click()
    expect(master("[data-apply]")).to_have_count(0)
    master.page.get_by_role("link", name="The master's mail desk").click()
    expect(master("#public")).to_have_value(re.compile("The master agrees"))
    master.unfold("Roll on a table")
    master.press("Roll")
    expect(master("#public")).to_have_value(re.compile("The master rolls on “Wind”"))
