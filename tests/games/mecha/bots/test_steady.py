"""How `steady` flies. `python -m bench.opponent` measures how well."""

import random

import pytest

import tachiai
from tachiai.core.events import MASTER
from tachiai.core.requests import Request
from tachiai.games.mecha import hexes
from tests.games.mecha.bots.standing_pilot import StandingPilot, wins_against
from tests.games.mecha.bots.tempo import Tempo
from tests.games.mecha.rules.battles import FIGHTERS
from tests.games.mecha.rules.sortie import Sortie, firing, machine, striking, unit_like

SEEDS = range(4)
NO_GUNS = ("beam_rifle", "vulcan")


def facing_off(gap, own="kestrel", enemy="kestrel", **options):
    sortie = Sortie(machine("a", "1220", 1, own), machine("b", f"12{20 - gap:02}", 4, enemy), **options)
    return sortie.set("a", spotted=("b",))


def plan_in(sortie, seed=1):
    """The plan of a bot that is new to the battle, as one may be for each request."""
    request = Request("1", sortie.rules.asks(sortie.state)["a"])
    return tachiai.bot("mecha", "steady", seed).choose(sortie.view("a"), request)["plans"]["a"]


def moved(sortie, seed=1):
    """Machine a after the bot's move, while b coasts."""
    return sortie.plan(a=plan_in(sortie, seed))["a"]


def attack_in(plan):
    return plan["fire"]["weapon"] if "fire" in plan else plan.get("melee", {}).get("method")


@pytest.mark.parametrize("seed", SEEDS)
def test_it_goes_round_an_enemy_that_stands_still_and_keeps_it_ahead(seed):
    sortie = facing_off(2)
    own, field = moved(sortie, seed), sortie.rules.field
    assert field.side_facing(sortie["b"], own) != "front"
    assert field.side_facing(own, sortie["b"]) == "front"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sniper_opens_the_range_and_a_lancer_closes_it(seed):
    assert hexes.distance(moved(facing_off(5, "heron", "mantis"), seed).hex, "1215") > 5
    assert hexes.distance(moved(facing_off(7, "mantis", "heron"), seed).hex, "1213") < 7


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("without", "shows_itself"), [((), True), (NO_GUNS, False)])
def test_it_closes_in_behind_a_rock_unless_it_has_a_shot(without, shows_itself, seed):
    sortie = facing_off(11, map={"asteroids": ["1314"]}).set("a", dropped=without)
    sortie.set("a", hands={arm: held for arm, held in sortie["a"].hands.items() if held not in without})
    assert sortie.rules.field.sees(moved(sortie, seed), sortie["b"]) == shows_itself


@pytest.mark.parametrize("seed", SEEDS)
def test_it_shoots_from_the_houses_rather_than_from_the_open(seed):
    houses_in_column_13 = ["." * 12 + "C" + "." * 11] * 32
    sortie = facing_off(6, map={"kind": "ground", "picture": houses_in_column_13})
    assert moved(sortie, seed).hex.startswith("13")


def test_it_does_not_draw_a_sabre_on_what_it_cannot_catch():
    fleeing = facing_off(2, enemy="mantis").set("a", dropped=NO_GUNS, hands={"left_arm": "sabre"})
    assert attack_in(plan_in(fleeing)) == "sabre"
    assert attack_in(plan_in(fleeing.set("b", inertia=hexes.from_directions("1" * 9)))) is None


def test_it_turns_from_an_attack_that_has_come_to_nothing():
    sortie = facing_off(2).set("a", dropped=NO_GUNS, hands={"left_arm": "sabre"})
    assert attack_in(plan_in(sortie)) == "sabre"
    assert attack_in(plan_in(sortie.set("a", in_vain={"sabre": 4}))) == "kick"


def test_its_only_attack_is_varied_and_broken_off_when_it_never_lands():
    unit = unit_like("kestrel")
    unit["melee"] = unit["melee"][:1]
    sortie = facing_off(1, units={"kestrel": unit}).set("a", dropped=NO_GUNS, hands={"left_arm": "sabre"})
    melees = []
    for _ in range(12):
        plan = plan_in(sortie.set("a", hex="1220", facing=1, inertia=hexes.STILL, burnt={}))
        melees.append((attack_in(plan), plan["melee"].get("stance", "middle")))
        sortie.dice("a hit", 12, 12).plan(a=plan, b={"standing": {"guard": "evade"}})
    runs = "".join("s" if method == "sabre" else " " for method, _ in melees).split()
    assert max(map(len, runs)) <= 6
    assert {stance for method, stance in melees if method == "sabre"} == {"high", "middle", "low"}


