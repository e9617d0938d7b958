"""The battle page with the ground, special weapons and forms."""

import html
import json
import re

import pytest

from tachiai.games.mecha.content.amendments import SECTIONS
from tachiai.games.mecha.content.bundled import SPECIALISTS, bundled
from tachiai.games.mecha.content.loader import load_map
from tachiai.games.mecha.rules import orders
from tachiai.games.mecha.web import geometry
from tachiai.games.mecha.web.landscape import landscape_of
from tests.games.mecha.web.test_battle_pages import battle, draw_every_random_order, machine

FIELD = {"picture": [".......", "...2...", *["......."] * 8]}
SURE = {"spot": {"always": 12, "never": 13}}


def duel(new_browser, unit, enemy="kestrel", **setup):
    machines = [machine("a", "blue", "0409", 1, unit=unit, pilot="ace"), machine("b", "red", "0406", 4, unit=enemy)]
    return battle(new_browser, machines, **setup)


def edits_on(page):
    """Each button's edit, by its words."""
    buttons = re.findall(r'<button[^>]*data-edit="([^"]*)"[^>]*>(.*?)</button>', page, re.DOTALL)
    return [(re.sub(r"<[^>]*>", "", label), json.loads(html.unescape(edit))) for edit, label in buttons]


def click(pilot, words):
    edit = next(edit for label, edit in edits_on(pilot.board()) if words in label)
    pilot.edit("a", edit).raise_for_status()


def sealed(pilot):
    pilot.seal().raise_for_status()
    return pilot.state()["sealed"]["order"]["plans"]["a"]


