"""The master's screen for ruling by hand."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import tachiai
from tests.games.mecha.web.ruled_battle import ONE_SHOT, battle_by_hand, seal_plans
from tests.server.hosting import Client
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


def row(master, kind):
    return master(f".ruling[data-kind={kind}]")


def box(master, kind, key="number"):
    return row(master, kind).locator(f"[name$='/{key}']")


def press_and_wait(master, label):
    """Until the sheet has come back, or gone."""
    request = master(".rulings > [name='.']").get_attribute("value")
    master.press(label)
    expect(master(f".rulings > [value='{request}'], .rulings[aria-busy]")).to_have_count(0)


def made_in(match, turn):
    return {each["trial"]: each for each in match.events("tested", "master") if each["turn"] == turn}


@pytest.mark.rule("base-15")
def test_a_master_rules_two_turns_by_hand_and_the_record_verifies(visit, server):
    match = battle_by_hand(Client(server.http))
    master, beni = visit(server.url).sit(match, "master"), visit(server.url).sit(match, "beni")
    seal_plans(match, ONE_SHOT)
    expect(master.status).to_have_text("Your move")
    expect(beni.status).to_contain_text("Waiting for the master")
    expect(beni("#awaiting-master")).to_be_visible()

    # No roll of 2D6 is over 12 or under 2, so these numbers decide as surely as results do.
    row(master, "spot").get_by_role("radio", name="spotted", exact=True).check()
    press_and_wait(master, "Work it out again")
    expect(row(master, "hit")).to_contain_text("range 3")
    box(master, "hit").fill("１２")
    press_and_wait(master, "Work it out again")
    box(master, "evade").fill("1")
    press_and_wait(master, "Work it out again")
    row(master, "location").get_by_label("Part or spot").select_option(label="right shoulder")
    press_and_wait(master, "Work it out again")
    expect(row(master, "damage")).to_contain_text("armour 4")
    box(master, "damage", "damage").fill("3")
    box(master, "damage", "lpp").fill("2")
    press_and_wait(master, "Work it out again")
    row(master, "faint").get_by_role("radio", name="stays awake").check()
    assert [each["id"] for each in Axe().run(master.page, ".rulings").response["violations"]] == []
    assert match.events("attacked", "master") == []
    press_and_wait(master, "Accept and apply")

    expect(beni("#battle-stage")).to_have_attribute("data-turn", "2")
    first = made_in(match, 1)
    assert [(first[trial]["need"]["number"], first[trial]["passed"]) for trial in ("hit", "evade")] == [
        (12, True),
        (1, False),
    ]
    assert {each["about"]: each["entry"] for each in match.events("ruled", "master") if each["entry"]} == {
        "spot": {"passed": True},
        "hit": {"number": 12},
        "evade": {"number": 1},
        "location": {"place": "right_arm.shoulder"},
        "damage": {"damage": 3, "lpp": 2},
        "faint": {"passed": True},
    }
    assert match.state("beni")["view"]["machines"]["beni"]["state"]["damage"] == {"right_arm.shoulder": 3}

    seal_plans(match, ONE_SHOT)
    expect(master(".rulings h2")).to_contain_text("turn 2")
    box(master, "spot").fill("12")
    with master.page.expect_response("**/orders"):
        master.page.keyboard.press("Control+Enter")
    expect(row(master, "spot")).to_contain_text("With your ruling")
    row(master, "hit").get_by_role("radio", name="miss").check()
    press_and_wait(master, "Accept and apply")

    expect(beni("#battle-stage")).to_have_attribute("data-turn", "3")
    second = made_in(match, 2)
    assert (second["spot"]["need"]["number"], second["hit"]["passed"], "evade" in second) == (12, False, False)
    expect(beni("#report")).to_contain_text("The master rules")
    beni.press("Offer to resign")
    expect(master(".offer")).to_be_visible()
    match.act("aoi", {"accept_resignation": True}).raise_for_status()
    match.command("master", "close").raise_for_status()
    expect(master("#board")).to_have_attribute("data-phase", "closed")
    assert tachiai.verify(master.record()).status == "reproduced"


@pytest.mark.rule("base-15")
def test_on_a_japanese_phone_typing_outlasts_a_refusal_a_reload_and_a_second_tab(visit, server):
    match = battle_by_hand(Client(server.http), steps=["hitting", "damage"], sure=["spot", "fire"])
    master = visit(server.url, PHONE, "ja").sit(match, "master")
    seal_plans(match, ONE_SHOT)
    target, damage = box(master, "hit"), box(master, "damage", "damage")
    target.fill("9")
    target.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(target).to_be_focused()
    target.press("Enter")
    expect(damage).to_be_focused()
    damage.fill("たくさん")
    master.press("この内容で確定")
    expect(damage).to_have_attribute("aria-invalid", "true")
    damage.fill("4")
    master.page.reload()
    expect(target).to_have_value("9")
    expect(damage).to_have_value("4")
    assert master.fits_the_screen()

    other = master.another_tab().sit(match, "master")
    row(other, "hit").get_by_role("radio", name="外れ").check()
    press_and_wait(other, "再計算する")
    expect(master(".rulings .gone")).to_contain_text("Beniの被害")
    expect(target).to_have_value("9")
    master(".rulings .gone button").click()
    press_and_wait(master, "この内容で確定")
    expect(row(master, "damage")).to_contain_text("新規")
    expect(damage).to_have_value("")
    assert match.events("attacked", "master") == []

    # An entry that was sent, and that the master's own ruling makes void, is listed and holds nothing back.
    damage.fill("5")
    row(master, "hit").get_by_role("radio", name="外れ").check()
    expect(target).to_have_value("")
    press_and_wait(master, "再計算する")
    expect(master(".rulings .dropped")).to_contain_text("ダメージ5")
    press_and_wait(master, "この内容で確定")
    expect(master("#battle-stage")).to_have_attribute("data-turn", "2")


@pytest.mark.rule("base-15")
def test_a_number_pad_can_give_a_minus_and_a_lost_spot_is_named_with_its_row(visit, server):
    match = battle_by_hand(Client(server.http), steps=["hitting", "location"], sure=["spot", "fire"])
    seal_plans(match, ONE_SHOT)
    master = visit(server.url, PHONE, "ja", has_touch=True).sit(match, "master")
    row(master, "location").get_by_label("部分・箇所").select_option(label="右肩")
    box(master, "hit").fill("2")
    for number in ("-2", "2"):
        row(master, "hit").get_by_role("button", name="符号を変える").tap()
        expect(box(master, "hit")).to_have_value(number)

    other = master.another_tab().sit(match, "master")
    row(other, "hit").get_by_role("radio", name="外れ").check()
    press_and_wait(other, "再計算する")
    expect(master(".rulings .gone")).to_contain_text("Beniの命中箇所：右肩")


def test_ticking_a_step_for_a_new_battle_brings_a_master(visit, server):
    aoi = visit(server.url, PHONE)
    aoi.page.goto("/battles/new?scenario=guided")
    aoi.unfold("Ruling by hand")
    for step in ("damage", "hitting"):
        aoi.page.get_by_role("checkbox", name=step, exact=True).check()
    aoi.press("Create the battle")
    aoi.page.goto(aoi.invite_link("master"))
    expect(aoi("#door .terms")).to_contain_text("The master rules by hand: hitting, damage")
