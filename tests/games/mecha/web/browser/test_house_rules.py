"""A battle with a rules file's modifiers, and cards with costs and notes (base-16)."""

import json

import pytest
from playwright.sync_api import expect

from tests.games.mecha.rules.house.house_rules import SEER, with_modifier
from tests.games.mecha.rules.sortie import unit_like
from tests.games.mecha.web.browser.test_battle import SURE, arm

pytestmark = [pytest.mark.browser, pytest.mark.long, pytest.mark.rule("base-16")]


def as_file(data):
    return {"name": "file.json", "mimeType": "application/json", "buffer": json.dumps(data).encode()}


def test_costs_add_up_in_the_form_and_a_modifier_shows_from_the_terms_to_the_working(visit, server):
    scenario = {
        "format": "mecha-scenario/1",
        "machines": [
            {"id": "a", "unit": "kestrel", "at": "1014", "facing": 1, "pilot": "seer"},
            {"id": "b", "unit": "dear", "at": "1010", "facing": 4},
        ],
        "units": {"dear": unit_like("heron", cost=120, thrusters=[])},
        "pilots": {"seer": SEER},
        "rules": SURE | with_modifier("fire", roll="gust", own={"ability": "予知"}),
    }
    host = visit(server.url)
    host.page.goto("/battles/new")
    expect(host("[data-costs]")).to_be_hidden()
    host.unfold("Use a scenario of your own")
    host("#scenario-file").set_input_files(as_file(scenario))
    expect(host("[data-costs] output")).to_have_text(["0", "120"])
    host(".pick select").first.select_option(label="From a file or my shelf…")
    host(".pick [type=file]").first.set_input_files(as_file(unit_like("kestrel", cost=95, note="<b>On loan</b>")))
    expect(host("[data-costs] output")).to_have_text(["95", "120"])
    host("label[data-seat]:visible select").select_option(label="A bot")
    host.press("Create the battle")

    expect(host("[data-card=a]")).to_contain_text(["cost 95"])
    expect(host("[data-card=a]")).to_contain_text("Abilities: Second sight 3")
    host.unfold("Weapons and every spot", "[data-card=a]")
    expect(host("[data-card=a]")).to_contain_text("<b>On loan</b>")
    expect(host("#board")).to_contain_text("rolled on “gust”, if the roller's pilot has Second sight")
    arm(host, "beam rifle")
    host.press("Seal the plan")
    expect(host(".question")).to_contain_text("Declare your target")
    expect(host(".question")).to_contain_text("Hit: House (rolled)")
    host.press("Declare")
    expect(host("#report")).to_contain_text("Kestrel rolls on “gust”")
