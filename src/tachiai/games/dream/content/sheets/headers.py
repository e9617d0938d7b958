"""A skill's numbers, on one line (`間合2　行動　威力2`) or in a block (`■威力：2`), and the prose that is left."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from tachiai.games.dream.content.formulas import FormulaError, leaves, term_of
from tachiai.games.dream.content.sheets import header_words as spelt
from tachiai.games.dream.content.sheets.header_words import MARK, MARKED_LABEL, Topic, Word, words_at
from tachiai.games.dream.content.skills import Style, Timing
from tachiai.text import Language
from tachiai.text.spelling import narrow

TIMINGS: dict[Timing, dict[Language, str]] = {
    "action": {"ja": "行動", "en": "Action"},
    "support": {"ja": "補助", "en": "Support"},
    "passive": {"ja": "常駐", "en": "Passive"},
}
TIMING_WORDS = {word.lower(): timing for timing, words in TIMINGS.items() for word in words.values()}
STYLES: dict[Style, dict[Language, str]] = {
    "melee": {"ja": "近接", "en": "melee"},
    "shooting": {"ja": "射撃", "en": "shooting"},
    "area": {"ja": "範囲", "en": "area"},
}

AFTER_PROSE = re.compile(rf"(?<=。)|(?={spelt.BEFORE})")
BEFORE_A_MARK = re.compile(f"(?={MARK})")
ONLY_A_LABEL = re.compile(rf"\s*{MARK}\s?(?:{spelt.ANY_LABEL})\s?:?\s*", re.IGNORECASE)
WHOLE_NUMBER = re.compile(r"[0-9]{1,3}")
STRAY_SEPARATORS = "、。，,／/ 　\n"
AROUND_A_FIELD = " 　\t*・-|"
LONGEST_VALUE = 20


class Header(Struct):
    values: dict[str, Any] = {}
    """What was found, by the names of a skill's fields."""
    words: dict[Topic, Word] = {}
    """All that was stated, even as なし."""
    unusable: dict[Topic, str] = {}
    """The words whose values the referee cannot use, such as `威力：特殊`, as typed."""
    rest: str = ""
    """The text that is no header word."""

    def take(self, word: Word) -> None:
        self.words[word.topic] = word
        values = _values_of(word.topic, word.value.lower(), word.value)
        if values is None:
            self.unusable[word.topic] = word.typed
        else:
            self.values |= values

    @property
    def prose(self) -> str:
        """What a skill keeps as its text: any phase, the unusable words, and the rest."""
        phase = [self.words["phase"].value] if "phase" in self.words else []
        return "　".join([*phase, *self.unusable.values(), self.rest]).strip()

    @property
    def keys(self) -> set[Topic]:
        return set(self.words)

    @property
    def is_a_block(self) -> bool:
        """Whether it is written as on the game's own pages, where flavour follows the rule."""
        return "check" in self.words or ("style" in self.words and "傾向" in self.words["style"].typed)


def _values_of(topic: Topic, value: str, as_typed: str) -> dict[str, Any] | None:
    """A word's value as a skill's fields, or None if the referee cannot use it."""
    if topic == "check" and re.fullmatch(f"{spelt.YES}|{spelt.NO}|{spelt.NONE}", value):
        return {"check": bool(re.fullmatch(spelt.YES, value))}
    if topic == "phase" or re.fullmatch(f"{spelt.NONE}|", value):
        return {}
    match topic:
        case "art":
            return {"art": True}
        case "timing" if value in TIMING_WORDS:
            return {"timing": TIMING_WORDS[value]}
        case "style" if re.fullmatch(rf"(?:{spelt.ANY_STYLE}{spelt.JOINED}\)?){{1,3}}", value):
            named = value.replace("接近", "近接")
            styles = tuple(style for style, words in STYLES.items() if any(each in named for each in words.values()))
            return None if {"melee", "shooting"} <= set(styles) else {"style": styles}
        case "range" | "power" if WHOLE_NUMBER.fullmatch(value):
            return {topic: int(value)}
        case "range" if (span := re.fullmatch(spelt.SPAN, value)) and int(span[1]) <= int(span[2]):
            return {"min_range": int(span[1]), "range": int(span[2])}
        case "power" if _is_a_formula(as_typed):
            return {"power": as_typed}
    return None


def _is_a_formula(text: str) -> bool:
    """Numbers alone are none, since `2-4` and `3/5` are more likely a span and a choice. Nor is a signed bonus."""
    if not re.fullmatch(spelt.FORMULA, text, re.IGNORECASE) or len(text) > 3 * LONGEST_VALUE:
        return False
    try:
        return not all(isinstance(leaf, int) for leaf in leaves(term_of(text)))
    except FormulaError:
        return False


def header_of(text: str) -> Header:
    header = Header()
    prose: list[str] = []
    for line in _fields_apart(with_values_beside(text.split("\n"))):
        words = words_at(line, narrow(line), 0, header.keys)
        rest = line[words[-1].end :] if words else line
        if prose and rest and [word.topic for word in words] == ["timing"] and words[0].has_no_label:
            words, rest = [], line
        if not words and not header.keys:
            rest, words = ending_words(line)
        for word in words:
            header.take(word)
        if words and prose and not MARKED_LABEL.match(line):
            prose[-1] = f"{prose[-1]}　{rest}".strip()
        elif rest.strip(AROUND_A_FIELD if words else None):
            prose.append(rest.strip())
    header.rest = "\n".join(prose).lstrip(STRAY_SEPARATORS if header.keys else "")
    return header


def with_values_beside(lines: list[str]) -> list[str]:
    """The lines, with each value that stands under its label moved up beside it. No line changes its number."""
    joined, label = list(lines), None
    for index, line in enumerate(lines):
        if not line.strip():
            continue
        both = "" if label is None or len(line) > LONGEST_VALUE else f"{lines[label].rstrip()} {line.strip()}"
        found = spelt.WORD.match(narrow(both))
        if label is not None and found and found.end() == len(both):
            joined[label], joined[index] = both, ""
        label = index if ONLY_A_LABEL.fullmatch(narrow(line)) else None
    return joined


def _fields_apart(lines: list[str]) -> Iterator[str]:
    """Each field of a block as a line of its own, so that one that is not understood hides none after it."""
    for line in lines:
        if MARKED_LABEL.search(narrow(line)):
            yield from (part.strip() for part in BEFORE_A_MARK.split(line) if part.strip(AROUND_A_FIELD))
        else:
            yield line


def ending_words(line: str) -> tuple[str, list[Word]]:
    """A line that ends in two or more header words, as the text before them and those words."""
    narrowed = narrow(line)
    for gap in AFTER_PROSE.finditer(narrowed):
        words = words_at(line, narrowed, gap.start(), set())
        if len(words) > 1 and words[-1].end == len(line):
            return line[: gap.start()], words
    return line, []
