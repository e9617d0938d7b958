"""Whatever is sent, the referee either plays it or refuses it with one of its own errors."""

import tomllib
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tachiai
from tachiai.core.history import as_data
from tachiai.files.kinds import understand
from tachiai.games.mecha.content.loader import standard_tables
from tachiai.games.mecha.file_kinds import KINDS
from tests.games.mecha.content.test_files import example
from tests.games.mecha.rules.battles import brawl, played
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, striking, volley

WORDS = [
    "",
    "a",
    "b",
    "c",
    "0101",
    "1008",
    "9999",
    "-1,5",
    "1,",
    "１００８",
    "٠١٠١",
    "T",
    "-",
    "③",
    "6×0",
    "\0",
    "\ud800",
]
WORDS += ["sabre", "ram", "parry", "shield", "vulcan", "beam_rifle", "left_arm", "body", "head.head", "D66", "9D20"]
NUMBERS = [0, 1, 2, 3, 7, 20, 99, -1, -99, 2**63, 10**30, 1.5, float("nan"), float("inf")]
junk = st.recursive(
    st.sampled_from([None, True, False, *WORDS, *NUMBERS]) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2),
    max_leaves=3,
)
PLAN = firing("beam_rifle", 1, move="1R", evasion=1, reaction=1, reaction_turns=1, cover=1, spot_direction=1)
PLAN |= {"stow": ["sabre"], "draw": {"left_arm": "sabre"}, "drop": [], "reload": [], "look_for": ["b"], "melee": None}
PLAN |= {"stated": {"hex": "1009", "inertia": "1"}, "standing": {"target": "b", "cover": "b"}, "start_inertia": "1"}


def places_in(data):
    """Each container and key that holds a value."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


@st.composite
def spoilt(draw, sound):
    """Sound data with one value replaced or removed. It gets further than pure junk does."""
    data = deepcopy(sound)
    places = list(places_in(data))
    holder, key = places[draw(st.randoms(use_true_random=True)).randrange(len(places))]
    if draw(st.integers(0, 9)):
        holder[key] = draw(junk)
    else:
        del holder[key]
    return data


def refused_in_words(attempt):
    try:
        attempt()
    except tachiai.TachiaiError as error:
        return error.render("en") and error.render("ja")


def guarded():
    sortie = Sortie(machine("a", "1010"), machine("b", "1007"), machine("c", "1108", side="b"))
    return sortie.attack(firing("beam_rifle", spot=2), c={"spot": 1, "cover": 1})


QUESTIONS = {
    "plans": (Sortie, {"a": PLAN}),
    "melee plans": (Sortie, {"a": striking("kick", 2, "low", "left_leg", ram=False)}),
    "targets": (
        lambda: facing_off(unit="hornet").plan(a=volley({})),
        {"a": {"target": "b", "hexes": ["1008"], "use": 1}},
    ),
    "reactions": (lambda: Sortie().attack(striking("sabre", reaction=2)), {"a": {"to": "1008", "facing": 1}}),
    "remote plans": (
        lambda: facing_off(unit="angler", map={"kind": "town"}),
        {"a": firing("incom", move="U1D", remotes={"incom-1": {"to": "1016", "facing": 4}}, recall=[], undock=False)},
    ),
    "things": (
        lambda: facing_off(enemy="weaver").plan(a=firing("beam_rifle"), b={"remotes": {"funnel-1": {"to": "1018"}}}),
        {"a": {"target": "b", "remote": "funnel-1", "building": None}},
    ),
    "shifts": (
        lambda: facing_off(unit="weaver").plan(a={"remotes": {"funnel-1": {"to": "1018"}}}),
        {"a": {"funnel-1": {"to": "1016", "facing": 4}}},
    ),
    "covers": (guarded, {"c": {"to": "1008", "facing": 1, "attacker": "a", "attacked": "b"}}),
    "parries": (
        lambda: facing_off(1).attack(striking("sabre")),
        {"b": [{"attacker": "a", "method": "sabre", "blow": 1, "limb": "left_arm", "bonus": False}]},
    ),
}


@pytest.mark.parametrize("question", QUESTIONS)
@given(data=st.data())
def test_a_spoilt_answer_is_played_or_refused(question, data):
    staged, sound = QUESTIONS[question]
    answers = data.draw(spoilt(sound))
    refused_in_words(lambda: staged().answer(**answers).view())


@given(spoilt({"machine": "a", "plan": PLAN, "to": "1009", "facing": 2, "reachable": False}) | junk)
def test_a_spoilt_preview_is_answered_or_refused(query):
    refused_in_words(lambda: tachiai.start("mecha", "duel").preview("a", query))


@given(junk | spoilt({"resign": True, "accept_resignation": None}) | spoilt({"plans": {}, "targets": None}))
def test_a_junk_act_or_order_is_taken_or_refused(data):
    refused_in_words(lambda: tachiai.start("mecha", "duel").act("a", data))
    refused_in_words(lambda: tachiai.start("mecha", "duel").submit("a", data))


def read(name):
    return understand(example(name).encode(), "file.toml", KINDS)[1].data


SETUPS = {
    "scenario": lambda: spoilt(read("scenario") | {"limit": 2, "scenario": "duel"}),
    "unit": lambda: spoilt(read("unit")).map(lambda unit: brawl(limit=1, units={"kestrel": unit})),
    "pilot": lambda: spoilt(tomllib.loads(example("pilot"))).map(lambda it: brawl(limit=1, pilots={"regular": it})),
    "rules": lambda: spoilt(as_data(standard_tables())).map(lambda rules: brawl(limit=1, rules=rules)),
}


@pytest.mark.parametrize("part", SETUPS)
@settings(max_examples=15)
@given(data=st.data())
def test_a_spoilt_setup_is_refused_or_can_be_played(part, data):
    setup = data.draw(SETUPS[part]())
    with suppress(tachiai.SetupError):
        tachiai.replay(played(setup, data.draw(st.sampled_from(["random", "steady"])), 1).record())


@pytest.mark.parametrize("name", ["unit", "pilot", "scenario", "rules"])
@settings(max_examples=15)
@given(st.randoms(use_true_random=True), st.binary(max_size=4) | st.sampled_from([b"0", b"-", b'"', b"[", b"\n"]))
def test_a_damaged_file_is_understood_or_refused(name, chance, damage):
    sound = example(name).encode()
    at = chance.randrange(len(sound))
    refused_in_words(lambda: understand(sound[:at] + damage + sound[at + chance.randrange(9) :], "file.toml", KINDS))
