"""A rules file's tables, rolled on after something happens or when someone asks (base-16)."""

from typing import get_args

import pytest

import tachiai
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.games.mecha.content.modifiers import Modified
from tachiai.table.narration import narrate
from tachiai.text import LANGUAGES
from tests.games.mecha.rules.battles import brawl, menagerie
from tests.games.mecha.rules.by_hand import masters
from tests.games.mecha.rules.by_hand.masters import played
from tests.games.mecha.rules.by_hand.test_whole_battles import check_as_automatic, check_whims
from tests.games.mecha.rules.house.house_rules import EXAMPLE, GUST, modifier, with_table_after
from tests.games.mecha.rules.sortie import USUAL, facing_off, firing
from tests.games.mecha.rules.test_collisions import INTO_B

pytestmark = pytest.mark.rule("base-16")

RIFLE = firing("beam_rifle")
OCCASIONS = ("turn", "hit", "spot_destroyed", "machine_destroyed", "jam", "collision", "explosion", "fainting")
EVERYTHING = {
    "modifiers": [*EXAMPLE["modifiers"], modifier(list(get_args(Modified)), roll="gust")],
    "roll_tables": [*EXAMPLE["roll_tables"], GUST, *with_table_after(*OCCASIONS)["roll_tables"]],
}


def in_words(match, kind, language):
    events = [event for event in match.events(None) if event["kind"] == kind]
    return [narrate(match.rules, match.state, event, None).text.render(language) for event in events]


@pytest.mark.parametrize(
    ("occasion", "turn", "machines"),
    [
        ("turn", lambda sortie: sortie.plan(), [None]),
        ("hit", lambda sortie: sortie.attack(firing("beam_rifle", 0, 0)), ["b", "b"]),
        ("hit", lambda sortie: sortie.dice("a hit", 11).attack(RIFLE), []),
        ("spot_destroyed", lambda sortie: sortie.dice("a place", 26).dice("a damage", 1).attack(RIFLE), ["b"]),
        ("spot_destroyed", lambda sortie: sortie.attack(RIFLE), []),
        (
            "machine_destroyed",
            lambda sortie: sortie.set("b", damage={"body.body": 5}).dice("a damage", 1).attack(RIFLE),
            ["b"],
        ),
        ("jam", lambda sortie: sortie.dice("a hit", 12).attack(RIFLE), ["a"]),
        ("collision", lambda sortie: sortie.plan(a=INTO_B), ["a", "b"]),
        (
            "explosion",
            lambda sortie: sortie.dice("a place", 26).dice("a damage", 1).dice("b explode", 2).attack(RIFLE),
            ["b"],
        ),
        ("explosion", lambda sortie: sortie.dice("a place", 26).dice("a damage", 1).attack(RIFLE), []),
        ("fainting", lambda sortie: sortie.dice("b faint", 12).attack(RIFLE), ["b"]),
        ("fainting", lambda sortie: sortie.attack(RIFLE), []),
    ],
)
def test_a_table_is_rolled_on_each_of_its_occasions_and_changes_nothing(occasion, turn, machines, monkeypatch):
    monkeypatch.setitem(USUAL, "table", 4)
    sortie = turn(facing_off(rules=with_table_after(occasion)))
    rolled = [(event["machine"], event["text"], event["value"]) for event in sortie.events("table_rolled")]
    assert rolled == [(name, "Smoke", 2) for name in machines]
    assert sortie.state == turn(facing_off()).state


def test_so_is_one_for_the_jam_of_a_dazzle_beam_that_is_declared_at_a_pause():
    sortie = facing_off(3, "otter", rules=with_table_after("jam")).dice("a jam", 12).dice("a table", 1)
    sortie.plan(a=firing("dazzle_beam")).act("a", dazzle={"machine": "a", "target": "b"})
    assert [event["after"] for event in sortie.events("table_rolled")] == ["jam"]


