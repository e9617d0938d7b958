"""Whatever a player has chosen is kept, or the page says that it was not."""

import html
import json
import random
import re

import pytest

from tachiai.core.events import MASTER
from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.web.debrief import debrief_of
from tachiai.games.mecha.web.displaced import choices_in
from tachiai.table.narration import LogLine
from tachiai.text import Message
from tachiai.web.logged_step import LoggedStep
from tests.games.mecha.rules.sortie import Sortie, firing
from tests.games.mecha.web.test_battle_pages import FAR_APART, battle, machine

CLICKS = 12


def controls(page):
    """Each button's label and edit."""
    found = re.findall(r'<button[^>]* data-edit="([^"]*)"[^>]*>(.*?)</button>', page, re.DOTALL)
    return [(re.sub("<[^>]*>", "", label).strip(), json.loads(html.unescape(edit))) for edit, label in found]


def press(pilot, label):
    edit = next(edit for text, edit in controls(pilot.board()) if text.startswith(label))
    return pilot.edit("a", edit).raise_for_status().json()


def debrief(pilot):
    found = re.search(r'id="debrief".*?</ul>', pilot.board_with(()), re.DOTALL)
    return html.unescape(found[0]) if found else ""


def with_funnels_out(new_browser):
    seats = battle(new_browser, [machine("a", "blue", "1020", 1, unit="weaver"), FAR_APART[1]])
    placed = {"funnel-1": {"to": "1018"}, "funnel-2": {"to": "1017"}}
    seats["a"].order({"plans": {"a": {"remotes": placed, "standing": {"shift": "stay"}}}})
    seats["b"].order({"plans": {}})
    return seats["a"]


def test_a_recall_stays_when_the_other_funnels_are_told_to_fire(new_browser):
    pilot = with_funnels_out(new_browser)
    press(pilot, "Recall")
    reply = press(pilot, "funnel ×")
    assert (reply["plans"]["a"]["recall"], reply["displaced"]) == (["funnel-1"], "")
    assert pilot.seal().status_code == 200


def test_sending_them_all_says_which_recall_it_takes_back_and_can_be_undone(new_browser):
    pilot = with_funnels_out(new_browser)
    recalling = press(pilot, "Recall")["plans"]
    reply = press(pilot, "Send every")
    assert (reply["displaced"], reply["undo"]) == ("That took out of the plan: recall funnel 1.", recalling)


@pytest.mark.parametrize(("label", "is_sealed"), [("Send every", False), ("funnel ×", True)])
def test_a_seal_waits_if_a_click_that_it_brings_along_takes_a_choice_away(new_browser, label, is_sealed):
    pilot = with_funnels_out(new_browser)
    recalling = press(pilot, "Recall")["plans"]
    edit = next(edit for text, edit in controls(pilot.board()) if text.startswith(label))
    clicks = [{"machine": "a", "changes": edit}]
    answer = pilot.post(f"{pilot.page}/plans/seal", request=pilot.request(), shown=recalling, clicks=clicks)
    assert ("Not sealed yet" not in answer.text, bool(pilot.state()["sealed"])) == (is_sealed, is_sealed)


def test_a_suggestion_takes_nothing_from_a_plan_that_the_player_has_not_touched(new_browser):
    # The far enemy is not tracked, so the plan opens with a spot action that the suggestion does without.
    far = machine("d", "red", "0101", 4, seat="b")
    seats = battle(
        new_browser, [machine("a", "blue", "1016", 1), FAR_APART[1], far], rules={"spot": {"always": 12, "never": 13}}
    )
    seats["a"].order({"plans": {"a": {"spot": 1}}})
    seats["b"].order({"plans": {}})
    assert seats["a"].edit("a", {}, start_from="suggestion").json()["displaced"] == ""
    seats["a"].edit("a", {"spot": 3})
    assert "spot ×3" in seats["a"].edit("a", {}, start_from="suggestion").json()["displaced"]


def test_a_seal_does_not_wait_for_a_click_that_asks_for_another_plan(new_browser):
    pilot = battle(new_browser)["a"]
    clicks = [{"machine": "a", "start_from": "nothing"}]
    pilot.post(f"{pilot.page}/plans/seal", request=pilot.request(), shown={"a": {"move": "11"}}, clicks=clicks)
    assert pilot.state()["sealed"]


@pytest.mark.parametrize(
    ("plan", "label", "said"),
    [
        ({"melee": {"method": "parry"}}, "beam rifle", "parry ×1"),
        ({"melee": {"method": "sabre"}}, "Plan to parry", "sabre"),
        ({"melee": {"method": "sabre", "stance": "low"}}, "kick", "the low stance"),
        ({"fire": {"weapon": "vulcan"}}, "Ram in the move", "vulcan"),
        ({"ram": True}, "vulcan", "ram"),
        ({"fire": {"weapon": "vulcan"}}, "beam rifle", None),
        ({"evasion": 2}, "beam rifle", None),
    ],
)
def test_a_click_says_what_else_it_took_away(new_browser, plan, label, said):
    pilot = battle(new_browser, FAR_APART[:2])["a"]
    pilot.edit("a", plan)
    assert press(pilot, label)["displaced"] == (f"That took out of the plan: {said}." if said else "")


def test_a_new_hex_says_that_it_replaced_a_chosen_facing(new_browser):
    pilot = battle(new_browser, FAR_APART[:2])["a"]
    pilot.edit("a", {"move": "1RR"})
    assert pilot.edit("a", {"move": "11"}).json()["displaced"] == "That took out of the plan: facing 3."
    assert pilot.edit("a", {"move": "111"}).json()["displaced"] == ""


