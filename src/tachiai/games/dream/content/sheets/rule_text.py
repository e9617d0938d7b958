"""The prose under a skill's block: which of it is a rule, and whether the referee knows that rule (dream-22)."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from tachiai.core.names import plain
from tachiai.games.dream.content.sheets.header_words import MARK, PHASE
from tachiai.games.dream.content.skills import Effect, Period, Timing, Verb
from tachiai.text.spelling import fold, narrow

Part = Literal["rule", "flavour", "unmarked"]

FLAVOUR_LABEL = re.compile(rf"(?:{MARK}|[【\[])?(?:フレーバー(?:テキスト)?|flavou?r)(?:[】\]\s:]+|\Z)", re.IGNORECASE)
RULE_LABEL = re.compile(
    rf"(?:{MARK}|[【\[])?(?:効果|ルール|effect|rule)(?:[】\]:]+\s*|\Z)|{MARK}効果\s+", re.IGNORECASE
)
DESCRIPTION_LABEL = re.compile(rf"(?:{MARK}|[【\[])?(?:解説|説明|概要)(?:[】\]\s:]+|\Z)")
OTHER_FIELD = re.compile(rf"{MARK}|※|\w{{1,8}}:")
SPOKEN = re.compile(r'[「『“"].*[」』”"]。?|(?:--|──|ーー|……).*')
SENTENCE = re.compile(r"[^。]+。?")

GAME_TERMS = re.compile(
    "[0-9]|hp|ダメージ|判定|達成値|目標値|出目|回避|威力|間合|深度|ラウンド|フェ[イー]ズ|速度点|クリティカル|スキル"
    r"|クローバー|ブースト|シナリオ|\b(?:damage|checks?|dodges?|rounds?|phase|depth|range|power|skills?)\b"
)
# Flavour uses these too, but they are worth a question to the GM.
WORDS_OF_A_RULE = re.compile(
    "対象|使用|使え|発動|宣言|回復|移動|効果|状態|付与|与え|全員|全体|(?:すべて|全て)の敵|敵(?:すべて|全て)|味方|命中"
    "|当た[っるれ]|できない|できる|動けな|無効|消費|場合|ターン|シーン|戦闘|行動|補助|常駐|半分|半減|倍|[一二三]回"
    r"|\b(?:targets?|hits?|heals?|cannot|once|twice|all(?:y|ies)|turn|moves?|if|when)\b"
)

# The whole sentences that the referee knows.
IN_RANGE = "(?:間合い?内(?:の|にいる))?"
IS_ATTACKED = (
    "(?:[をにへ](?:近接|射撃|範囲)?攻撃(?:する|を行う)?|に(?:威力分の)?ダメージを与える|を対象[とに]する|が対象)"
)
MAY_BE_USED = "(?:使用可能?|使用できる|使用する|使える|使う|発動する|発動)?"
MULTIPLE = re.compile("複数[取習]得可能?")
NOTHING_MORE = re.compile(
    f"(?:(?:追加|特殊)?効果は?)?(?:特に)?(?:なし|無し|ない)|-*|none|複数[取習]得不可|(?:このスキルは)?{MULTIPLE.pattern}"
)
ON_AN_ATTACK: dict[str, dict[str, Any]] = {
    f"{IN_RANGE}(?:対象|敵|相手)(?:[1一][体人]|単体)?{IS_ATTACKED}": {},
    f"{IN_RANGE}(?:敵(?:全員|全体|すべて|全て)|(?:すべて|全て)の敵){IS_ATTACKED}": {"target": "enemies"},
    f"{IN_RANGE}自[分身]以外の?全員{IS_ATTACKED}": {"target": "everyone", "not_self": True},
    "(?:この攻撃は)?回避(?:不可能?|不能|できない)": {"dodgeable": False},
}
STRIKES = re.compile("([2-9])回攻撃(?:する|を行う)?")
PERIODS: dict[str, Period] = {"ラウンド": "round", "戦闘": "battle", "シーン": "scene", "シナリオ": "room"}
USES = re.compile(f"1?({'|'.join(PERIODS)})(?:中|に|中に|につき)?([1-9])回(?:まで|だけ|のみ)?{MAY_BE_USED}")
AT_A_PHASE = re.compile(f"{PHASE}(?:に|で|時に)?(?:のみ)?{MAY_BE_USED}")
ON_THE_SHEET = re.compile(
    r"(?:\A|(?<=[。.]))(?:効果:)?(?:自身の|自分の)?(?:最大)?(hp|速度点|speed)[をがに]?([-+][0-9]{1,3})点?(?:する|される)?(?:[。.]|\Z)"
)


class RuleText(Struct):
    values: dict[str, Any] = {}
    """What its known sentences say, by the names of a skill's fields."""
    unknown: list[str] = []
    """The rules that are left to the GM."""
    taken_for_flavour: list[str] = []
    """What nothing marks as a rule, or as flavour."""


