"""Keeping a user's text from reordering the words and numbers around it."""

import re

LEFT_TO_RIGHT_MARK = "\u200e"
CONTROLS = "\u061c\u200f\u202a-\u202e\u2066-\u2069"
# The blocks that Unicode sets aside for right-to-left scripts.
RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"

CONTROL = re.compile(f"[{CONTROLS}]")
REORDERING = re.compile(f"[{CONTROLS}{RIGHT_TO_LEFT}]")
PHRASE = re.compile(f"\u200e?([{RIGHT_TO_LEFT}]++(?:[ \u200c\u200d][{RIGHT_TO_LEFT}]++)*+)\u200e?")
# An escaped page has no < or > but its own. What a field or a script holds is data, and so is an attribute.
MARKUP_OR_TEXT = re.compile(r"<(textarea|script|style)\b.*?</\1>|<[^>]*>|(?P<text>[^<]+)", re.DOTALL)


def can_reorder(text: str) -> bool:
    return not text.isascii() and bool(REORDERING.search(text))


def in_reading_order(text: str) -> str:
    """With no direction controls, and with each right-to-left phrase between left-to-right marks.

    Marks are understood by more chats, mail readers and terminals than isolates are, and no cut can unbalance them.
    """
    if not can_reorder(text):
        return text
    return PHRASE.sub(f"{LEFT_TO_RIGHT_MARK}\\1{LEFT_TO_RIGHT_MARK}", CONTROL.sub("", text))


def page_in_reading_order(html: str) -> str:
    if not can_reorder(html):
        return html
    return MARKUP_OR_TEXT.sub(lambda found: in_reading_order(found[0]) if found["text"] else found[0], html)


def without_direction_marks(text: str) -> str:
    return CONTROL.sub("", text).replace(LEFT_TO_RIGHT_MARK, "")
