"""The events of the GM's rulings, and what players settle for themselves."""

from typing import Any

from tachiai.core.events import Event, SeatEvent
from tachiai.games.dream.content.skills import Mode
from tachiai.games.dream.rules.events.characters import CharacterEvent
from tachiai.text import Name


class SkillMoved(CharacterEvent, frozen=True):
    """The GM has given a character a skill, or taken one away."""

    skill: Name
    given: bool
    rule: str = "dream-1"


class ResultForced(CharacterEvent, frozen=True):
    """With None for `success`, the GM takes a forced result back."""

    success: bool | None
    rule: str = "dream-1"


class Ruled(Event, frozen=True):
    """The events that follow in the same step are the GM's doing."""

    note: str
    rule: str = "dream-1"


class RuleChanged(Event, frozen=True):
    option: str
    before: Any
    after: Any
    rule: str = "dream-1"


class Suggested(SeatEvent, frozen=True):
    text: str
    rule: str = "dream-2"


class MemoWritten(SeatEvent, frozen=True):
    name: Name | None
    clashed: bool
    rule: str = "dream-34"


class ModeSet(CharacterEvent, frozen=True):
    skill: Name
    mode: Mode
    rule: str = "dream-23"


class PassingSet(SeatEvent, frozen=True):
    passing: bool
    rule: str = "dream-23"


class PassedFor(SeatEvent, frozen=True):
    rule: str = "dream-23"


class Forfeited(SeatEvent, frozen=True):
    rule: str = "table-11"
