"""The events of formulas, requirements, further strikes and summons."""

from tachiai.core.events import Event
from tachiai.games.dream.rules.events.characters import CharacterEvent
from tachiai.text import Name


class SkillUnmet(CharacterEvent, frozen=True):
    """A skill turns out to lack what it needs, and so costs nothing."""

    skill: Name
    rule: str = "dream-29"


class NobodyThere(Event, frozen=True):
    skill: Name
    rule: str = "dream-30"


class FormulaWorked(Event, frozen=True):
    by: Name
    formula: str
    value: int
    rule: str = "dream-28"


class StruckAgain(CharacterEvent, frozen=True):
    skill: Name
    strike: int
    strikes: int
    rule: str = "dream-31"


class PhaseGranted(CharacterEvent, frozen=True):
    is_granted: bool
    rule: str = "dream-31"


class SummonFailed(CharacterEvent, frozen=True):
    is_known: bool
    """Whether the GM's list has such an NPC. If it has, the room is full."""
    rule: str = "dream-33"


class ConditionResisted(CharacterEvent, frozen=True):
    condition: Name
    by: Name
    rule: str = "dream-33"
