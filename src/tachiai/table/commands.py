"""What people can do at a table, besides giving orders and acts to the game."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tachiai.core.dice import Override
from tachiai.core.events import kind_of
from tachiai.table.options import Default
from tachiai.table.time import DAY

Reason = Annotated[str, Meta(max_length=2000)]
TabName = Annotated[str, Meta(min_length=1, max_length=40)]
TabSeats = Annotated[tuple[str, ...], Meta(max_length=50)]


class _Command(Struct, frozen=True, tag_field="kind", tag=kind_of):
    pass


class Agree(_Command, frozen=True):
    """Accept the terms of this version."""

    version: int


class Propose(_Command, frozen=True):
    """Ask for other terms before play. Both parts hold only what changes."""

    setup: dict[str, Any] = {}
    table: dict[str, Any] = {}


class Object(_Command, frozen=True):
    """Ask for the ruling at a step to be checked. Play waits for the answer."""

    step: int
    reason: Reason


class Withdraw(_Command, frozen=True):
    objection: int


class Reject(_Command, frozen=True):
    objection: int
    reason: Reason


class Refer(_Command, frozen=True):
    """Pass an objection to the site's administrator."""

    objection: int
    reason: Reason = ""


class Correct(_Command, frozen=True):
    """Go back, replace content and amend the state, in that order. With no master, it asks for everyone's consent."""

    reason: Reason = ""
    objection: int | None = None
    """The objection that this upholds. Without it, all that are open are upheld."""
    last_ruling: int | None = None
    """If given, the correction is refused when a later ruling has been made."""
    back_to: int | None = None
    new_dice: bool = True
    keep_orders: bool = True
    overrides: tuple[Override, ...] = ()
    setup: dict[str, Any] = {}
    changes: dict[str, int] = {}
    by_hand: dict[str, Any] | None = None
    """In place of all those: the change for a rule that the game leaves to its players, who may propose it even where
    there is a master. It needs no reason, since the game logs the rule."""


class Call(_Command, frozen=True):
    """Call someone who is waited for. With no answer in the stated time, they are absent."""

    seat: str


class Reissue(_Command, frozen=True):
    """With no master there, ask those who remain to let an absent person's seat be invited again."""

    seat: str


class CallOff(_Command, frozen=True):
    """Close the match with no result, because someone is absent."""


class ClaimWin(_Command, frozen=True):
    """Have every side that is wholly absent forfeit."""


class Consent(_Command, frozen=True):
    motion: int
    agree: bool


class Stay(_Command, frozen=True):
    """Answer a call, and do nothing else."""


class Arrive(_Command, frozen=True):
    """Come to one's own seat, which was being kept or was marked as away."""

    entropy: Annotated[str, Meta(max_length=1000)] | None = None


class MarkAway(_Command, frozen=True):
    """Have play go on without a seat, or with it again."""

    seat: str
    away: bool = True


class HandToBot(_Command, frozen=True):
    seat: str
    bot: str | None = None


class Pause(_Command, frozen=True):
    paused: bool = True


class Extend(_Command, frozen=True):
    """Put off one seat's deadline, or all that are running."""

    seconds: Annotated[int, Meta(ge=1, le=60 * DAY)]
    seat: str | None = None


class SetDeadline(_Command, frozen=True):
    """Change the time for each request, where play began before anyone could propose it. None lifts deadlines."""

    seconds: Annotated[int, Meta(ge=10, le=60 * DAY)] | None
    on_deadline: Default | None = None


class SetRoll(_Command, frozen=True):
    """Give the next roll that fits a modifier, or its result."""

    actor: str | None = None
    purpose: str | None = None
    values: Annotated[tuple[Annotated[int, Meta(ge=1)], ...], Meta(min_length=1, max_length=100)] | None = None
    modifier: Annotated[int, Meta(ge=-1000, le=1000)] = 0


class AddTab(_Command, frozen=True):
    """Add a tab to the chat. With any `seats` it is private, and with `private` and none it is the master's alone."""

    name: TabName
    private: bool = False
    seats: TabSeats = ()


class ChangeTab(_Command, frozen=True):
    """Rename a tab, or say who is in a private one from now on."""

    tab: str
    name: TabName | None = None
    seats: TabSeats | None = None


class RemoveTab(_Command, frozen=True):
    """What was said in it stays in the log."""

    tab: str


class RevealSecretSeeds(_Command, frozen=True):
    pass


class Leave(_Command, frozen=True):
    """Accept the result of a finished match."""


class Close(_Command, frozen=True):
    pass


Command = (
    Agree | Propose | Object | Withdraw | Reject | Refer | Correct | Consent
    | Call | Stay | Reissue | HandToBot | CallOff | ClaimWin | Arrive | MarkAway
    | Pause | Extend | SetDeadline | SetRoll | RevealSecretSeeds | Leave | Close
    | AddTab | ChangeTab | RemoveTab
)  # fmt: skip
Remedy = Reissue | HandToBot | CallOff | ClaimWin
"""What those who remain can do about an absence (table-14)."""
ByConsent = Correct | Reissue | HandToBot | CallOff
"""What players do only by consent."""
