"""The 感情 line of a sheet: whom a character has bonds with, however they are set apart (dream-9)."""

import re

from tachiai.games.dream.content.sheets.lines import BULLET, is_nothing
from tachiai.text.spelling import narrow

LIST_ITEM = re.compile(r"(?:[(（][^()（）]*+[)）]|[^、,，､;；\t])+")
GAP = r"[\s/／・･&＆|｜]"
OTHER_BRACKETS = re.compile(r"(?<=\w)[「『【\[［〈《]([^「」『』【】\[\]［］〈〉《》]{1,30})[」』】\]］〉》]")
# The next bond starts after a feeling in brackets, or after one behind a colon or an arrow.
AFTER_BRACKETS = re.compile(rf"(?<=[)）])(?:{GAP}++(?=\w)|と?(?=\w[^()（）]{{0,40}}[(（]))")
AFTER_A_FEELING = re.compile(rf"([:：→]\s?[^\s/／・･&＆|｜:：→()（）]{{1,20}}+){GAP}++(?=[^:：→()（）]{{1,40}}[:：→])")
START = re.compile(BULLET + "→?")
MAY_BE_TWO = re.compile(r"(?![^(（:：→]*+[(（:：→]).*[　/／・･&＆]")
SENTENCE = re.compile(r"[^(（:：→]*(?:[。！!？?]|です|ます)\Z")


def bonds_in(line: str) -> list[str]:
    bonds = []
    for item in LIST_ITEM.findall(OTHER_BRACKETS.sub(r"（\1）", line)):
        for bond in AFTER_BRACKETS.sub("\n", AFTER_A_FEELING.sub("\\1\n", item)).split("\n"):
            bullet = START.match(narrow(bond))
            bonds.append(bond[bullet.end() if bullet else 0 :].strip().removesuffix("。"))
    return [bond for bond in bonds if not is_nothing(bond)]


def may_be_two(bond: str) -> bool:
    """Whether a bond might be two. With no feeling to end a name, `朝霧　ユイ` and `朝霧　黒田` look alike."""
    return bool(MAY_BE_TWO.match(bond))


def is_a_sentence(line: str) -> bool:
    return bool(SENTENCE.match(line))
