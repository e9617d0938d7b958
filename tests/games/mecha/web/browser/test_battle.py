import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import seated
from tests.paths import ROOT
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]

EXAMPLES = ROOT / "examples"
# Spotting never fails and no blow lands, so the dice cannot change what is asked.
SURE = {"spot": {"always": 12, "never": 13}, "melee": {"always": 1, "never": 2}}


def machine(name, side, at, facing):
    return {"id": name, "name": name.title(), "side": side, "unit": "kestrel", "at": at, "facing": facing}


def battle(server, machines, master=False, **setup):
    body = {"game": "mecha", "setup": {"machines": machines, "rules": SURE, **setup}, "table": {"master": master}}
    return server.http.post("/api/matches", json=body).raise_for_status().json()


def choose(player, row, label):
    button = player("#planner").get_by_role("group", name=row, exact=True).get_by_role("button", name=label, exact=True)
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


def arm(player, weapon):
    player(".attacks button:visible").filter(has_text=weapon).click()
    expect(player(".attacks [aria-pressed=true]:visible")).to_contain_text(weapon)


@pytest.mark.rule("base-2", "match-7", "table-3")
def test_two_players_fight_to_the_end_and_the_master_corrects_a_ruling(visit, server):
    created = battle(server, [machine("aoi", "blue", "1014", 1), machine("beni", "red", "1010", 4)], master=True)
    aoi, beni, master = seated(visit, server, created, ("aoi", "beni", "master"))
    aoi("[data-hex='1013']").click()
    expect(aoi(".outcome")).to_contain_text("1013, facing 1, inertia 1")
    arm(aoi, "sabre")
    choose(aoi, "RM thrust", "7")
    choose(aoi, "Spot", "3")
    aoi.page.reload()
    expect(aoi(".remarks .problem")).to_contain_text(["takes 8 thrust, but there is 7"])
    choose(aoi, "RM thrust", "2")
    aoi.press("Seal the plan")
    beni.press("Seal the plan")

    expect(aoi(".question")).to_contain_text("Declare your target")
    aoi.press("Declare")
    expect(aoi(".question .option:has(:checked)")).to_contain_text("Close in: 1011")
    aoi("[data-picks$='1012']").click()
    expect(aoi(".question .option:has(:checked)")).to_contain_text("1012")
    aoi("[data-picks$='1011']").click()
    aoi.press("Declare")
    expect(beni(".question")).to_contain_text("Blow 2 of Aoi")
    beni.press("Declare")
    expect(aoi("#report")).to_contain_text("Aoi attacks Beni with the sabre.")
    roll = beni("#beat-1-attack .roll").first
    roll.locator("summary").click()
    expect(roll).to_contain_text("Roll this or less")
    beni.press("Movement")
    expect(beni(".subtitle:visible")).to_contain_text("1014 → 1013")

    beni.unfold("Object to this ruling", "#latest")
    beni.fill("What is wrong?", "We agreed that I start a hex farther back", "#latest")
    beni.press("Object", "#latest")
    master.unfold("Uphold it")
    master.unfold("Amend the state")
    master("details[id^=amend-][id$='-beni'] > summary").click()
    master("details[id$='-beni-place'] > summary").click()
    master.fill("Beni: row", "9")
    master.page.reload()
    master.unfold("Uphold it")
    master.unfold("Amend the state")
    expect(master.page.get_by_label("Beni: row")).to_have_value("9")
    master.unfold("Also replace a mistyped unit", "form[id^=amend-]")
    master("form[id^=amend-]").get_by_label("The corrected file of Kestrel").set_input_files(EXAMPLES / "unit.toml")
    expect(master("form[id^=amend-]")).to_contain_text("✓")
    master.fill("Why, for the record", "So we did")
    master.press("Preview")
    expect(master(".preview")).to_contain_text("1009")
    master.press("Make the correction")
    expect(aoi("[data-card=beni]")).to_contain_text("1009")
    expect(aoi("[data-card=beni]")).not_to_contain_text("all-rounder")

    beni.press("Offer to resign")
    aoi.press("Accept the resignation")
    expect(aoi.status).to_contain_text("Victory!")
    expect(beni("[data-card=beni]")).to_contain_text("Withdrawn")


def test_a_newcomer_on_a_japanese_phone_finishes_the_tutorial_by_following_it(visit, server):
    newcomer = visit(server.url, PHONE, "ja", has_touch=True)
    newcomer.page.goto("/")
    newcomer.press("チュートリアルで出撃")
    expect(newcomer(".hint")).to_be_visible()
    next_step = newcomer(".pointed, .status.over").first
    while "over" not in next_step.get_attribute("class").split():
        assert newcomer.fits_the_screen()
        step = next_step.element_handle()
        ruling = newcomer("#board").get_attribute("data-ruling")
        step.tap()
        newcomer.page.wait_for_function(
            "([step, ruling]) => !step.matches('#board .pointed') || board.dataset.ruling !== ruling",
            arg=[step, ruling],
        )
    expect(newcomer("#report")).to_be_visible()


