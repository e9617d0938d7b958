"""Cutting a line that is too long for one post."""

from collections.abc import Iterator

from wcwidth import iter_graphemes

from tachiai.games.mecha.mail.post_length import length_of

PAUSES = (" ", "、", "。")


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
    for character in iter_graphemes(line):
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
