"""The Japanese uses the words of the rules that its players know."""

from pathlib import Path

import pytest
from babel.messages.pofile import read_po

import tachiai
from tachiai.games.mecha.narration.words import MODIFIERS, PURPOSES
from tests.paths import ROOT, SHARED

PACKAGE = Path(tachiai.__file__).parent
MANUAL = ROOT / "docs/rules/mecha.ja.md"
SOURCE = SHARED / "sources/mecha.txt"
CATALOGUES = ("games/mecha", "games/mecha/web", "games/mecha/web/templates", "games/mecha/web/templates/guided")
TERMS = ("反応移動", "カバー移動", "故障", "回避運動推力", "攻撃部分", "寸法修正値", "イニング", "追尾", "誘爆", "隕石")
OTHER_WORDS = ("リアクション", "援護", "ジャム", "弾詰まり", "回避推力", "部位", "サイズ", "ターン", "小惑星")


def messages():
    lines = []
    for folder in CATALOGUES:
        with (PACKAGE / folder / "ja.po").open("rb") as catalogue:
            lines += [str(message.string) for message in read_po(catalogue) if message.id]
    return "\n".join(lines)


def manual():
    return MANUAL.read_text("utf-8")


@pytest.mark.parametrize("read", [messages, manual])
def test_the_sources_terms_are_used_and_no_others_for_them(read):
    text = read()
    assert [term for term in TERMS if term not in text] == []
    assert [word for word in OTHER_WORDS if word in text] == []


def test_the_modifiers_have_the_sources_names():
    named = [MODIFIERS[name].render("ja") for name in ("size", "evasion", "limb", "prepared")]
    assert named == ["寸法修正値", "回避運動推力", "攻撃部分", "防御修正値"]


@pytest.mark.rule("base-10", "mecha-9-6b")
def test_the_collision_roll_is_the_one_that_a_collider_makes_and_our_own_has_another_name():
    assert [f"{PURPOSES[trial].render('ja')}判定" for trial in ("brace", "collide")] == ["衝突判定", "接触判定"]
    assert "衝突するかどうかを決める「接触判定」" in manual()


@pytest.mark.skipif(not SOURCE.exists(), reason="the source is not here")
def test_those_terms_are_the_sources():
    text = SOURCE.read_text("utf-8")
    assert [term for term in (*TERMS, "衝突判定", "防御修正値") if term not in text] == []
    assert "接触判定" not in text
