"""Taking off what a forum, a chat or a mail reader puts around a pasted character."""

import re

from tachiai.files.encoding import with_plain_line_endings
from tachiai.games.dream.content.sheets.lines import labelled, loosely_labelled
from tachiai.text.direction import without_direction_marks

QUOTE = re.compile(r"(?:\s*+(?:[>＞]|&gt;))++")
# After this, Discord quotes the rest of the post.
QUOTE_TO_THE_END = ">>> "
STRESSED = re.compile(r"(\*\*|__|`)([^*_`]{1,200})\1|\[(b)\]([^\[]{1,200})\[/b\]", re.IGNORECASE)
TABLE_ROW = re.compile(r"\|([^|]{1,40})\|([^|]*)\|")
TABLE_RULE = re.compile(r"\|[-:| ]+\|")
END_OF_LINE = re.compile(r"<br ?/?>\Z", re.IGNORECASE)
FENCE = "```"
RULE = "---"


def unquoted_lines(text: str) -> list[tuple[int, str]]:
    """Each line with its number. A rule is added where a quotation ends, so that the reply is no part of the sheet."""
    lines = [line.strip() for line in with_plain_line_endings(text).lstrip("\ufeff").split("\n")]
    bare = [_bare(line) for line in lines]
    if any(map(_is_a_name, bare)):
        return list(enumerate(bare, 1))
    numbered, was_quoted = [], False
    for number, line in enumerate(lines, 1):
        quote = QUOTE.match(line)
        if was_quoted and line and not quote:
            numbered.append((number, RULE))
        if line:
            was_quoted = bool(quote) and not line.startswith(QUOTE_TO_THE_END)
        numbered.append((number, _bare(line[quote.end() :].strip() if quote else line)))
    return numbered


def _is_a_name(text: str) -> bool:
    line = labelled(text) or loosely_labelled(text)
    return line is not None and line.field == "name"


def _bare(line: str) -> str:
    """A line without its markup, if it is a labelled one. Any other is the user's own text, and stays."""
    line = END_OF_LINE.sub("", line).strip()
    if TABLE_RULE.fullmatch(line):
        return RULE
    bare = without_direction_marks(line).removeprefix(FENCE)
    bare = STRESSED.sub(lambda found: found[2] or found[4], bare).strip()
    if row := TABLE_ROW.fullmatch(bare):
        label = row[1].strip()
        bare = label + ("" if label.endswith("】") else "：") + row[2].strip()
    if labelled(bare) or loosely_labelled(bare):
        line = bare
    return line if line == FENCE else line.removesuffix(FENCE)
