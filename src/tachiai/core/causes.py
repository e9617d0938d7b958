"""The causes that a record's entries can have, and the position that each of them changes."""

from typing import Any

from msgspec import Struct

from tachiai.core.chunks import Chunk, Link
from tachiai.core.dice import DiceState, Override, Roll


class _Cause(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="kind", tag=str.lower):
    pass


class Opening(_Cause, frozen=True):
    """The match is set up, or is set up anew before play because its options changed."""

    setup: Any
    real_dice: bool = False


class Orders(_Cause, frozen=True):
    orders: dict[str, Any]


class Act(_Cause, frozen=True):
    seat: str
    act: Any


class Forfeit(_Cause, frozen=True):
    seats: tuple[str, ...]


class Attendance(_Cause, frozen=True):
    """The table tells a game with open seating which seats have nobody to play them now."""

    away: tuple[str, ...]


class Entered(_Cause, frozen=True):
    """A player's real dice, for the roll that the match is waiting on."""

    values: tuple[int, ...] | None


class Entropy(_Cause, frozen=True):
    seat: str
    value: str


class Foreroll(_Cause, frozen=True):
    """The master sets the values of a roll to come, or a modifier for it."""

    override: Override


class Reveal(_Cause, frozen=True):
    epochs: tuple[str, ...]
    secret: bool = False


class Correction(_Cause, frozen=True):
    """A correction of the match, applied in the order of its fields: go back, replace content, amend the state."""

    back_to: int | None = None
    """The step to go back to just before."""
    new_dice: bool = False
    overrides: tuple[Override, ...] = ()
    setup: Any = None
    changes: dict[str, int] = {}
    by_hand: dict[str, Any] | None = None
    """A rule that the game leaves to the players, and what it changes, in the game's own terms."""


class Upgrade(_Cause, frozen=True):
    """An open match goes on under a later revision of the rules."""


class Note(_Cause, frozen=True):
    """Something said or done at the table, which changes nothing in the game."""


Ruling = Orders | Act | Forfeit | Attendance
Cause = Opening | Ruling | Entered | Entropy | Foreroll | Reveal | Correction | Upgrade | Note


class Rolling(Struct, frozen=True, forbid_unknown_fields=True):
    """A ruling that waits for real dice. It is run again from its start each time that some are entered."""

    ruling: Ruling
    roll: Roll
    index: int
    events_logged: int


class Position(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The game's state with the requests and dice: all that play goes on from."""

    state: Any
    asked: dict[str, int]
    """How many requests each seat has had. Counting by seat keeps an ID from telling of another seat's requests."""
    dice: DiceState | None = None
    rolling: Rolling | None = None


class Checkpoint(Position, frozen=True):
    """A position as it is stored. Its chunks are left out of `state`, and `links` says where they are."""

    links: tuple[Link, ...] = ()
    chunks: tuple[Chunk, ...] = ()
    """The chunks that are stored here, since the checkpoint before did not have them."""


def dice_counter(seat: str) -> str:
    """The key in `Position.asked` that counts a seat's requests for real dice."""
    return f"{seat}.dice"