def leaves(value, path=()):
    """Each thing that a plan says, by its path. A list of names says each name."""
    if isinstance(value, dict):
        return {leaf for key, each in value.items() for leaf in leaves(each, (*path, key))}
    if isinstance(value, list):
        places = ((*path, str(index)) if isinstance(each, dict) else path for index, each in enumerate(value))
        return {leaf for place, each in zip(places, value, strict=True) for leaf in leaves(each, place)}
    return {(path, value)} if value and value != "middle" else set()


ROWS = ({"fire", "melee"}, {"transform", "dock", "undock"}, {"remotes", "recall"})
"""The keys whose choices share one row of buttons, where the player sees one replace another."""


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 15))])
@pytest.mark.parametrize(
    "unit", ["weaver", *(pytest.param(unit, marks=pytest.mark.soak) for unit in ("swift", "scorpion"))]
)
def test_no_click_changes_another_part_of_the_plan_in_silence(new_browser, unit, seed):
    pilot = battle(new_browser, [machine("a", "blue", "1020", 1, unit=unit), FAR_APART[1]])["a"]
    chance, plan = random.Random(seed), pilot.edit("a", {}).json()["plans"]["a"]
    for _ in range(CLICKS):
        edits = [edit for _, edit in controls(pilot.board())]
        edit = chance.choice([each for each in edits if len(each) > 1] if chance.random() < 0.5 else edits)
        reply = pilot.edit("a", edit).raise_for_status().json()
        subject = next(iter(edit)).partition(".")[0]
        row = next((row for row in ROWS if subject in row), {subject})
        lost = {path for path, _ in leaves(plan) - leaves(reply["plans"]["a"]) if path[0] not in row}
        assert not lost or (reply["displaced"] and reply["undo"] == {"a": plan}), (plan, edit)
        plan = reply["plans"]["a"]


def test_every_part_of_a_plan_has_words():
    filled = {
        **dict.fromkeys(("evasion", "reaction", "reaction_turns", "cover", "spot", "spot_direction"), 1),
        **dict.fromkeys(("ram", "shield", "undock"), True),
        **{key: ["sabre"] for key in ("drop", "stow", "reload")},
        "move": "1",
        "pp": {},
        "look_for": ["b"],
        "draw": {"left_arm": "sabre"},
        "start_inertia": "",
        "fire": {"weapon": "vulcan"},
        "melee": {"method": "kick"},
        "transform": "after",
        "dock": "b",
        "remotes": {"funnel-1": {}},
        "recall": ["funnel-1"],
        "standing": {"guard": "parry"},
        "stated": {},
    }
    assert {*filled, "outcome"} == set(Plan.__struct_fields__)
    names = Names(Sortie().rules.field, MASTER)
    assert [key for key in filled if not list(choices_in(names, "a", typed({key: filled[key]}, Plan)))] == []


@pytest.mark.rule("mecha-5-2d")
def test_the_next_plan_begins_with_why_the_attack_failed_for_its_own_seat_and_one_turn(new_browser):
    seats = battle(new_browser, FAR_APART, map={"asteroids": ["1015"]})
    for seat, plans in {"a": {"a": firing("beam_rifle")}, "b": {}, "c": {}}.items():
        seats[seat].order({"plans": plans})
    assert "was out of sight, behind the asteroid in 1015" in debrief(seats["a"])
    assert "!1015" in seats["a"].board()
    assert debrief(seats["c"]) == ""
    assert "out of sight, behind" not in seats["b"].board() + seats["spectator"].board()
    for seat in "abc":
        seats[seat].order({"plans": {}})
    assert debrief(seats["a"]) == ""


@pytest.mark.rule("table-11")
def test_the_next_plan_tells_a_seat_of_its_own_deadline():
    def step(number, **event):
        return LoggedStep(number, str(number), (LogLine(event, Message("Turn {turn} begins.", turn=1), True),))

    late = step(2, kind="deadline_passed", seat="a", used="bot", rule="table-11")
    told = debrief_of([step(3, kind="turn_began"), late, step(1, kind="turn_began")])
    assert [each.text.render("en") for each in told.setbacks("a", ["a"])] == [
        "Time ran out, and you had no draft that was free of problems: a bot gives the order."
    ]
    assert told.setbacks("b", ["b"]) == []


@pytest.mark.rule("table-3")
def test_a_correction_that_voids_a_plan_says_so_and_gives_it_back(new_browser):
    seats = battle(new_browser, FAR_APART[:2], master=True)
    pilot, master = seats["a"], seats["master"]
    pilot.edit("a", {"move": "11"})
    pilot.seal()
    command = {"kind": "correct", "reason": "Misplaced", "changes": {"b.row": 9}}
    master.post(f"{master.api}/commands", command=command).raise_for_status()
    assert "Bring back my last draft" in pilot.board()
    pilot.edit("", {}, start_from="last draft").raise_for_status()
    assert pilot.courses() == {"a": "1018"}
    assert "written afresh" not in pilot.board()


@pytest.mark.parametrize(
    ("clause", "plan"), [("mecha-5-2a", {"pp": {"spot": 1}}), ("mecha-5-2c", firing("beam_rifle", 2, 0))]
)
def test_what_an_amendment_that_is_off_would_even_out_is_warned_of(clause, plan):
    assert clause in [each["rule"] for each in Sortie(off=[clause]).preview("a", machine="a", plan=plan)["warnings"]]
    assert not Sortie().preview("a", machine="a", plan=plan)["warnings"]
