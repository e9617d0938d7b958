import html
import json
import re
import tomllib

import pytest

import tachiai
from tachiai.core.requests import Ask, Request
from tachiai.games.mecha.content.amendments import SECTIONS
from tachiai.games.mecha.content.bundled import SCENARIOS, bundled
from tests.paths import ROOT
from tests.web.replays import whole_replay
from tests.web.test_match_pages import Sitter

EXAMPLES = ROOT / "examples"
HOSTILE = "<script>alert(1)</script>\"'><img src=x>"


class Pilot(Sitter):
    def post(self, path, **body):
        return self.client.post(path, json=body, headers=self.headers)

    def state(self):
        return self.client.get(self.api, headers=self.headers).json()

    def request(self):
        state = self.state()
        return state["request"]["id"] if state["request"] else state["sealed"]["request"]

    def edit(self, machine, changes, request=None, **more):
        body = {"request": request or self.request(), "machine": machine, "changes": changes}
        return self.post(f"{self.page}/plans", **body, **more)

    def seal(self, request=None):
        return self.post(f"{self.page}/plans/seal", request=request or self.request())

    def order(self, order):
        self.post(f"{self.api}/orders", request=self.request(), order=order).raise_for_status()

    def board_with(self, opened):
        answer = self.client.get(f"{self.page}/board", params={"opened": ",".join(opened)}, headers=self.headers)
        return answer.raise_for_status().text

    def board(self):
        """With every plan and every drawer, however deep."""
        opened = set()
        while True:
            page = self.board_with(opened)
            names = {*re.findall(r'id="([^"]*)"[^>]* data-lazy', page), *re.findall(r'data-asks="([^"]*)"', page)}
            if names <= opened:
                return page
            opened |= names

    def courses(self):
        return dict(re.findall(r'data-course="(\w+)" data-ends="(\d+)"', self.board_with(())))


def machine(name, side, at, facing, /, **more):
    return {"id": name, "side": side, "unit": "kestrel", "at": at, "facing": facing, **more}


FAR_APART = [machine("a", "blue", "1020", 1), machine("b", "red", "1010", 4), machine("c", "blue", "1420", 1)]


def battle(new_browser, machines=FAR_APART, master=False, real_dice=False, language="en", **setup):
    table = {"master": master, "real_dice": real_dice}
    body = {"game": "mecha", "setup": {"machines": machines, **setup}, "table": table}
    created = new_browser().post("/api/matches", json=body).raise_for_status().json()
    invites = created["invites"] | {"spectator": None}
    return {seat: Pilot(new_browser(language), created["id"], invite) for seat, invite in invites.items()}


@pytest.mark.rule("base-2")
def test_a_draft_shows_to_allies_and_changes_nothing_for_anyone_else(new_browser):
    seats = battle(new_browser, master=True)
    others = [seats[name] for name in ("b", "master", "spectator")]
    before = [each.board() for each in others]
    seats["a"].edit("a", {"move": "11", "fire": {"weapon": "beam_rifle"}}).raise_for_status()
    assert seats["c"].courses() == {"a": "1018", "c": "1420"}
    assert [each.board() for each in others] == before


@pytest.mark.rule("base-2")
def test_only_allies_and_the_master_see_a_sealed_plan_replaced(new_browser):
    seats = battle(new_browser, master=True)
    seats["a"].seal().raise_for_status()
    before = seats["b"].board(), seats["spectator"].board()
    seats["a"].edit("a", {"move": "1"})
    assert "These changes are not sealed yet" in seats["a"].board()
    seats["a"].seal().raise_for_status()
    assert (seats["b"].board(), seats["spectator"].board()) == before
    assert seats["master"].courses() == {"a": "1019"}


@pytest.mark.rule("base-2")
def test_a_resolved_turn_shows_no_enemy_plan_spotting_or_stores(new_browser):
    seats = battle(new_browser, FAR_APART[:2])
    seats["a"].order({"plans": {"a": {"move": "1LR1", "spot": 1}}})
    seats["b"].order({"plans": {}})
    own = seats["a"].board()
    assert "1LR1" in own
    assert "rolls for spotting" in own
    for other in (seats["b"], seats["spectator"]):
        pages = other.board() + whole_replay(other.client.get, other.page)
        assert "1LR1" not in pages
        assert "rolls for spotting" not in pages
    saved = seats["a"].client.get(f"{seats['a'].page}/replay.html").text
    assert "1018" in saved
    assert "1LR1" not in saved
    assert "<script" not in saved
    assert "spare magazines" in own
    assert "spare magazines" not in seats["spectator"].board()


