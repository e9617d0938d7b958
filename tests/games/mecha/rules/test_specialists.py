"""The bundled machines and scenarios use everything special, and so do the bots."""

from collections import Counter
from typing import get_args

import pytest

import tachiai
from tachiai.core.events import MASTER
from tachiai.core.requests import Request
from tachiai.games.mecha.content.board import MapKind
from tachiai.games.mecha.content.bundled import SCENARIOS
from tachiai.games.mecha.content.forms import forms_of, in_form
from tachiai.games.mecha.content.setup import load_setup
from tachiai.games.mecha.content.unit import RemoteKind, Trait
from tachiai.table.narration import narrate
from tests.games.mecha.rules.battles import menagerie, played, played_soundly
from tests.games.mecha.rules.sortie import Sortie, firing, machine

FLAGS = ("beam", "dazzle", "both_hands", "mode_of", "hidden", "reroll", "blast", "behind", "barrier", "ma", "docked")


def features_of(unit):
    for form in (unit, *(in_form(unit, name, form) for name, form in forms_of(unit).items())):
        things = (form, *form.weapons, *form.melee, *form.parts, *(spot for part in form.parts for spot in part.spots))
        yield from (flag for flag in FLAGS for thing in things if getattr(thing, flag, None))
        yield from (weapon.remote.kind for weapon in form.weapons if weapon.remote)
        yield from form.traits
        yield from ["binders"] if form.barrier and form.barrier.binders else []


def test_every_trait_special_weapon_and_landscape_is_in_a_bundled_scenario():
    setups = [load_setup({"scenario": name}) for name in SCENARIOS]
    used = {feature for setup in setups for unit in setup.units.values() for feature in features_of(unit)}
    assert used == {*FLAGS, *get_args(Trait), *get_args(RemoteKind), "binders"}
    assert {setup.scenario.map.kind for setup in setups} == set(get_args(MapKind)) - {"ground"}


@pytest.mark.parametrize(("bot", "kind"), [("random", "city"), ("random", "space"), ("steady", "town")])
def test_a_battle_of_specialists_is_sound_and_told_in_both_languages(bot, kind):
    match = played_soundly(menagerie(kind, limit=3), bot, seed=1)
    for viewer in (MASTER, None):
        for event in match.events(viewer):
            text = narrate(match._rules, match._position.state, event, viewer).text
            assert "Unknown event" not in text.render("en") != text.render("ja")
    assert tachiai.verify(match.record(), match.head).status == "reproduced"


def deeds(match):
    for event in match.events(MASTER):
        if event["kind"] == "attacked":
            yield f"remote {event['weapon']}" if event["remote"] else event["weapon"]
        yield event.get("form") or event["kind"]
        yield from ["aloft"] if event["kind"] == "moved" and event["altitude"] else []


@pytest.mark.long
@pytest.mark.parametrize("bot", ["random", "steady"])
def test_each_bot_uses_everything_special(bot):
    wanted = Counter(["remote funnel", "remote incom", "remote hand_beam", "mega_launcher", "hidden_arm", "dazzled"])
    wanted.update(["ma", "ms", "docked", "aloft", "building_damaged", "barrier_struck"])
    setups = ["swarm", "docking", "city", "coast", "forest", "swarm", menagerie("town")]
    for seed in range(40):
        if not (wanted := wanted - Counter(deeds(played(setups[seed % len(setups)], bot, seed)))):
            break
    assert list(wanted) == []


def test_the_random_bot_never_fires_at_a_hex_that_is_hidden_below_a_spotted_flier():
    machines = machine("a", "0205", unit="scorpion"), machine("b", "0201", 4, "remora", altitude=5)
    sortie = Sortie(*machines, map={"picture": ["...", "111", "...", "...", "..."]})
    sortie.plan(a=firing("large_missile", melee={"method": "hidden_arm"}))
    request = Request("1", sortie.rules.asks(sortie.state)["a"])
    for seed in range(10):
        order = tachiai.bot("mecha", "random", seed).choose(sortie.view("a"), request)
        assert "0201" not in sortie.rules.check_order(sortie.state, "a", order).targets["a"].hexes
