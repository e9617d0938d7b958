"""One word of a skill's header, such as `間合2～4` or `■攻撃傾向：射撃`, in the ways that people type it."""

import re
from typing import Literal

from msgspec import Struct

from tachiai.games.dream.content.formulas import OWNERS, SPELLINGS
from tachiai.text.spelling import narrow

Topic = Literal["range", "power", "style", "check", "timing", "phase", "art"]

MARK = "[■□●◆◇▼▪◼]"
LABELS: dict[Topic, str] = {
    "range": "間合い?|射程|range",
    "power": "威力|power",
    "style": "(?:攻撃)?傾向|style",
    "check": "判定|check",
    "timing": "種別|種類|分類|タイミング|type|timing",
}
ANY_LABEL = "|".join(LABELS.values())
NONE = "なし|無し?|none|[-ー─]{1,3}"
YES, NO = "あり|有り?|必要|要|yes|[○〇]", "不要|no|×"

# A skill's power is worked out before there is any damage, so that word is left out.
STATS = sorted((each for word, all_of in SPELLINGS.items() if word != "damage" for each in all_of), key=len)[::-1]
OWNER = "|".join(map(re.escape, OWNERS))
ATOM = rf"(?>[0-9]{{0,3}}d[0-9]{{1,3}}|[0-9]{{1,4}}|(?:{OWNER})?(?:{'|'.join(STATS)}|\{{[^{{}}]{{1,40}}\}}))"
OPERATOR = " ?[-+*×÷/] ?"
FACTOR = rf"(?:{ATOM}|\({ATOM}(?:{OPERATOR}{ATOM}){{0,4}}\))"
FORMULA = rf"{FACTOR}(?:{OPERATOR}{FACTOR}){{0,6}}"
SPAN = "([0-9]{1,3}) ?(?:[-~〜ー]|から) ?([0-9]{1,3})"
AMOUNT = r"[-+]?[0-9](?:[-+*×x~〜/.d0-9]{0,12}[0-9d])?|自[身分]|特殊|効果参照|無限|[∞?x]"
JOINED = r"[\s/,、・･+&(]{0,3}"
STYLE = "(?:近接|接近|射撃|範囲)"
ANY_STYLE = f"(?:{STYLE}|melee|shooting|area|{NONE})"
PHASE = "(?:開始|終了)フェ[イー]ズ"

BEFORE = rf"(?:[\s:/,、・･|*(\[【〈《〔\ufe0f-]|{MARK})"
GLUE = r"\*{0,2}\s{0,4}[:=…]?\*{0,2}\s{0,4}"
WHOLE = r"(?![.][0-9]|\s+[+*×~〜])"
# With no label before it, a word could as well start a sentence: `近接、射撃の威力を+1する。`
ALONE = r"(?=[\s/|)\]】]|\Z)"
END = rf"(?:[\s/,、・･|。.)\]】〉》〕]+|\Z|(?=\(|\*\*|{MARK}|間合|威力|攻撃傾向|種別|行動|補助|常駐))"


def _labelled(topic: Topic, value: str) -> str:
    return f"(?:{LABELS[topic]}){GLUE}(?P<{topic}>{value})"


KIND = f"(?:{LABELS['timing']}){GLUE}"
WORDS = (
    _labelled("range", f"{SPAN}|{AMOUNT}|{NONE}") + f"(?:マス|以内)?{WHOLE}",
    _labelled("power", f"{FORMULA}|{AMOUNT}|{NONE}") + f"点?{WHOLE}",
    _labelled("style", rf"{ANY_STYLE}(?:{JOINED}{ANY_STYLE}\)?){{0,2}}"),
    rf"(?P<bare_style>{STYLE}(?:{JOINED}{STYLE}\)?){{0,2}}){ALONE}",
    _labelled("check", f"{YES}|{NO}|{NONE}"),
    f"(?:{KIND})?(?P<timing>行動|補助|常駐|action|support|passive)(?:スキル)?",
    f"(?:{KIND})?(?P<phase>{PHASE}){ALONE}",
    f"{KIND}(?P<art>奥義)",
)
GROUPS: dict[str, Topic] = {
    **{topic: topic for topic in LABELS},
    "bare_style": "style",
    "phase": "phase",
    "art": "art",
}
# Only a whole word counts, or 間合1以内の敵 would lose its start.
WORD = re.compile(rf"{BEFORE}{{0,8}}+(?P<word>{'|'.join(WORDS)}){END}", re.IGNORECASE)
# After a mark, or before a colon, there is no doubt that it is a label, whatever its value.
MARKED = re.compile(
    rf"[\s*・-]{{0,8}}+(?:{MARK}\ufe0f?\s?|(?=(?:{ANY_LABEL})\s?:))(?P<word>(?P<label>{ANY_LABEL})(?=[\s:=*]|\Z){GLUE}"
    rf"(?P<value>(?:(?!{MARK})\S|\s(?=[+*×~〜])|(?<=[+*×~〜])\s){{0,60}}))\s*",
    re.IGNORECASE,
)
MARKED_LABEL = re.compile(rf"{MARK}\ufe0f?\s?(?:{ANY_LABEL})", re.IGNORECASE)


class Word(Struct, frozen=True):
    topic: Topic
    value: str
    """In half width."""
    typed: str
    end: int

    @property
    def has_no_label(self) -> bool:
        return bool(self.value) and narrow(self.typed).startswith(self.value)


def words_at(line: str, narrowed: str, place: int, known: set[Topic]) -> list[Word]:
    """The header words that follow each other from a place, up to one that says again what is `known`."""
    words: list[Word] = []
    while word := _word_at(line, narrowed, place):
        if word.topic in known or any(each.topic == word.topic for each in words):
            break
        place = word.end
        words.append(word)
    is_only_a_style = len(words) == 1 and words[0].topic == "style" and words[0].has_no_label
    return [] if is_only_a_style else words


def _word_at(line: str, narrowed: str, place: int) -> Word | None:
    if found := WORD.match(narrowed, place):
        group = next(group for group in GROUPS if found[group])
        topic, value = GROUPS[group], found[group]
    elif found := MARKED.match(narrowed, place):
        topic = next(topic for topic, label in LABELS.items() if re.fullmatch(label, found["label"].lower()))
        value = found["value"]
    else:
        return None
    return Word(topic, value, line[found.start("word") : found.end("word")], found.end())
