"""The many ways in which people type one sign, word or number."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

from tachiai.text.direction import without_direction_marks

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63"
SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200a\u200b\u202f\u2060\u3000\ufeff"
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
NARROW = FULL_WIDTH | dict.fromkeys(map(ord, DASHES), ord("-")) | dict.fromkeys(map(ord, SPACES), ord(" "))

# A Japanese keyboard's minus key gives a long-vowel mark, which is a minus only before a digit.
SIGN = re.compile(r"\A(?:([-ーｰ])|[+±]) *(?=[0-9])")
# Three zeros after a point may be a thousands group, so they are not read.
WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,100})(?:\.0{0,2})?")
QUOTED_LENGTH = 40
MAX_CANDIDATES = 64


def narrow(text: str) -> str:
    """Plain ASCII for full-width characters, dashes and spaces. Each character keeps its position."""
    return text.translate(NARROW)


def fold(word: str) -> str:
    """The form in which keywords and free words are compared: NFKC, lower case, plain dashes and single spaces."""
    if word.isascii():
        return " ".join(word.lower().split())
    lowered = unicodedata.normalize("NFKC", without_direction_marks(word)).lower()
    return " ".join(narrow(unicodedata.normalize("NFKC", lowered)).split())


def plain_sign(number: str) -> str:
    return SIGN.sub(lambda sign: "-" if sign[1] else "", number)


def whole_number(value: object) -> int | None:
    """The number meant by `12`, `12.0`, `"012"` or `"＋１２"`. True is not a number."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, str) and (found := WHOLE_NUMBER.fullmatch(plain_sign(narrow(value).strip()))):
        return int(found[1])
    return None


def canonical(key: str | int) -> str:
    """One spelling for all keys that a reader would take as the same, such as `7`, `"07"` and `"７"`."""
    number = whole_number(key)
    return fold(str(key)) if number is None else str(number)


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is probably a slip for."""
    # Comparing is slow, and both the word and the known ones may come from a file.
    candidates = [candidate for candidate in islice(known, MAX_CANDIDATES) if len(candidate) <= QUOTED_LENGTH]
    return next(iter(get_close_matches(fold(word[:QUOTED_LENGTH]), candidates, n=1, cutoff=0.65)), None)


def quotable(text: str) -> str:
    """A user's text, cut short and with anything unprintable escaped, so that a message can hold it."""
    start = text[:QUOTED_LENGTH]
    if not start.isprintable():
        start = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in start)
    return start + "…" if len(text) > QUOTED_LENGTH else start
