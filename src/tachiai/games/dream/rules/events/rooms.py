"""The events of scenes, content, seats and rolls in chat."""

from msgspec import Struct

from tachiai.core.events import Event, SeatEvent
from tachiai.dice import Result
from tachiai.games.dream.content.scenes import Handout
from tachiai.games.dream.rules.events.characters import CharacterEvent
from tachiai.games.dream.rules.state import Victor
from tachiai.text import Name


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


class HandoutShown(Event, frozen=True):
    handout: Handout
    rule: str = "dream-27"


class RoomEnded(Event, frozen=True):
    victor: Victor
    rule: str = "dream-27"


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