def test_vain_attacks_are_counted_in_secret_until_one_does_damage():
    sortie = Sortie().dice("a hit", 11, 11)
    sortie.attack(firing("beam_rifle")).attack(firing("vulcan")).plan(a=striking("sabre")).answer(a={})
    assert sortie["a"].in_vain == {"beam_rifle": 1, "vulcan": 1, "sabre": 1}
    assert "in_vain" not in sortie.view("b")["machines"]["a"]["state"]
    assert sortie.attack(firing("beam_rifle"))["a"].in_vain == {"vulcan": 1, "sabre": 1}


def test_it_clears_a_jam_and_frees_a_hand_on_the_way_in():
    far = Sortie(machine("a", "1231"), machine("b", "1202", 4))
    assert plan_in(far)["stow"] == ["sabre"]
    assert plan_in(far.set("a", jammed=("beam_rifle",)))["reload"] == ["beam_rifle"]


def test_it_keeps_the_propellant_that_it_needs_to_stop():
    tanks = {each["id"]: each["propellant"] - 1 for each in unit_like("kestrel")["thrusters"]}
    sortie = facing_off(6).set("a", burnt=tanks, inertia=hexes.from_directions("11"), damage={"shield": 6})
    assert "evasion" not in plan_in(sortie)
    assert hexes.length(moved(sortie).inertia) < 2


def test_a_rules_files_modifier_changes_its_weapon():
    useless = {"name": "Beam-proof smoke", "tests": ["fire"], "weapon": ["beam_rifle"], "value": -12}
    assert attack_in(plan_in(facing_off(3))) == "beam_rifle"
    assert attack_in(plan_in(facing_off(3, rules={"modifiers": [useless]}))) in ("vulcan", "sabre")
    jinx = {"id": "jinx", "dice": "1D6", "rows": [{"upto": 3, "value": -20}, {"upto": 6, "value": -30}]}
    rolled = {"modifiers": [useless | {"value": None, "roll": "jinx"}], "roll_tables": [jinx]}
    assert attack_in(plan_in(facing_off(3, rules=rolled))) in ("vulcan", "sabre")


@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(6, 300))])
def test_from_any_start_that_leaves_room_it_stays_on_the_map_and_off_the_rocks(seed):
    chance = random.Random(seed)
    place = hexes.hex_at(chance.randint(7, 18), chance.choice((7, 26)))
    inertia = str(chance.randint(1, 6)) * chance.randint(0, 3)
    own = machine("a", place, chance.randint(1, 6), chance.choice(FIGHTERS), inertia=inertia)
    # The enemy waits in a corner, to draw it toward the edges. Nobody can do damage, so no thruster is lost.
    enemy = machine("b", chance.choice(("0101", "2432", "0132", "2402")))
    harmless = {"damage": {"cells": [[0] * 6] * 6}}
    setup = {"scenario": "duel", "machines": [own, enemy], "limit": 12, "rules": harmless}
    match = tachiai.start("mecha", setup, seed)
    while match.result is None:
        seat = match.waiting(MASTER)[0]
        bot = tachiai.bot("mecha", "steady", seed)
        match.submit(seat, bot.choose(match.view(seat), match.request(seat)) if seat == "a" else {"plans": {}})
    assert match.result["turn"] == 12
    assert not [event for event in match.events(MASTER) if event.get("trial") == "collide" and event["other"] != "b"]


@pytest.mark.long
def test_a_pilot_who_never_moves_seldom_beats_it():
    wins, _ = wins_against(StandingPilot(), "steady", duels=60)
    assert wins < 0.3 * 60


@pytest.mark.parametrize(("gap", "in_range"), [(15, 2), (16, 0)])
def test_a_turn_without_damage_is_counted_only_in_range(gap, in_range):
    class Idle:
        def choose(self, view, request):
            return {"plans": {}}

    setup = {"machines": [machine("a", "1220"), machine("b", f"12{20 - gap:02}", 4)], "limit": 2}
    tempo = Tempo()
    tempo.watch(tachiai.start("mecha", setup, 1), {"a": Idle(), "b": Idle()})
    assert (tempo.in_range, tempo.quiet) == (in_range, in_range)
