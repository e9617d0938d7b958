"""What a simpler game leaves out, where the whole one is too large to solve."""

from collections.abc import Iterable
from enum import StrEnum

from tachiai.text import Message


class Omission(StrEnum):
    """In the order in which they are left out."""

    HEALING = "healing"
    CRITICALS = "criticals"
    BOOSTS = "boosts"
    EFFECTS = "effects"
    POINTS = "points"
    GEAR = "gear"


NAMES = {
    Omission.HEALING: Message("omitted::healing"),
    Omission.CRITICALS: Message("omitted::criticals"),
    Omission.BOOSTS: Message("omitted::boosts"),
    Omission.EFFECTS: Message("omitted::lasting effects"),
    Omission.POINTS: Message("omitted::the counting of points"),
    Omission.GEAR: Message("omitted::the loss of gear"),
}


def simpler_game_in_words(left_out: Iterable[Omission]) -> Message:
    return Message("A simpler game was solved, without {rules}.", rules=[NAMES[each] for each in left_out])
