"""The counts and last hashes of a history, with which a match goes on without reading its earlier entries."""

from msgspec import Struct

from tachiai.core.causes import Correction, Entered, Opening, Orders, Ruling, Upgrade
from tachiai.core.entries import Entry
from tachiai.core.events import MASTER, Viewer

OPEN_TO_CORRECTION = Ruling | Entered
CHANGES_THE_GAME = Opening | Ruling | Entered | Correction
SETS_THE_REVISION = Opening | Upgrade | Correction


class HistorySummary(Struct, frozen=True, gc=False, omit_defaults=True):
    count: int = 0
    step: int = 0
    digest: str = ""
    head: str = ""
    newest_revision: int = 0
    revision: int = 0
    """The revision that play is going on under. A later release can add notes without changing it."""
    setups: tuple[int, ...] = ()
    """The numbers of the entries that set the content and options."""
    last_ruling: int = 0
    """The step at which the game last changed in public."""
    open_steps: tuple[int, ...] = ()
    """The public rulings that can still be corrected, oldest first: the last orders, and all since (table-2)."""
    events: int = 0
    public_events: int = 0
    private_events: dict[str, int] = {}
    """How many secret events each seat may know of."""
    epoch: tuple[int, int] | None = None
    """The line and scene of the dice in the last checkpoint."""
    epoch_before_open_steps: tuple[int, int] | None = None
    end_of_throws: int | None = None
    """No open step has real dice from this entry on. Like the two above, it is None where 0.1.0 stored the summary."""

    def seen_by(self, viewer: Viewer) -> int:
        """The `seq` of the viewer's last event."""
        if viewer == MASTER:
            return self.events
        return self.public_events + (0 if viewer is None else self.private_events.get(viewer, 0))

    def after(self, entry: Entry) -> "HistorySummary":
        cause, public, private = entry.cause, 0, dict(self.private_events)
        for event in entry.events:
            audience = event.get("audience")
            public += audience is None
            for seat in set(audience) if audience else ():
                private[seat] = private.get(seat, 0) + 1
        open_steps = self._open_steps_after(entry, is_public=public > 0)
        opens_anew = open_steps[:1] != self.open_steps[:1]
        earlier_throws = 0 if opens_anew else self.end_of_throws
        dice = entry.checkpoint.dice if entry.checkpoint else None
        return HistorySummary(
            count=self.count + 1,
            step=entry.step,
            digest=entry.digest,
            head=entry.head,
            newest_revision=max(self.newest_revision, entry.revision),
            revision=entry.revision if isinstance(cause, SETS_THE_REVISION) else self.revision,
            setups=self.setups if entry.setup is None else (*self.setups, self.count),
            last_ruling=entry.step if public and isinstance(cause, CHANGES_THE_GAME) else self.last_ruling,
            open_steps=open_steps,
            events=self.events + len(entry.events),
            public_events=self.public_events + public,
            private_events=private,
            epoch=(dice.line, dice.scene) if dice else self.epoch,
            epoch_before_open_steps=self.epoch if opens_anew else self.epoch_before_open_steps,
            end_of_throws=self.count + 1 if isinstance(cause, Entered) else earlier_throws,
        )

    def _open_steps_after(self, entry: Entry, is_public: bool) -> tuple[int, ...]:
        cause = entry.cause
        if isinstance(cause, Opening) or (isinstance(cause, Correction) and cause.back_to is not None):
            return ()
        if not is_public or not isinstance(cause, OPEN_TO_CORRECTION):
            return self.open_steps
        return (entry.step,) if isinstance(cause, Orders) else (*self.open_steps, entry.step)


EMPTY = HistorySummary()
