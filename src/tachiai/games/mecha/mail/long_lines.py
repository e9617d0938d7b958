"""Cutting a line that is too long for one post."""

import unicodedata
from collections.abc import Iterator

from tachiai.games.mecha.mail.post_length import length_of

JOINER = "\u200d"
PAUSES = (" ", "、", "。")
# These belong to the character before them, but are not classed as marks.
TRAILERS = (
    ("\u1160", "\u11ff"),  # the vowels and finals of Hangul
    ("\u200c", JOINER),
    ("\uff9e", "\uff9f"),  # half-width voicing marks
    ("\U0001f3fb", "\U0001f3ff"),  # skin tones
    ("\U000e0020", "\U000e007f"),  # the tags of a regional flag
)


def pieces_of(line: str, room: int) -> Iterator[str]:
    """A line in pieces that fit: cut after a space or a comma, or else between two whole characters."""
    piece, used = "", 0
    for word in _words(line):
        for unit in _units(word, room):
            if used + length_of(unit) > room:
                yield piece
                piece, used = "", 0
            piece, used = piece + unit, used + length_of(unit)
    yield piece


def _words(line: str) -> Iterator[list[str]]:
    word: list[str] = []
    for character in _characters(line):
        word.append(character)
        if character in PAUSES:
            yield word
            word = []
    yield word


def _units(word: list[str], room: int) -> Iterator[str]:
    if length_of(whole := "".join(word)) <= room:
        yield whole
        return
    for character in word:
        # Only a letter under a post's worth of marks has to be taken apart.
        yield from [character] if length_of(character) <= room else character


def _characters(line: str) -> Iterator[str]:
    """What a reader sees as single characters: a letter with its marks, a joined emoji, a flag."""
    start = 0
    for index in range(1, len(line)):
        before, char = line[index - 1], line[index]
        ends_a_flag = index == start + 1 and _is_half_a_flag(before) and _is_half_a_flag(char)
        if not (ends_a_flag or before == JOINER or _trails(char)):
            yield line[start:index]
            start = index
    yield line[start:]


def _trails(char: str) -> bool:
    return unicodedata.category(char).startswith("M") or any(first <= char <= last for first, last in TRAILERS)


def _is_half_a_flag(char: str) -> bool:
    return "\U0001f1e6" <= char <= "\U0001f1ff"