def keys_in(value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from (key, *(f"{key}.{each}" for each in keys_in(inner)))
    elif isinstance(value, list):
        yield from (key for each in value for key in keys_in(each))


@pytest.mark.long
def test_every_field_of_a_plan_has_a_control(new_browser):
    drafts = [
        ("angler", {"fire": {"weapon": "hand_beam", "remote": True}}, {}),
        ("scorpion", {"fire": {"weapon": "beam_rifle"}, "melee": {"method": "hidden_arm"}}, {}),
        ("hornet", {"fire": {"weapon": "missile_pod", "shots": [{}, {}]}}, {}),
        ("hornet", {"fire": {"weapon": "missile_pod"}, "melee": {"method": "punch"}}, {"off": ["mecha-14-3-8"]}),
        ("swift", {"fire": {"weapon": "beam_rifle"}, "stow": ["sabre"]}, {}),
        ("otter", {}, {"map": FIELD}),
        ("kestrel", {}, {}),
    ]
    paths = set()
    for unit, draft, setup in drafts:
        pilot = duel(new_browser, unit, **setup)["a"]
        pilot.edit("a", draft).raise_for_status()
        page = pilot.board()
        paths |= {*re.findall(r'data-path="([^"]*)"', page), *keys_in([edit for _, edit in edits_on(page)])}
    paths = {re.sub(r"\.(\d+|\w+-\d+|\w+_arm)", "", path) for path in paths}
    groups = {"": orders.Plan, "pp.": orders.Points, "fire.": orders.Fire, "fire.shots.": orders.Shot}
    groups |= {
        "melee.": orders.Melee,
        "standing.": orders.StandingOrders,
        "stated.": orders.MoveEnd,
        "remotes.": orders.Placement,
    }
    fields = {prefix + name for prefix, model in groups.items() for name in model.__struct_fields__}
    # The referee writes the outcome, and the others are only ever set by their parts.
    assert fields - paths == {"outcome", "standing", "stated"}


@pytest.mark.rule("base-13")
def test_an_altitude_keeps_the_drafts_hex_or_says_that_it_is_out_of_reach(new_browser):
    pilot = duel(new_browser, "remora", map=FIELD)["a"]
    pilot.edit("a", {"move": "U1D"})
    pilot.edit("a", {}, altitude=2).raise_for_status()
    outcome = sealed(pilot)["outcome"]
    assert (outcome["hex"], outcome["altitude"]) == ("0408", 2)
    refusal = duel(new_browser, "kestrel", map=FIELD)["a"].edit("a", {}, altitude=2)
    assert "ends at altitude 2" in refusal.json()["error"]["message"]


def test_a_click_changes_no_machine_of_another_seat(new_browser):
    pilot = duel(new_browser, "kestrel")["a"]
    assert pilot.edit("a", {}, others={"b": {"move": "1"}}).status_code == 422


@pytest.mark.long
@pytest.mark.rule("mecha-6-1m", "mecha-6-1w")
def test_choosing_an_empty_gun_reloads_it_and_choosing_a_stowed_sabre_draws_it(new_browser):
    unit = json.loads(json.dumps(bundled("units/kestrel")))
    unit["weapons"][0]["ammunition"] = 1
    rules = SURE | {"fire": {"always": 1, "never": 2, "jam": 13}}
    seats = duel(new_browser, "own", units={"own": unit}, rules=rules)
    pilot = seats["a"]
    pilot.edit("a", {"standing.target": "b"})
    click(pilot, "beam rifle ×1")
    pilot.seal(), seats["b"].seal()
    click(pilot, "(reload it)")
    plan = sealed(pilot)
    assert (plan["reload"], plan["stow"]) == (["beam_rifle"], ["sabre"])
    seats["b"].seal()
    click(pilot, "sabre (draw it)")
    plan = sealed(pilot)
    assert (plan["draw"], plan["melee"]["method"]) == ({"left_arm": "sabre"}, "sabre")


@pytest.mark.rule("mecha-6-1w")
def test_going_back_to_the_weapon_in_hand_takes_its_swap_back(new_browser):
    unit = bundled("units/bulwark")
    spare = {"id": "knife", "hit": 8, "power": 3, "destruction": 1, "name": "knife"}
    pilot = duel(new_browser, "own", units={"own": unit | {"melee": [*unit["melee"], spare]}})["a"]
    click(pilot, "knife (draw it)")
    assert sealed(pilot)["stow"] == ["bazooka"]
    click(pilot, "bazooka ×")
    plan = sealed(pilot)
    assert not plan.keys() & {"stow", "draw", "melee"}
    # Six actions: one to spot, one to fire, and the three of aim that add anything.
    assert plan["fire"]["shots"] == [{"aim": 3}]


@pytest.mark.rule("card-58")
def test_a_card_shows_its_barrier_and_its_errata_unless_they_are_off(new_browser):
    own = {"own": bundled("units/weaver") | {"card": 58}}
    pages = [duel(new_browser, "own", units=own, off=off)["b"].board() for off in ([], ["cards"])]
    assert "Barrier 2" in pages[0]
    assert ['class="erratum"' in page for page in pages] == [True, False]


def test_a_corrections_preview_names_what_changes_in_words(new_browser):
    master, unit = duel(new_browser, "kestrel", master=True)["master"], json.loads(json.dumps(bundled("units/kestrel")))
    unit["weapons"][0]["magazines"] = 5
    command = {"kind": "correct", "reason": "mistyped", "setup": {"units": {"kestrel": unit}}}
    page = master.post(f"{master.page}/preview", command=command).raise_for_status().text
    assert "Kestrel › weapons › beam rifle › spare magazines: 2 → 5" in page


def test_a_road_joins_its_hexes_without_a_triangle():
    land = landscape_of(load_map({"picture": ["++", "+."]}))
    # 0101 touches 0102 below it and 0201 to its upper right, and those two do not touch.
    assert land.roads == f"M{geometry.line(('0101', '0102'))}M{geometry.line(('0101', '0201'))}"
    assert landscape_of(load_map({"picture": ["+.", "++"]})).roads.count("M") == 2


@pytest.mark.long
@pytest.mark.parametrize(("kind", "off"), [("space", []), ("city", []), ("space", list(SECTIONS))])
def test_the_page_draws_whatever_a_random_bot_does_with_the_specialists(new_browser, kind, off):
    crowd = [
        machine(unit, f"side{n // 4}", f"1{n % 4}1{6 - 3 * (n // 4)}", 1 + 3 * (n // 4), unit=unit, seat="ab"[n // 4])
        for n, unit in enumerate(SPECIALISTS)
    ]
    seats = battle(new_browser, crowd, master=True, off=off, limit=2, map={"kind": kind}, rules=SURE)
    draw_every_random_order(seats)


@pytest.mark.parametrize(("query", "cause"), [("field=swamp", "swamp"), ("field=city&seed=-1", "seed")])
def test_a_battlefield_that_cannot_be_made_is_refused_with_its_cause(new_browser, query, cause):
    answer = new_browser().get(f"/battles/new?scenario=duel&{query}")
    assert answer.status_code == 422
    assert cause in answer.text


@pytest.mark.rule("base-13")
@pytest.mark.parametrize(("scenario", "field", "drawn"), [("town", "space", "void"), ("swarm", "sea", "area sea")])
def test_a_scenario_moves_between_space_and_the_ground(new_browser, scenario, field, drawn):
    page = new_browser().get(f"/battles/new?scenario={scenario}&field={field}").raise_for_status().text
    assert f'class="{drawn}"' in page


@pytest.mark.rule("mecha-8-9-2")
def test_a_building_under_fire_is_offered_for_cover_and_for_amending(new_browser):
    machines = [machine("a", "blue", "0504", 6), machine("b", "red", "0407", 1, name="Beni")]
    goals = [{"side": "blue", "kind": "protect", "hexes": ["0402"]}]
    seats = battle(new_browser, machines, master=True, map=FIELD, goals=goals, rules=SURE)
    assert 'name="command/changes/0402.building"' in seats["master"].board()
    seats["a"].order({"plans": {"a": {"spot": 1, "cover": 2}}})
    seats["b"].order({"plans": {"b": {"fire": {"weapon": "beam_rifle"}, "standing": {"target": "0402"}}}})
    assert "Cover the building in 0402 from Beni" in seats["a"].board()
