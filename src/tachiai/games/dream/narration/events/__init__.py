"""A room's events in words, with their working. Each module words the events of its namesake in the rules."""

import re

from tachiai.core import dice
from tachiai.core.events import MASTER, Data, EventReader
from tachiai.games.dream.narration import words
from tachiai.games.dream.narration.events import battles, characters, counters, effects, rooms, rulings, skills
from tachiai.table.narration import describe_roll
from tachiai.text import Message

TELLERS = (battles, characters, counters, effects, rooms, rulings, skills)
EVENTS = EventReader(dice, *(teller.events for teller in TELLERS))
SEAT = re.compile(rf"{MASTER}|p[0-9]+")
"""A seat with no character rolls in chat as itself."""


def narrate(glossary: words.Glossary, stored: Data) -> Message | None:
    event = EVENTS.read(stored)
    if event is None:
        return None
    if isinstance(event, dice.Rolled):
        actor = words.seat_name(event.actor) if SEAT.fullmatch(event.actor) else glossary.character(event.actor)
        return describe_roll(event, actor, words.PURPOSES[dice.kind_of_purpose(event.purpose)])
    return next(filter(None, (teller.tell(event) for teller in TELLERS)), None)
