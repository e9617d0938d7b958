"""The tiny game's setup, state and events."""

from typing import Annotated

from msgspec import Meta, Struct

from tachiai.core.events import Event


class Post(Struct, frozen=True, forbid_unknown_fields=True):
    side: str
    lane: str | None = "east"
    """Each lane's requests are a group. A seat in no lane is its side's spy."""
    late: bool = False


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    posts: dict[str, Post] = {}
    life: Annotated[int, Meta(ge=1, le=99)] = 3
    to_hit: Annotated[int, Meta(ge=2, le=13)] = 7
    turns: Annotated[int, Meta(ge=1)] = 30
    scene_length: Annotated[int, Meta(ge=1)] = 4
    narrator: bool = False
    """The master has a seat, and is asked along with the east lane."""
    fated: bool = False
    """The match opens by asking nobody, and rolling each side's omen."""


class Skirmish(Struct, frozen=True):
    life: dict[str, int]
    """Of each seat that has arrived."""
    omens: dict[str, int]
    """Each side's secret. At 4 or more, its spy is asked to whisper a lower one."""
    turn: int = 0
    interrupts: dict[str, tuple[str, ...]] = {}
    """By lane: who lunged, at whom, and so on in turn for each counter. The last is being asked."""
    out: tuple[str, ...] = ()
    casting: bool = False


class Moved(Event, frozen=True):
    seat: str
    move: str
    rule: str = "tiny-1"


class LifeChanged(Event, frozen=True):
    seat: str
    life: int
    rule: str = "tiny-2"


class OmenRead(Event, frozen=True):
    omen: int
    rule: str = "tiny-3"


WORDINGS = {
    "moved": {"en": "{seat} chooses {move}.", "ja": "{seat} の行動は {move} です。"},
    "life_changed": {"en": "{seat} now has {life} life.", "ja": "{seat} の体力は {life} になりました。"},
    "omen_read": {"en": "The omen is {omen}.", "ja": "前兆は {omen} です。"},
}
