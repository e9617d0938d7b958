"""Text that stays text on any forum or chat.

Each has its own way of escaping, so signs are swapped for their full-width forms, which all of them leave alone and
which read back as the same signs.
"""

import re
import unicodedata

from tachiai.text.direction import in_reading_order, without_direction_marks

ACTIVE = re.compile(r"[@*~`|<>\[\]#&\\$]|(?<![^\W_])_|_(?![^\W_])|:(?=//|\w+:)|(?<=www)\.")
TO_FULL_WIDTH = 0xFEE0


def escaped(line: str) -> str:
    """One line of text, with no mention, markup, link or control character left in it."""
    unmarked = without_direction_marks(line)
    visible = "".join(
        " " if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") else char for char in unmarked
    )
    return in_reading_order(ACTIVE.sub(lambda sign: chr(ord(sign[0]) + TO_FULL_WIDTH), visible).rstrip())
