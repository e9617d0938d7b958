"""The ground, special weapons and changes of form, played through the battle page's own controls."""

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import seated
from tests.games.mecha.web.browser.test_battle import arm, choose
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]

ALWAYS, NEVER = {"always": 12, "never": 13}, {"always": 1, "never": 2}
NO_JAM = {"jam": 13}
STREET = ["ff.+.ss", "ff.+.ss", "t..+...", "t..1..c", "...+..c", "...+...", "...+..."]


def machine(name, unit, at, facing, **more):
    return {"id": name, "name": name.title(), "unit": unit, "at": at, "facing": facing, **more}


def battle(server, machines, rules, **setup):
    body = {"game": "mecha", "setup": {"machines": machines, "rules": {"spot": ALWAYS} | rules, **setup}}
    return server.http.post("/api/matches", json=body).raise_for_status().json()


def seal(*players):
    for player in players:
        player.press("Seal the plan")


def click_hex(player, place):
    """Wherever its number is printed."""
    player(".map").scroll_into_view_if_needed()
    box = player(".map .numbers").get_by_text(place).bounding_box()
    player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"])


def reaches_turn(player, turn):
    expect(player("#battle-stage")).to_have_attribute("data-turn", str(turn))


@pytest.mark.rule("base-13", "mecha-6-1c")
def test_a_ground_battle_is_won_on_a_phone_by_shooting_a_building_down(visit, server):
    machines = [machine("aoi", "kestrel", "0407", 1), machine("beni", "swift", "0101", 4, form="ma")]
    # Every shot hits, and even the least damage brings the building down.
    rules = {"fire": ALWAYS | NO_JAM, "ground": {"buildings": {"armour": 0, "dcp": 1}}}
    goals = [{"side": "aoi", "kind": "demolish", "hexes": ["0404"]}]
    created = battle(server, machines, rules, map={"picture": STREET}, goals=goals)
    aoi, beni = visit(server.url, PHONE).join(created["links"]["aoi"]), *seated(visit, server, created, ["beni"])
    expect(aoi(".map [data-building='0404']")).to_be_visible()
    aoi("[data-hex='0404']").click()
    expect(aoi(".outcome")).to_contain_text("0404, facing 1, on a roof at altitude 1")
    aoi("[data-hex='0406']").click()
    expect(aoi(".outcome")).to_contain_text("0406")
    choose(aoi, "Facing", "Face 1")
    expect(aoi(".outcome")).to_contain_text("1 → 0406, facing 1, road")
    expect(aoi(".gauge").filter(has_text="Walk")).to_contain_text("4/5")
    choose(beni, "Altitude", "2")
    beni.page.get_by_label("One hex toward 4").press("Enter")
    expect(beni(".outcome")).to_contain_text("0102")
    expect(beni(".outcome")).to_contain_text("flying at altitude 2")
    seal(aoi, beni)

    reaches_turn(aoi, 2)
    expect(aoi(".present [data-machine=beni] .height")).to_have_text("▲2")
    arm(aoi, "beam rifle")
    assert aoi.fits_the_screen()
    seal(aoi, beni)
    aoi("[data-picks$='0404-building']").click()
    expect(aoi(".option:has(:checked)")).to_contain_text("Building 0404")
    aoi.press("Declare")
    expect(aoi.status).to_contain_text("Victory!")
    expect(beni(".map [data-rubble='0404']")).to_be_visible()
    expect(beni(".map [data-building='0404']:visible")).to_have_count(0)
    beni.press("Targets")
    expect(beni(".map [data-building='0404']:visible")).to_have_count(1)
    beni.page.goto(f"/m/{created['id']}/replay")
    expect(beni(".map:visible .area.sea")).to_have_count(1)


