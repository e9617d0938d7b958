"""Setups, checkpoints and records as earlier revisions stored them."""

import json
import lzma

import pytest

import tachiai
from tachiai.core.history import as_data
from tachiai.games.mecha.game import GAME
from tests.games.mecha.rules.sortie import Sortie, firing, machine, unit_like
from tests.paths import ROOT

THREE = machine("a", "1020"), machine("b", "1017", 4), machine("c", "2001")


def reopened(sortie, damage=None):
    setup, state = as_data(sortie.rules.setup_data), as_data(sortie.state)
    setup["tables"]["remote"] |= {"active": 4, "incom": {"range": 15, "hit": [9, 8, 7, 6, 5, 4], "power": [6, 6, 5]}}
    for name, spots in (damage or {}).items():
        state["machines"][name]["damage"] = spots
    sortie.rules = GAME.restore(setup, 4)
    sortie.state = sortie.rules.load_state(state, 4)
    return sortie


@pytest.mark.rule("match-8")
def test_earlier_losses_count_for_the_enemy_and_later_ones_are_added():
    sortie = reopened(Sortie(*THREE[:2]), {"b": {"head.head": 3, "shield": 2}})
    assert sortie.view()["tally"] == {"a": {"actions": 1, "damage": 3}, "b": {"actions": 0, "damage": 0}}
    sortie.dice("a damage", 1).attack(firing("beam_rifle"))
    assert sortie.view()["tally"]["a"]["damage"] == 3 + sortie.events("damaged")[0]["damage"]


@pytest.mark.rule("match-8")
def test_three_sides_stand_as_they_did_with_the_least_hurt_ahead():
    sortie = reopened(Sortie(*THREE, limit=1), {"a": {"body.body": 1}, "b": {"body.body": 3}, "c": {"body.body": 2}})
    assert sortie.plan().result["winners"] == ["a"]


def test_an_ending_without_a_tally_is_told_as_it_was_decided():
    ending = {"winners": ["a"], "side": "a", "reason": "damage", "turn": 30, "losses": {}}
    told = Sortie().rules.describe_result(ending).render("en")
    assert told == "The battle goes to Kestrel A: less damage taken at the turn limit."


@pytest.mark.rule("mecha-50c", "mecha-52-2")
def test_an_owners_tables_keep_the_numbers_that_the_owner_gave():
    typed = {"active": 4, "incom": {"hit": [7, 7, 6]}}
    setup = as_data(Sortie(*THREE, rules={"remote": typed}).rules.setup_data)
    setup["tables"]["remote"]["incom"]["power"] = [6, 6, 5]
    remote = GAME.restore(setup, 4).field.tables.remote
    assert (remote.active, remote.incom.hit, remote.incom.power) == (4, (7, 7, 6), ())


@pytest.mark.rule("mecha-50c", "mecha-52-2")
def test_our_old_numbers_no_longer_limit_funnels_or_replace_an_incoms():
    unit = unit_like("angler")
    next(each for each in unit["weapons"] if each["id"] == "incom").update(hit=[5])
    sortie = reopened(Sortie(machine("a", "1020", unit="own"), machine("b", "1015", 4), units={"own": unit}))
    assert sortie.rules.field.tables.remote.active == 6
    assert sortie.attack(firing("incom", remotes={"incom-1": {"to": "1016"}})).numbers("hit") == [5]


@pytest.mark.rule("base-15", "base-16")
def test_a_battle_that_was_saved_at_the_masters_sheet_keeps_its_entries_and_house_rules():
    record = json.loads(lzma.decompress((ROOT / "tests" / "samples" / "mecha-6-sheet.json.xz").read_bytes()))
    match = tachiai.replay(record)
    hit, evade = match.view("master")["sheet"]["rows"]
    # The rifle's 8 at range 3, and the file's +1 from behind.
    assert (hit["need"]["number"], hit["entry"]) == (8 + 1, {"passed": True})
    for entries in ({evade["key"]: {"passed": False}}, {}):
        match.submit("master", {"rulings": entries})
    assert [event["side"] for event in match.events(None) if event["kind"] == "struck"] == ["rear"]
    assert tachiai.verify(match.record(), record["head"]).status in ("reproduced", "intact")
