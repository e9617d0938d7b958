"""Text that stays text on any forum or chat.

Each has its own way of escaping, so signs are swapped for their full-width forms, which all of them leave alone and
which read back as the same signs.
"""

import re
import unicodedata

ACTIVE = re.compile(r"[@*~`|<>\[\]#&\\$]|(?<![^\W_])_|_(?![^\W_])|:(?=//|\w+:)|(?<=www)\.")
TO_FULL_WIDTH = 0xFEE0


def inert(line: str) -> str:
    """One line, with no mention, markup, link or control character."""
    visible = "".join(" " if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") else char for char in line)
    return ACTIVE.sub(lambda sign: chr(ord(sign[0]) + TO_FULL_WIDTH), visible).rstrip()
