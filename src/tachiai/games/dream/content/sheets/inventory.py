"""Gathering a character's counters and items as they are read, so that one that cannot be kept spoils no other."""

from msgspec import Struct

from tachiai.core.names import plain
from tachiai.games.dream.content.counter_validation import fault_of_name
from tachiai.games.dream.content.counters import TOO_MANY, Counter, Item, has_room_for
from tachiai.text import Message


class Inventory(Struct):
    counters: list[Counter] = []
    items: list[Item] = []

    def add(self, new: Counter | Item) -> Message | None:
        """Add it, or else give the reason why not."""
        held: list[Counter | Item] = [*self.counters, *self.items]
        if fault := fault_of_name(new.name, {plain(each.name) for each in held}):
            return fault
        if not has_room_for(new, self.counters, self.items):
            return TOO_MANY
        if isinstance(new, Counter):
            self.counters.append(new)
        else:
            self.items.append(new)
        return None


def kept_as_a_note(words: str, reason: Message) -> Message:
    return Message("{words} is kept as a note. {reason}", words=words, reason=reason)
