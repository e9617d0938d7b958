"""The events of a battle's rounds and turns."""

from typing import Literal

from tachiai.core.events import Event
from tachiai.games.dream.rules.events.characters import CharacterEvent
from tachiai.games.dream.rules.state import Victor
from tachiai.text import Name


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


class ChainCut(Event, frozen=True):
    rule: str = "dream-23"


class PassivePrevails(Event, frozen=True):
    """With no name, nothing suppresses passives any longer."""

    name: Name | None
    skill: Name | None
    rule: str = "dream-21"
