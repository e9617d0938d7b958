"""An offer that one player has made to the others, such as of a draw, as the match page shows it."""

from dataclasses import dataclass

from tachiai.core.events import Data
from tachiai.text import Message


@dataclass(frozen=True)
class Reply:
    """A button, and the act that it sends."""

    label: Message
    act: Data
    is_primary: bool = False


@dataclass(frozen=True)
class Offer:
    """As one viewer sees it."""

    text: Message
    """Who offers what."""
    replies: tuple[Reply, ...] = ()
    awaits_viewer: bool = False
