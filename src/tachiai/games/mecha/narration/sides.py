"""What a side is called."""

import re

from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.text import Message

MERE_ID = re.compile(r"[a-z0-9_-]+")


def side_name(field: Battlefield, side: str) -> Message:
    """A side goes by its first machine, unless its author gave it a name of its own, such as 連邦 or Rebels."""
    if MERE_ID.fullmatch(side) or side in field.entrants:
        first = next(name for name in field.entrants if field.side(name) == side)
        return Message("{name}'s side", name=field.names[first])
    return Message("the {name} side", name=side)
