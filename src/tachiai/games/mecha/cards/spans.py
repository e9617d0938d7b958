"""A run of numbers in one cell, as people type it: `2-4`, `7`, `9以上` or `～3`."""

import re
from typing import NamedTuple

from tachiai.games.mecha.cards.ranges import ends_in
from tachiai.text.spelling import fold, whole_number

NUMBER = r"(-?[0-9]{1,3})"
BETWEEN = re.compile(rf"'?{NUMBER} ?(?:[-・~〜ー,、]|to|から) ?{NUMBER}")
FROM = re.compile(rf"{NUMBER} ?(?:[-+~〜]|以上|or more|and up)|(?:>=|≥|≧) ?{NUMBER}")
UP_TO = re.compile(rf"{NUMBER} ?(?:以下|以内|まで|or less)|(?:[~〜≤≦]|<=|up to) ?{NUMBER}")


class Ends(NamedTuple):
    """An end that is None is open."""

    low: int | None
    high: int | None


def span_in(typed: str) -> Ends | None:
    text = fold(typed)
    if (number := whole_number(text)) is not None:
        return Ends(number, number)
    if found := BETWEEN.fullmatch(text):
        return Ends(int(found[1]), int(found[2]))
    if found := FROM.fullmatch(text):
        return Ends(int(found[1] or found[2]), None)
    if found := UP_TO.fullmatch(text):
        return Ends(None, int(found[1] or found[2]))
    return Ends(*ends) if (ends := ends_in(text)) else None
