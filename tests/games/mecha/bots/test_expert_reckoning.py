"""What the expert's choices rest on: the odds that it keeps, and what it learns of an enemy."""

import random

import pytest
from msgspec.structs import replace

import tachiai
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.attacks import attack_options
from tachiai.games.mecha.bots.expert.attack_values import AttackValues
from tachiai.games.mecha.bots.expert.habits import Habits
from tachiai.games.mecha.bots.knowledge import after, knowledge_in
from tachiai.games.mecha.rules.orders import Points
from tachiai.games.mecha.rules.state import Machine
from tests.games.mecha.bots.positions import STANDING, Position, card, machine, unarmed

ATTACKS = ["fire", "melee", "evade", "block", "parry", "power", "damage", "part"]
MODIFIERS = [
    {"name": "Near", "tests": [*ATTACKS, "spot"], "value": 1, "range": {"max": 1}},
    {"name": "Behind", "tests": ATTACKS, "value": -2, "side": "rear"},
    {"name": "Swift", "tests": [*ATTACKS, "spot"], "value": -1, "own": {"speed": {"min": 2}}},
    {"name": "Wooded", "tests": ATTACKS, "value": 2, "other": {"terrain": "forest"}},
    {"name": "Beam", "tests": ["fire", "evade", "block", "power"], "value": 1, "weapon_kind": "beam"},
]


def placed_at_random(field, kits, chance):
    kit = chance.choice(kits)
    hit = chance.randint(0, 4)
    plan = replace(
        kit.plan,
        pp=Points(hit, 4 - hit),
        evasion=chance.randint(0, 2),
        spot=1,
        spot_direction=chance.choice([None, 1, 4]),
        shield=bool(field.unit(kit).shield) and chance.random() < 0.3,
    )
    return replace(
        kit,
        plan=plan,
        hex=hexes.hex_at(chance.randint(11, 13), chance.randint(15, 17)),
        facing=chance.randint(1, 6),
        inertia=hexes.STILL if field.on_ground else (0, chance.randint(-3, 3)),
        dazzled=chance.random() < 0.2,
        spotted=chance.choice([(), ("a", "b")]),
    )


@pytest.mark.parametrize("modifiers", [[], MODIFIERS], ids=["plain", "house"])
@pytest.mark.parametrize("board", [{}, {"kind": "ground", "picture": ["f." * 12] * 32}], ids=["space", "ground"])
def test_a_kept_value_is_the_one_that_would_be_worked_out_afresh(board, modifiers):
    machines = [machine("a", "kestrel", "1220", 1, "a"), machine("b", "scorpion", "1210", 4, "b")]
    match = tachiai.start("mecha", {"machines": machines, "map": board, "rules": {"modifiers": modifiers}}, 1)
    known, chance = knowledge_in(match.view("a"), match.request("a")), random.Random(1)
    field, kept, harmful = known.field, AttackValues(known.field), 0
    kits = [
        list(filter(None, (after(field, each, option.plan) for option in attack_options(field, each, 5))))
        for each in known.battle.active()
    ]
    for _ in range(1000):
        attacker, victim = chance.sample([placed_at_random(field, each, chance) for each in kits], 2)
        fresh = AttackValues(field)
        assert kept.of(attacker, victim) == pytest.approx(fresh.of(attacker, victim))
        assert kept.spotting(attacker, victim) == fresh.spotting(attacker, victim)
        harmful += fresh.of(attacker, victim).harm > 0
    assert harmful > 50


def shares_after(burns):
    """A sound player would burn straight ahead. The enemy makes these burns, one a turn."""
    habits, enemy = Habits(), Machine("b", "1216", 1, hexes.STILL)
    for turn, burn in enumerate(burns, 1):
        habits.shares(enemy, turn, on_ground=False)
        sound, stray, enemy_next = (
            replace(enemy, inertia=hexes.plus(enemy.inertia, hexes.from_directions(each)))
            for each in ("11", "55", burn)
        )
        habits.expect(enemy, turn, {"sound": [sound], "still": [enemy], "erratic": [stray]})
        enemy = enemy_next
    return habits.shares(enemy, len(burns) + 1, on_ground=False)


@pytest.mark.parametrize(
    ("burns", "style"),
    [(["11"] * 3, "sound"), ([""] * 3, "still"), (["33", "44", "55"], "erratic"), ([""] * 4 + ["11"] * 4, "sound")],
)
def test_it_comes_to_expect_what_an_enemy_has_been_doing(burns, style):
    shares = shares_after(burns)
    assert max(shares, key=shares.get) == style
    assert sum(shares.values()) == pytest.approx(1)


def struck(own, **options):
    """The defences that the expert rolls against a sabre."""
    position = Position(
        machine("a", "own", "1212", 1, "a"),
        machine("b", "kestrel", "1211", 4, "b"),
        units={"own": own | {"thrusters": []}},
        rules={"melee": {"always": 12}},
        **options,
    )
    position.play(b={"melee": {"method": "sabre"}, "standing": STANDING})
    return {event["trial"] for event in position.events("tested") if event["machine"] == "a"} & {"parry", "evade"}


@pytest.mark.parametrize("off", [[], ["mecha-19-1a"]])
def test_it_parries_a_blow_with_its_sabre(off):
    assert struck(card("kestrel", weapons=[], hands={"left_arm": "sabre"}), off=off) == {"parry"}


def test_it_evades_rather_than_take_a_blow_on_its_body_however_likely_that_parry_is():
    chest = {"id": "chest", "hit": 2, "power": 1, "destruction": 1, "parry": 11, "limbs": ["body"]}
    own = unarmed("kestrel", melee=[chest], agility=3)
    del own["shield"]
    assert struck(own) == {"evade"}
