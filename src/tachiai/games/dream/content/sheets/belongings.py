"""A sheet's lines for counters and items: `カウンター：気力 3/5、侵蝕 0` and `アイテム：薬×2：HPを3点回復する。`."""

import json
import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from tachiai.games.dream.content.counters import Counter, Item
from tachiai.games.dream.content.sheets.lines import Field, is_nothing
from tachiai.games.dream.content.values import LONGEST_LINE
from tachiai.text import Language
from tachiai.text.spelling import narrow

Held = TypeVar("Held", Counter, Item)

COMMA: dict[Language, str] = {"ja": "、", "en": ", "}
COLON: dict[Language, str] = {"ja": "：", "en": ": "}
LINE_BREAK = "↵"
"""Stands for one in an item's text, so that no line of that is taken for another part of the sheet."""

GAP = r"[\s、,;/・･*■●◆-]{0,8}+"
# A name that would be misread is written as a JSON string.
ESCAPE = r'\\["\\bfnrt]|\\u(?:00|ff)[0-9a-f]{2}'
QUOTED = rf'(?P<quoted>"(?:[^"\\]|{ESCAPE}){{1,{LONGEST_LINE}}}")'
COUNTER = re.compile(
    rf"{GAP}(?:{QUOTED}|(?P<name>[^、,;:=]{{1,{LONGEST_LINE}}}?))\s*+[:=]?\s*+(?P<value>-?[0-9]{{1,9}})[点個]?"
    r"(?:\s?/\s?(?P<max>[0-9]{1,9})[点個]?|\s?\(最大:?(?P<most>[0-9]{1,9})[点個]?\))?(?=[\s、,;/・･]|\Z)"
)
UNIT = "(?:個|つ|本|枚|冊)"
COUNT = rf"\s?(?:[×*]|(?<![a-z])x)\s?([0-9]{{1,9}}){UNIT}?|\s?\(×?([0-9]{{1,9}}){UNIT}?\)|[\s:]?([0-9]{{1,9}}){UNIT}"
ITEM = re.compile(
    rf"{GAP}(?:{QUOTED}|(?P<name>(?:\([^()]{{0,60}}\)|[^、,;:。(]){{1,{LONGEST_LINE}}}?))"
    rf"(?:(?:{COUNT})(?:\s?\((?P<aside>[^()]*)\)|(?=[\s/・･]))?|(?=\s*(?:[、,;:]|\Z)))"
    r"(?:\s?:\s?(?P<text>.*)|(?=[\s、,;/・･]|\Z))"
)


def belongings_in(field: Field, line: str) -> Sequence[Counter | Item] | None:
    return counters_in(line) if field == "counters" else items_in(line)


def counters_in(line: str) -> list[Counter] | None:
    """None unless the whole line is counters, each with its number."""
    return _all_in(line, COUNTER, _counter)


def items_in(line: str) -> list[Item] | None:
    """None unless the whole line is items. A sentence is none."""
    return _all_in(line, ITEM, _item)


def _all_in(line: str, pattern: re.Pattern[str], make: Callable[[str, re.Match[str]], Held]) -> list[Held] | None:
    narrowed, place = narrow(line), 0
    held: list[Held] = []
    while place < len(narrowed.rstrip("、,; ")) and not is_nothing(line):
        found = pattern.match(narrowed, place)
        if found is None or not 0 < len((each := make(line, found)).name) <= LONGEST_LINE:
            return None
        held.append(each)
        place = found.end()
    return held


def _name(line: str, found: re.Match[str]) -> str:
    if found["quoted"]:
        inside = line[found.start("quoted") + 1 : found.end("quoted") - 1]
        return re.sub(ESCAPE, lambda escape: str(json.loads(f'"{escape[0]}"')), inside)
    name = line[found.start("name") : found.end("name")].strip()
    return name[1:-1] if re.fullmatch("「[^「」]+」|【[^【】]+】", name) else name


def _counter(line: str, found: re.Match[str]) -> Counter:
    most = found["max"] or found["most"]
    return Counter(name=_name(line, found), value=int(found["value"]), max=int(most) if most else None)


def _item(line: str, found: re.Match[str]) -> Item:
    count = next((int(each) for each in found.group(3, 4, 5) if each), 1)
    texts = [line[slice(*found.span(part))] for part in ("aside", "text") if found[part]]
    return Item(name=_name(line, found), count=count, text="　".join(texts).strip().replace(LINE_BREAK, "\n"))


def belongings_texts(held: Sequence[Counter | Item], language: Language) -> list[str]:
    """One line for all of them or, since an item's text runs to the end of its line, one for each."""
    written = [written_belonging(each, language) for each in held]
    has_a_text = any(isinstance(each, Item) and each.text for each in held)
    return written if has_a_text or not written else [COMMA[language].join(written)]


def written_belonging(held: Counter | Item, language: Language = "ja") -> str:
    if isinstance(held, Counter):
        number = f" {held.value}" + ("" if held.max is None else f"/{held.max}")
        is_clear = counters_in(held.name + number) == [held] and "\n" not in held.name
        return (held.name if is_clear else _quoted(held.name)) + number
    number = "" if held.count == 1 else f"×{held.count}"
    is_clear = items_in(held.name + number) == [replace(held, text="")] and "\n" not in held.name
    name = held.name + number if is_clear else f"{_quoted(held.name)}×{held.count}"
    return COLON[language].join(filter(None, [name, LINE_BREAK.join(held.text.splitlines())]))


def _quoted(name: str) -> str:
    """A line is matched in half width, where these two would count as JSON's own marks."""
    return json.dumps(name, ensure_ascii=False).replace("＂", "\\uff02").replace("＼", "\\uff3c")
