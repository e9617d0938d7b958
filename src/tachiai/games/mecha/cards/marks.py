"""The marks of a card, each of which holds two fields in one cell: `③` and `6×2`."""

import re
import unicodedata

from tachiai.core.events import Data
from tachiai.text.spelling import fold, narrow

DASHES = ("-", "ー", "--", "─")
CIRCLES = "⓪" + "".join(map(chr, [*range(0x2460, 0x2474), *range(0x3251, 0x3260), *range(0x32B1, 0x32C0)]))
CAN_BE_CIRCLED = ("shots", "explodes")
WRITTEN_IN = {"circled": CAN_BE_CIRCLED, "mounts": ("ammunition",)}
"""For each field that a mark says, those whose cell can have the mark."""
BRACKETED = re.compile(r"\( ?([0-9]{1,2}) ?\)")
PRODUCT = re.compile(r"=? ?([0-9]{1,9}) ?[x×*✕✖╳] ?([0-9]{1,9})")


def in_marks(key: str, text: str) -> str:
    """Few keyboards have these marks, so `(3)` and `6x2` will do."""
    typed = text.strip()
    if key in CAN_BE_CIRCLED and (found := BRACKETED.fullmatch(narrow(typed))) and int(found[1]) < len(CIRCLES):
        return CIRCLES[int(found[1])]
    if key in CAN_BE_CIRCLED and len(typed) == 1 and "CIRCLED" in unicodedata.name(typed, ""):
        number = int(unicodedata.numeric(typed, len(CIRCLES)))
        return CIRCLES[number] if number < len(CIRCLES) else typed
    if key == "ammunition" and (found := PRODUCT.fullmatch(fold(typed))):
        return f"{found[1]}×{found[2]}"
    return typed


def with_marks(record: Data) -> Data:
    """The record as a card prints it. A field stays as it is where no mark can say it."""
    marked = dict(record)
    for key in CAN_BE_CIRCLED:
        if marked.get("circled") is True and type(marked.get(key)) is int and 0 <= marked[key] < len(CIRCLES):
            marked[key] = CIRCLES[marked[key]]
            del marked["circled"]
    if type(marked.get("mounts")) is int and type(marked.get("ammunition")) is int:
        mounts = marked.pop("mounts")
        marked["ammunition"] = marked["ammunition"] if mounts == 1 else f"{marked['ammunition']}×{mounts}"
    if marked.get("circled") is False:
        del marked["circled"]
    return marked
