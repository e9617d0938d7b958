"""Comments as books print them. The sentences are our own."""

import pytest

from tachiai.games.gamebook.content.books.model import Page
from tachiai.games.gamebook.content.comments.reader import read_comment
from tachiai.text import render
from tests.games.gamebook.content.comments.sheets import OTHER, SHEET

JUMPS_FOR_TWO = {"only": ["jump"], "lasts": 2}
KNOCKED_DOWN = {"redirect": {"to": 41}}
UNDERSTOOD = [
    (
        {"only": ["green"]},
        "次は緑のみ",
        "Do only Green",
        "ＧＲＥＥＮ　ＯＮＬＹ！",
        "次のターンは、緑色の行動しかできない。",
        "緑以外は不可",
    ),
    ({"only": ["green"]}, "Tell opponent: “Do nothing but green next turn.”", "「次は緑だけ」"),
    (
        {"no": ["red", "orange"]},
        "No red or orange next turn",
        "次は赤、オレンジ不可",
        "次は赤とｵﾚﾝｼﾞは使えない",
        "赤　橙　禁止",
    ),
    (
        {"no": ["red", "orange"]},
        "You can't use red/orange moves",
        "No red. No orange.",
        "no red, no orange",
        "次は赤・橙以外",
    ),
    (
        {"no": ["thrust", "fake", "blue"]},
        "Do no thrusts, feints, or Blue next turn",
        "次は突き、フェイント、青はできない",
    ),
    ({"no": ["32", "54"]}, "No high thrusts", "上段の突きは不可", "No 32 or 54"),
    ({"no": ["red"]}, "Do anything but red", "No red allowed", "No red attacks", "次は赤以外可", "次は赤の攻撃は不可"),
    ({"no": ["red"], "lasts": 2}, "次のターンから2ターンの間、赤は不可"),
    ({"no": ["32", "54", "green"]}, "No high thrusts or green"),
    ({"no": ["red"], "critical": {"at": 8, "no": ["blue"]}}, "No red, if 8 or more damage no blue from now on"),
    ({"inflict": {"damage": 1, "lasts": 3}}, "Do 1 damage to the opponent each turn for 3 turns"),
    ({"no": ["40"]}, "no wild swing", "大振り禁止"),
    ({"no": ["red", "retrieve"]}, "No red or retrieve weapon next turn"),
    (
        {"only": ["green", "yellow"], "no": ["kick"]},
        "Only green and yellow, but no kicks",
        "次は緑か黄のみ、キックは不可",
    ),
    (JUMPS_FOR_TWO, "Do only jumps for the next two turns", "次の２ターンはジャンプのみ", "二ターンの間、ジャンプのみ"),
    ({"range": "extended"}, "次は遠距離行動のみ", "Do only X-Range next turn.", "do only extended range"),
    ({"range": "extended", "only": ["brown"]}, "Do only brown at extended range", "次は遠距離の茶のみ"),
    ({}, "No restrictions next turn.", "制限なし", "特になし", "None", "", " 。"),
    (
        {"bonus": {"amount": 2}},
        "add +2 if you Score next turn",
        "If you score next turn, add 2",
        "次にスコアがあれば＋２",
    ),
    (
        {"bonus": {"amount": -1}},
        "Subtract 1 next turn",
        "Subtract 1 from your next blow",
        "次はダメージー１",
        "次の攻撃は−1",
    ),
    (
        {"bonus": {"amount": 2, "on": ["blue"]}},
        "Add 2 to any blue that scores next turn",
        "If you do blue next turn, add +2",
    ),
    (
        {"no": ["orange"], "bonus": {"amount": 2, "on": ["blue"]}},
        "No orange, but add +2 to blue",
        "次は橙不可、青に2を加える",
    ),
    ({"lose": ["weapon"]}, "You have dropped your sword", "武器を落とした", "No weapon moves until you retrieve it"),
    ({"regain": ["weapon"]}, "You have retrieved your weapon!", "武器を拾った", "武器を拾う"),
    ({"heal": 2}, "Regain 2 body points", "体力を２点回復する"),
    (KNOCKED_DOWN, "もしスコアのあるページなら、41ページへ行く", "If you are on a SCORE page, go to p. 41"),
    ({"redirect": {"to": 41, "from": [3, 5]}}, "If on page 3 or 5, turn to 41", "3、5ページなら41ページへ"),
    (KNOCKED_DOWN | {"if": {"opponent_lacks": ["shield"]}}, "Unless the opponent has a shield, if you hit, go to 41"),
    (KNOCKED_DOWN | {"if": {"against": ["red"]}}, "相手の行動が赤なら、スコアのあるページなら41ページへ"),
    (
        {"if": {"has": ["shield"]}, "otherwise": 31},
        "If you have no shield, turn to 31 instead",
        "盾がなければ、代わりに31ページへ",
    ),
    (
        {"only": ["green"], "critical": {"at": 9, "no": ["orange"]}},
        "Only green.\nIf scoring 9 or more, then include the Critical restriction.\n"
        "CRITICAL: Do no Orange for the rest of the combat",
        "次は緑のみ。ダメージ９以上なら、以後オレンジは不可。",
        "Only green; CRITICAL, 9 or more: no orange",
    ),
    (
        {"effect": {"modifier": -2, "for_good": True}},
        "−2 from now on",
        "以後、すべての修正値に－２",
        "Subtract 2 from all damage for good",
    ),
    (
        {"effect": {"modifier": -2, "for_good": True, "times": 99}},
        "-2 from now on. This is cumulative.",
        "以後-2（累積）",
    ),
    (
        {"lose": ["helm"], "effect": {"score": 2, "pages": [7], "for_good": True}},
        "兜が壊れた。以後、7ページのスコアに+2",
    ),
    ({"inflict": JUMPS_FOR_TWO}, "Your opponent may do only jumps for 2 turns", "相手は２ターンの間ジャンプのみ"),
    (
        {"inflict": {"name": "poison", "if_hit": True, "damage": 1, "lasts": 3}},
        "If you hit, the opponent is poisoned and loses 1 body point each turn for 3 turns",
    ),
    ({"effect": {"name": "毒", "damage": 1, "lasts": 3}}, "毒：３ターンの間、毎ターン１ダメージを受ける"),
    ({"double": True}, "Double damage", "ダメージ２倍"),
    ({"effect": {"double": True, "lasts": 1}}, "Double damage if you score next turn", "次はダメージ２倍"),
    ({"recoil": 1}, "If you hit, take 1 damage", "反動で１ダメージを受ける"),
    ({"gain": {"dagger": 1}}, "Pick up one dagger", "短剣を１本拾う"),
    ({"no": ["red"], "note": "Sing. Loudly."}, "No red. Note: Sing. Loudly."),
]