def test_a_faulty_plan_is_kept_with_all_its_problems(new_browser):
    pilot = battle(new_browser)["a"]
    pilot.edit("a", {"evasion": 9, "spot": 7})
    assert pilot.seal().status_code == 422
    assert "takes 9 thrust, but there is 7" in pilot.board()
    assert "takes 7 actions, but there are 6" in pilot.board()


@pytest.mark.parametrize("changes", [{"evasion": "many"}, {"spot.x.y": 1}, {"fire.shots.5.aim": 1}, {"wings": 2}])
def test_an_edit_that_gives_no_plan_is_refused(new_browser, changes):
    pilot = battle(new_browser)["a"]
    before = pilot.board()
    assert pilot.edit("a", changes).status_code == 422
    assert pilot.board() == before


def test_nobody_writes_another_seats_plan_but_a_master_who_chooses_to(new_browser):
    seats = battle(new_browser, master=True)
    master, request = seats["master"], seats["a"].request()
    assert seats["c"].edit("a", {"move": "1"}).status_code == 422
    assert seats["c"].post(f"{master.page}/plans/entering", request=request).status_code == 403
    assert master.edit("a", {"move": "1"}, request).status_code == 409
    master.post(f"{master.page}/plans/entering", request=request).raise_for_status()
    master.edit("a", {"move": "1"}, request).raise_for_status()
    assert 'id="planner"' in master.board()
    master.seal(request).raise_for_status()
    assert seats["a"].state()["sealed"]["order"]["plans"]["a"]["move"] == "1"
    assert 'id="planner"' not in master.board()


def test_standing_orders_are_kept_for_the_next_turn(new_browser):
    seats = battle(new_browser, FAR_APART[:2])
    seats["a"].edit("a", {"standing.guard": "parry", "evasion": 2})
    for seat in "aba":
        seats[seat].seal().raise_for_status()
    plan = seats["a"].state()["sealed"]["order"]["plans"]["a"]
    assert (plan["standing"], plan.get("evasion")) == ({"guard": "parry"}, None)


@pytest.mark.rule("base-2")
def test_a_preview_is_for_ones_own_side(new_browser):
    seats = battle(new_browser)
    path, query = f"{seats['a'].api}/previews", {"machine": "a", "plan": {"move": "11"}}
    assert [seats[seat].post(path, query=query).json()["hex"] for seat in "ac"] == ["1018", "1018"]
    assert seats["b"].post(path, query=query).status_code == 422
    assert seats["spectator"].post(path, query=query).status_code == 401
    assert seats["a"].post(path, query=[]).status_code == 422


def test_hostile_names_stay_text(new_browser):
    unit = json.loads(json.dumps(bundled("units/kestrel"))) | {"name": HOSTILE, "about": HOSTILE}
    for thing in (*unit["weapons"], *unit["parts"], *unit["melee"], *unit["thrusters"]):
        thing["name"] = HOSTILE
    machines = [machine("a", "blue", "1012", 1, unit="own", pilot="own"), machine("b", "red", "1010", 4, name=HOSTILE)]
    content = {"units": {"own": unit}, "pilots": {"own": {"name": HOSTILE, "points": 4}}, "hints": [HOSTILE]}
    seats = battle(new_browser, machines, master=True, name=HOSTILE, **content)
    seats["a"].edit("a", {"move": HOSTILE, "fire": {"weapon": "beam_rifle"}})
    pages = [seats["a"].board()]
    seats["a"].edit("a", {"move": ""})
    seats["a"].seal(), seats["b"].seal()
    pages += [each.board() for each in seats.values()]
    pages += [seats["a"].client.get(f"{seats['a'].page}/{name}").text for name in ("replay?step=last", "replay.html")]
    for page in pages:
        assert HOSTILE in html.unescape(page)
        assert "<script>alert" not in page
        assert "<img src=x" not in page


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_scenario_can_be_set_up_and_says_whose_the_rules_are(new_browser, scenario):
    page = new_browser().get(f"/battles/new?scenario={scenario}").raise_for_status().text
    assert "not those of the out-of-print original" in page


