"""The expert rams, covers and dazzles where that is plainly best, and not where it is plainly bad."""

import pytest

from tests.games.mecha.bots.positions import Position, armoured, card, firing, machine, turret, unarmed

RAM = {"id": "ram", "kind": "ram", "hit": 9, "power": 9, "destruction": 3, "limbs": ["body"]}
CHARGE = [{"side": "b", "kind": "destroy", "machines": ["ward"]}]
SURE_TO_COLLIDE = {"collide": {"ram": 9, "never": 13}}


def escort(guard, gun, *, guard_at="1317", **options):
    """A turret has the convoy's charge in its sights, and the guard is beside the line of fire."""
    return Position(
        machine("guard", "guard", guard_at, 1, "a"),
        machine("ward", "ward", "1219", 1, "a"),
        machine("b", "turret", "1211", 4, "b"),
        units={"guard": guard, "ward": unarmed("pelican", thrusters=[]), "turret": gun},
        **{"goals": CHARGE} | options,
    )


def test_with_no_weapon_it_rams_the_enemy_that_would_shoot_its_charge():
    position = escort(unarmed("kestrel"), turret(), guard_at="1114", rules=SURE_TO_COLLIDE)
    assert position.play(b=firing("gun", "ward"))["guard"]["ram"]
    assert position.events("collided")
    assert not position.events("attacked")


def test_it_rams_in_the_move_where_an_impact_is_its_best_weapon():
    rules = {"brace": {"number": 2, "prepared": 9, "power": {"upto": [99], "values": [12]}}}
    position = Position(
        machine("a", "own", "1214", 1, "a"),
        machine("b", "turret", "1211", 4, "b"),
        units={"own": card("kestrel", melee=[], hands={"right_arm": "beam_rifle"}), "turret": turret(armour=11)},
        rules=rules | SURE_TO_COLLIDE,
    )
    plan = position.play(b=firing("gun", "a"))["a"]
    assert plan["ram"]
    assert [event["machine"] for event in position.events("collided")]


def test_with_a_ram_planned_its_reaction_move_runs_into_the_enemy_that_has_declared_on_its_charge():
    position = escort(card("kestrel"), turret(armour=20), rules=SURE_TO_COLLIDE)
    position.play(b=firing("gun", "ward"))
    assert [event["phase"] for event in position.events("collided")] == ["reactions"]
    assert not position.events("attacked")


def test_it_does_not_ram_a_harmless_enemy_that_it_can_shoot():
    position = Position(
        machine("a", "kestrel", "1214", 1, "a"),
        machine("b", "hulk", "1211", 4, "b"),
        units={"hulk": unarmed("pelican", thrusters=[])},
    )
    plan = position.play(b={})["a"]
    assert not plan.get("ram")
    assert plan.get("melee", {}).get("method") != "ram"
    assert position.events("attacked")


@pytest.mark.parametrize(("power", "method"), [(12, "ram"), (2, "sabre")])
def test_it_takes_the_ram_as_its_melee_method_only_if_that_hits_hardest(power, method):
    sabre = card("kestrel")["melee"][0]
    position = Position(
        machine("a", "own", "1213", 1, "a"),
        machine("b", "hulk", "1211", 4, "b"),
        units={
            "own": unarmed("kestrel", melee=[sabre, RAM | {"power": power}], hands={"left_arm": "sabre"}),
            "hulk": armoured(unarmed("kestrel", thrusters=[]), 7),
        },
    )
    position.play(b={})
    assert [event["weapon"] for event in position.events("attacked")] == [method]


def test_it_covers_the_machine_that_the_battle_hangs_on():
    position = escort(card("kestrel", melee=[], hands={"right_arm": "beam_rifle"}), turret(armour=20))
    assert position.play(b=firing("gun", "ward"))["guard"]["cover"]
    assert [(event["machine"], event["attacked"]) for event in position.events("covering")] == [("guard", "ward")]
    assert "ward" not in {event["machine"] for event in position.events("damaged")}


def test_it_plans_no_cover_for_a_charge_that_the_fire_cannot_hurt():
    position = Position(
        machine("guard", "kestrel", "1317", 1, "a"),
        machine("ward", "ward", "1219", 1, "a"),
        machine("b", "turret", "1211", 4, "b"),
        units={"ward": armoured(unarmed("pelican", thrusters=[]), 20), "turret": turret()},
        goals=CHARGE,
    )
    assert not position.play(b=firing("gun", "ward"))["guard"].get("cover")