def test_a_click_says_what_it_took_away_and_the_next_plan_why_the_attack_failed(visit, server):
    created = battle(server, [machine("aoi", "blue", "1014", 4), machine("beni", "red", "1010", 4)])
    aoi, beni = seated(visit, server, created, ("aoi", "beni"))
    aoi("#fold-aoi-defence summary").click()
    aoi.press("Plan to parry")
    arm(aoi, "vulcan")
    aoi.page.set_viewport_size({"width": 1280, "height": 600})
    aoi.page.evaluate("scrollTo(0, 0)")
    last = aoi("#planner .plan-text").bounding_box()
    assert 600 < last["y"] + last["height"] <= aoi("#planner .launch").bounding_box()["y"] + 1, "Seal covers the plan"
    expect(aoi("#displaced")).to_contain_text("That took out of the plan: parry ×1.")
    aoi.press("Undo that click")
    expect(aoi("[aria-pressed=true]", has_text="Plan to parry")).to_be_visible()
    expect(aoi("#displaced")).to_be_hidden()
    arm(aoi, "vulcan")
    for each in (aoi, beni):
        each.press("Seal the plan")
    aoi.press("Declare")
    expect(aoi("#debrief")).to_contain_text("Beni was out of the arc, at 6 o'clock in 1010")
    expect(aoi("[data-pin='1010']")).to_be_visible()
    expect(aoi("#displaced")).to_be_hidden()


@pytest.mark.rule("base-2")
def test_an_ally_sees_a_draft_as_it_is_plotted_by_keyboard(visit, server):
    machines = [machine("a", "blue", "1020", 1), machine("b", "red", "1010", 4), machine("c", "blue", "1420", 1)]
    first, enemy, ally = seated(visit, server, battle(server, machines), "abc")
    first.page.get_by_label("One hex toward 1").press("Enter")
    expect(ally("[data-course=a]")).to_have_attribute("data-ends", "1019")
    expect(first.page.get_by_label("One hex toward 1")).to_be_focused()
    expect(enemy("[data-course]")).to_have_count(1)

    frame, box = first(".map").get_attribute("viewBox"), first("[data-hex='1017']").bounding_box()
    first.page.mouse.move(box["x"] + 15, box["y"] + 15)
    first.page.mouse.down()
    first.page.mouse.move(box["x"] + 90, box["y"] + 40, steps=3)
    first.page.mouse.up()
    choose(first, "Evasion", "1")
    expect(first(".outcome")).to_contain_text("1019")
    expect(first(".map")).not_to_have_attribute("viewBox", frame)


def test_each_of_many_machines_keeps_its_plan_and_its_drawers_while_another_is_shown(visit, server):
    squad = [machine(name, "blue", f"1{n}20", 1) | {"seat": "a"} for n, name in enumerate(("wa", "xi", "yu", "zo"))]
    player, enemy = seated(visit, server, battle(server, [*squad, machine("b", "red", "1010", 4)]))
    expect(player("#plan-zo")).to_have_count(0)
    player.press("Zo")
    player("[data-hex='1319']:visible").click()
    player("#fold-zo-kept summary").click()
    choose(player, "CM thrust", "1")
    player.press("Wa")
    choose(player, "Evasion", "2")
    player.press("Zo")
    expect(player("#fold-zo-kept [aria-label='CM thrust'] [aria-pressed=true]:visible")).to_have_text("1")
    expect(player(".picked")).to_have_count(0)
    for each in (player, enemy):
        each.press("Seal the plan")
    expect(player("[data-card=zo]")).to_contain_text("1319")
    expect(player("#plan-zo .outcome:visible")).to_contain_text("Coast → 1318")


def test_a_battle_is_set_up_from_files(visit, server):
    host = visit(server.url)
    host.page.goto("/battles/new")
    host.unfold("Use a scenario of your own")
    host("#scenario-file").set_input_files(EXAMPLES / "scenario.toml")
    expect(host(".scenarios [aria-current]")).to_have_count(0)
    for seat in host("label[data-seat]:visible select").all():
        seat.select_option(label="A bot")
    host(".pick select").first.select_option(label="From a file or my shelf…")
    host(".pick [type=file]").first.set_input_files(EXAMPLES / "unit.toml")
    expect(host(".pick").first).to_contain_text("✓")
    host.unfold("Edition, amendments and tables")
    host.unfold("Switch amendments and regulations off")
    host.page.get_by_label("Claws").check()
    host.press("Create the battle")
    expect(host("#planner")).to_be_visible()
    expect(host("#board")).to_contain_text("Players' own units")
    expect(host("#board")).to_contain_text("mecha-16-3-2")


def test_a_refusal_of_what_was_typed_into_a_plan_names_the_field(visit, server):
    created = battle(server, [machine("aoi", "blue", "1014", 1), machine("beni", "red", "1010", 4)])
    aoi, _ = seated(visit, server, created, ("aoi", "beni"))
    aoi.fill("Starting inertia", "9z")
    aoi.page.keyboard.press("Tab")
    expect(aoi(".launch .refused")).to_contain_text("Starting inertia: ")
