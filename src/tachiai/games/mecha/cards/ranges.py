"""The headings of a weapon's range columns, such as `7・8` and `13～15`."""

import re

from tachiai.editor.place import Place
from tachiai.games.mecha.content.loader import standard_tables
from tachiai.text import Language
from tachiai.text.spelling import fold, whole_number

SPAN = re.compile(r"'?([0-9]{1,2}) ?(?:[-・･·•~〜ー,、/.]|to) ?([0-9]{1,2})")
EXTRA = re.compile(r"#([0-9]{2})")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# A spreadsheet takes 7-8 for a date, and shows it in one of these ways. Day and month may be either way round.
DATES = (
    re.compile(r"(?:[0-9]{4}[-/.年])?([0-9]{1,2})[-/.月]([0-9]{1,2})日?(?: 00?:00(?::00)?)?"),
    re.compile(r"([0-9]{1,2})[-/.]([0-9]{1,2})[-/.][0-9]{2,4}"),
)
NAMED_MONTH = re.compile(rf"({'|'.join(MONTHS)})[a-z]*")


def spans() -> list[tuple[int, int]]:
    ends = standard_tables().fire.ranges
    return [(before + 1, end) for before, end in zip((0, *ends), ends, strict=False)]


def range_heading(column: int, language: Language) -> str:
    """Columns past the standard ones, which house tables can have, are numbered. None of these looks like a date."""
    if column >= len(spans()):
        return f"#{column + 1}"
    low, high = spans()[column]
    if low == high:
        return str(low)
    return f"{low}{'–' if language == 'en' else '・' if high == low + 1 else '～'}{high}"


def range_headings(weapon: Place, language: Language) -> list[str]:
    columns = max(len(spans()), len(weapon.child("hit").keys), len(weapon.child("power").keys))
    return [range_heading(column, language) for column in range(columns)]


def range_column(heading: str) -> int | None:
    if (extra := EXTRA.fullmatch(fold(heading))) and int(extra[1]) > len(spans()):
        return int(extra[1]) - 1
    number = whole_number(fold(heading))
    ends = ends_in(heading) if number is None else (number, number)
    return next((column for column, span in enumerate(spans()) if span == ends), None)


def ends_in(typed: str) -> tuple[int, int] | None:
    """Of two small numbers with a mark between them, which a spreadsheet may have made a date."""
    text = NAMED_MONTH.sub(lambda month: str(MONTHS.index(month[1]) + 1), fold(typed))
    found = next(filter(None, (pattern.fullmatch(text) for pattern in (SPAN, *DATES))), None)
    return (min(map(int, found.groups())), max(map(int, found.groups()))) if found else None
