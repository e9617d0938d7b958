import pytest
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import (
    SCENARIO,
    answer,
    bring_in,
    let_pass,
    prompt,
    reads,
    say,
    sheet_of,
    tool,
    use,
)
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]
BEN = "人物名：Ben\nHP：20\n速度点：3\n奥義：【Calm】\n【Charm】\n【Retort】\n"


def gather(server, visit):
    gm = visit(server.url)
    gm.page.goto("/new/dream")
    gm("[type=file]").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": SCENARIO.encode()})
    expect(gm(".upload-reply")).to_contain_text("✓")
    gm.press("Open the room")
    links = [gm.invite_link(seat) for seat in ("p1", "p2")]
    return gm, visit(server.url, PHONE, "ja-JP").join(links[0]), visit(server.url).join(links[1])


def make_characters(aki, ben):
    aki.press("キャラクターを作る", "#controls")
    aki.fill("人物名", "アキ")
    for skill in ("wide-awake", "retort"):
        aki(f"#builder [value={skill}]").check()
    expect(aki("#builder .judged .error")).to_have_count(1)
    aki("#builder [value=charm]").check()
    expect(aki("#builder [value=sure-hand]")).to_be_disabled()
    expect(aki("#builder .judged")).to_contain_text("HP 16")
    aki.fill("感情（", "Ben（信頼）")
    aki.press("この内容で決定", "#builder")
    reads(ben, "アキ appears.")
    ben.press("Paste a sheet", "#controls")
    ben.fill("A text sheet", BEN)
    ben.press("Enter the dream", "#pasting")
    reads(ben, "Ben appears.")


def test_a_gm_and_two_players_spend_an_evening(server, visit):
    gm, aki, ben = gather(server, visit)
    make_characters(aki, ben)

    tool(gm, "checks").get_by_role("spinbutton", name="Target number").fill("7")
    gm("#checks .pill").filter(has_text="Ben").click()
    gm.press("Call the check")
    expect(prompt(ben, "check")).to_contain_text("58.3% (7/12)")
    answer(ben, "check", "button")
    reads(gm, "Ben, for a check")

    # A critical would have earned a clover, and with it questions that the rest does not expect.
    sheet_of(gm, "Ben").locator("select").first.select_option(label="clovers")
    gm.fill("New value", "0")
    gm.press("Set", ".drawer:popover-open")
    gm.page.keyboard.press("Escape")

    say(aki, ":HP-3")
    say(aki, "残り{HP}です")
    reads(ben, "残り13です")

    bring_in(gm, "moth")
    gm.press("Start the battle", "#npcs")

    # A boosted attack, an interrupt, and an interrupt of that.
    prompt(aki, "action").get_by_label("♥ Ben").check()
    use(aki, "action", "melee")
    use(gm, "interrupt", "foil")
    expect(prompt(gm, "interrupt")).to_contain_text("No other skill fits.")
    let_pass(gm)
    expect(aki(".skill-stack b:first-of-type").filter(has_text="Foil")).to_be_visible()
    expect(gm("#awaited")).to_contain_text("Waiting for Ben")
    assert aki.fits_the_screen()
    gm("#awaited li").filter(has_text="Ben").get_by_role("button").click()
    expect(gm("#awaited")).not_to_contain_text("Ben")
    # Everyone is asked together, and that includes the GM while an NPC is hidden.
    asked_together = gm(f"#{prompt(gm, 'interrupt').get_attribute('id')}")
    asked_together.locator("button:text-is('Pass')").click()
    use(aki, "interrupt", "retort")
    expect(asked_together).to_have_count(0)
    let_pass(gm)
    reads(ben, "What Moth was doing comes to nothing.")

    # An overruling.
    sheet_of(gm, "Moth").get_by_role("button", name="Next check fails").click()
    reads(gm, "Moth's check is to fail.")
    gm.page.keyboard.press("Escape")
    gm.press("Force success", ".skill-stack")
    reads(gm, "アキ's check is to succeed.")
    let_pass(gm)
    reads(ben, "Moth takes 6 damage")

    # A free-text skill.
    use(ben, "action", "charm")
    let_pass(gm)
    prompt(gm, "ruling").locator("[name='order/effects/0/do']").select_option("hp")
    prompt(gm, "ruling").locator("[name='order/effects/0/add']").fill("-4")
    answer(gm, "ruling", "button:text-is('It works')")
    expect(gm(".dream-cast [data-character=Moth] .hp")).to_have_text("30")
    expect(ben(".dream-cast [data-character=Moth] .hp")).to_have_count(0)

    # A conflict of passives.
    bring_in(gm, "owl")
    gm.page.keyboard.press("Escape")
    answer(gm, "conflict", "button:text-is('アキ')")
    reads(ben, "アキ's Wide Awake is the passive that applies.")

    # An ordinary attack on a hidden NPC, about which the GM is asked too.
    for _ in ("Moth", "Owl"):
        answer(gm, "action", "button:text-is('Wait')")
    for person in (gm, aki, ben):
        person.page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++)")
    use(aki, "action", "melee")
    let_pass(gm)
    expect(prompt(ben, "action")).to_be_visible()
    assert sum(person.page.evaluate("clicks") for person in (gm, aki, ben)) <= 3


def start_example(server, visit, name, seat):
    person = visit(server.url)
    person.page.goto("/new/dream")
    person.press(f"As the {seat}", f"#{name}")
    return person


@pytest.mark.rule("dream-19")
def test_the_first_example_resolves_the_last_interrupt_first(server, visit):
    pupil = start_example(server, visit, "timing-1", "player")
    use(pupil, "action", "melee")
    expect(pupil(".skill-stack li").first).to_contain_text("Skill A")
    use(pupil, "interrupt", "skill-b")
    expect(pupil("#flow [data-kind=check_judged]").filter(has_text="Pupil, for a skill")).to_have_count(1)


@pytest.mark.rule("dream-20")
def test_the_second_example_applies_the_pc_before_the_npc(server, visit):
    pupil = start_example(server, visit, "timing-2", "player")
    use(pupil, "interrupt", "skill-a")
    reads(pupil, "→ 0 (Skill A −7) → 5 (Skill B +5)] against 5: success")


@pytest.mark.rule("dream-21")
def test_the_third_example_has_the_gm_pick_a_passive(server, visit):
    gm = start_example(server, visit, "timing-3", "GM")
    answer(gm, "conflict", "button.primary")
    reads(gm, "Tutor's Wide Awake is the passive that applies.")