@pytest.mark.rule("duel-34")
@pytest.mark.parametrize(("keys", "text"), [(keys, text) for keys, *texts in UNDERSTOOD for text in texts])
def test_a_printed_comment_becomes_the_keys_of_its_page(keys, text):
    reading = read_comment(text, SHEET)
    assert (reading.keys, reading.unread, reading.questions) == (keys, (), ())


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("No jumps", ["footwork"]),
        ("フェイント不可", ["feint"]),
        ("No side swings", ["side-swing"]),
        ("No kicks", ["34"]),
        ("No tricks or ducks", ["tricks", "20"]),
    ],
)
def test_usual_names_mean_this_books_own_kinds(text, terms):
    assert read_comment(text, OTHER).keys == {"no": terms}


@pytest.mark.parametrize(
    ("text", "term", "meant"),
    [
        ("No red or bleu next turn", "bleu", "blue"),
        ("次はジャンブのみ", "ジャンブ", "ジャンプ"),
        ("次は紫不可", "紫", None),
        ("No 98", "98", None),
    ],
)
def test_an_unknown_term_is_questioned_and_nothing_of_its_sentence_is_applied(text, term, meant):
    reading = read_comment(text, SHEET)
    assert [(each.term, each.meant) for each in reading.questions] == [(term, meant)]
    assert (reading.keys, reading.note) == ({}, text)