def has_a_label(line: str) -> bool:
    """Whether a line says that it is a skill's rule or its flavour, as `【効果】…` does."""
    return any(label.match(narrow(line)) for label in (RULE_LABEL, FLAVOUR_LABEL, DESCRIPTION_LABEL))


def rule_text_of(prose: str, timing: Timing, is_an_attack: bool) -> RuleText:
    text = RuleText()
    for part, sentence in _sentences(prose):
        known = _known(plain(sentence).strip("。.※・()[]【】■"), timing, is_an_attack)
        if known is not None:
            text.values |= known
        elif part == "rule" or GAME_TERMS.search(fold(sentence)):
            text.unknown.append(sentence)
        elif part == "unmarked":
            (text.unknown if WORDS_OF_A_RULE.search(fold(sentence)) else text.taken_for_flavour).append(sentence)
    return text


def _sentences(prose: str) -> Iterator[tuple[Part, str]]:
    """Each sentence but those under a label for flavour. A label with nothing beside it is for the next line."""
    is_flavour = is_rule = False
    for line in prose.split("\n"):
        narrowed = narrow(line)
        rule, flavour = RULE_LABEL.match(narrowed), FLAVOUR_LABEL.match(narrowed)
        label = rule or flavour or DESCRIPTION_LABEL.match(narrowed)
        is_field = not label and bool(OTHER_FIELD.match(narrowed))
        if label or is_field:
            is_flavour, is_rule = bool(flavour), bool(rule) or is_field
        rest = line[label.end() :] if label else line
        if is_flavour or not rest:
            continue
        part: Part = "rule" if is_rule else "flavour" if SPOKEN.fullmatch(narrow(rest)) else "unmarked"
        yield from ((part, sentence.strip()) for sentence in SENTENCE.findall(rest))
        is_rule = False


def _known(sentence: str, timing: Timing, is_an_attack: bool) -> dict[str, Any] | None:
    if NOTHING_MORE.fullmatch(sentence):
        return {}
    if timing == "passive":
        return {} if ON_THE_SHEET.fullmatch(sentence) else None
    if timing == "support" and AT_A_PHASE.fullmatch(sentence):
        return {}
    if uses := USES.fullmatch(sentence):
        return {"uses": int(uses[2]), "per": PERIODS[uses[1]]}
    if not is_an_attack:
        return None
    if strikes := STRIKES.fullmatch(sentence):
        return {"strikes": int(strikes[1])}
    return next((values for pattern, values in ON_AN_ATTACK.items() if re.fullmatch(pattern, sentence)), None)


def sheet_effects(prose: str) -> tuple[Effect, ...]:
    """The effects of whole sentences that do nothing but add to a number on the sheet."""
    effects = []
    for word, number in ON_THE_SHEET.findall(plain(prose.replace("\n", "。").replace("■", ""))):
        verb: Verb = "max_hp" if word == "hp" else "speed"
        effects += [Effect(do=verb, add=int(number))] if int(number) else []
    return tuple(effects)
