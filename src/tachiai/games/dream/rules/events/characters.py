"""The events of a character's wounds, conditions, bonds and sheet."""

from typing import Literal

from tachiai.core.events import Event
from tachiai.games.dream.content.skills import Condition
from tachiai.games.dream.rules.referee.checks import Change
from tachiai.text import Name

Stat = Literal[
    "hp", "max_hp", "speed", "depth", "clovers", "secret_clovers", "checked", "hidden", "power", "range", "used"
]


class CharacterEvent(Event, frozen=True):
    """An event about one character."""

    name: Name


class SheetRevised(CharacterEvent, frozen=True):
    rule: str = "dream-17"


class ExpressionsRevised(CharacterEvent, frozen=True):
    rule: str = "dream-17"


class ExpressionShown(CharacterEvent, frozen=True):
    rule: str = "dream-17"


class SheetRewritten(CharacterEvent, frozen=True):
    rule: str = "dream-14"


class Renamed(Event, frozen=True):
    before: Name
    after: Name
    rule: str = "dream-17"


class BondChanged(CharacterEvent, frozen=True):
    other: Name
    formed: bool
    rule: str = "dream-9"


class BondLinked(CharacterEvent, frozen=True):
    bond: Name
    other: Name
    rule: str = "dream-9"


class Covered(CharacterEvent, frozen=True):
    other: Name
    rule: str = "dream-22"


class DamageDealt(CharacterEvent, frozen=True):
    power: int
    changes: tuple[Change, ...]
    damage: int
    rule: str = "dream-26"


class Healed(CharacterEvent, frozen=True):
    amount: int
    rule: str = "dream-22"


class StatChanged(CharacterEvent, frozen=True):
    stat: Stat
    before: int | str
    """A power may have been a formula."""
    after: int
    skill: Name | None = None
    rule: str = "dream-22"


class Fell(CharacterEvent, frozen=True):
    out: bool
    rule: str = "dream-27"


class ConditionChanged(CharacterEvent, frozen=True):
    condition: Condition
    gained: bool
    rule: str = "dream-22"
