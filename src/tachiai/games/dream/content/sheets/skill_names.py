"""Finding a skill's name where it is not in the template's 【】."""

import re
from collections.abc import Mapping

from tachiai.core.names import plain, spellings
from tachiai.games.dream.content.sheets.header_words import words_at
from tachiai.games.dream.content.sheets.lines import BULLET
from tachiai.games.dream.content.skills import MELEE, Skill
from tachiai.text.spelling import narrow

LONGEST_NAME = 40
START = re.compile(BULLET + r"[\s:]*")
BRACKETED = re.compile(r'[【「｢『《〈\[<"“]([^】」｣』》〉\]>"”\n]{1,80})[】」｣』》〉\]>"”]')
# A space ends a name in Japanese, but not in English.
BREAK = re.compile(
    r"[\n\t:/(。※【】「」]|[×x*][0-9](?!\S)|(?<=[^ -~]) | (?:- |range|power|action|support|passive)|間合|威力|\Z",
    re.IGNORECASE,
)
GAP = re.compile(r"[\s:/(。×*]|x[0-9]|\Z")
COPIES = re.compile(r"\s?(?:[×x*] ?([2-9])|\([×x]?([2-9])(?:つ|回|個)?\))(?:\s+|\Z)")
LIST_SEPARATOR = re.compile(r"[、,，/／\n]|(?<=[】」』》])(?=\s*[【「『《])")


class SkillNames:
    """The listed skills and the melee attack, by every spelling."""

    def __init__(self, skills: Mapping[str, Skill]) -> None:
        self._skills: dict[str, list[Skill]] = {}
        for skill in (MELEE, *reversed(list(skills.values()))):
            for name in {plain(skill.id), *spellings(skill.name)}:
                self._skills.setdefault(name, []).append(skill)

    def all_called(self, name: str) -> list[Skill]:
        """The latest comes first, so that a group's own skill is meant before a bundled one of its name."""
        return self._skills.get(plain(name), [])

    def find(self, name: str) -> Skill | None:
        return next(iter(self.all_called(name)), None)

    def split(self, text: str) -> tuple[str, str]:
        """The name that the text starts with, if any, and the rest."""
        start = START.match(narrow(text))
        bare = text[start.end() if start else 0 :]
        narrowed = narrow(bare)
        ends = [gap.start() for gap in GAP.finditer(narrowed[: LONGEST_NAME + 1])]
        if end := next((end for end in reversed(ends) if self.find(bare[:end])), 0):
            return bare[:end].strip(), bare[end:].lstrip(":： 　").strip()
        if words_at(bare, narrowed, 0, set()):
            return "", text
        if found := BRACKETED.match(narrowed):
            return bare[found.start(1) : found.end(1)].strip(), bare[found.end() :].lstrip(":：").strip()
        found = BREAK.search(narrowed)
        if found is None or not 0 < found.start() <= LONGEST_NAME or found[0] in ("。", "【", "】", "「", "」"):
            return "", text
        return bare[: found.start()].strip(), bare[found.start() :].lstrip(":： 　").strip()

    def listed_in(self, text: str) -> list[tuple[str, str]]:
        """Each name, with its mark of copies, in text that is nothing but names. Empty for any other text."""
        named = [self.split(part.strip()) for part in LIST_SEPARATOR.split(text) if part.strip()]
        return named if all(name and not copies_of(rest)[1] for name, rest in named) else []

    def on_its_own(self, line: str) -> tuple[str, str] | None:
        """The name and rest of an unlabelled line that is plainly a skill: a listed name, or any with numbers."""
        name, rest = self.split(line)
        is_bracketed = bool(name) and bool(BRACKETED.match(narrow(line[line.find(name) - 1 :])))
        words = words_at(rest, narrow(rest), 0, set())
        if self.find(name):
            is_skill = bool(words) or not copies_of(rest)[1]
        else:
            is_skill = bool(name) and len(words) > (0 if is_bracketed else 1)
        return (name, rest) if is_skill else None


def copies_of(text: str) -> tuple[int, str]:
    """The number of copies that text such as `×2` starts with, by default 1, and the rest of the text."""
    found = COPIES.match(narrow(text))
    return (int(found[1] or found[2]), text[found.end() :]) if found else (1, text)
