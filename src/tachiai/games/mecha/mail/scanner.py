"""Reading a line from left to right. Japanese has no spaces, so words are found by their longest known spelling."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from tachiai.text import Language, Message
from tachiai.text.spelling import fold, quotable

T = TypeVar("T")

# A dash before a digit is a minus unless a digit precedes it, and a point before a digit is a decimal point.
GAP = re.compile(
    r"""(?:[\s,、・/;:=()\[\]【】<>《》〈〉〔〕「」『』"'“”‘’。!→⇒]"""
    r"|->|\+(?! ?\d)|\.{2,}|\.(?!\d)|[-ー](?=\s)|(?<=\d)[-ー](?=\d))*"
)
COLON = re.compile(r" ?(?:[:=\]】>》〉〕→⇒]|\.{2})")
"""What ends a label."""
DIVISION = re.compile("(?<=[ァ-ヶー])[・ ]?(?=[ァ-ヶ])|(?<=[^ -~]) (?=[a-z0-9])")
CLAUSE = re.compile(r"[^,、;:()]*")


class Word:
    """A keyword: how it is written in each language, and the other ways in which it is read."""

    def __init__(self, en: str, ja: str, *others: str) -> None:
        self.written: dict[Language, str] = {"en": en, "ja": ja}
        self.spellings = tuple(dict.fromkeys(map(fold, (en, ja, *others))))


class MisreadError(Exception):
    def __init__(self, message: Message, position: int = 0) -> None:
        self.message = message
        self.position = position


def by_spelling(meanings: Iterable[tuple[Word, T]]) -> dict[str, T]:
    return {spelling: meaning for word, meaning in meanings for spelling in word.spellings}


def nearest(typed: str, spellings: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(typed[:40], list(spellings), n=1, cutoff=0.7)), None)


@lru_cache(maxsize=4096)
def _however_divided(spelling: str) -> re.Pattern[str]:
    """A pattern for a name with any dots or spaces in it: ビームライフル and ビーム・ライフル, or ザク A and ザクA."""
    return re.compile("[・ ]?".join(map(re.escape, DIVISION.split(spelling))))


def _is_latin(char: str) -> bool:
    return char.isascii() and char.isalpha()


class WordScanner:
    """A position in one line of folded text, which moves on as words are taken."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    @property
    def rest(self) -> str:
        return self.text[self._start() :]

    @property
    def clause(self) -> str:
        """What comes next, up to a comma."""
        found = CLAUSE.match(self.rest)
        return quotable(found[0].strip()) if found else ""

    def _start(self) -> int:
        gap = GAP.match(self.text, self.position)
        return gap.end() if gap else self.position

    def skip_gap(self) -> None:
        self.position = self._start()

    def take(self, meanings: Mapping[str, T]) -> T | None:
        start = self._start()
        first = self.text[start : start + 1]
        ends = {each: end for each in meanings if each[:1] == first and (end := self._end_of(each, start))}
        if not ends:
            return None
        longest = max(ends, key=lambda each: (ends[each], self.text.startswith(each, start)))
        self.position = ends[longest]
        return meanings[longest]

    def skip(self, word: Word) -> bool:
        """Take a word if it comes next, and say whether it did."""
        return bool(self.take(dict.fromkeys(word.spellings, True)))

    def _end_of(self, spelling: str, start: int) -> int | None:
        if self.text.startswith(spelling, start):
            return end if self._ends_at(end := start + len(spelling)) else None
        found = None if spelling.isascii() else _however_divided(spelling).match(self.text, start)
        return found.end() if found and self._ends_at(found.end()) else None

    def _ends_at(self, end: int) -> bool:
        last, following = self.text[end - 1], self.text[end : end + 1]
        if last.isdigit():
            return not following.isdigit()
        return not (_is_latin(last) and (_is_latin(following) or following == "_"))

    def match(self, pattern: re.Pattern[str], after_gap: bool = True) -> re.Match[str] | None:
        found = pattern.match(self.text, self._start() if after_gap else self.position)
        if found:
            self.position = found.end()
        return found

    def misread(self, message: Message) -> MisreadError:
        return MisreadError(message, self._start())

    def expected(self, what: Message) -> MisreadError:
        if not self.rest:
            return self.misread(Message("The line ends too soon. It needs {what}.", what=what))
        return self.misread(Message("“{found}” is not {what}.", found=self.clause, what=what))
