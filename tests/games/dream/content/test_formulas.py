import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tachiai
from tachiai.core.errors import ContentError
from tachiai.games.dream.content.formulas import FormulaError, evaluate, term_of
from tachiai.games.dream.content.values import Dice
from tests.games.dream.rules.room import action, effect, passive, support

pytestmark = pytest.mark.rule("dream-28")
VALUES = {(None, "speed"): 3, (None, "hp"): 9, ("target", "hp"): 7, (None, "気力"): 5, ("target", "MP"): 2}


def value(text):
    """Every die shows its highest face."""

    def read(leaf):
        return leaf.count * leaf.sides if isinstance(leaf, Dice) else VALUES[leaf.who, leaf.word or leaf.counter]

    return evaluate(term_of(text), read)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("1D6+1", 7),
        ("１ｄ６＋１", 7),
        ("d6 ー 1", 5),
        ("速度点×2", 6),
        ("Speed * (1 + 1)", 6),
        ("{HP}÷2", 4),
        ("hp/2U", 5),
        ("-hp/2", -4),
        ("対象のHP−1", 6),
        ("target.{MP}+｛気力｝", 7),
        ("min(hp, target.hp) - max(1, 2)", 5),
        ("hp/(speed-3)", 0),
    ],
)
def test_a_formula_as_people_type_it(text, result):
    assert value(text) == result


@pytest.mark.parametrize("name", ["ｹﾞｰｼﾞ", "火×水", "気ー"])
def test_what_looks_like_a_sign_in_a_counters_name_is_part_of_the_name(name):
    assert term_of(f"{{{name}}}").counter == name


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("sped+1", "did you mean speed"),
        ("気力*2", "Write a counter as {気力}"),
        ("1D6+", "Write a number"),
        ("(1", "Write a number"),
        ("2 3", "Write a number"),
        ("1.5", "Write a number"),
        ("2**9", "Write a number"),
        ("99D6", "up to 20 dice"),
        ("hp/0", "divide by 0"),
        ("1000", "at most 999"),
        ("__import__('os')", "no word"),
    ],
)
def test_what_is_no_formula_is_refused_with_the_cause(text, said):
    with pytest.raises(FormulaError) as refusal:
        term_of(text)
    assert said in refusal.value.message.render("en")


def joined(left, sign, right):
    (a, x), (b, y) = left, right
    if sign == "/":
        return f"({a})/({b}+0)", math.floor(Fraction(x, y)) if y else 0
    return f"({a}){sign}({b})", {"+": x + y, "-": x - y, "*": x * y}[sign]


NUMBERS = st.integers(0, 999).map(lambda number: (str(number), number))
SUMS = st.recursive(NUMBERS, lambda part: st.builds(joined, part, st.sampled_from("+-*/"), part), max_leaves=6)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(SUMS)
def test_arithmetic_is_exact(pair):
    assert value(pair[0]) == pair[1]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"+-*/(){},.dDU ²٣", "1", "６", "hp", "target.", "min", "{気力}"]), max_size=8))
def test_any_text_is_a_formula_or_is_refused(parts):
    try:
        term = term_of("".join(parts))
    except FormulaError as error:
        refusal = error.message
    else:
        assert isinstance(evaluate(term, lambda _: 2), int)
        return
    assert refusal.render("ja") != refusal.render("en")


LOW = {"who": "target", "value": "hp", "at_most": 8}


@pytest.mark.rule("dream-29", "dream-30", "dream-31", "dream-32", "dream-33")
@pytest.mark.parametrize(
    ("skill", "field"),
    [
        (action("A", power="1D"), "power"),
        (action("A", power="damage"), "power"),
        (action("A", power=3, strikes=11), "strikes"),
        (action("A", power=3, style=["melee", "shooting"]), "style"),
        (action("A", effect("heal", add=1), strikes=2), "strikes"),
        (action("A", power=3, min_range=3, range=2), "min_range"),
        (action("A", power=3, at_depth="1D6"), "at_depth"),
        (action("A", power=3, target="enemies", spread=1), "spread"),
        (action("A", effect("heal", add=1), not_self=True), "not_self"),
        (action("A", effect("hp", add=-3), min_range=2, range=4), "min_range"),
        (action("A", power=3, needs=[{"value": "1D6", "at_least": 4}]), "needs.0.value"),
        (action("A", power=3, needs=[{"value": "hp"}]), "needs.0"),
        (action("A", power=3, needs=[{**LOW, "has": "X"}]), "needs.0"),
        (action("A", power=3, costs=[{"pay": "speed"}]), "costs.0.pay"),
        (action("A", power=3, costs=[{"pay": "MP"}, {"pay": "ｍｐ"}]), "costs.1.pay"),
        (action("A", effect("counter", add=1)), "effects.0.name"),
        (action("A", effect("counter", name="HP", add=1)), "effects.0.name"),
        (action("A", effect("summon", name="Nobody")), "effects.0.name"),
        (support("A", "rolled", effect("achievement", add="damage")), "effects.0.add"),
        (passive("A", effect("damage", add="1D6")), "effects.0.add"),
        (passive("A", effect("speed", add="speed")), "effects.0"),
        (passive("A", effect("range", add=1), needs=[LOW]), "needs.0.who"),
        (passive("A", effect("damage", add=1), costs=[{"pay": "MP"}]), "costs"),
    ],
)
def test_a_part_that_could_do_nothing_where_it_stands_is_refused(skill, field):
    with pytest.raises(ContentError) as refusal:
        tachiai.start("dream", {"skills": [skill]})
    assert refusal.value.field == f"setup.skills.0.{field}"
