"""The words of a master's answer. A row's own results are read as the sheet and the log word them."""

from functools import cache

from tachiai.games.mecha.mail.grammar import Label
from tachiai.games.mecha.mail.scanner import Word, by_spelling
from tachiai.games.mecha.narration.rulings import RESULTS
from tachiai.games.mecha.rules.by_hand.sheet import RowKind

SHEET = Label("sheet", Word("Sheet", "裁定表"))
ACCEPT = Word(
    *(
        "accept",
        "承認",
        "accepted",
        "accept all",
        "accept the rest",
        "ok",
        "ours",
        "all ok",
        "I accept",
        "I accept the rest",
    ),
    *("すべて承認", "全て承認", "全部承認", "残りは承認", "他は承認", "ほかは承認", "あとは承認", "そのまま"),
    *("すべてOK", "全てOK", "全部OK"),
)
REWORK = Word("rework", "再計算", "work out again", "preview")
FIGURES = {
    "number": Word("target", "目標値", "target number", "tn", "need", "目標", "命中値", "成功値"),
    "book_number": Word(
        "book", "ルールブック", "book number", "rulebook", "the rulebook's number", "ルールブックの目標値"
    ),
    "rounds": Word("rounds", "命中弾数", "rounds that land", "弾数"),
    "damage": Word("damage", "ダメージ", "dmg", "被害", "損害"),
    "lpp": Word("LPP", "LPP"),
    "power": Word("power", "威力"),
    "destruction": Word("destruction", "破壊力"),
}
"""What stands before each figure of a ruling."""
COUNTERS = {
    "number": Word("or less", "以下", "or under"),
    "rounds": Word("rounds", "発", "round"),
    "damage": Word("damage", "ダメージ", "dmg", "点", "点のダメージ"),
    "lpp": FIGURES["lpp"],
}
"""What may follow a figure, in place of a word before it."""
NO_DAMAGE = Word("no damage", "被害なし", "none", "なし", "ダメージなし", "損害なし", "ノーダメージ", "無傷")
NOTHING = Word("none", "なし", "無し", "ゼロ")
SUCCESS = Word("success", "成功", "succeeds", "pass", "passed", "yes", "○", "〇")
FAILURE = Word("failure", "失敗", "fails", "fail", "failed", "no", "×")
CLEARLY_TRIED = ("spot", "hit", "evade", "block", "parry", "brace", "wake")
"""The rows on which "success" has one meaning. On an explosion's it could be either."""
OTHER_RESULTS: dict[tuple[RowKind, bool], tuple[str, ...]] = {
    ("spot", True): ("spots", "seen", "発見"),
    ("spot", False): ("unspotted", "not seen", "未確認"),
    ("hit", True): ("hits", "当たり", "あたり", "命中する", "命中成功"),
    ("hit", False): ("misses", "missed", "はずれ", "ハズレ", "命中しない", "命中せず", "命中失敗"),
    ("jam", True): ("故障しない", "故障せず"),
    ("jam", False): ("jams", "jammed", "故障する", "故障あり"),
    ("evade", True): ("evade", "evades", "回避", "回避する", "回避した", "かわした", "かわす", "よけた"),
    ("evade", False): ("回避しない", "回避できず", "回避できない", "回避せず", "かわせず"),
    ("block", True): ("block", "blocks", "防御成功"),
    ("block", False): ("防御失敗",),
    ("parry", True): ("parry", "parries", "受け"),
    ("explode", True): ("explode", "explosion", "誘爆", "誘爆あり"),
    ("explode", False): ("does not explode", "誘爆なし", "誘爆せず"),
    ("collide", True): ("collide", "collides", "衝突", "衝突あり"),
    ("collide", False): ("does not collide", "衝突なし", "衝突せず"),
    ("faint", True): ("awake", "does not faint", "気絶なし", "気絶せず"),
    ("faint", False): ("faint", "fainted", "気絶"),
    ("wake", True): ("wake", "回復"),
    ("wake", False): ("回復せず",),
}


@cache
def result_word(kind: RowKind, passed: bool) -> Word:
    result = RESULTS[kind, passed]
    general = (SUCCESS if passed else FAILURE).spellings if kind in CLEARLY_TRIED else ()
    return Word(result.render("en"), result.render("ja"), *OTHER_RESULTS.get((kind, passed), ()), *general)


@cache
def telltale_words() -> dict[str, bool]:
    """The words that show a line to be meant as a ruling."""
    words = [*FIGURES.values(), ACCEPT, REWORK, *(result_word(*result) for result in RESULTS)]
    return by_spelling((word, True) for word in words)
