"""What the battle page offers, hides and shows of the rules."""

import pytest
from playwright.sync_api import expect

from tests.games.gamebook.web.browser.sparring import seated
from tests.games.mecha.web.browser.test_battle import arm
from tests.games.mecha.web.browser.test_specialists import (
    ALWAYS,
    NEVER,
    NO_JAM,
    battle,
    click_hex,
    machine,
    reaches_turn,
)
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]

SURE_HITS = {"fire": ALWAYS | NO_JAM, "evade": NEVER}
RIFLE = {"spot": 1, "fire": {"weapon": "beam_rifle"}}


def facing(unit="kestrel", distance=3):
    return [machine("aoi", unit, "1020", 1), machine("beni", "kestrel", f"10{20 - distance}", 4)]


def planned(visit, server, created, aoi, beni):
    """Aoi's page, once both plans have been sent as a program sends them."""
    player, enemy = seated(visit, server, created, ["aoi", "beni"])
    url = f"/api/matches/{created['id']}"
    for seat, person, plan in (("aoi", player, aoi), ("beni", enemy, beni)):
        expect(person(".planner")).to_be_visible()
        headers = {"Authorization": f"Bearer {person('[data-token]').first.get_attribute('data-token')}"}
        request = server.http.get(url, headers=headers).json()["request"]["id"]
        order = {"request": request, "order": {"plans": {seat: plan}}}
        server.http.post(f"{url}/orders", json=order, headers=headers).raise_for_status()
    return player


@pytest.mark.rule("base-12", "mecha-52-6")
@pytest.mark.parametrize(
    ("unit", "plan"),
    [
        ("weaver", {"fire": {"weapon": "funnel"}, "remotes": {"funnel-1": {"to": "1015", "facing": 4}}}),
        ("angler", {"fire": {"weapon": "hand_beam", "remote": True}}),
    ],
)
def test_the_attack_is_offered_to_a_remote_weapon_that_can_still_move_into_range(visit, server, unit, plan):
    aoi = planned(visit, server, battle(server, facing(unit, 8), {}), {"spot": 1} | plan, {})
    chosen = aoi(".question label:has(input:checked)")
    expect(chosen).to_contain_text("Beni")
    expect(chosen).to_contain_text("once the remote weapons move in")


@pytest.mark.rule("base-2")
def test_the_page_does_not_say_that_the_enemy_is_asked_and_a_declaration_is_final(visit, server):
    aoi = planned(visit, server, battle(server, facing(), {}), RIFLE, RIFLE)
    aoi.press("Declare")
    expect(aoi(".question")).to_contain_text("Declared: Aoi attacks Beni")
    expect(aoi(".question input")).to_have_count(0)
    expect(aoi("body")).not_to_contain_text("Waiting for Beni")


@pytest.mark.rule("mecha-14-3-8b")
def test_missiles_are_fired_at_a_hex_with_no_enemy_in_sight(visit, server):
    created = battle(server, facing("hornet", 6), {}, map={"asteroids": ["1017"]})
    aoi = planned(visit, server, created, {"fire": {"weapon": "missile_pod"}}, {})
    aoi.page.get_by_label("The hexes to fire at").click()
    click_hex(aoi, "1018")
    aoi.press("Declare")
    reaches_turn(aoi, 2)
    expect(aoi("body")).to_contain_text("Aoi declares fire at 1018")


@pytest.mark.rule("match-8")
def test_the_figures_that_decide_at_the_limit_are_on_the_page(visit, server):
    one_point = {
        "damage": {"margins": [99], "cells": [[1] * 6]},
        "explode": NEVER,
        "location": {"arm_with_both": ["arm"] * 6},
    }
    created = battle(server, facing(), SURE_HITS | one_point, limit=1)
    aoi = planned(visit, server, created, RIFLE | {"standing": {"target": "nearest"}}, {})
    # One hit, of 1 × the rifle's destruction.
    expect(aoi(".tally [data-side='aoi'] td").last).to_have_text("2")
    expect(aoi(".tally [data-side='beni'] td")).to_have_text(["0", "0"])
    expect(aoi(".tally table")).to_be_visible()
    expect(aoi("body")).to_contain_text("Beni: actions taken 0, damage dealt 0.")


