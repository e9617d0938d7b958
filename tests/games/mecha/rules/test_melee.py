"""A kestrel's sabre is in its left hand, hits on 8 and parries on 6. A mantis's claw hits on 9."""

import pytest

from tests.games.mecha.rules.sortie import EVADING, dated, facing_off, striking, switched


def parry(method="sabre", **more):
    return {"attacker": "a", "method": method, **more}


@pytest.mark.rule("base-9")
@pytest.mark.parametrize(
    ("stance", "number", "spot"),
    [("high", 7, "right_arm.arm"), ("middle", 8, "body.body"), ("low", 7, "right_leg.leg")],
)
def test_the_stance_changes_the_hit_number_and_the_part_struck(stance, number, spot):
    sortie = facing_off(1).attack(striking("punch", stance=stance, limb="right_arm"), b=EVADING)
    assert (sortie.numbers("hit"), sortie.struck()) == ([number], [spot])


@pytest.mark.rule("base-9")
@pytest.mark.parametrize(
    ("method", "distance", "move", "reaches"),
    [
        ("lance", 2, "", True),
        ("lance", 3, "", False),
        ("claw", 2, "", False),
        ("claw", 1, "R", True),
        ("kick", 1, "R", False),
    ],
)
def test_each_method_has_its_own_reach(method, distance, move, reaches):
    assert bool(facing_off(distance, "mantis").attack(striking(method, move=move), b=EVADING).struck()) == reaches


@pytest.mark.rule("mecha-16-3-2")
@dated("mecha-16-3-2", "2006-01-04", since=9, before=9 - 1, off=9 - 1)
def test_a_claw_takes_no_modifier_for_its_limb(options, expected):
    sortie = facing_off(1, "mantis", **options).attack(striking("claw", limb="left_arm"), b=EVADING)
    assert sortie.numbers("hit") == [expected]


@pytest.mark.rule("base-8")
@pytest.mark.parametrize(
    ("guard", "number", "damaged"),
    [(parry(), 6 - 2, []), (parry("shield"), 5 - 2, [("shield", 7)]), (parry("kick"), 4 + 1, [("right_leg.leg", 5)])],
)
def test_a_parry_stops_a_blow_or_takes_it_on_the_shield_or_the_limb(guard, number, damaged):
    sortie = facing_off(1).dice("b parry", 2).attack(striking("sabre", stance="low"), b={"pp": {}}).answer(b=[guard])
    assert sortie.numbers("parry") == [number]
    assert [(event["spot"], event["power"]) for event in sortie.events("damaged")] == damaged


@pytest.mark.rule("mecha-19-1a")
@switched("mecha-19-1a", on="parries", off="plan")
def test_the_defender_chooses_after_hearing_the_method_and_stance(off, expected):
    sortie = facing_off(1, off=off).attack(striking("sabre", stance="high"))
    assert sortie.events("target_declared", viewer="b", method="sabre", stance="high")
    assert sortie.state.phase == expected


@pytest.mark.rule("mecha-19-1a")
def test_each_blow_is_parried_or_evaded_and_never_both():
    sortie = facing_off(1).attack(striking("sabre", 2), b={"pp": {}, "shield": True})
    assert sortie.refusals(b=[parry(blow=3)]) == sortie.refusals(b=[parry("ram")]) == {"mecha-19-1a"}
    sortie.answer(b=[parry("punch", blow=2, limb="left_arm")])
    trials = [event["trial"] for event in sortie.events("tested", machine="b", phase="attack")]
    assert trials == ["evade", "parry"]


@pytest.mark.rule("mecha-19-1b")
@switched("mecha-19-1b", on=[6, 6 + 2], off=[6 + 2, 6 + 2])
def test_a_planned_parry_serves_the_blow_that_the_defender_picks(off, expected):
    sortie = facing_off(1, off=off).attack(striking("sabre", 2), b=striking("parry"))
    if off != ["mecha-19-1"]:
        sortie.answer(b=[parry(), parry(blow=2, bonus=True)])
    assert sortie.numbers("parry") == expected


@pytest.mark.rule("mecha-19-1b")
@pytest.mark.parametrize(("actions", "refusals"), [(1, {"mecha-19-1b"}), (2, set())])
def test_there_is_one_bonus_for_each_melee_action(actions, refusals):
    sortie = facing_off(1).attack(striking("sabre", 2), b=striking("parry", actions))
    assert sortie.refusals(b=[parry(bonus=True), parry(blow=2, bonus=True)]) == refusals
