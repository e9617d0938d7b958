"""A sheet among the table's other doings (base-15)."""

import re

import pytest
from hypothesis import given, settings

import tachiai
from tachiai.core.errors import OrderError, SetupError
from tachiai.core.events import MASTER
from tachiai.games.mecha.content.hand_steps import HAND_STEPS
from tachiai.table import agreement
from tachiai.table.time import MINUTE
from tests.games.mecha.rules.by_hand.masters import begun, rows_of
from tests.games.mecha.rules.house.house_rules import GUST, modifier
from tests.games.mecha.rules.sortie import firing, machine
from tests.games.mecha.rules.test_secrets import MACHINES, secret_plans, seen_by
from tests.paths import ROOT
from tests.table.sitting import Sitting

pytestmark = pytest.mark.rule("base-15")
FACING_OFF = {"machines": [machine("a", "1010"), machine("b", "1007", facing=4)]}
RIFLE = {"plans": {"a": firing("beam_rifle", standing={"target": "b"})}}
SURE_HIT = {"1/a/spot/b": {"passed": True}, "1/a/hit/b/shot1": {"passed": True}, "1/b/evade/a/shot1": {"passed": False}}
PLACE, DAMAGE = "1/a/location/b/shot1/1", "1/a/damage/b/shot1/1"


def at_a_sheet(steps="all", **options):
    sitting = Sitting("mecha", FACING_OFF | {"by_hand": steps}, **options)
    sitting.turn(a=RIFLE)
    return sitting


def rule(sitting, entries, rework=False):
    """Enter each on its row, for as many sheets as it takes to bring them all."""
    for key, entry in entries.items():
        sitting.order(MASTER, {"rulings": {key: entry}, "rework": True})
    if not rework:
        sitting.order(MASTER, {"rulings": {}})
    return sitting


def wounded_head():
    entries = SURE_HIT | {PLACE: {"place": "head.head"}, DAMAGE: {"damage": 2, "lpp": 0}}
    return rule(at_a_sheet(), entries, rework=True)


def entries_in(sitting):
    return {row["key"]: row["entry"] for row in rows_of(sitting.match) if "entry" in row}


def damage_of_b(sitting):
    return sitting.match.state.machines["b"].damage


@pytest.mark.parametrize(
    ("written", "steps"),
    [
        ("ALL", HAND_STEPS),
        (["すべて"], HAND_STEPS),
        ("誘爆、確認", ("spotting", "explosions")),
        (["Hit", "命中"], ("hitting",)),
    ],
)
def test_the_steps_are_read_as_people_write_them(written, steps):
    assert begun({"by_hand": written}, 1).rules.setup.scenario.by_hand == steps


def test_an_unknown_step_is_refused():
    with pytest.raises(SetupError, match="hitting"):
        tachiai.start("mecha", {"by_hand": ["damage", "hiting"]})


def test_the_steps_are_a_term_that_needs_a_master_before_play_begins():
    sitting = Sitting("mecha", FACING_OFF, seated=False)
    sitting.do(agreement.take_seat, "a")
    sitting.command("a", "propose", setup={"by_hand": ["damage"]})
    sitting.do(agreement.take_seat, "b")
    assert "The master rules by hand: damage" in [line.render("en") for line in sitting.match.rules.describe_terms()]
    assert (sitting.view().phase, sitting.view().options.master) == ("gathering", True)
    with pytest.raises(SetupError, match="without a master"):
        sitting.command("b", "propose", table={"master": False})
    sitting.do(agreement.take_seat, MASTER)
    assert sitting.view().phase == "playing"


def test_players_with_no_master_can_take_the_steps_back_before_play():
    sitting = Sitting("mecha", FACING_OFF | {"by_hand": "all"}, seated=False)
    sitting.do(agreement.take_seat, "a")
    sitting.command("a", "propose", setup={"by_hand": []}, table={"master": False})
    sitting.do(agreement.take_seat, "b")
    assert (sitting.view().phase, sitting.match.seats) == ("playing", ("a", "b"))


@pytest.mark.parametrize(("before", "after"), [([], ["damage"]), (["damage"], [])])
def test_no_correction_changes_the_steps(before, after):
    with pytest.raises(OrderError, match="agreed before play"):
        Sitting("mecha", FACING_OFF | {"by_hand": before}, master=True).correct(setup={"by_hand": after})


