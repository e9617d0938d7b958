"""A skill is read back in words, with nothing left out."""

import random
import re
import tomllib
from itertools import combinations
from pathlib import Path
from typing import get_args

import pytest

from tachiai.files import conform
from tachiai.games.dream.content.requirements import Cost, Happening, Requirement, Span
from tachiai.games.dream.content.skills import Aim, Condition, Effect, Kind, Skill, Style, Trigger, Verb, When, Whose
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.narration.skill_sentences import marks_of, sentence
from tachiai.text import LANGUAGES, render
from tests.games.dream.rules.invention import any_skill

pytestmark = pytest.mark.rule("dream-22")
EXAMPLES = Path(__file__).parents[4] / "examples" / "skill-kinds.toml"
KINDS = {each["name"]["en"]: each for each in tomllib.loads(EXAMPLES.read_text(encoding="utf-8"))["skills"]}


def read(language="en", **keys):
    return sentence(conform({"name": "X", **keys}, Skill)).render(language)


@pytest.mark.parametrize(
    ("name", "english", "japanese"),
    [
        (
            "Heavy Hands",
            "Always in effect. Raise the damage of your melee attacks by 2.",
            "常に適用される。自身の近接攻撃のダメージを+2する。",
        ),
        (
            "Last Word",
            "It can be used only if the target's HP is at most 8."
            " Make a melee attack of power 8 on one enemy at range 0.",
            "対象のHPが8以下である場合のみ使用できる。間合0の敵1体に、威力8の近接攻撃を行う。",
        ),
        (
            "Long Shot",
            "Make a shooting attack of power 5 on one enemy at range 2 to 4.",
            "間合2～4の敵1体に、威力5の射撃攻撃を行う。",
        ),
        (
            "Roll With It",
            "Use it when damage is about to be dealt to you. Halve the damage, rounding down. Once a round.",
            "自身がダメージを受けるときに使用できる。そのダメージを半分にする（端数切り捨て）。1ラウンドに1回まで。",
        ),
        (
            "Leech",
            "Make a melee attack of power 3 on one enemy at range 0. On a hit, heal your HP by the damage dealt.",
            "間合0の敵1体に、威力3の近接攻撃を行う。命中すると、自身のHPを［与えたダメージ］点回復する。",
        ),
        (
            "Spirit Bolt",
            "It costs 2 気力. Make a shooting attack of power 6 on one enemy within range 2.",
            "コストとして気力2点を消費する。間合2以内の敵1体に、威力6の射撃攻撃を行う。",
        ),
    ],
)
def test_skills_read_as_a_rulebook_has_them(name, english, japanese):
    assert [read(language, **KINDS[name]) for language in ("en", "ja")] == [english, japanese]


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("(speed+1)*2", "(your speed + 1) × 2"),
        ("speed+1*2", "your speed + 1×2"),
        ("10-(hp-3)", "10 − (your HP − 3)"),
        ("対象のHP/2U", "the target's HP ÷ 2 (rounded up)"),
        ("min({気力},5)", "(the lower of your 気力 and 5)"),
    ],
)
def test_a_formula_keeps_its_order_of_working(formula, words):
    assert read(power=formula).endswith(f"with power equal to {words}.")


def test_an_attacks_effect_on_its_user_waits_for_the_check_if_there_is_one():
    blow = {"power": 5, "effects": [{"do": "hp", "add": -1, "on": "self"}]}
    assert read("ja", **blow).endswith("判定に成功すると、自身のHPを−1する。")
    assert "成功すると" not in read("ja", check=False, **blow)


def test_a_support_skill_says_only_once_that_it_can_be_used():
    assert read("ja", **KINDS["Not Yet"]).startswith(
        "自身がダメージを受けた直後に使用できる。ただし、自身のHPが0以下である場合に限る。"
    )


def test_marks_show_the_range_with_passives():
    skill = conform(KINDS["Long Shot"] | {"costs": [{"pay": "HP", "amount": 2}]}, Skill)
    assert render(marks_of(skill, reach=5), "ja") == "射撃、間合2～5、威力5、コスト HP2点"