@pytest.mark.parametrize(("own_armour", "allys_armour", "covers"), [(20, 1, True), (1, 20, False)])
def test_with_no_goal_the_sturdy_cover_the_frail(own_armour, allys_armour, covers):
    position = Position(
        machine("guard", "guard", "1320", 1, "a"),
        machine("ally", "ally", "1219", 1, "a"),
        machine("b", "turret", "1211", 4, "b"),
        units={
            "guard": armoured(card("kestrel"), own_armour),
            "ally": armoured(unarmed("kestrel", thrusters=[]), allys_armour),
            "turret": turret(armour=20),
        },
    )
    position.play(b=firing("gun", "ally"))
    assert bool(position.events("covering")) == covers


def test_it_covers_a_building_that_it_must_protect():
    rows = ["." * 24] * 32
    rows[18] = "." * 11 + "1" + "." * 12
    position = Position(
        machine("guard", "kestrel", "1317", 1, "a"),
        machine("b", "turret", "1210", 4, "b"),
        units={"turret": turret(armour=20) | {"walk": 0}},
        map={"kind": "ground", "picture": rows},
        goals=[{"side": "b", "kind": "demolish", "hexes": ["1219"]}],
    )
    position.play(b=firing("gun", "1219"))
    assert [event["attacked"] for event in position.events("covering")] == ["1219"]
    assert not position.events("building_damaged")


def dazzler(at, gun):
    """An Otter by a turret that has its charge in its sights, under rules by which a ram seldom collides."""
    return escort(card("otter"), gun, guard_at=at, rules={"special": {"dazzle": -9}, "collide": {"ram": -9}})


@pytest.mark.parametrize(("at", "phase"), [("1213", "move"), ("1215", "spot")])
def test_it_dazzles_an_enemy_that_it_cannot_hurt_as_early_as_the_beam_reaches(at, phase):
    position = dazzler(at, turret(hit=4, armour=20))
    position.play(b=firing("gun", "ward"))
    assert [(event["effect"], event["phase"]) for event in position.events("dazzled")] == [("dazzled", phase)]


def test_it_dazzles_a_nimble_enemy_that_its_allies_can_fire_at():
    allies = [machine(f"gun{at}", "turret", at, 1, "a") for at in ("1122", "1222", "1322")]
    position = Position(
        machine("a", "otter", "1220", 1, "a"),
        machine("b", "nimble", "1218", 4, "b"),
        *allies,
        units={"turret": turret(), "nimble": unarmed("kestrel", thrusters=[], agility=4)},
    )
    position.play(b={})
    assert [event["effect"] for event in position.events("dazzled")] == ["dazzled"]


def test_it_dazzles_no_enemy_twice():
    position = dazzler("1213", turret(hit=4, armour=20))
    for _ in range(2):
        position.play(b=firing("gun", "ward"))
    assert len(position.events("dazzled")) == 1


def test_it_does_not_dazzle_a_harmless_enemy_that_it_can_hurt():
    position = dazzler("1213", unarmed("kestrel", thrusters=[]))
    position.play(b={})
    assert position.events("attacked")
    assert not position.events("dazzled")


def test_its_reaction_move_takes_it_out_of_the_arc_of_a_declared_shot():
    gun = turret()
    gun["weapons"][0]["arc"] = "forward"
    position = Position(
        machine("a", "kestrel", "1214", 1, "a"), machine("b", "gun", "1211", 4, "b"), units={"gun": gun}
    )
    position.play(b=firing("gun", "a"))
    assert "a" not in {event["machine"] for event in position.events("damaged")}
    assert position.events("attacked")


@pytest.mark.parametrize(("penalised", "weapon"), [("beam_rifle", "vulcan"), ("vulcan", "beam_rifle")])
@pytest.mark.parametrize(("test", "value"), [("fire", -15), ("evade", 15), ("power", -15)])
def test_it_counts_the_modifiers_of_a_rules_file(test, value, penalised, weapon):
    position = Position(
        machine("a", "own", "1213", 1, "a"),
        machine("b", "hulk", "1211", 4, "b"),
        units={
            "own": card("kestrel", melee=[], hands={"right_arm": "beam_rifle"}),
            "hulk": armoured(unarmed("pelican", thrusters=[]), 5),
        },
        rules={"modifiers": [{"name": "Ours", "tests": test, "value": value, "weapon": penalised}]},
    )
    assert position.play(b={})["a"]["fire"]["weapon"] == weapon


@pytest.mark.parametrize("actions", [2, 9])
def test_it_uses_the_actions_that_its_card_has(actions):
    position = Position(
        machine("a", "own", "1222", 1, "a"),
        machine("b", "hulk", "1211", 4, "b"),
        units={
            "own": card("kestrel", actions=actions, thrusters=[], melee=[], hands={"right_arm": "beam_rifle"}),
            "hulk": unarmed("kestrel", thrusters=[]),
        },
    )
    shots = position.play(b={})["a"]["fire"]["shots"]
    # Two shots, each with the three aims that the table rewards, take 8 actions.
    assert sum(1 + shot.get("aim", 0) for shot in shots) == min(actions, 8)
