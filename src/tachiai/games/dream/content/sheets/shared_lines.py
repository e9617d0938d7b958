"""Several of a sheet's short lines, typed on one."""

import re
from collections.abc import Iterator

from tachiai.games.dream.content.sheets.lines import (
    CONTINUED,
    NUMBERS,
    LabelledLine,
    is_remark,
    labelled,
    loosely_labelled,
)

LONGEST_SHARED_LINE = 300
SEPARATOR = re.compile(r"[、,／/|｜\s]+|(?<=[\d点個])(?![\d点個])")


def parts_of(text: str) -> Iterator[str]:
    """A typed line as the sheet's lines, since people put the short ones together: `HP16点　速度点3点`."""
    start = 0
    for gap in SEPARATOR.finditer(text if len(text) <= LONGEST_SHARED_LINE else ""):
        part, rest = text[start : gap.start()], text[gap.end() :]
        line = loosely_labelled(part) if part.startswith("【") else labelled(part) or loosely_labelled(part)
        is_whole = line and line.field not in CONTINUED and (line.value or part.endswith((":", "：")))
        if line and is_whole and (gap[0] or line.field in NUMBERS) and _starts_a_line(rest, line):
            yield part
            start = gap.end()
    yield text[start:]


def _starts_a_line(text: str, before: LabelledLine) -> bool:
    line = labelled(text)
    if line and line.field == "skill":
        return before.field in NUMBERS or bool(loosely_labelled(text))
    return bool(line) or is_remark(text)
