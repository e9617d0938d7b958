"""A skill is tried on a dummy by the real referee."""

import random
import re
import tomllib

import pytest

from tachiai.core.errors import ContentError, SetupError
from tachiai.files import conform
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.dummy.practice import Settings, practise
from tachiai.games.dream.rules.setup import checked_setup
from tests.games.dream.rules.invention import any_skill
from tests.games.dream.rules.room import action, effect, passive, support
from tests.paths import ROOT

pytestmark = pytest.mark.rule("dream-22")
SETUP = checked_setup(tomllib.loads((ROOT / "examples" / "skill-kinds.toml").read_text("utf-8")), None)
SKILLS = {skill.id: skill for skill in SETUP.shelf.skills}
SURE = {"check": False, "dodgeable": False}


def tried(skill, options=SETUP.options, **settings):
    skill = SKILLS[skill] if isinstance(skill, str) else conform(skill, Skill)
    return practise(skill, Settings(**settings), SETUP.shelf, options)


def told(practice, language="en"):
    return [line.render(language) for line in (*practice.log, *practice.remarks)]


def dials(practice):
    return {dial.label.render("en"): dial.value for dial in practice.dials}


def test_every_bundled_and_example_skill_is_used_with_nothing_set():
    for key in SKILLS:
        practice = tried(key)
        assert practice.was_used, key
        assert told(practice), key


@pytest.mark.parametrize(
    ("skill", "line"),
    [
        ("Heavy Hands", "Dummy's HP: 16 → 9."),
        ("Last Word", "Dummy's HP: 8 → 0."),
        ("Not Yet", "User's HP: 0 → 1."),
        ("Roll With It", "User's HP: 16 → 14."),
        ("Stolen Moment", "User gets another action phase."),
        ("Call the Hound", "Paper Hound appears."),
        ("Spirit Bolt", "User's 気力: 3 → 1."),
        ("Clean Blood", "User is immune to 毒 (Clean Blood)."),
        ("step-in", "User takes the blow for Ally."),
        ("call-by-name", "Ally's HP: 0 → 8."),
        ("deep-sleeper", "With it, the user has 19 HP and speed 3."),
        ("long-shadow", "With it, Melee Attack has range 1."),
        ("wide-awake", "Dummy takes 5 damage [power 5]."),
        (passive("Mend", effect("hp", add=2)), "User's HP: 8 → 10."),
        (support("Last", "round_end", effect("heal", add=3)), "User's HP: 8 → 11."),
    ],
)
def test_whatever_its_timing_needs_is_staged(skill, line):
    assert line in told(tried(skill))


def test_a_skill_for_a_failing_roll_gets_one_whatever_the_dice():
    for seed in range(10):
        changes = [
            re.match(r"Cheer: Ally's achievement \+2, from (\d+)", line) for line in told(tried("cheer", seed=seed))
        ]
        assert [int(found[1]) < 7 for found in changes if found] == [True]


def test_what_is_assumed_meets_each_requirement_and_cost():
    needs = [
        {"value": "{弾}", "at_least": 40},
        {"who": "target", "value": "hp", "at_most": "max_hp/4"},
        {"who": "target", "has": "毒"},
        {"happened": "moved", "during": "round", "unless": True},
        {"value": "round", "at_least": 3},
    ]
    practice = tried(action("Snipe", power=1, min_range=4, needs=needs, costs=[{"pay": "気力", "amount": 6}]))
    assert practice.was_used
    assert dials(practice) == {
        "Distance from the user": 4,
        "User's HP": 16,
        "Dummy's HP": 4,
        "Dummy's maximum HP": 16,
        "User's 弾": 40,
        "User's 気力": 6,
        "Dummy has the condition “毒”": 1,
        "User moved in this round": 0,
        "Round": 3,
    }


def test_what_is_set_is_played():
    settings = {"User:counter:気力": 4, "Dummy:hp:": 30, "User:counter:gone": 1}
    practice = tried(action("Burst", power="{気力}*2+target.hp/10", **SURE), dials=settings)
    assert "Dummy's HP: 30 → 19." in told(practice)
    assert [dial.key for dial in practice.dials if not dial.is_assumed] == ["Dummy:hp:", "User:counter:気力"]


@pytest.mark.parametrize(
    ("skill", "settings", "english", "japanese"),
    [
        (
            "Last Word",
            {"Dummy:hp:": 9},
            "Only if the target's HP is at most 8 (now 9).",
            "使用条件：対象のHPが8以下であること（現在9）。",
        ),
        ("Spirit Bolt", {"User:counter:気力": 1}, "Cannot pay 2 気力 (now 1).", "気力2点を支払えません（現在1）。"),
        ("Long Shot", {"User:distance:": 1}, "Nobody is where it reaches.", "間合内に対象がいません。"),
        (
            "Not Yet",
            {"User:hp:": 6},
            "Only if your HP is at most 0 (now 1).",
            "使用条件：自身のHPが0以下であること（現在1）。",
        ),
    ],
)
def test_it_says_why_a_skill_could_not_be_used(skill, settings, english, japanese):
    practice = tried(skill, dials=settings)
    assert not practice.was_used
    assert (told(practice)[-1], told(practice, "ja")[-1]) == (english, japanese)


def test_the_rooms_rule_values_hold():
    assert not tried("Long Shot", RoomOptions(deepest=1)).was_used
    assert "Dummy's HP: 40 → 33." in told(tried("Heavy Hands", RoomOptions(starting_hp=40)))


def test_another_seed_rolls_again_and_may_miss_unless_it_is_to_work():
    def hits(**settings):
        return {any("takes" in line for line in told(tried("Wild Throw", seed=n, **settings))) for n in range(20)}

    assert told(tried("Wild Throw", seed=1)) == told(tried("Wild Throw", seed=1)) != told(tried("Wild Throw", seed=2))
    assert (hits(), hits(until_it_works=False)) == ({True}, {True, False})


def test_each_trigger_is_an_occasion_to_choose():
    skill = support("Both", ["declared", "hurt"], effect("clover", add=1, on="self"), when={"whose": "enemy"})
    first, second = (told(tried(skill, occasion=occasion, until_it_works=False)) for occasion in (0, 1))
    assert (first.index("User interrupts with Both on Dummy."), second.index("User interrupts with Both.")) == (1, 3)


def test_mistakes_are_refused():
    with pytest.raises(ContentError):
        tried(action("Odd", power="1D6+"))
    with pytest.raises(SetupError, match="Distance from the user must be from 0 to 6"):
        tried("Long Shot", dials={"User:distance:": 7})


def test_a_skill_that_can_never_work_is_shown_failing():
    practice = tried(action("Hopeless", power=1, difficulty=99))
    assert practice.was_used
    assert told(practice)[-1].endswith("against 99: failure.")


def test_any_skill_is_used_or_says_why_not():
    chance = random.Random(1)
    for _ in range(150):
        practice = tried(any_skill(chance, "X"), occasion=chance.randrange(3))
        assert practice.was_used or practice.remarks
