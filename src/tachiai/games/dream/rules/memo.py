"""The shared memo as the room keeps it (dream-34)."""

from collections.abc import Sequence
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct

from tachiai.core.errors import OrderError
from tachiai.files.encoding import with_plain_line_endings
from tachiai.text import Message

LONGEST_MEMO, MOST_LINES = 20_000, 1_000
LINES_IN_A_PASSAGE = 8
MemoText = Annotated[str, Meta(max_length=LONGEST_MEMO)]


class Passage(Struct, frozen=True):
    """Some lines of the memo. Each passage is a chunk of the record, so a save writes only those that it changes."""

    lines: tuple[str, ...]


Memo = tuple[Passage, ...]


def lines_in(text: str) -> list[str]:
    """Blank lines at the end are no part of a memo."""
    trimmed = with_plain_line_endings(text).rstrip()
    return [line.rstrip() for line in trimmed.split("\n")] if trimmed else []


def lines_of(memo: Memo) -> list[str]:
    return [line for passage in memo for line in passage.lines]


def text_of(memo: Memo) -> str:
    return "\n".join(lines_of(memo))


def memo_of(lines: Sequence[str]) -> Memo:
    """A line's own text decides whether a passage ends there, so a new line leaves the other passages alone."""
    passages, start = [], 0
    for end, line in enumerate(lines, 1):
        if end == len(lines) or (line and crc32(line.encode()) % LINES_IN_A_PASSAGE == 0):
            passages.append(Passage(tuple(lines[start:end])))
            start = end
    return tuple(passages)


def fault_of_size(lines: Sequence[str]) -> Message | None:
    if len(lines) <= MOST_LINES and len("\n".join(lines)) <= LONGEST_MEMO:
        return None
    limits = {"characters": format(LONGEST_MEMO, ","), "lines": format(MOST_LINES, ",")}
    return Message("The memo holds up to {characters} characters, on {lines} lines. Shorten it first.", **limits)


def check_size(lines: Sequence[str]) -> None:
    if fault := fault_of_size(lines):
        raise OrderError(fault, field="text", rule="dream-34")
