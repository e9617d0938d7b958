"""The requests that a game makes of seats, and the sealed orders that answer them."""

import copy

from msgspec import Struct

from tachiai.core.events import Data


class Reference(Struct, frozen=True):
    """Content that the asked seat may read, but that is too large to send with every view. It is for bots."""

    content: object

    def __repr__(self) -> str:
        return f"<Reference {type(self.content).__name__}>"


class Ask(Struct, frozen=True, gc=False):
    """What a game wants from one seat."""

    kind: str
    choices: tuple[Data, ...] | None = None
    detail: Data | None = None
    group: str = ""
    """The asks of one group resolve together, when the last is answered. Other groups stay open."""
    hidden: bool = False
    """Only the master may know that the seat is being asked."""
    countdown: int | None = None
    """Seconds after which a table gives the harmless order, in place of its own deadline and default."""
    needs_person: bool = False
    """The answer is a fact that only a person can supply, so no bot, deadline or default gives it."""
    untimed: bool = False
    """No deadline runs, since the seat may rightly leave it open for as long as it likes. A bot still answers."""
    final_by: str | None = None
    """The ID of a rule by which a table refuses to replace the answer: a wait after it shows that others are asked."""
    shows_rolls: bool = False
    """The seat's view shows dice that are not yet logged, so a correction's preview stops before it."""
    reference: Reference | None = None
    """It goes wherever the request itself does, as to a worker, and is no part of the request's data."""


class Request(Struct, frozen=True, gc=False):
    """A question to one seat. Its `id` is opaque, and is never used again in the match."""

    id: str
    ask: Ask

    @property
    def kind(self) -> str:
        return self.ask.kind

    @property
    def choices(self) -> list[Data] | None:
        """Every legal order, or None where they are too many to list."""
        choices = self.ask.choices
        # Games cache their asks, so a caller gets copies.
        return None if choices is None else [*map(dict.copy, choices)]

    @property
    def detail(self) -> Data | None:
        """What else the game says about the question, such as the pieces that it concerns."""
        return copy.deepcopy(self.ask.detail)

    def as_data(self) -> Data:
        return self.as_shared_data() | {"choices": self.choices}

    def as_shared_data(self) -> Data:
        """`as_data` with the game's own choices, for a reader that changes nothing in them."""
        ask = self.ask
        return {"id": self.id, "kind": ask.kind, "choices": ask.choices, "detail": ask.detail}


class Sealed(Struct, frozen=True, gc=False):
    """An order that waits for the others of its group."""

    request: str
    order: object
