"""The events of skills being declared, rolled and ruled on."""

from typing import Literal

from tachiai.core.events import Event
from tachiai.games.dream.rules.events.characters import CharacterEvent
from tachiai.games.dream.rules.referee.checks import Change, Check
from tachiai.text import Name

Purpose = Literal["attack", "skill", "dodge", "check"]


class SkillDeclared(CharacterEvent, frozen=True):
    skill: Name
    targets: tuple[Name, ...]
    interrupts: bool
    rule: str = "dream-18"


class SkillVoided(CharacterEvent, frozen=True):
    rule: str = "dream-19"


class SkillZeroed(CharacterEvent, frozen=True):
    """A skill with no check fails, since a passive or a condition sets its achievement to 0."""

    skill: Name
    by: Name
    rule: str = "dream-19"


class PutToMaster(Event, frozen=True):
    skill: Name
    text: Name
    rule: str = "dream-22"


class SkillRuled(Event, frozen=True):
    skill: Name
    works: bool
    note: str
    rule: str = "dream-22"


class Boosted(CharacterEvent, frozen=True):
    other: Name
    value: int
    rule: str = "dream-9"


class BoostLapsed(CharacterEvent, frozen=True):
    rule: str = "dream-12"


class CheckCalled(Event, frozen=True):
    names: tuple[Name, ...]
    label: Name | None
    dice: str
    difficulty: int
    rule: str = "dream-27"


class NumberChanged(CharacterEvent, frozen=True):
    """A skill or the GM has changed a check or a blow. The numbers are None while the dice are yet to be rolled."""

    change: Change
    before: int | None
    after: int | None
    rule: str = "dream-20"


class CheckJudged(CharacterEvent, frozen=True):
    purpose: Purpose
    check: Check
    achievement: int
    success: bool
    critical: bool
    rule: str = "dream-5"