@pytest.mark.rule("mecha-9-5b")
def test_a_ram_and_a_weapon_replace_each_other_in_the_planner(visit, server):
    aoi, _ = seated(visit, server, battle(server, facing(), {}), ["aoi", "beni"])
    ram, rifle = (aoi.page.get_by_role("button", name=name) for name in ("Ram in the move", "beam rifle"))
    arm(aoi, "beam rifle")
    aoi.unfold("React, cover, ram")
    ram.click()
    expect(ram).to_have_attribute("aria-pressed", "true")
    expect(rifle.first).to_have_attribute("aria-pressed", "false")
    arm(aoi, "beam rifle")
    expect(ram).to_have_attribute("aria-pressed", "false")


def test_an_update_that_draws_another_tabs_plan_says_so_and_loses_nothing(visit, server):
    aoi, beni = seated(visit, server, battle(server, facing(), {}), ["aoi", "beni"])
    arm(aoi, "beam rifle")
    other = aoi.another_tab()
    other.page.goto(aoi.page.url)
    arm(other, "vulcan")
    beni.press("Seal the plan")
    aoi.press("Put back the one made here")
    expect(aoi(".attacks [aria-pressed=true]")).to_contain_text("beam rifle")
    expect(aoi("#replaced")).to_be_hidden()
    aoi.press("Seal the plan")
    expect(aoi("#history")).to_contain_text("beam rifle ×2")


@pytest.mark.rule("mecha-0", "match-4", "match-7")
def test_the_setup_page_switches_a_regulation_off_and_the_pace_mail_forbids_remote_weapons(visit, server):
    aoi = visit(server.url, PHONE)
    aoi.page.goto("/battles/new")
    aoi.unfold("Edition, amendments and tables")
    aoi.unfold("Switch amendments and regulations off")
    aoi.page.get_by_label("A resignation must be accepted").check()
    aoi.unfold("Master, deadlines and other terms")
    aoi("[name='table/pace']").select_option(label="By mail: played over days")
    aoi("[data-seat='b'] select").select_option(label="A bot")
    aoi.press("Create the battle")
    expect(aoi("body")).to_contain_text("Switched off: match-7")
    expect(aoi("body")).to_contain_text("Remote weapons are not allowed in this match.")
    expect(aoi.page.get_by_role("button", name="Resign", exact=True)).to_be_visible()


@pytest.mark.rule("mecha-33-2")
def test_a_dazzle_beam_out_of_range_is_not_offered_as_if_it_would_work(visit, server):
    plan = {"spot": 1, "fire": {"weapon": "dazzle_beam"}}
    aoi = planned(visit, server, battle(server, facing("otter"), {}), plan, {})
    expect(aoi(".dazzle button")).to_have_text("Flash it at Beni, to no effect")


@pytest.mark.rule("mecha-14-3-9a", "mecha-14-3-9b")
def test_the_surviving_gun_of_a_pair_is_not_offered_simultaneous_fire(visit, server):
    aoi, beni = seated(visit, server, battle(server, facing("gemini"), {}), ["aoi", "beni"])
    switch = aoi.page.get_by_role("button", name="simultaneous")
    arm(aoi, "beam gun")
    expect(switch).to_be_visible()
    form = "form[id^=amend-]"
    beni.unfold("Correct a ruling")
    beni.unfold("Amend the state as it is now")
    for drawer in ("aoi", "aoi-damage"):
        beni(f"{form} details[id$='-{drawer}'] > summary").click()
    beni(f"{form} [name*='aoi.damage.left_arm.beam_gun']").fill("3")
    beni.fill("Why, for the record", "It was shot off.", form)
    beni.press("Ask the others to consent", form)
    aoi.press("Consent")
    expect(aoi(".attacks")).to_contain_text("beam gun ×12")
    arm(aoi, "beam gun")
    expect(switch).to_have_count(0)
