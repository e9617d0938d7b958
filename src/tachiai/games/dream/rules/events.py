"""What happens in a room. Events carry the names of the moment, since characters and skills can be replaced."""

from typing import Any, Literal

from tachiai.core.events import Event
from tachiai.dice import Result
from tachiai.games.dream.content.scenes import Handout
from tachiai.games.dream.content.skills import Condition, Mode
from tachiai.games.dream.rules.referee.checks import Change, Check
from tachiai.games.dream.rules.state import Victor
from tachiai.text import Name

Stat = Literal[
    "hp", "max_hp", "speed", "depth", "clovers", "secret_clovers", "checked", "hidden", "power", "range", "used"
]
Purpose = Literal["attack", "skill", "dodge", "check"]


class SceneOpened(Event, frozen=True):
    number: int
    title: Name
    text: Name
    picture: str | None
    rule: str = "dream-27"


class SeatAdded(Event, frozen=True):
    seat: str
    rule: str = "dream-1"


class CharacterEntered(Event, frozen=True):
    character: str
    name: Name
    seat: str
    rule: str = "dream-14"


class CharacterLeft(Event, frozen=True):
    name: Name
    rule: str = "dream-1"


class SheetRevised(Event, frozen=True):
    name: Name
    rule: str = "dream-17"


class SheetRewritten(Event, frozen=True):
    name: Name
    rule: str = "dream-14"


class Renamed(Event, frozen=True):
    before: Name
    after: Name
    rule: str = "dream-17"


class BondChanged(Event, frozen=True):
    name: Name
    other: Name
    formed: bool
    rule: str = "dream-9"


class BondLinked(Event, frozen=True):
    name: Name
    bond: Name
    other: Name
    rule: str = "dream-9"


class HandoutShown(Event, frozen=True):
    handout: Handout
    rule: str = "dream-27"


class BattleBegan(Event, frozen=True):
    rule: str = "dream-24"


class RoundBegan(Event, frozen=True):
    round: int
    rule: str = "dream-24"


class OrderSet(Event, frozen=True):
    of: Literal["turns", "skills"]
    names: tuple[Name, ...]
    rule: str = "dream-24"


class Waited(Event, frozen=True):
    name: Name
    stunned: bool = False
    rule: str = "dream-25"


class Moved(Event, frozen=True):
    name: Name
    before: int
    after: int
    rule: str = "dream-25"


class BattleEnded(Event, frozen=True):
    victor: Victor
    rule: str = "dream-27"


class RoomEnded(Event, frozen=True):
    victor: Victor
    rule: str = "dream-27"


class SkillDeclared(Event, frozen=True):
    name: Name
    skill: Name
    targets: tuple[Name, ...]
    interrupts: bool
    rule: str = "dream-18"


class SkillVoided(Event, frozen=True):
    name: Name
    rule: str = "dream-19"


class ChainCut(Event, frozen=True):
    rule: str = "dream-23"


class PutToMaster(Event, frozen=True):
    skill: Name
    text: Name
    rule: str = "dream-22"


class SkillRuled(Event, frozen=True):
    skill: Name
    works: bool
    note: str
    rule: str = "dream-22"


class Boosted(Event, frozen=True):
    name: Name
    other: Name
    value: int
    rule: str = "dream-9"


class BoostLapsed(Event, frozen=True):
    name: Name
    rule: str = "dream-12"


class CheckCalled(Event, frozen=True):
    names: tuple[Name, ...]
    label: Name | None
    dice: str
    difficulty: int
    rule: str = "dream-27"


class NumberChanged(Event, frozen=True):
    """A skill or the GM has changed a check or a blow. The numbers are None while the dice are yet to be rolled."""

    name: Name
    change: Change
    before: int | None
    after: int | None
    rule: str = "dream-20"


class CheckJudged(Event, frozen=True):
    name: Name
    purpose: Purpose
    check: Check
    achievement: int
    success: bool
    critical: bool
    rule: str = "dream-5"


class Covered(Event, frozen=True):
    name: Name
    other: Name
    rule: str = "dream-22"


class DamageDealt(Event, frozen=True):
    name: Name
    power: int
    changes: tuple[Change, ...]
    damage: int
    rule: str = "dream-26"


class Healed(Event, frozen=True):
    name: Name
    amount: int
    rule: str = "dream-22"


class StatChanged(Event, frozen=True):
    name: Name
    stat: Stat
    before: int
    after: int
    skill: Name | None = None
    rule: str = "dream-22"


class Fell(Event, frozen=True):
    name: Name
    out: bool
    rule: str = "dream-27"


class ConditionChanged(Event, frozen=True):
    name: Name
    condition: Condition
    gained: bool
    rule: str = "dream-22"


class PassivePrevails(Event, frozen=True):
    """With no name, nothing suppresses passives any longer."""

    name: Name | None
    skill: Name | None
    rule: str = "dream-21"


class ResultForced(Event, frozen=True):
    """With None for `success`, the GM takes a forced result back."""

    name: Name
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


class ContentAdded(Event, frozen=True):
    names: tuple[Name, ...]
    rule: str = "dream-22"


class Suggested(Event, frozen=True):
    seat: str
    text: str
    rule: str = "dream-2"


class ModeSet(Event, frozen=True):
    name: Name
    skill: Name
    mode: Mode
    rule: str = "dream-23"


class PassingSet(Event, frozen=True):
    seat: str
    passing: bool
    rule: str = "dream-23"


class PassedFor(Event, frozen=True):
    seat: str
    rule: str = "dream-23"


class Forfeited(Event, frozen=True):
    seat: str
    rule: str = "table-11"


class RolledInSecret(Event, frozen=True):
    """All that the others learn of a secret roll in chat."""

    seat: str
    name: Name | None
    rule: str = "dice-3"


class ChatRolled(Event, frozen=True):
    """With no `result`, the command passed a limit after its first dice were thrown."""

    seat: str
    name: Name | None
    result: Result | None
    rule: str = "dice-5"