@pytest.mark.parametrize(
    ("roll", "added", "text"), [(3, 0, "Sparks"), (3, 1, "Smoke"), (6, 9, "Smoke"), (4, -9, "Sparks")]
)
def test_anyone_can_roll_with_a_modifier_and_past_either_end_that_end_applies(roll, added, text):
    sortie = facing_off(rules=with_table_after()).dice("(referee) table", roll)
    (event,) = sortie.act(MASTER, roll={"table": "ＯＭＥＮ", "modifier": added}).events("table_rolled", viewer=None)
    assert text in sortie.rules.narrate(event, None).render("en")


@pytest.mark.parametrize("act", [{"roll": {"table": "omn"}}, {"roll": {"table": "omen"}, "accept_resignation": True}])
def test_a_roll_on_no_table_or_with_another_act_is_refused(act):
    with pytest.raises(OrderError):
        facing_off(rules=with_table_after()).act("a", **act)


@pytest.mark.parametrize("scenario", ["duel", "guided"])
def test_a_roll_that_is_asked_for_keeps_the_open_request_and_verifies(scenario):
    match = masters.begun({"scenario": scenario, "rules": with_table_after()}, 1)
    seat = match.waiting()[0]
    request = match.request(seat)
    match.act(seat, {"roll": {"table": "omen"}})
    match.act(MASTER, {"roll": {"table": "omen"}})
    assert match.request(seat) == request
    assert in_words(match, "table_rolled", "en")[1].startswith("The master rolls on “Omen”: ")
    assert in_words(match, "rolled", "ja")[-1].startswith("審判")
    assert tachiai.verify(match.record()).status == "reproduced"


def test_the_master_can_roll_while_a_sheet_is_open_and_the_sheet_stands():
    match = masters.begun(brawl(by_hand="all", rules=with_table_after()), 1)
    next(_ for _ in masters.orders_of(match, "random", 1, masters.accepting) if match.request(MASTER))
    sheet, request = match.state.sheet, match.request(MASTER)
    match.act(MASTER, {"roll": {"table": "omen"}})
    assert (match.state.sheet, match.request(MASTER)) == (sheet, request)


def test_tables_move_no_other_dice():
    def others(match):
        rolls = [event for event in match.events(MASTER) if event["kind"] == "rolled"]
        return [
            (each["turn"], each["actor"], each["purpose"], each["values"])
            for each in rolls
            if "omen" not in each["purpose"]
        ]

    with_tables = played(brawl(limit=3, rules=with_table_after(*OCCASIONS)), "random", 1)
    assert others(with_tables) == others(played(brawl(limit=3), "random", 1))
    assert in_words(with_tables, "table_rolled", "en")


@pytest.mark.parametrize("bot", ["random", "steady"])
def test_a_battle_with_everything_is_told_in_both_languages_and_verifies(bot):
    match = played(brawl(limit=2, rules=EVERYTHING), bot, 1)
    for event in match.events(MASTER):
        told = narrate(match.rules, match.state, event, MASTER).text
        assert not any("None" in told.render(language) for language in LANGUAGES)
    assert in_words(match, "table_rolled", "ja")
    assert tachiai.verify(match.record()).status == "reproduced"


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_master_who_accepts_our_answers_changes_nothing_of_it(real_dice):
    check_as_automatic(brawl(limit=2, rules=EVERYTHING), "random", 2, [masters.accepting], real_dice=real_dice)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(8))
def test_nor_in_other_battles_and_any_entries_leave_a_sound_one(seed):
    setup = menagerie(("space", "city")[seed % 2], rules=EVERYTHING) if seed < 4 else brawl(rules=EVERYTHING)
    check_as_automatic(setup, "steady", seed, [masters.with_our_numbers])
    # Real dice are thrown after the master answers, so a number that is entered then has no table's value in it.
    check_as_automatic(setup, "random", seed, [masters.accepting], real_dice=True)
    check_whims(setup, seed, real_dice=seed % 3 == 1)