def test_files_are_read_into_what_a_setup_takes(new_browser):
    client = new_browser()

    def read(kind, example):
        return client.post(
            f"/battles/files/{kind}?filename=x.toml", content=(EXAMPLES / f"{example}.toml").read_bytes()
        )

    unit, pilot, rules = (read(kind, kind).json()["content"] for kind in ("unit", "pilot", "rules"))
    machines = [machine("a", "blue", "1020", 1, unit="own", pilot="own"), FAR_APART[1]]
    seats = battle(new_browser, machines, units={"own": unit}, pilots={"own": pilot}, rules=rules)
    name = tomllib.loads((EXAMPLES / "unit.toml").read_text("utf-8"))["name"]
    assert (name["en"] if isinstance(name, dict) else name) in seats["a"].board()
    assert "another kind of file" in read("unit", "pilot").json()["error"]["message"]


def test_every_clause_on_the_page_links_to_its_place_in_the_manual(new_browser):
    seats = battle(new_browser, FAR_APART[:2])
    seats["a"].seal(), seats["b"].seal()
    links = set(re.findall(r'href="(/rules/\w+)#([\w-]+)"', seats["a"].board()))
    assert ("/rules/mecha", "base-4") in links
    assert all(f'id="{clause}"' in seats["a"].client.get(path).text for path, clause in links)


def draw_every_random_order(seats):
    """Play to the end by a random bot, drawing each order as a draft before it is sealed."""
    bot = tachiai.bot("mecha", "random", seed=1)
    while waiting := seats["master"].state()["table"]["waiting"]:
        pilot = seats[waiting[0]]
        state = pilot.state()
        asked = state["request"]
        order = bot.choose(state["view"], Request(asked["id"], Ask(asked["kind"], detail=asked["detail"])))
        draft = {"request": asked["id"], "order": order}
        pilot.client.put(f"{pilot.api}/draft", json=draft, headers=pilot.headers).raise_for_status()
        assert 'class="launch' in pilot.board()
        assert "Enter the order of" in seats["master"].board()
        pilot.order(order)
    assert "The battle is over" in seats["spectator"].board()
    assert "The battle is over" in seats["a"].client.get(f"{seats['a'].page}/replay?step=last").text


@pytest.mark.long
@pytest.mark.parametrize("off", [[], list(SECTIONS)], ids=["amended", "plain"])
def test_the_page_draws_whatever_a_random_bot_orders(new_browser, off):
    units = ("hornet", "mantis", "gemini", "kestrel", "pelican", "bulwark")
    crowd = [
        machine(unit, f"side{n % 2}", f"1{n}1{5 + n % 2}", 1 + 3 * (n % 2), unit=unit, seat="ab"[n % 2])
        for n, unit in enumerate(units)
    ]
    draw_every_random_order(battle(new_browser, crowd, master=True, off=off, limit=3))


def asked_to_cover(new_browser):
    """Beni fires down column 10 at Aoi, and Tate waits beside the line with 2 thrust."""
    machines = [
        machine("a", "blue", "1016", 1, name="Aoi"),
        machine("b", "red", "1010", 4, name="Beni"),
        machine("c", "blue", "1114", 1, name="Tate"),
    ]
    seats = battle(new_browser, machines, rules={"spot": {"always": 12, "never": 13}})
    seats["a"].order({"plans": {}})
    seats["b"].order({"plans": {"b": {"spot": 2, "fire": {"weapon": "beam_rifle"}, "standing": {"target": "a"}}}})
    seats["c"].order({"plans": {"c": {"spot": 1, "cover": 2}}})
    return seats["c"]


@pytest.mark.rule("base-9")
def test_a_cover_move_says_whom_it_covers_and_which_hex_is_taken(new_browser):
    page = asked_to_cover(new_browser).board()
    options = re.findall(r'<label class="option">(.*?)</label>', page, re.DOTALL)
    assert "Cover Aoi from Beni" in options[0]
    [taken] = [option for option in options if "may collide" in option]
    assert "1016" in taken
    assert "may collide with Aoi" in taken
    assert "Aoi stays in 1016" in page


@pytest.mark.rule("base-9")
def test_a_turn_too_far_is_refused_with_the_facings_that_can_be_had(new_browser):
    pilot = asked_to_cover(new_browser)
    order = {"reactions": {"c": {"to": "1014", "facing": 4, "attacker": "b", "attacked": "a"}}}
    refusal = pilot.post(f"{pilot.api}/orders", request=pilot.request(), order=order).json()
    assert "In 1014, you can face: 1, 2, 6." in refusal["error"]["message"]
