"""A skill's range, timing and power, on one line (`間合2　行動　威力2`) or in a block (`■威力：2`)."""

import re
from typing import Any

from msgspec import Struct

from tachiai.games.dream.content.skills import Timing
from tachiai.text import Language
from tachiai.text.spelling import narrow

TIMINGS: dict[Timing, dict[Language, str]] = {
    "action": {"ja": "行動", "en": "Action"},
    "support": {"ja": "補助", "en": "Support"},
    "passive": {"ja": "常駐", "en": "Passive"},
}
TIMING_WORDS = {word.lower(): timing for timing, words in TIMINGS.items() for word in words.values()}

BEFORE = r"[\s:/,、・･|■●◆▼*(\[【〈《〔-]"
AMOUNT = r"[-+]?[0-9](?:[-+*×x~〜/.d0-9]{0,12}[0-9d])?|自[身分]|なし|無し|特殊|効果参照|無限|[-∞?x]"
# Only a whole word counts, or 間合1以内の敵 would lose its start.
WORD = re.compile(
    rf"{BEFORE}{{0,8}}+(?P<word>(?:間合い?|射程|range) ?[:=]? ?(?P<range>{AMOUNT})(?:マス|以内)?"
    rf"|(?:威力|power) ?[:=]? ?(?P<power>{AMOUNT})点?"
    r"|(?:(?:種別|種類|分類|タイミング|type|timing) ?[:=] ?)?"
    r"(?P<timing>行動|補助|常駐|action|support|passive)(?:スキル)?)"
    r"(?:[\s/,、・･|。.)\]】〉》〕]+|\Z|(?=間合|威力|行動|補助|常駐))",
    re.IGNORECASE,
)
AFTER_PROSE = re.compile(rf"(?<=。)|(?={BEFORE})")
WHOLE_NUMBER = re.compile(r"[0-9]{1,3}")
SPAN = re.compile(r"[0-9]{1,3}[-~〜]([0-9]{1,3})")
STRAY_SEPARATORS = "、。，,／/ 　\n"
NO_NUMBER = ("なし", "無し", "-")


class Word(Struct, frozen=True):
    key: str
    value: str
    typed: str
    end: int


class Header(Struct):
    values: dict[str, Any] = {}
    """The range, timing and power that were found, by the names of a skill's fields."""
    unusable: dict[str, str] = {}
    """The words whose values the referee cannot use, such as `威力1D6`, as typed."""
    prose: str = ""
    """All the rest of the text, with the unusable words at its start."""

    def take(self, word: Word) -> None:
        if word.key == "timing":
            self.values["timing"] = TIMING_WORDS[word.value.lower()]
        elif WHOLE_NUMBER.fullmatch(word.value):
            self.values[word.key] = int(word.value)
        elif word.value not in NO_NUMBER:
            self.unusable[word.key] = word.typed
            if word.key == "range" and (span := SPAN.fullmatch(word.value)):
                self.values["range"] = int(span[1])

    @property
    def keys(self) -> set[str]:
        return {*self.values, *self.unusable}


def header_of(text: str) -> Header:
    header = Header()
    prose: list[str] = []
    for line in text.split("\n"):
        words = words_at(line, narrow(line), 0, header.keys)
        rest = line[words[-1].end :] if words else line
        if prose and rest and [word.key for word in words] == ["timing"]:
            words, rest = [], line
        if not words and not header.keys:
            rest, words = ending_words(line)
        for word in words:
            header.take(word)
        if words and prose:
            prose[-1] = f"{prose[-1]}　{rest}".strip()
        elif rest.strip():
            prose.append(rest.strip())
    words_left = "\n".join(prose)
    if header.keys:
        words_left = words_left.lstrip(STRAY_SEPARATORS)
    header.prose = "　".join([*header.unusable.values(), words_left]).strip()
    return header


def words_at(line: str, narrowed: str, place: int, known: set[str]) -> list[Word]:
    """The header words that follow each other from a place, up to one that says again what is `known`."""
    words: list[Word] = []
    while found := WORD.match(narrowed, place):
        key = next(key for key in ("range", "power", "timing") if found[key])
        if key in known or any(word.key == key for word in words):
            break
        place = found.end()
        words.append(Word(key, found[key], line[found.start("word") : found.end("word")], place))
    return words


def ending_words(line: str) -> tuple[str, list[Word]]:
    """A line that ends in two or more header words, as the text before them and those words."""
    narrowed = narrow(line)
    for gap in AFTER_PROSE.finditer(narrowed):
        words = words_at(line, narrowed, gap.start(), set())
        if len(words) > 1 and words[-1].end == len(line):
            return line[: gap.start()], words
    return line, []
