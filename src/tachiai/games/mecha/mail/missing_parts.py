"""Noticing that only some parts of a split form have been pasted."""

import re
from collections.abc import Iterator

from tachiai.core.errors import Problem
from tachiai.files.encoding import with_plain_line_endings
from tachiai.games.mecha.mail.lines import REMARK_SIGNS
from tachiai.text import LANGUAGES, Language, Message
from tachiai.text.spelling import fold

PRIVATE = Message("Private. Send all parts back together")


def form_caption(language: Language) -> str:
    return f"{REMARK_SIGNS[language]} {PRIVATE.render(language)}"


def missing_parts(text: str) -> Iterator[Problem]:
    """A plan that came in two posts would lose the first. Someone who only quotes a part may have meant to."""
    captions = "|".join(re.escape(fold(form_caption(language))) for language in LANGUAGES)
    numbered = re.compile(rf"(?:{captions}) ?\((\d{{1,4}})/(\d{{1,4}})\)")
    lines = enumerate(with_plain_line_endings(text).split("\n"), 1)
    marks = {line: found for line, typed in lines if (found := numbered.search(fold(typed)))}
    if not marks:
        return
    line, first = next(iter(marks.items()))
    present = {int(mark[1]) for mark in marks.values()}
    if absent := next((number for number in range(1, int(first[2]) + 1) if number not in present), None):
        message = Message(
            "Part {part} of this form is missing. Paste all its parts as one post, since a later post replaces a "
            "machine's plan whole. To go on without it, delete the lines that number the parts.",
            part=absent,
        )
        is_quoted = all(mark.start() for mark in marks.values())
        yield Problem(message, line=line, severity="warning" if is_quoted else "error")
