"""What happens in a room. Events carry the names of the moment, since characters and skills can be replaced."""

from typing import Any, Literal

from msgspec import Struct

from tachiai.core.events import Event, SeatEvent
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


class CharacterEvent(Event, frozen=True):
    """An event about one character."""

    name: Name


class SceneOpened(Event, frozen=True):
    number: int
    title: Name
    text: Name
    picture: str | None
    rule: str = "dream-27"


class MusicChanged(Event, frozen=True):
    is_playing: bool
    rule: str = "dream-27"


class SeatAdded(SeatEvent, frozen=True):
    rule: str = "dream-1"


class CharacterEntered(Event, frozen=True):
    character: str
    name: Name
    seat: str
    rule: str = "dream-14"


class CharacterLeft(CharacterEvent, frozen=True):
    rule: str = "dream-1"


class SheetRevised(CharacterEvent, frozen=True):
    rule: str = "dream-17"


class ExpressionsRevised(CharacterEvent, frozen=True):
    rule: str = "dream-17"


class ExpressionShown(CharacterEvent, frozen=True):
    rule: str = "dream-17"


class SheetRewritten(CharacterEvent, frozen=True):
    rule: str = "dream-14"


class SkillMoved(CharacterEvent, frozen=True):
    """The GM has given a character a skill, or taken one away."""

    skill: Name
    given: bool
    rule: str = "dream-1"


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


class Waited(CharacterEvent, frozen=True):
    stunned: bool = False
    rule: str = "dream-25"


class Moved(CharacterEvent, frozen=True):
    before: int
    after: int
    rule: str = "dream-25"


class BattleEnded(Event, frozen=True):
    victor: Victor
    rule: str = "dream-27"


class RoomEnded(Event, frozen=True):
    victor: Victor
    rule: str = "dream-27"


class SkillDeclared(CharacterEvent, frozen=True):
    skill: Name
    targets: tuple[Name, ...]
    interrupts: bool
    rule: str = "dream-18"


class SkillVoided(CharacterEvent, frozen=True):
    rule: str = "dream-19"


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


class Fell(CharacterEvent, frozen=True):
    out: bool
    rule: str = "dream-27"


class ConditionChanged(CharacterEvent, frozen=True):
    condition: Condition
    gained: bool
    rule: str = "dream-22"


class PassivePrevails(Event, frozen=True):
    """With no name, nothing suppresses passives any longer."""

    name: Name | None
    skill: Name | None
    rule: str = "dream-21"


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


class ContentAdded(Event, frozen=True):
    names: tuple[Name, ...]
    rule: str = "dream-22"


class ContentDoubted(Event, frozen=True):
    """What was guessed, or not understood, in pasted content."""

    doubts: tuple[Name, ...]
    rule: str = "dream-22"


class ContentChanged(Event, frozen=True):
    names: tuple[Name, ...]
    rule: str = "dream-1"


class ContentRemoved(Event, frozen=True):
    names: tuple[Name, ...]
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


class RolledInSecret(SeatEvent, frozen=True):
    """All that the others learn of a secret roll in chat."""

    name: Name | None
    tab: str = "main"
    rule: str = "dice-3"


class Portrait(Struct, frozen=True):
    """How a character looked as it rolled."""

    character: str
    picture: str | None
    is_enemy: bool


class ChatRolled(SeatEvent, frozen=True):
    """With no `result`, the command passed a limit after its first dice were thrown."""

    name: Name | None
    result: Result | None
    tab: str = "main"
    portrait: Portrait | None = None
    rule: str = "dice-5"
