import re

import pytest

from tachiai.games.mecha.content.bundled import UNITS
from tachiai.games.mecha.content.spot_names import NAME, SpotName
from tachiai.text import as_name, render
from tests.games.mecha.rules.sortie import facing_off


def plating(unit):
    return facing_off(unit=unit).rules.field.first_form("a").plating


@pytest.mark.parametrize(
    ("key", "english", "japanese"),
    [
        ("left_arm.arm_joint", "left arm joint", "左腕関節"),
        ("right_leg.leg_joint", "right leg joint", "右脚関節"),
        ("left_arm.hand", "left hand", "左手"),
        ("right_arm.shoulder_joint", "right shoulder joint", "右肩関節"),
        ("left_arm.arm", "left arm", "左腕"),
        ("left_leg.thruster", "left leg thruster", "左脚のバーニア"),
    ],
)
def test_a_spot_is_named_as_people_would(key, english, japanese):
    assert as_name(plating("kestrel")[key].name) == {"en": english, "ja": japanese}


@pytest.mark.parametrize(
    ("part", "spot", "language", "whole"),
    [
        ("Head", "head vulcan", "en", "Head vulcan"),
        ("forearm", "armour", "en", "forearm armour"),
        ("頭部", "頭部バルカン", "ja", "頭部バルカン"),
        ("バインダー", "ダーツ", "ja", "バインダーのダーツ"),
    ],
)
def test_only_a_whole_word_is_shared(part, spot, language, whole):
    assert SpotName(NAME.template, part=part, spot=spot).render(language) == whole


@pytest.mark.parametrize("unit", UNITS)
def test_no_bundled_spot_says_a_word_twice(unit):
    names = [render(each.name, language) for each in plating(unit).values() for language in ("en", "ja")]
    assert [name for name in names if re.search(r"\b(\w+) \1\b|(\w+)の\2", name)] == []
