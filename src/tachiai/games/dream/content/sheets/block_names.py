"""The line that names a skill above its block, or before it: `【火の粉】`, `奥義「夜明け」` or just `火の粉`."""

import re

from msgspec import Struct

from tachiai.games.dream.content.sheets.header_words import ANY_LABEL, MARK, MARKED_LABEL, Topic, words_at
from tachiai.games.dream.content.sheets.headers import header_of
from tachiai.games.dream.content.sheets.rule_text import MULTIPLE
from tachiai.text.spelling import narrow

LONGEST_NAME = 40
START = re.compile(rf"(?:[\s・･*#○◎★☆▶①-⑳-]|{MARK}|\(?[0-9]{{1,3}}[.)](?![0-9])){{0,8}}+")
LABEL = re.compile(
    r"(?:スキル名|名称|名前|name)\s?:\s*|(?P<art>[【\[]奥義[】\]]\s*(?=\S)|奥義(?:[\s:]+|(?=[「『【《])))",
    re.IGNORECASE,
)
BRACKETED = re.compile(
    r"【([^】]{1,80})】|[「｢]([^」｣]{1,80})[」｣]|『([^』]{1,80})』|《([^》]{1,80})》|[〈<\[]([^〉>\]]{1,80})[〉>\]]"
)
AN_ART = re.compile(r"\s?[(\[【]奥義[)\]】]")
AFTER_A_BARE_NAME = re.compile(
    rf"{MARK}|※|[(\[]?{MULTIPLE.pattern}|{AN_ART.pattern}|\*\*|[\s/:(](?=間合|威力|攻撃傾向|種別|(?:行動|補助|常駐)\b)|\Z"
)
ANOTHER_FIELD = re.compile(rf"{MARK}(?!スキル名|名[称前]|奥義)[^\s:]{{1,12}}\s?:\s?\S|\W*{MULTIPLE.pattern}\W*\Z")
PLAINLY_A_FIELD = re.compile(rf"{MARKED_LABEL.pattern}|(?:{ANY_LABEL})\s?:", re.IGNORECASE)
PARTICLE = re.compile("[のをにがはとでも]")
ENDS_A_SENTENCE = re.compile(r"。|[.、,]\Z")


class BlockName(Struct, frozen=True):
    name: str
    rest: str
    is_an_art: bool
    bracket: str
    """The one that it opens with, if any."""


def block_name(line: str) -> BlockName | None:
    """The name that a line would give a block. None for a sentence, or for a field of a block."""
    narrowed = narrow(line)
    start = START.match(narrowed)
    place = start.end() if start else 0
    if label := LABEL.match(narrowed, place):
        place = label.end()
    if found := BRACKETED.match(narrowed, place):
        name, end, bracket = line[found.start() + 1 : found.end() - 1], found.end(), found[0][0]
        if PARTICLE.match(line, end):
            return None
    else:
        after = AFTER_A_BARE_NAME.search(narrowed, place)
        end, bracket = after.start() if after else place, ""
        name = line[place:end]
        if len(name) > LONGEST_NAME or ENDS_A_SENTENCE.search(narrow(name)) or starts_with_a_field(line):
            return None
    art = AN_ART.match(narrowed, end)
    rest = line[art.end() if art else end :].lstrip("*:： 　")
    is_an_art = bool(art or (label and label["art"]))
    return BlockName(name.strip(), rest, is_an_art, bracket) if name.strip() else None


def starts_with_a_field(line: str) -> bool:
    return bool(words_at(line, narrow(line), 0, set()))


def is_another_field(line: str) -> bool:
    """Whether a line is a field that the referee has no place for, such as `■属性：氷`, or a tag such as 複数取得可."""
    return bool(ANOTHER_FIELD.match(narrow(line)))


def topics_of(line: str) -> set[Topic]:
    """Those of the fields that a line starts with."""
    return header_of(line).keys if starts_with_a_field(line) else set()


def starts_a_block(line: str) -> bool:
    """Whether a line starts with a field that has a mark or a colon, as `■威力4` and `威力：4` have."""
    return starts_with_a_field(line) and bool(PLAINLY_A_FIELD.search(narrow(line[:12])))


def above_blocks(lines: list[str]) -> set[int]:
    """The places of the lines that have a block's fields beneath them."""
    above: set[int] = set()
    beneath: set[Topic] = set()
    is_a_block = False
    for place, line in reversed(list(enumerate(lines))):
        if topics := topics_of(line):
            beneath, is_a_block = beneath | topics, starts_a_block(line)
        elif line and not is_another_field(line):
            above |= {place} if is_a_block and len(beneath) > 1 else set()
            beneath, is_a_block = set(), False
    return above