FORMULAS = [1, 2, "1D6", "1D6+1", "speed", "target.speed", "hp/2", "hp/2U", "{気力}", "{弾}", "round", "distance"]
CHANGES = [*FORMULAS, -1, "-1D6", "-speed"]
STYLES = [[], *([style] for style in get_args(Style)), ["melee", "area"]]
KINDS_OF = [[], *([kind] for kind in get_args(Kind)), ["attack", "dodge"]]
ENEMY_IS_NEAR = {"value": "distance", "at_most": 1}
NEEDS = {
    "who": ({"value": "hp", "at_most": 8}, ["self", "target"]),
    "value": ({"at_most": 8}, FORMULAS[2:]),
    "at_least": ({"value": "hp", "at_most": 8}, [None, 8, *FORMULAS]),
    "at_most": ({"value": "hp", "at_least": 8}, [None, 8, *FORMULAS]),
    "has": ({}, ["毒", "熱"]),
    "happened": ({}, get_args(Happening)),
    "during": ({"happened": "hit"}, get_args(Span)),
    "unless": ({"has": "毒"}, [False, True]),
}
COSTS = {"pay": ({}, ["HP", "clovers", "気力"]), "amount": ({"pay": "気力"}, FORMULAS)}
CONDITIONS = {
    "name": ({}, ["毒", "熱"]),
    "effects": ({"name": "毒"}, [[], [{"do": "stun"}], [{"do": "root"}], [{"do": "stun"}, {"do": "root"}]]),
    "lasts": ({"name": "毒"}, [None, 1, 2]),
    "unit": ({"name": "毒", "lasts": 2}, ["rounds", "phases", "checks"]),
}
EFFECTS = {
    "do": ({"add": 2}, [verb for verb in get_args(Verb) if verb != "condition"]),
    "name": ({"do": "counter", "add": 1}, ["気力", "弾"]),
    "add": ({"do": "damage"}, CHANGES),
    "to": ({"do": "damage", "add": 1}, [None, 0, *FORMULAS]),
    "percent": ({"do": "damage", "add": 1}, [None, 0, 50, 150, 200]),
    "round_up": ({"do": "damage", "percent": 50}, [False, True]),
    "roll": ({"do": "damage", "add": 1}, [None, "1D6", "-1D6"]),
    "on": ({"do": "heal", "add": 1}, ["target", "self"]),
    "needs": ({"do": "damage", "add": 1}, [[], [ENEMY_IS_NEAR], [ENEMY_IS_NEAR, {"has": "毒"}]]),
    "condition": ({"do": "condition"}, [{"name": "毒"}, {"name": "熱"}]),
}
STANDING_EFFECTS = {
    "of": ({"do": "achievement", "add": 1}, KINDS_OF),
    "style": ({"do": "damage", "add": 1}, STYLES),
    "name": ({"do": "immune"}, [None, "毒"]),
} | {key: EFFECTS[key] for key in ("add", "to", "percent", "needs")}
WHEN = {
    "whose": ({}, get_args(Whose)),
    "against": ({}, [None, "self", "ally", "other", "enemy"]),
    "of": ({}, KINDS_OF),
    "style": ({}, STYLES),
    "outcome": ({}, [None, "succeeding", "failing"]),
    "hp_at_most": ({}, [None, 0, 8]),
}
ATTACK, HEALING = {"power": 3}, {"effects": [{"do": "heal", "add": 1}]}
SUPPORT = {"timing": "support", "trigger": ["rolled"], "effects": [{"do": "achievement", "add": 1}]}
PASSIVE = {"timing": "passive", "effects": [{"do": "achievement", "add": 1}]}
SKILLS = {
    "faction": (ATTACK, [None, "bureau", "envoys", "mercenaries", "living"]),
    "timing": (HEALING, ["action", "support", "passive", "unstated"]),
    "trigger": (SUPPORT, [*([each] for each in get_args(Trigger)), ["declared", "rolled"]]),
    "when": (SUPPORT, [{}, {"whose": "self"}]),
    "needs": (ATTACK, EFFECTS["needs"][1]),
    "costs": (ATTACK, [[], [{"pay": "HP"}], [{"pay": "HP"}, {"pay": "気力"}]]),
    "target": (SUPPORT | HEALING, get_args(Aim)),
    "not_self": (ATTACK | {"target": "everyone"}, [False, True]),
    "min_range": (ATTACK | {"range": 3}, [0, 1, 3]),
    "range": (ATTACK, [None, 0, 1]),
    "spread": (ATTACK, [None, 0, 1]),
    "at_depth": (ATTACK | {"target": "enemies"}, [None, 0, "1D6", "depth"]),
    "random": (ATTACK | {"target": "enemies"}, [None, 1, 2]),
    "power": ({}, [None, 0, *FORMULAS]),
    "style": (ATTACK, STYLES),
    "strikes": (ATTACK, [3, *FORMULAS]),
    "check": (HEALING, [False, True]),
    "dice": (ATTACK, ["2D6", "3D6"]),
    "difficulty": (ATTACK, [None, 5, 7]),
    "bonus": (ATTACK, [0, 1, -1]),
    "uses": (ATTACK, [None, 1, 2, 3]),
    "per": (ATTACK | {"uses": 1}, ["round", "battle", "scene", "room"]),
    "mode": (SUPPORT, ["ask", "once", "always", "pass"]),
    "effects": (ATTACK, [[], HEALING["effects"], HEALING["effects"] * 2]),
} | dict.fromkeys(("art", "npc", "dodgeable", "multiple", "ruling"), (ATTACK, [False, True]))
PLACES = {
    "skill": (SKILLS, lambda part: part),
    "any range": ({"range": ({}, [None, 0, 1]), "min_range": ({}, [0, 1])}, lambda part: SUPPORT | part),
    "a passive's range": ({"range": ({}, [None, 0, 1])}, lambda part: PASSIVE | {"when": {"whose": "ally"}} | part),
    "when": (WHEN, lambda part: SUPPORT | {"when": part}),
    "when, of a blow": (
        {key: WHEN[key] for key in ("whose", "against", "style")},
        lambda part: HEALING | {"timing": "support", "trigger": ["hurt"], "when": part},
    ),
    "when, of a passive": (
        {key: WHEN[key] for key in ("whose", "of", "style", "hp_at_most")},
        lambda part: PASSIVE | {"when": part},
    ),
    "need": (NEEDS, lambda part: ATTACK | {"needs": [part]}),
    "a passive's need": (NEEDS, lambda part: PASSIVE | {"needs": [part]}),
    "cost": (COSTS, lambda part: ATTACK | {"costs": [part]}),
    "effect": (EFFECTS, lambda part: SUPPORT | {"effects": [part]}),
    "standing": (STANDING_EFFECTS, lambda part: PASSIVE | {"effects": [part]}),
    "condition": (CONDITIONS, lambda part: {"effects": [{"do": "condition", "condition": part}]}),
    "in a condition": (
        STANDING_EFFECTS,
        lambda part: {"effects": [{"do": "condition", "condition": {"name": "毒", "effects": [part]}}]},
    ),
}