def seen_at_each_stop(plan, reworks):
    match, seen = tachiai.start("mecha", {"machines": MACHINES, "by_hand": "all"}, seed=1), []
    for seat in "bc":
        match.submit(seat, {"plans": {}})
    match.submit("a", {"plans": {"a": {"move": "4", **plan}}})
    for _ in range(reworks):
        match.submit(MASTER, {"rulings": {row["key"]: {"number": 3} for row in rows_of(match)}, "rework": True})
    seen.append([(match.view(viewer), match.events(viewer), match.waiting(viewer)) for viewer in ("b", None)])
    match.submit(MASTER, {"rulings": {}})
    return [*seen, seen_by(match, "b"), seen_by(match, None)]


@pytest.mark.rule("base-2")
@settings(max_examples=12)
@given(secret_plans.filter(lambda plan: plan.keys().isdisjoint(("fire", "reload"))))
def test_neither_the_wait_nor_the_rulings_show_whether_an_enemy_tried_to_spot(plan):
    assert seen_at_each_stop(plan, reworks=1) == seen_at_each_stop({}, reworks=0)


def test_players_are_told_only_that_the_master_is_ruling():
    sitting = wounded_head()
    view = sitting.match.view("a")
    assert (view["awaits_master"], view["sheet"], sitting.view("a").waiting) == (True, None, [MASTER])
    assert sitting.rolls() == []
    with pytest.raises(OrderError, match="The master is ruling"):
        sitting.act("b", {"resign": True})


def test_entries_outlast_a_restart_and_the_record_verifies():
    sitting = wounded_head()
    sitting.restart()
    sitting.order(MASTER, {"rulings": {}})
    assert damage_of_b(sitting) == {"head.head": 2}
    assert tachiai.verify(sitting.match.record()).status == "reproduced"


@pytest.mark.rule("table-13")
def test_a_set_roll_brings_its_row_back_and_is_not_spent_on_the_sheet():
    sitting = rule(at_a_sheet("spotting"), {"1/a/spot/b": {"number": 7}}, rework=True)
    sitting.command(MASTER, "set_roll", purpose="spot", modifier=20)
    sitting.order(MASTER, {"rulings": {}})
    [row] = rows_of(sitting.match)
    assert (row["mark"], row["entry"], row["outcome"]["passed"]) == ("changed", {"number": 7}, False)
    sitting.order(MASTER, {"rulings": {}})
    assert [event["modifier"] for event in sitting.events("rolled")] == [20]


@pytest.mark.rule("table-3")
def test_an_amendment_keeps_the_entries_whose_facts_still_hold():
    sitting = wounded_head()
    sitting.correct(changes={"b.facing": 1})
    assert entries_in(sitting) == {"1/a/spot/b": {"passed": True}}
    assert len(sitting.match.view(MASTER)["sheet"]["dropped"]) == 4
    sitting = wounded_head()
    sitting.correct(changes={"b.damage.body.body": 1})
    assert damage_of_b(rule(sitting, {})) == {"body.body": 1, "head.head": 2}
    assert tachiai.verify(sitting.match.record()).status == "reproduced"


@pytest.mark.rule("table-3")
def test_going_back_asks_the_master_again_unless_the_sheet_is_the_very_same():
    def gone_back(**how):
        sitting = rule(wounded_head(), {})
        sitting.correct(back_to=sitting.view().last_ruling, **how)
        assert tachiai.verify(sitting.match.record()).status == "reproduced"
        return sitting

    assert damage_of_b(gone_back(new_dice=False)) == {"head.head": 2}
    assert len(entries_in(gone_back(new_dice=False, keep_orders=False))) == 5
    assert gone_back(new_dice=False, changes={"b.facing": 1}).match.waiting() == [MASTER]
    rolled_anew = gone_back(new_dice=True)
    assert "changed" in [row.get("mark") for row in rows_of(rolled_anew.match)]
    assert damage_of_b(rule(rolled_anew, {})) == {"head.head": 2}


@pytest.mark.rule("table-12")
def test_a_preview_shows_no_sheet_with_new_dice():
    sitting = at_a_sheet()
    preview = sitting.preview(reason="Why not?", back_to=sitting.view().last_ruling)
    assert (preview.awaits_dice, preview.after["sheet"]) == (True, None)


@pytest.mark.rule("table-11")
def test_no_deadline_runs_while_the_master_rules():
    sitting = at_a_sheet(deadline=60, on_deadline="forfeit")
    sitting.wait(5 * MINUTE)
    assert (sitting.match.waiting(), sitting.match.result) == ([MASTER], None)


def absent(sitting, caller, seat):
    sitting.command(caller, "call", seat=seat)
    sitting.wait(11 * MINUTE)
    return sitting


