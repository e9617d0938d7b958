"""Bad setups, orders and acts get a clear error, and change nothing."""

import copy
from contextlib import suppress
from types import MappingProxyType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tachiai
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    EXTENDED_MOVES,
    KICK,
    RETREAT,
    SMASH,
    Duel,
    fighter,
    kicked_to,
    setup_of,
)

KNIGHT = {"book": "knight"}
PAIR = {"a": KNIGHT, "b": KNIGHT}
KEYS = ["move", "escape", "targets", "draw", "resign", "fighters", "edition", "limit", "book", "team", "a", "b"]
scalars = st.one_of(
    st.sampled_from([None, True, False, 0, 7, 24, 50, 57, -1, 10**30, "knight", "old", "\ud800", "{x}", b"x", {1}]),
    st.sampled_from(KEYS),
    st.integers(),
    st.floats(),
    st.decimals(),
    st.text(max_size=4),
)
keys = st.sampled_from([*KEYS, 1, None, "", (1,)])
junk = st.recursive(scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3))
junk_orders = junk | st.dictionaries(st.sampled_from(KEYS[:5]), junk, min_size=1, max_size=2)


def in_both_languages(error):
    english, japanese = error.render("en"), error.render("ja")
    assert english != japanese
    return english


@pytest.mark.parametrize(
    ("setup", "field", "words"),
    [
        ({}, "setup.fighters", "needs two fighters, but this setup has 0"),
        ({"fighters": dict.fromkeys("abcdefghi", KNIGHT)}, "setup.fighters", "has 9"),
        ({"fighters": [KNIGHT, KNIGHT]}, "setup.fighters", "a table"),
        ({"fighters": PAIR, "edition": "third"}, "setup.edition", "Choose new or old"),
        ({"fighters": PAIR, "limit": 0}, "setup.limit", "limit"),
        ({"fighters": PAIR, "limit": True}, "setup.limit", "limit"),
        ({"fighters": PAIR, "editon": "old"}, "setup.editon", "did you mean edition"),
        ({"fighters": {"a": KNIGHT, "master": KNIGHT}}, "setup.fighters", "seat's name"),
        ({"fighters": {"a": KNIGHT, " ": KNIGHT}}, "setup.fighters", "seat's name"),
        ({"fighters": {"a": KNIGHT, "b": {}}}, "setup.fighters.b.book", "required"),
        ({"fighters": {"a": KNIGHT, "b": {"book": "../knight"}}}, "setup.fighters.b.book", "These exist: knight"),
        ({"fighters": {seat: KNIGHT | {"team": "x"} for seat in "ab"}}, "setup.fighters", "same team"),
        (setup_of(fighter(), fighter(body=0)), "setup.fighters.b.book", "body"),
        (setup_of(fighter(when={KICK: 99}), fighter()), "setup.fighters.a.book", "matrix.34.24"),
        (setup_of(fighter(), "knight"), "setup.fighters", "Ann has no matrix row 4"),
        ("knight-dragon", "setup", "no scenario"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(setup, field, words):
    with pytest.raises(tachiai.SetupError) as refused:
        tachiai.start("gamebook", setup)
    assert refused.value.field == field
    assert words in in_both_languages(refused.value)


def test_a_setup_may_be_typed_in_any_case_or_width():
    setup = {"Edition": "ＯＬＤ", "limit": "１２", "fighters": {"東": {"book": " Ogre "}, "西": KNIGHT}}
    view = tachiai.start("gamebook", setup).view("東")
    assert (view["edition"], view["limit"], view["fighters"]["東"]["bundled"]) == ("old", 12, "ogre")


@pytest.mark.parametrize(
    ("order", "rule", "words"),
    [
        ({"move": CHARGE}, "duel-3", "charge is barred. Not at close range"),
        ({"move": SMASH}, "duel-8", "Needs the lost weapon"),
        ({"move": RETREAT}, "duel-23", "Not enough magic"),
        ({"move": KICK}, "duel-7", "No yellow now"),
        ({"move": 4}, "duel-7", "Only green or kick now"),
        ({"escape": True}, "duel-16", "escape only after"),
        ({"move": 48}, None, "Ann has no move 48"),
        *(
            (order, None, "An order is")
            for order in [
                BLOCK,
                {},
                {"move": "26"},
                {"move": 26.0},
                {"move": True},
                {"escape": 1},
                {"escape": False},
                {"move": BLOCK, "escape": True},
                {"move": BLOCK, "targets": ["a"]},
            ]
        ),
    ],
    ids=str,
)
def test_a_bad_order_is_refused_with_its_cause_and_the_sealed_one_stands(order, rule, words):
    parry = {4: {"name": "parry", "category": "block", "colour": "blue"}}
    page = {"only": ["green", "kick"], "no": ["yellow"], "lose": ["weapon"]}
    ann = kicked_to(page, moves=parry | {RETREAT: {"costs": {"magic": 1}}}, attributes={"magic": 0})
    match = Duel(ann, fighter(moves=parry)).close_in().play(BLOCK, KICK).match
    match.submit("a", {"move": BLOCK})
    before = match.record()
    with pytest.raises(tachiai.OrderError) as refused:
        match.submit("a", order)
    assert refused.value.rule == rule
    assert words in in_both_languages(refused.value)
    assert match.record() == before


def test_a_number_too_long_to_print_is_refused_like_any_other_junk():
    with pytest.raises(tachiai.OrderError, match="An order is"):
        Duel().match.submit("a", {"move": 10**5000})
    with pytest.raises(tachiai.SetupError):
        Duel(limit=10**5000)


@pytest.mark.parametrize("order", [{"move": CHARGE, "targets": ["b"]}, MappingProxyType({"move": CHARGE})])
def test_an_order_may_name_the_one_opponent_or_be_any_mapping(order):
    match = Duel().match
    match.submit("a", order)
    assert match.sealed("a")["order"] == {"move": CHARGE}


@pytest.mark.parametrize(
    ("seat", "act", "words"),
    [
        ("a", {"resign": False}, "An act is one of"),
        ("a", {"draw": 1}, "An act is one of"),
        ("a", {"draw": True, "resign": True}, "An act is one of"),
        ("master", {"resign": True}, "Only a fighter"),
        ("c", {"resign": True}, "no seat c"),
    ],
)
def test_a_bad_act_is_refused(seat, act, words):
    match = Duel().match
    with pytest.raises(tachiai.OrderError, match=words):
        match.act(seat, act)
    assert match == Duel().match


@settings(max_examples=150)
@given(junk_orders, st.sampled_from(["submit", "act"]))
def test_any_junk_is_played_or_is_an_order_error_that_changes_nothing(order, call):
    match = Duel().match
    try:
        getattr(match, call)("a", order)
    except tachiai.OrderError as error:
        assert match == Duel().match
        in_both_languages(error)


def paths_in(data, path=()):
    yield path
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, child in children:
        yield from paths_in(child, (*path, key))


RICH_PAGE = {"score": 1, "only": ["red"], "lose": ["weapon"], "heal": 1, "bonus": {"amount": 1}, "redirect": {"to": 17}}
RICH_BOOK = kicked_to(RICH_PAGE, moves={SMASH: {"costs": {"magic": 1}}}, attributes={"magic": 1})
SOUND = {"setup": setup_of(RICH_BOOK, fighter(), edition="new", limit=8)}
PLACES = [path for path in paths_in(SOUND) if path and path[2:4] != ("b", "book") and len(path) <= 8]


@settings(max_examples=200)
@given(st.sampled_from(PLACES), junk, st.randoms(use_true_random=False))
def test_a_setup_with_junk_anywhere_is_a_setup_error_or_plays_to_its_end(place, value, chance):
    holder = spoilt = copy.deepcopy(SOUND)
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    match = None
    with suppress(tachiai.SetupError):
        match = tachiai.start("gamebook", spoilt["setup"])
    while match and match.result is None:
        for seat in match.seats:
            match.submit(seat, chance.choice(match.request(seat).choices))


def test_changing_what_a_match_hands_out_changes_no_match():
    duel = Duel()
    duel.match.request("a").choices[0]["move"] = 99
    duel.match.view("a")["fighters"]["a"]["sheet"].clear()
    assert duel.choices("a") == Duel().choices("a") == EXTENDED_MOVES
    assert duel.match.view("a")["fighters"]["a"]["sheet"]