@pytest.mark.parametrize(
    ("model", "varied"),
    [
        (Skill, {*SKILLS, "id", "name", "text"}),
        (When, WHEN),
        (Effect, EFFECTS | STANDING_EFFECTS),
        (Condition, CONDITIONS),
        (Requirement, NEEDS),
        (Cost, COSTS),
    ],
)
def test_every_key_of_the_vocabulary_is_varied_below(model, varied):
    assert set(model.__struct_fields__) == set(varied)


@pytest.mark.parametrize("place", PLACES)
def test_skills_that_differ_in_one_key_read_differently(place):
    keys, skill_with = PLACES[place]
    for key, (rest, values) in keys.items():
        for language in LANGUAGES:
            readings = [(value, read(language, **skill_with(rest | {key: value}))) for value in values]
            alike = [(one, other) for one, other in combinations(readings, 2) if one[1] == other[1]]
            assert not alike, key


def test_any_skill_reads_as_whole_sentences_with_no_english_in_the_japanese():
    chance = random.Random(1)
    invented = [conform(any_skill(chance, "X"), Skill) for _ in range(150)]
    for skill in (*starter().shelf.skills, *invented):
        english, japanese = (sentence(skill).render(language) for language in ("en", "ja"))
        assert re.fullmatch(r"[A-Z][^?{}]*\.", english), english
        assert re.fullmatch("[^a-z?{} ]*。", re.sub("「.*?」", "「名前」", japanese)), japanese


@pytest.mark.parametrize(
    "draft",
    [
        {"power": "1D6+"},
        {"power": 1, "strikes": "spead"},
        {"effects": [{"do": verb} for verb in ("heal", "push", "counter", "condition", "summon", "hp")]},
        {"needs": [{}], "costs": [{"pay": "HP", "amount": "(("}]},
        {"timing": "passive", "target": "attacker", "effects": [{"do": "reroll"}, {"do": "condition"}]},
        {"target": "subject", "effects": [{"do": "stun", "add": "?"}]},
    ],
)
def test_a_draft_with_mistakes_is_still_read(draft):
    assert read(**draft).endswith(".")


@pytest.mark.parametrize("keys", [{}, {"ruling": True, "effects": [{"do": "damage", "add": 1}]}])
def test_a_passives_text_is_not_said_to_be_put_to_the_gm(keys):
    assert read(timing="passive", **keys).endswith(
        "Nobody is asked about its text, so the GM has to keep that in mind."
    )


def test_a_skill_with_data_and_no_timing_is_said_to_be_an_action():
    assert read("ja", timing="unstated", power=2).startswith("いつでも使えるのは文章だけのスキルに限られるため、行動")