@pytest.mark.rule("base-12", "base-14", "mecha-6-1t", "mecha-50c")
def test_funnels_are_launched_shifted_fired_and_recalled_against_a_machine_that_transforms(visit, server):
    machines = [machine("aoi", "weaver", "1016", 1, pilot="ace"), machine("beni", "swift", "1010", 4)]
    aoi, beni = seated(visit, server, battle(server, machines, {"fire": NEVER | NO_JAM}), ("aoi", "beni"))
    aoi(".steering").get_by_text("funnel 1").click()
    click_hex(aoi, "1013")
    expect(aoi("[data-planned='aoi/funnel-1']")).to_have_attribute("data-at", "1013")
    aoi.page.get_by_label("funnel 1: one hex toward 1").press("Enter")
    expect(aoi("[data-planned='aoi/funnel-1']")).to_have_attribute("data-at", "1012")
    arm(aoi, "funnel")
    expect(aoi("[data-planned]")).to_have_count(6)
    choose(aoi, "Shots", "2")
    choose(beni, "Form", "Move, then MA")
    beni.press("Stow first, or lose: sabre")
    expect(beni(".remarks")).not_to_contain_text("sabre")
    arm(beni, "beam rifle")
    seal(aoi, beni)

    expect(aoi(".present [data-machine=beni]")).to_have_attribute("data-unit", "swift/ma")
    expect(aoi("[data-card=beni]")).to_contain_text("MA form")
    beni("[data-picks$='funnel-1']").click()
    expect(beni(".option:has(:checked)")).to_contain_text("funnel 1 (1012)")
    for player in (aoi, beni):
        player.press("Declare")
    expect(aoi(".question")).to_contain_text("Shift your remote weapons")
    aoi.press("funnel 1", ".question")
    click_hex(aoi, "1013")
    expect(aoi.page.get_by_label("funnel 1: hex")).to_have_value("1013")
    aoi.press("Declare")

    reaches_turn(aoi, 2)
    expect(beni("#report")).to_contain_text("Aoi moves funnel 1: 1012 → 1013, facing 1.")
    expect(beni("#beat-1-attack [data-kind=attacked]").filter(has_text="funnel")).to_have_count(4)
    aoi(".squadron").get_by_text("funnel 1").click()
    aoi.press("Recall")
    expect(aoi(".squadron button").first).to_contain_text("Recall")
    aoi.unfold("Standing orders")
    choose(aoi, "Remote weapons", "Stay")
    seal(aoi, beni)
    reaches_turn(beni, 3)
    expect(beni(".present [data-drone]")).to_have_count(5)


@pytest.mark.rule("base-14", "mecha-33-1", "mecha-52-6")
def test_two_machines_dock_while_a_hand_beam_goes_out_and_its_owner_is_dazzled(visit, server):
    machines = [
        machine("marlin", "marlin", "0520", 1, seat="a"),
        machine("remora", "remora", "0720", 1, seat="a"),
        machine("otter", "otter", "1012", 1, seat="a"),
        machine("angler", "angler", "1010", 4, seat="b", pilot="ace"),
    ]
    blue, red = seated(visit, server, battle(server, machines, {"fire": NEVER | NO_JAM}))
    choose(blue, "Form", "Dock with Remora")
    blue.page.get_by_role("group", name="Meet in").get_by_role("button").first.click()
    expect(blue(".rendezvous:visible")).to_contain_text("where the two will dock")
    blue.press("Otter")
    arm(blue, "dazzle")
    expect(blue(".prospect:visible")).to_contain_text("would be dazzled")
    arm(red, "hand beam")
    choose(red, "Shots", "Remotely")
    choose(red, "Spot", "2")
    seal(blue, red)

    expect(red("[data-card=remora]")).to_contain_text("Carried by Marlin")
    blue.press("Dazzle Angler")
    expect(red("[data-card=angler]")).to_contain_text("Dazzled")
    for player in (blue, red):
        player.press("Declare")
    red.page.get_by_label("hand beam 1: hex").select_option("1111")
    red.press("Declare")
    reaches_turn(blue, 2)
    expect(blue(".present [data-drone='angler/hand_beam-1']")).to_have_attribute("data-at", "1111")
    blue.press("Marlin")
    choose(blue, "Form", "Undock")


@pytest.mark.rule("match-4", "base-13")
def test_a_space_scenario_is_moved_to_a_town_with_remote_weapons_forbidden(visit, server):
    host = visit(server.url, PHONE)
    host.page.goto("/battles/new?scenario=swarm")
    host("#battlefield").get_by_text("Town").click()
    host("#battlefield").get_by_text("Another map").click()
    host("label[data-seat]:visible select").select_option(label="A bot")
    host.unfold("Edition, amendments and tables")
    host("[name='setup/remotes']").select_option("false")
    assert host.fits_the_screen()
    host.press("Create the battle")
    expect(host(".map .area.town")).to_have_count(1)
    expect(host("#board")).to_contain_text("Remote weapons are not allowed")
    expect(host("[data-steer]")).to_have_count(0)
