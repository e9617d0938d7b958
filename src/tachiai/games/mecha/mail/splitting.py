"""One text to post, in numbered parts that fit a forum or a chat.

Posts have no code fences or tables to close, since `escaping.py` leaves no markup in them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tachiai.games.mecha.mail.labels import MACHINE, TURN
from tachiai.games.mecha.mail.lines import REMARK_SIGNS
from tachiai.games.mecha.mail.long_lines import pieces_of
from tachiai.games.mecha.mail.post_length import length_of
from tachiai.games.mecha.mail.rulings.vocabulary import SHEET
from tachiai.text import LANGUAGES

SIGNS = tuple(REMARK_SIGNS.values())
MACHINE_LABELS = "|".join(MACHINE.line("", language) for language in LANGUAGES)
HEADING = re.compile(rf"■ .{{1,60}}$|(?:{MACHINE_LABELS})\S+")
"""What a paragraph's first line says again above the rest of it, in the next part."""
DATING_LABELS = tuple(label.line("", language) for label in (TURN, SHEET) for language in LANGUAGES)


@dataclass(frozen=True)
class Letter:
    """A text for one audience. Letters are split one by one, so no part holds what is meant for two."""

    text: str
    caption: str = ""
    """What each part says before its number, such as whom it is for."""

    def parts(self, limit: int | None) -> list[str]:
        """The text, cut between paragraphs where they fit a part, or else between lines."""
        if limit is None or length_of(self.text) <= limit:
            return [self.text]
        # A form's every part names its turn or its sheet, so that none can be entered for another.
        dating = [line for line in self.text.split("\n") if line.startswith(DATING_LABELS)]
        widest = "\n".join([self._numbered(len(self.text), len(self.text)), *dating, "", ""])
        first, *later = _bodies(self.text, limit - length_of(widest))
        bodies = [first, *("\n\n".join([*dating, body]) for body in later)]
        return [f"{self._numbered(number, len(bodies))}\n{body}" for number, body in enumerate(bodies, 1)]

    def _numbered(self, number: int, count: int) -> str:
        return f"{self.caption} ({number}/{count})".lstrip()


def _bodies(text: str, room: int) -> Iterator[str]:
    body, used = "", 0
    for gap, block, heading in _blocks(text, room):
        if body and used + length_of(gap + block) > room:
            yield body
            body = heading + block
            used = length_of(body)
        else:
            addition = gap + block if body else block
            body, used = body + addition, used + length_of(addition)
    yield body


def _blocks(text: str, room: int) -> Iterator[tuple[str, str, str]]:
    """Each stretch that stays in one part, with the gap before it, and the heading that it needs to start a part."""
    for paragraph in text.split("\n\n"):
        if length_of(paragraph) <= room:
            yield "\n\n", paragraph, ""
            continue
        found = HEADING.match(paragraph.partition("\n")[0])
        heading = f"{found[0]}\n" if found else ""
        first, *rest = _runs(paragraph.split("\n"), room - length_of(heading))
        if heading and rest and length_of(opening := f"{first}\n{rest[0]}") <= room:
            first, rest = opening, rest[1:]
        yield "\n\n", first, ""
        yield from (("\n", run, heading) for run in rest)


def _runs(lines: list[str], room: int) -> Iterator[str]:
    """Lines, each with the remarks that lead up to it if they fit a part together."""
    run: list[str] = []
    for number, line in enumerate(lines, 1):
        run.append(line)
        if line.startswith(SIGNS) and number < len(lines):
            continue
        if length_of(whole := "\n".join(run)) <= room:
            yield whole
        else:
            yield from (piece for each in run for piece in _cut(each, room))
        run = []


def _cut(line: str, room: int) -> Iterator[str]:
    """A line in pieces, if it is too long. What goes on from a remark is a remark too, or it would be read."""
    if length_of(line) <= room:
        yield line
        return
    sign = next((f"{each} " for each in SIGNS if line.startswith(each) or f" {each} " in line), "")
    first, *rest = pieces_of(line, room - length_of(sign))
    yield from (first, *(sign + piece for piece in rest))