@pytest.mark.rule("duel-36")
@pytest.mark.parametrize(
    "text",
    [
        "No red, and roll a die",
        "No red unless you are taller",
        "Do not add 2 next turn",
        "You do not lose your weapon",
        "武器を落とさない",
        "次は赤のみではない",
        "次は赤が使えないわけではない",
        "Not only green",
        "No red except thrusts",
        "No red, blue +2",
        "No red and -2 from now on",
        "Only green and lose your weapon if you hit",
        "次は赤が使える",
        "ダメージ3倍",
        "Heal 1.5",
        "No red for 1000 turns",
        "Lose your weapon for 2 turns",
        "If you score next turn, go to 41",
        "If you have a weapon or shield, double damage",
        "Go to 42",
        "CRITICAL: no red for the rest of the combat",
        "If scoring 8 or more, include Critical restriction",
        "Otherwise go to 31",
        "No red?",
        "No red in 2 turns",
        "次の次は赤不可",
        "次は相手に+2",
        "Your weapon is broken: -2 from now on",
        "Do only green or kicks until you retrieve it",
        "No red, but blue is allowed",
        "No red, blue allowed",
        "No red (orange is allowed)",
        "次は赤は可、青は不可",
        "赤は使える、青は使えない",
        "No green but yellow",
        "Do no red and do blue",
        "次は攻撃とジャンプ不可",
        "No jumps and attacks next turn",
        "You must retrieve your weapon",
        "No red from next turn on",
        "No red 2 turns from now",
        "次のターンから-2",
        "Add 2 now",
        "Double damage to you",
        "自分へのダメージ2倍",
        "Attacks on you are +2 next turn",
        "Attacks on the opponent are +2 next turn",
        "Do 1 damage each turn for 3 turns",
        "You and your opponent do only green",
        "相手も次は赤不可",
        "Lose your weapon or shield",
        "武器か盾を失う",
        "次はダメージ4倍",
        "No high or low thrusts",
        "次は赤と青の突きは不可",
        "次は上段と下段突きは不可",
        "No high swings or thrusts",
        "No red, then blue",
        "No modifier for red next turn",
        "赤の修正値は使えない",
        "Only two attacks next turn",
        "次は2つの攻撃のみ",
        "Attack twice next turn",
        "+1 luck from now on",
        "以後、短剣-1",
    ],
)
def test_what_is_not_understood_whole_is_offered_as_a_note_and_the_rest_stands(text):
    reading = read_comment(f"Heal 1.\n{text}", SHEET)
    assert (reading.keys, reading.note) == ({"heal": 1}, text)
    assert reading.onto(Page("Dazed", score=3), with_note=True) == Page("Dazed", score=3, heal=1, note=text)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Only green.", "Only red."),
        ("-2 from now on.", "+1 for 2 turns."),
        ("If you have a shield, double damage.", "Recoil 1."),
        ("8 or more: critical. CRITICAL: no red.", "Lose your shield."),
    ],
)
def test_a_sentence_never_changes_the_meaning_of_an_earlier_one(first, second):
    reading = read_comment(f"{first} {second}", SHEET)
    assert (reading.keys, reading.note) == (read_comment(first, SHEET).keys, second)
    assert reading.keys


def test_the_reading_is_given_back_in_the_readers_language():
    reading = read_comment("Only green at extended range", SHEET)
    assert [render(line, "ja") for line in reading.in_words(SHEET)] == ["次は遠距離行動のみ。", "次は緑のみ。"]


def test_a_long_comment_is_refused_unread():
    reading = read_comment("No red. " * 300, SHEET)
    assert reading.keys == {}
    assert "2000 characters" in render(reading.unread[0].message, "en")


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Do no red\nfor 2 turns.", {"no": ["red"], "lasts": 2}),
        ("Do no red or\r\norange next turn", {"no": ["red", "orange"]}),
        ("2ターンの間、ジャン\nプのみ", JUMPS_FOR_TWO),
        ("Only green\nHeal 1", {"only": ["green"], "heal": 1}),
        ("No red\nunless it rains", {}),
        ("No red\n\nThe crowd roars", {"no": ["red"]}),
    ],
)
def test_a_sentence_that_print_has_broken_is_read_whole_or_not_at_all(text, keys):
    assert read_comment(text, SHEET).keys == keys
