"""The effect vocabulary, word by word."""

import pytest

import tachiai
from tests.games.dream.rules.room import (
    GM,
    PASS,
    ROLL,
    action,
    attack,
    battle,
    effect,
    passive,
    scene,
    setup_of,
    support,
    use,
)

pytestmark = pytest.mark.rule("dream-22")
HIT = ((3, 3), (1, 1))


def condition(*effects, **fields):
    return effect("condition", condition={"name": "Odd", "effects": list(effects), **fields})


def answered(trigger, answer, *dice):
    """Ann attacks the Ogre, and Bo answers once."""
    skill = support("Answer", trigger, answer, uses=1)
    return battle([], [skill]).dice(*dice).order("p1", attack()).order("p2", use("Bo", "Answer"))


@pytest.mark.parametrize(
    ("trigger", "answer", "dice", "hp"),
    [
        ("rolled", effect("achievement", add=3), [(1, 1), (1, 1)], 13),
        ("rolled", effect("achievement", to=4), [(5, 5)], 16),
        ("rolled", effect("achievement", roll="1D6"), [(1, 1), (3,), (1, 1)], 13),
        ("rolled", effect("dice", to=12), HIT, 10),
        ("rolled", effect("reroll"), [(1, 1), *HIT], 13),
        ("declared", effect("critical", to=6), HIT, 10),
        ("declared", effect("difficulty", add=2), HIT, 16),
        ("declared", effect("cancel"), HIT, 16),
        ("declared", effect("damage", add=2), HIT, 11),
        ("damage", effect("damage", add=-9), HIT, 16),
        ("damage", effect("damage", to=1), HIT, 15),
        ("damage", effect("cancel"), HIT, 16),
        ("hurt", effect("heal", add=9), HIT, 16),
    ],
)
def test_a_support_skill_changes_what_it_answers(trigger, answer, dice, hp):
    room = answered(trigger, answer, *dice)
    assert (room.hp("Ogre"), room.asked()) == (hp, {"p2": "action"})


def test_cover_takes_the_blow():
    room = answered("damage", effect("cover"), *HIT)
    assert (room.hp("Ogre"), room.hp("Bo")) == (16, 13)


def test_a_cancelled_dodge_is_a_hit():
    room = battle([support("Pin", "rolled", effect("cancel"), when={"of": "dodge"})]).dice((3, 3), (5, 5))
    assert room.order("p1", attack()).order("p1", use("Ann", "Pin")).hp("Ogre") == 13


def test_a_counter_attack_strikes_whoever_did_the_hurt():
    room = battle([], [], ["payback"]).dice(*HIT, *HIT).order("p1", attack()).order(GM, use("Ogre", "payback"))
    assert room.order("p1", ROLL).hp("Ann") == 13


@pytest.mark.parametrize(
    ("done", "depth"),
    [(effect("move", add=-1), 2), (effect("move", to=99), 6), (effect("push", add=2), 5), (effect("push", add=-5), 1)],
)
def test_moves_stay_on_the_line_and_a_pull_stops_at_the_puller(done, depth):
    room = battle([action("Shift", done, target="enemy")], depth=3).order("p1", attack(skill="Shift"))
    assert room.figure("Ogre")["depth"] == depth


@pytest.mark.parametrize(("dice", "depth"), [(HIT, 2), (((3, 3), (5, 5)), 1)])
def test_an_attacks_effects_need_a_hit_and_those_on_its_user_do_not(dice, depth):
    shove = action("Shove", effect("push", add=1), effect("hp", add=-1, on="self"), power=1)
    room = battle([shove]).dice(*dice).order("p1", attack(skill="Shove"))
    assert (room.figure("Ogre")["depth"], room.hp("Ann")) == (depth, 15)


def test_an_attack_on_all_enemies_is_dodged_by_each():
    room = battle([], [], ["wide-sweep"]).wait(2).dice((3, 3), (5, 5), (1, 1))
    room.order(GM, {"do": "act", "skill": "wide-sweep"}).order("p1", ROLL).order("p2", ROLL)
    assert (room.hp("Ann"), room.hp("Bo")) == (16, 14)


def test_passives_change_range_damage_dealt_and_damage_taken():
    strong = passive("Strong", effect("range", add=2), effect("damage", add=4))
    room = battle([strong], [], [passive("Hide", effect("damage_taken", add=-1))], depth=3)
    assert room.dice(*HIT).order("p1", attack()).hp("Ogre") == 16 - (3 + 4 - 1)