@pytest.mark.rule("table-14")
def test_the_players_can_hand_an_absent_masters_seat_to_a_bot_which_accepts():
    sitting = absent(at_a_sheet(), "a", MASTER)
    sitting.command("a", "hand_to_bot", seat=MASTER)
    sitting.consent("b")
    sitting.wait(1)
    assert sitting.match.state.turn == 2
    sitting.correct("a", changes={"b.facing": 1})
    sitting.consent("b")
    assert not sitting.view().corrected_against_bot


@pytest.mark.rule("table-15")
def test_a_win_can_be_claimed_at_a_sheet_and_the_players_then_get_the_whole_record():
    sitting = absent(at_a_sheet(), MASTER, "b")
    sitting.command("a", "claim_win")
    assert sitting.match.result["winners"] == ["a"]
    sitting.command(MASTER, "close")
    assert tachiai.verify(sitting.table.record_for("b")).status == "reproduced"


@pytest.mark.rule("table-14")
@pytest.mark.parametrize("steps", ["spotting", "fainting"])
def test_a_win_that_is_claimed_at_a_sheet_is_by_forfeit(steps):
    sitting = Sitting("mecha", FACING_OFF | {"by_hand": steps})
    sitting.correct(changes={"b.lpp": 1})
    sitting.turn()
    absent(sitting, MASTER, "b").command("a", "claim_win")
    assert sitting.match.result["reason"] == "forfeit"


@pytest.mark.rule("table-14")
def test_a_claim_keeps_the_throws_that_bring_a_further_sheet_and_succeeds_once_that_is_ruled():
    sitting = at_a_sheet(["spotting", "hitting", "defending", "damage"], real_dice=True)
    absent(rule(sitting, SURE_HIT), MASTER, "b").command("a", "claim_win")
    assert ([row["key"] for row in rows_of(sitting.match)], sitting.match.result) == ([DAMAGE], None)
    rule(sitting, {DAMAGE: {"damage": 0, "lpp": 0}}).command("a", "claim_win")
    assert sitting.match.result["winners"] == ["a"]


def throw(sitting, purpose, *values):
    [(seat, request)] = sitting.match.open_requests.items()
    assert request.detail["purpose"].startswith(purpose)
    sitting.order(seat, {"dice": list(values)})


@pytest.mark.rule("table-13")
def test_with_real_dice_the_master_answers_first_and_what_the_throws_bring_is_a_further_sheet():
    sitting = at_a_sheet(["spotting", "hitting", "defending", "location", "damage"], real_dice=True)
    rule(sitting, {"1/a/spot/b": {"passed": True}}, rework=True)
    assert [row["kind"] for row in rows_of(sitting.match) if "roll" not in row["ours"]] == ["hit", "evade", "location"]
    rule(sitting, {"1/a/hit/b/shot1": {"number": 11}, "1/b/evade/a/shot1": {"passed": False}, PLACE: {"place": "head"}})
    throw(sitting, "hit", 5, 6)
    throw(sitting, "place", 6, 6)
    assert [(row["key"], row["mark"]) for row in rows_of(sitting.match)] == [(DAMAGE, "new")]
    with pytest.raises(OrderError, match="Dice have been thrown"):
        sitting.correct(changes={"b.facing": 1})
    sitting.restart()
    sitting.command(MASTER, "set_roll", purpose="hit", values=[6, 6])
    rule(sitting, {DAMAGE: {"damage": 2, "lpp": 0}})
    assert damage_of_b(sitting) == {"head.head": 2}
    assert [event["about"] for event in sitting.events("ruled", None)] == ["hit", "evade", "location", "damage"]
    assert sitting.rolls(None) == [[5, 6], [6, 6]]
    assert tachiai.verify(sitting.match.record()).status == "reproduced"


@pytest.mark.rule("base-16")
def test_a_table_that_a_player_is_to_throw_for_has_no_value_on_the_sheet_and_brings_no_second_one():
    house = {"modifiers": [modifier(["fire"], roll="gust")], "roll_tables": [GUST]}
    sitting = Sitting("mecha", FACING_OFF | {"by_hand": ["spotting", "hitting"], "rules": house}, real_dice=True)
    sitting.turn(a=RIFLE)
    rule(sitting, {"1/a/spot/b": {"passed": True}}, rework=True)
    assert [(each["value"], each["roll_on"]) for each in rows_of(sitting.match)[1]["need"]["modifiers"]] == [
        (0, "gust")
    ]
    rule(sitting, {})
    throw(sitting, "table", 1)
    throw(sitting, "hit", 6, 5)
    assert sitting.match.state.turn == 2


def test_the_example_for_programs_runs():
    page = (ROOT / "docs/developers/mecha-api.md").read_text(encoding="utf-8")
    [code] = [block for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if "by_hand" in block]
    exec(code, {})
