import msgspec
import pytest

from tachiai.games.gamebook.content.books.model import Boost, Move, Page
from tachiai.games.gamebook.narration.boosts import boost_in_words
from tachiai.games.gamebook.narration.moves import rules_of_move
from tachiai.games.gamebook.narration.pages import rules_of_page

WORDS = {"helm": {"en": "helm", "ja": "兜"}}
# A page, and all that it says in English and in Japanese.
PAGES = [
    ({"only": ["green"], "note": "Sing."}, "Only green next. Note: Sing.", "次は緑のみ。 注記: Sing."),
    ({"lose": ["weapon", "helm"]}, "Loses the weapon and helm.", "武器と兜を失います。"),
    (
        {"regain": ["weapon"], "heal": 2},
        "Gets back the weapon. Heals 2.",
        "武器を取り戻します。 体力値が 2 回復します。",
    ),
    (
        {"critical": {"at": 5, "lose": ["helm"], "modifier": -1}},
        "Critical at 5 damage or more: loses the helm, −1 to every blow, for the rest of the duel.",
        "ダメージ 5 以上でクリティカル。決闘の終わりまで、兜を失う、すべての攻撃のダメージ −1。",
    ),
    (
        {"effect": {"score": 2, "pages": [7], "for_good": True, "times": 3}},
        "Effect: +2 to wounds on page 7, for the rest of the duel, piling up to 3 times.",
        "効果: 決闘の終わりまで、7 ページで受けるダメージ +2、3 回まで累積。",
    ),
    (
        {"inflict": {"no": ["red"], "lasts": 1, "if_hit": True}},
        "On a hit: Effect on the opponent: no red, for the next exchange.",
        "命中したら、相手への効果: 次の 1 手、赤は不可。",
    ),
    (
        {"gain": {"helm": 1, "magic": -2}},
        "Gets back 1 helm. Loses 2 magic.",
        "兜 1 を取り戻します。 マジックポイント 2 を失います。",
    ),
    (
        {"if": {"on": ["red"], "opponent_lacks": ["shield"]}, "redirect": {"to": 41, "always": True}},
        "If this fighter's move is red and the opponent has no shield: The opponent goes to page 41.",
        "条件（このファイターの行動が赤、かつ相手に盾がない）を満たせば、相手は 41 ページへ。",
    ),
    (
        {"if": {"has": ["helm"]}, "otherwise": 7},
        "Unless this fighter has the helm, turn to page 7 instead.",
        "条件（このファイターに兜がある）を満たさなければ、代わりに 7 ページへ。",
    ),
    (
        {"double": True, "recoil": 1},
        "The blow's damage is doubled. Recoil of 1 if the blow lands.",
        "与えるダメージは 2 倍。 命中すると反動 1。",
    ),
]


def said(lines, language):
    return " ".join(line.render(language) for line in lines)


@pytest.mark.parametrize(("page", "english", "japanese"), PAGES, ids=[case[1][:30] for case in PAGES])
def test_a_page_says_all_its_rules(page, english, japanese):
    lines = rules_of_page(msgspec.convert({"title": "", **page}, Page), WORDS)
    assert (said(lines, "en"), said(lines, "ja")) == (english, japanese)


@pytest.mark.rule("duel-38")
def test_a_second_column_says_when_it_holds_and_what_it_needs():
    move = {"page": 2, "name": "", "category": "cut", "colour": "red", "without": {"modifier": -1, "needs": ["helm"]}}
    assert said(rules_of_move(msgspec.convert(move, Move), WORDS), "en") == "Without the weapon: −1, needs the helm."


@pytest.mark.rule("duel-45")
def test_a_boost_says_what_it_buys_and_costs():
    told = boost_in_words("fury", Boost({"magic": 2}, modifier=3, on=("red",)), WORDS)
    assert told.render("en") == "fury: +3 to the blow, with red only. Costs 2 magic."