def test_a_passive_holds_only_while_its_condition_does():
    aura = passive("Aura", effect("achievement", add=3), when={"whose": "other", "hp_at_most": 5})
    room = scene([], [aura]).check((1, 1)).gm("set", character="Bo", stat="hp", value=5)
    assert [each[1] for each in room.check((1, 1)).check((1, 1), "Bo").judged()] == [2, 5, 2]


def test_a_condition_lasts_its_rounds():
    poison = condition(effect("hp", add=-2), effect("speed", add=5), lasts=2)
    room = battle().gm("apply", characters=["Ogre"], effects=[poison]).wait(3)
    assert (room.hp("Ogre"), room.asked()) == (14, {GM: "action"})
    assert (room.wait(6).hp("Ogre"), room.figure("Ogre")["conditions"]) == (12, [])


def test_a_condition_for_checks_is_spent_only_by_those_that_it_changes():
    luck = condition(effect("achievement", add=2, of="check"), lasts=1, unit="checks")
    room = battle().gm("apply", characters=["Ann"], effects=[luck]).dice((1, 1)).order("p1", attack())
    assert [each[1] for each in room.check((1, 1)).check((1, 1)).judged()] == [2, 4, 2]


def test_stun_takes_a_phase_root_takes_the_move_and_cure_ends_it():
    room = battle().gm("apply", characters=["Bo"], effects=[condition(effect("stun"), lasts=1, unit="phases")])
    room.gm("apply", characters=["Ann"], effects=[condition(effect("root"))])
    assert not any("move" in choice for choice in room.choices("p1"))
    assert any(
        "move" in choice for choice in room.gm("apply", characters=["Ann"], effects=[effect("cure")]).choices("p1")
    )
    assert room.wait(1).asked() == {GM: "action"}
    assert room.wait(2).asked() == {"p2": "action"}


def test_extra_hp_goes_with_its_condition_and_only_hp_raises_the_fallen():
    room = battle(["giant-self"]).order("p1", {"do": "act", "skill": "giant-self"})
    assert room.hp("Ann") == 20
    assert room.gm("end_battle").hp("Ann") == 16
    room.gm("set", character="Bo", stat="hp", value=0).gm("apply", characters=["Bo"], effects=[effect("heal", add=3)])
    assert room.figure("Bo")["out"]
    assert not room.gm("apply", characters=["Bo"], effects=[effect("hp", to=8)]).figure("Bo")["out"]


@pytest.mark.parametrize(("per", "again"), [("round", {"p2": "interrupt"}), ("battle", {"p2": "action"})])
def test_uses_come_back_with_their_period(per, again):
    room = battle([], [support("Boo", "rolled", effect("cancel"), uses=1, per=per)])
    room.dice((1, 1), (1, 1)).order("p1", attack()).order("p2", use("Bo", "Boo"))
    assert room.wait(2).order("p1", attack()).asked() == again


def test_a_support_skill_reaches_only_as_far_as_its_range():
    room = battle([], [], [support("Boo", "rolled", effect("cancel"), range=1)], depth=3).check((3, 3))
    assert room.asked() == {"p1": "action"}
    assert room.gm("set", character="Ogre", stat="depth", value=2).check((3, 3)).order(GM, PASS).judged()[1:]


@pytest.mark.parametrize(
    ("skill", "reason"),
    [
        (action("X", effect("reroll")), "reroll does nothing here"),
        (action("X", effect("heal")), "needs add, to or roll"),
        (action("X", effect("hael", add=1)), "did you mean heal"),
        (action("X", effect("heal", roll="999D6")), "Write dice as"),
        (action("X", condition(condition())), "condition does nothing here"),
        (support("X", [], effect("heal", add=1)), "needs a trigger"),
        (support("X", "declared", effect("reroll")), "reroll does nothing here"),
        (passive("X", effect("speed", add=1), when={"whose": "ally"}), "on the sheet"),
        ({"name": "X", "powr": 3}, "did you mean power"),
        ("no-such-skill", "nothing called no-such-skill"),
    ],
)
def test_a_skill_that_would_silently_do_nothing_is_refused(skill, reason):
    with pytest.raises(tachiai.SetupError, match=reason):
        tachiai.start("dream", setup_of([skill]))


@pytest.mark.rule("dream-18", "dream-22")
def test_a_condition_that_suppresses_stops_its_bearers_passives():
    numb = effect("condition", condition={"name": "Numb", "effects": [effect("suppress")]})
    room = scene([passive("Keen", effect("achievement", add=2))]).check((3, 3))
    room.gm("apply", characters=["Ann"], effects=[numb]).check((3, 3))
    assert [achievement for _, achievement, _ in room.judged()] == [8, 6]
