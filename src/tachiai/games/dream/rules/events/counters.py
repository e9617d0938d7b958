"""The events of a character's counters and items."""

from tachiai.games.dream.rules.events.characters import CharacterEvent


class CounterChanged(CharacterEvent, frozen=True):
    """A counter, or the number of an item."""

    counter: str
    before: int
    after: int
    rule: str = "dream-22"


class CounterAdded(CharacterEvent, frozen=True):
    counter: str
    amount: int
    max: int | None
    rule: str = "dice-5"


class CounterRevised(CharacterEvent, frozen=True):
    """A counter or an item has a new name, maximum or text."""

    before: str
    after: str
    max: int | None
    rule: str = "dice-5"


class CounterRemoved(CharacterEvent, frozen=True):
    counter: str
    amount: int
    rule: str = "dice-5"


class NoRoomForCounter(CharacterEvent, frozen=True):
    counter: str
    rule: str = "dream-22"
