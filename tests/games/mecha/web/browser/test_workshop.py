import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.test_books import PASTE
from tests.games.mecha.cards.printed import HIT_TABLE, LEG, ROCKETS, plain_part
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]


def field(person, path):
    return person(f"[id='at/{path}']")


def enter(person, path, text):
    field(person, path).fill(text)
    person.page.keyboard.press("Tab")


@pytest.mark.rule("card-58")
def test_a_card_is_entered_corrected_and_fielded(server, visit):
    owner = visit(server.url)
    owner.page.goto("/")
    owner("#mecha a[href$='/workshop']").click()
    owner.press("Enter a card")
    owner.unfold("Paste tables")
    owner("#pasted").fill("\n".join(["ロケット弾", ROCKETS, LEG, *map(plain_part, ("頭部", "胴体", "右腕", "左腕"))]))
    owner.press("Put them on the card")
    expect(field(owner, "weapons/0/ammunition")).to_have_value("6×2")
    field(owner, "hit_table/front/0").evaluate(PASTE, HIT_TABLE)
    expect(field(owner, "hit_table/rear/2")).to_have_value("right arm")
    enter(owner, "card", "５８")
    expect(field(owner, "weapons/0/spots/0")).to_have_value("?")
    enter(owner, "weapons/0/spots/0", "胴体.胴体")
    for part, armour in enumerate(("3", "4", "3", "3", "4", "four")):
        enter(owner, f"parts/{part}/armour", armour)
    expect(field(owner, "parts/5/armour")).to_have_accessible_description('This must be a whole number, not "four".')
    expect(owner("#tally")).to_have_text("✕ Errors 1")

    owner.page.reload()
    owner("#problems summary").click()
    owner("#problems button").click()
    expect(field(owner, "parts/5/armour")).to_be_focused()
    enter(owner, "parts/5/armour", "4")
    expect(owner("#errata")).to_contain_text("body armour 6")
    owner.press("Remove ロケット弾")
    expect(field(owner, "weapons/0")).to_have_count(0)
    owner("#undo").click()
    expect(field(owner, "weapons/0/shots")).to_have_value("③")

    field(owner, "name").fill("Wagtail")
    owner.press("Field it")
    expect(owner("#planner")).to_contain_text("ロケット弾")
    expect(owner("[data-card=a]").first).to_contain_text("Wagtail")


@pytest.mark.rule("base-13")
def test_a_master_lays_out_a_battle_on_a_phone_and_invites_its_players(server, visit):
    master = visit(server.url, PHONE, "ja")
    master.page.goto("/workshop")
    master.press("シナリオを作る")
    field(master, "map/kind").select_option("ground")
    expect(master("#chart .terrain.open")).to_be_visible()
    for facing in ("1", "2"):
        master("#chart").click(position={"x": 20 + 3 * 30, "y": 26 + 2 * 34})
        expect(field(master, "machines/0/at")).to_have_value("0302")
        expect(field(master, "machines/0/facing")).to_have_value(facing)
    master.page.get_by_label("建物の高さ 3").check()
    master("#chart").press("Enter")
    expect(master("#tally")).to_contain_text("1")
    master("#undo").click()
    for key in ("ArrowRight", "Enter"):
        master("#chart").press(key)
    expect(master("#tally")).to_contain_text("誤りなし")
    master.press("＋ 赤軍に機体")
    expect(field(master, "machines/2/side")).to_have_value("赤軍")
    expect(master("#chart .storeys text")).to_have_text(["3"])
    assert master.fits_the_screen()

    master.press("プレイヤーを招く")
    expect(master(".battle-setup h2")).to_have_text("自作のシナリオ")
    expect(master(".battle-setup .crew")).to_have_count(3)


@pytest.mark.rule("base-16")
def test_one_clause_of_an_amendment_is_switched_off_by_a_tick(visit, server):
    owner = visit(server.url)
    owner.page.goto("/workshop")
    owner.press("Lay out a scenario")
    owner.unfold("Edition, last turn and hints")
    # The tally reads the same before the tick is saved.
    with owner.page.expect_response(lambda answer: answer.request.method == "PUT" and answer.ok):
        owner.page.get_by_label("Swapping weapons: only mecha-6-1w").check()
    expect(owner("#tally")).to_contain_text("No mistakes")
    owner.page.reload()
    expect(owner.page.get_by_label("Swapping weapons: only mecha-6-1w")).to_be_checked()


def test_a_modifier_is_pasted_and_given_a_condition(visit, server):
    owner = visit(server.url)
    owner.page.goto("/workshop")
    owner.press("Edit the tables")
    owner.unfold("Paste tables")
    owner("#pasted").fill("Glare\tfire\t-1")
    owner.press("Add them to the tables")
    owner.unfold("Conditions on the other machine")
    owner.page.get_by_label("forest", exact=True).check()
    expect(owner("summary", has_text="Conditions on the other machine")).to_contain_text("terrain: forest")
    expect(owner("#tally")).to_contain_text("No mistakes")
