"""The append-only list of entries, and what each viewer may read in it."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from tachiai.core.causes import Cause, Correction, Opening, Position, Upgrade
from tachiai.core.entries import Entry, digest_of, head_of, origin
from tachiai.core.events import Data, Event, Viewer, is_visible
from tachiai.core.protocol import AnyRules, Game
from tachiai.core.seeds import Vault

Happening = tuple[Cause, Sequence[Event], Position | None, str | None]
"""A cause, its events, the position if that changed, and the time."""


def as_data(value: object) -> Any:
    """A fresh copy as plain JSON data, with lists for tuples and text for keys."""
    return msgspec.json.decode(msgspec.json.encode(value))


class History:
    """Play only notes what happened. It becomes hashed entries when somebody reads it, which simulations never do."""

    __slots__ = ("_entries", "game", "unwritten", "vault")

    def __init__(self, game: Game, vault: Vault, entries: Sequence[Entry] = ()) -> None:
        self.game = game
        self.vault = vault
        self._entries = list(entries)
        self.unwritten: list[Happening] = []

    @property
    def entries(self) -> Sequence[Entry]:
        for happening in self.unwritten:
            self._entries.append(self._entry_for(happening))
        self.unwritten.clear()
        return self._entries

    def _entry_for(self, happening: Happening) -> Entry:
        cause, events, position, at = happening
        last = self._entries[-1] if self._entries else None
        start = origin(self.game.name)
        draft = Entry(
            step=(last.step if last else 0) + any(event.audience is None for event in events),
            revision=self.game.revision,
            at=at,
            cause=msgspec.json.decode(msgspec.json.encode(cause), type=Cause),
            events=as_data(events),
            checkpoint=msgspec.json.decode(msgspec.json.encode(position), type=Position | None),
            salt=self.vault.salt(len(self._entries)),
        )
        digest = digest_of(draft, last.digest if last else start)
        head = head_of(draft.events, draft.step, at, digest, last.head if last else start)
        return replace(draft, digest=digest, head=head)

    def events(self, viewer: Viewer, after: int = 0) -> list[Data]:
        """`seq` counts for each viewer, so that it never shows a gap where a secret was."""
        seen = [(entry, event) for entry in self.entries for event in entry.events if is_visible(event, viewer)]
        numbered = enumerate(seen[after:], after + 1)
        events: list[Data] = as_data(
            [{"seq": seq, "step": entry.step, "at": entry.at, **event} for seq, (entry, event) in numbered]
        )
        return events

    def newest_first(self, end: int | None = None) -> Iterator[tuple[int, Entry]]:
        entries = self.entries
        for number in reversed(range(len(entries) if end is None else end)):
            yield number, entries[number]

    def number_of_step(self, step: int) -> int | None:
        return next((number for number, entry in enumerate(self.entries) if entry.step == step), None)

    def rules_before(self, end: int | None = None) -> AnyRules:
        """The content and options that were in force before entry number `end`, or are now."""
        for _, entry in self.newest_first(end):
            if (setup := getattr(entry.cause, "setup", None)) is not None:
                return self.game.restore(setup, entry.revision)
        raise ValueError("the history has no opening")

    def revision_before(self, end: int | None = None) -> int:
        """The revision that play was going on under. A later release can add notes without changing that."""
        entries = (entry for _, entry in self.newest_first(end))
        return next(entry.revision for entry in entries if isinstance(entry.cause, Opening | Upgrade | Correction))

    def checkpoint_before(self, end: int | None) -> tuple[Position, int]:
        """As stored, with the revision that wrote it."""
        for _, entry in self.newest_first(end):
            if entry.checkpoint is not None:
                return entry.checkpoint, entry.revision
        raise ValueError("the history has no checkpoint")

    def position_before(self, end: int | None, rules: AnyRules) -> Position:
        checkpoint, revision = self.checkpoint_before(end)
        return replace(checkpoint, state=rules.load_state(checkpoint.state, revision))
