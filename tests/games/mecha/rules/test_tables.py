"""Replacing each of the base game's tables changes a ruling."""

import pytest

from tachiai.games.mecha.content.tables import Tables
from tests.games.mecha.rules.sortie import EVADING, facing_off, firing, striking, unit_like
from tests.games.mecha.rules.test_collisions import INTO_B, struck_by, tangle

RIFLE = firing("beam_rifle")
SABRE = striking("sabre")


def shot(rules, plan=RIFLE, **enemy):
    return facing_off(rules=rules).attack(plan, b={"pp": {}, **enemy})


def parried(rules):
    sortie = facing_off(1, rules=rules).attack(SABRE, b=striking("parry"))
    return sortie.answer(b=[{"attacker": "a", "method": "sabre", "bonus": True}])


def exploded(rules):
    sortie = facing_off(rules=rules).dice("a place", 26).dice("a damage", 1).dice("b explode", 2).attack(RIFLE)
    return sortie["b"].damage["body.body"]


def woken(rules):
    return facing_off(rules=rules).dice("b faint", 12).dice("b wake", 8).attack(RIFLE)["b"].fainted is False


# By table: the overlay, a ruling, and that ruling under the standard table and under the new one.
CASES = {
    "actions": (4, lambda rules: facing_off(rules=rules).refusals(a=firing("beam_rifle", 3)), set(), {"base-3"}),
    "points": ([0, 3], lambda rules: shot(rules, firing("beam_rifle", pp={"hit": 1})).numbers("hit"), [9], [11]),
    "arcs": ({"right_arm": [3]}, lambda rules: shot(rules).struck(), ["body.body"], []),
    "sides": (
        {"front": [5, 6, 7], "rear": [11, 12, 1]},
        lambda rules: shot(rules).events("struck")[0]["side"],
        "front",
        "rear",
    ),
    "spot": ({"by_range": {"upto": [9], "values": [5]}}, lambda rules: shot(rules).numbers("spot"), [11], [5]),
    "fire": ({"ranges": [3, 9]}, lambda rules: shot(rules).numbers("hit"), [8], [9]),
    "melee": (
        {"reaches": {"sabre": {"range": 3}}},
        lambda rules: facing_off(rules=rules).attack(SABRE, b=EVADING).struck(),
        [],
        ["body.body"],
    ),
    "evade": ({"number": 12, "never": 13}, lambda rules: shot(rules).struck(), ["body.body"], []),
    "block": ({"front": 2}, lambda rules: shot(rules, shield=True).numbers("block"), [5 - 1], [5 + 2]),
    "parry": ({"planned": 5}, lambda rules: parried(rules).numbers("parry"), [8], [11]),
    "collide": (
        {"number": 0, "always": 0},
        lambda rules: len(facing_off(rules=rules).plan(a=INTO_B).events("collided")),
        1,
        0,
    ),
    "brace": (
        {"number": 0, "always": 0},
        lambda rules: len(facing_off(rules=rules).plan(a=INTO_B, b={"pp": {}}).struck()),
        0,
        2,
    ),
    "tangle": ({"larger_from": 2}, lambda rules: struck_by(tangle(rules=rules), 2), "b", "c"),
    "location": (
        {"arm_with_weapon": ["weapon"] * 6},
        lambda rules: facing_off(rules=rules).dice("a part", 4).attack(RIFLE).struck(),
        ["right_arm.arm"],
        ["held.beam_rifle"],
    ),
    "damage": (
        {"margins": [0, 9], "rolls": [3, 6], "cells": [[0, 0], [1, 4]]},
        lambda rules: shot(rules)["b"].damage["body.body"],
        2,
        8,
    ),
    "explode": ({"destruction": 5}, exploded, 2, 5),
    "faint": ({"lpp": {"upto": [9], "values": [3]}}, lambda rules: shot(rules).numbers("faint"), [10], [8]),
    "wake": ({"number": 7}, woken, True, False),
    "remote": (
        {"move": 2},
        lambda rules: facing_off(unit="weaver", rules=rules).refusals(a={"remotes": {"funnel-1": {"to": "1016"}}}),
        set(),
        {"base-12"},
    ),
    "special": (
        {"transform": 7},
        lambda rules: facing_off(unit="swift", rules=rules).refusals(a={"transform": "after"}),
        set(),
        {"base-3"},
    ),
    "ground": (
        {"walk": 1},
        lambda rules: facing_off(map={"kind": "ground"}, rules=rules).refusals(a={"move": "11"}),
        set(),
        {"base-13"},
    ),
    "modifiers": (
        [{"name": "Practice", "tests": ["fire"], "value": 2}],
        lambda rules: shot(rules).numbers("hit"),
        [8],
        [10],
    ),
    "roll_tables": (
        [{"id": "omen", "dice": "1D6", "after": ["turn"], "rows": [{"upto": 6, "text": "A comet"}]}],
        lambda rules: len(facing_off(rules=rules).dice("(referee) table", 3).plan().events("table_rolled")),
        0,
        1,
    ),
    "effects": (
        {"power_pipe": {"fatal": True}},
        lambda rules: facing_off(rules=rules).dice("a place", 23).attack(RIFLE)["b"].status,
        "active",
        "destroyed",
    ),
}


@pytest.mark.parametrize("table", [name for name in Tables.__struct_fields__ if name not in ("format", "note")])
def test_replacing_a_table_changes_a_ruling(table):
    overlay, ruling, standard, changed = CASES[table]
    assert (ruling({}), ruling({table: overlay})) == (standard, changed)


def test_a_tables_dice_can_be_replaced():
    rules = {"fire": {"dice": "1D20", "always": 1, "never": 20}}
    assert shot(rules).events("rolled", purpose="hit b shot1", sides=20)
    assert shot(rules).events("tested", trial="hit")[0]["need"]["chance"] == pytest.approx(8 / 20)


def test_other_part_dice_take_other_hit_tables():
    row = ["head", "body", "body", "body", "body", "backpack"]
    unit = unit_like("kestrel", hit_table=dict.fromkeys(("front", "right", "left", "rear"), row))
    sortie = facing_off(rules={"location": {"part_dice": "1D6"}}, units={"kestrel": unit})
    assert sortie.dice("a part", 6).attack(RIFLE).struck() == ["backpack.backpack"]
