"""Several values typed in one cell."""

import re

from tachiai.text.spelling import narrow, whole_number

SEPARATORS = ",;、，；\n"
ITEM = re.compile(rf'\s*+"((?:[^"]|"")*+)"\s*+(?=[{SEPARATORS}]|\Z)|([^{SEPARATORS}]++)')
NEEDS_QUOTES = re.compile(f'[{SEPARATORS}"]')


def quoted(item: str) -> str:
    return '"' + item.replace('"', '""') + '"' if NEEDS_QUOTES.search(item) else item


def items_in(text: str) -> list[str]:
    items = (within.replace('""', '"') or bare.strip() for within, bare in ITEM.findall(text))
    return [item for item in items if item]


def pairs_in(text: str) -> list[tuple[str, str]]:
    """`magic=4, luck=2`. A colon or a space will do for the equals sign."""
    pairs = []
    for item in map(narrow, items_in(text)):
        sign = next((sign for sign in "=: " if sign in item), None)
        key, _, amount = item.rpartition(sign) if sign else (item, "", "")
        if sign == " " and whole_number(amount) is None:
            key, amount = item, ""
        pairs.append((key.strip(), amount))
    return pairs
