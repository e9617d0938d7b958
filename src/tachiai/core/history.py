"""The append-only list of entries, and what each viewer may read in it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from typing import Any

import msgspec
from msgspec.structs import replace

from tachiai.core.causes import Cause, Checkpoint, Position
from tachiai.core.chunk_reader import ChunkReader, filled
from tachiai.core.chunk_writer import ChunkWriter
from tachiai.core.chunks import LoadedChunk
from tachiai.core.entries import Entry, digest_of, head_of, origin
from tachiai.core.epoch_runs import without_runs
from tachiai.core.events import Data, Event, Viewer, is_visible
from tachiai.core.protocol import AnyRules, Game
from tachiai.core.seeds import Seeds
from tachiai.core.summary import EMPTY, SETS_THE_REVISION, HistorySummary

PendingEntry = tuple[Cause, Sequence[Event], Position | None, str | None]
"""A cause, its events, the position if that changed, and the time."""
Archive = Callable[[Sequence[int]], list[Entry]]
"""Gives the stored entries with these numbers, which are in rising order."""

ENTRIES_AT_HAND = 2
FIRST_PAGE, LARGEST_PAGE = 8, 256

_encode, _decode = msgspec.json.Encoder().encode, msgspec.json.Decoder().decode
_decode_body = msgspec.json.Decoder(tuple[Cause, list[Data], Checkpoint | None]).decode


def as_data(value: object) -> Any:
    """A fresh copy as plain JSON data, with lists for tuples and text for keys."""
    return _decode(_encode(value))


def as_object(value: object) -> Data:
    """`as_data` of a struct or a mapping."""
    data: Data = as_data(value)
    return data


def first_at_hand(summary: HistorySummary) -> int:
    """The number of the first entry that is worth keeping in memory. One with a setup is too large to keep."""
    return max(summary.count - ENTRIES_AT_HAND, summary.setups[-1] + 1)


class History:
    """A match's entries. They are hashed only when somebody reads them, which simulations never do.

    A stored match has only its last few entries at hand, and reads the others from its archive when they are wanted.
    """

    __slots__ = (
        "_archive",
        "_at_hand",
        "_chunks_last_read",
        "_latest_chunks",
        "_summary",
        "game",
        "seeds",
        "unwritten",
    )

    def __init__(self, game: Game, seeds: Seeds, entries: Sequence[Entry] = ()) -> None:
        self.game = game
        self.seeds = seeds
        self.unwritten: list[PendingEntry] = []
        self._archive: Archive | None = None
        self._at_hand = list(entries)
        self._latest_chunks: tuple[LoadedChunk, ...] = ()
        self._chunks_last_read: tuple[LoadedChunk, ...] = ()
        self._summary = EMPTY
        for entry in entries:
            self._summary = self._summary.after(entry)

    @classmethod
    def archived(
        cls, game: Game, seeds: Seeds, summary: HistorySummary, archive: Archive | None, last: Sequence[Entry]
    ) -> "History":
        history = cls(game, seeds)
        history._summary, history._archive, history._at_hand = summary, archive, list(last)
        return history

    def fork(self) -> "History":
        fork = self.archived(self.game, self.seeds, self.summary, self._archive, self._at_hand)
        fork._latest_chunks = self._latest_chunks
        return fork

    def take_chunks_of(self, earlier: "History") -> None:
        """Share the chunks that an older copy has in memory, unless it went on with entries that were never stored."""
        then = earlier.summary
        if earlier._latest_chunks and then.count <= self.summary.count:
            is_on_this_line = self.entry(then.count - 1).digest == then.digest
            self._chunks_last_read = earlier._latest_chunks if is_on_this_line else ()

    def leave_to(self, archive: Archive) -> None:
        """Drop older entries from memory. Call it once all are archived, before other threads see the history."""
        summary = self.summary
        self._archive = archive
        del self._at_hand[: max(first_at_hand(summary) - self._start, 0)]

    @property
    def summary(self) -> HistorySummary:
        if self.unwritten:
            for pending in self.unwritten:
                entry = self._entry_for(pending)
                self._at_hand.append(entry)
                self._summary = self._summary.after(entry)
            self.unwritten.clear()
        return self._summary

    @property
    def _start(self) -> int:
        return self.summary.count - len(self._at_hand)

    def _entry_for(self, pending: PendingEntry) -> Entry:
        position, at, before = pending[2], pending[3], self._summary
        if position is not None:
            writer = ChunkWriter(self.game.chunks, before.count, self._latest_chunks)
            position, self._latest_chunks = writer.checkpoint_of(position)
        cause, events, checkpoint = _decode_body(_encode((*pending[:2], position)))
        draft = Entry(
            step=before.step + any(event.audience is None for event in pending[1]),
            revision=self.game.revision,
            at=at,
            cause=cause,
            events=events,
            checkpoint=checkpoint,
            salt=self.seeds.salt(before.count),
        )
        digest = digest_of(draft, before.digest or origin(self.game.name))
        head = head_of(events, draft.step, at, digest, before.head or origin(self.game.name))
        return replace(draft, digest=digest, head=head)

    @property
    def entries(self) -> Sequence[Entry]:
        """Every entry, at a cost that grows with the match's length."""
        return self.between(0) if self._start else self._at_hand

    def between(self, start: int, end: int | None = None) -> list[Entry]:
        first = self._start
        end = self._summary.count if end is None else end
        older = self._archive(range(start, min(end, first))) if self._archive and start < min(end, first) else []
        return older + self._at_hand[max(start - first, 0) : max(end - first, 0)]

    def entry(self, number: int) -> Entry:
        return self.between(number, number + 1)[0]

    def _numbered(self, numbers: Sequence[int]) -> list[Entry]:
        first = self._start
        older = [number for number in numbers if number < first]
        at_hand = [self._at_hand[number - first] for number in numbers[len(older) :]]
        return (self._archive(older) if self._archive and older else []) + at_hand

    def newest_first(self, end: int | None = None, page: int = FIRST_PAGE) -> Iterator[tuple[int, Entry]]:
        """The entries before `end` with their numbers, read from the archive only as far back as they are wanted."""
        first = self._start
        end = self._summary.count if end is None else end
        for number in range(end - 1, first - 1, -1):
            yield number, self._at_hand[number - first]
        end = min(end, first)
        while end > 0:
            start = max(end - page, 0)
            yield from zip(range(end - 1, start - 1, -1), reversed(self.between(start, end)), strict=True)
            end, page = start, min(page * 2, LARGEST_PAGE)

    def events(self, viewer: Viewer, after: int = 0) -> list[Data]:
        """Copies of the viewer's events. `seq` counts for each viewer, so that it shows no gap where a secret was."""
        events: list[Data] = as_data(self.shared_events(viewer, after))
        return events

    def shared_events(self, viewer: Viewer, after: int) -> list[Data]:
        """The viewer's events without copying, for a reader that changes nothing in them."""
        wanted = max(self.summary.seen_by(viewer) - after, 0)
        return list(islice(self.events_newest_first(viewer), wanted))[::-1]

    def events_newest_first(self, viewer: Viewer) -> Iterator[Data]:
        """The viewer's events from the last one back, without copying."""
        seq = self.summary.seen_by(viewer)
        for _, entry in self.newest_first():
            for event in reversed(entry.events):
                if is_visible(event, viewer):
                    yield {"seq": seq, "step": entry.step, "at": entry.at, **event}
                    seq -= 1

    def events_at_hand(self, viewer: Viewer, after: int) -> list[Data] | None:
        """`shared_events`, or None if that would have to read the archive."""
        seq = self.summary.seen_by(viewer)
        events = []
        for entry in reversed(self._at_hand):
            if seq <= after:
                break
            for event in reversed(entry.events):
                if seq > after and is_visible(event, viewer):
                    events.append({"seq": seq, "step": entry.step, "at": entry.at, **event})
                    seq -= 1
        return events[::-1] if seq <= after else None

    def number_of_step(self, step: int) -> int | None:
        """The number of the entry that began a step.

        An entry adds one step at most, so only secret entries leave room for doubt. They are taken to be evenly spread,
        but every third guess halves the range, in case they are not.
        """
        if not 1 <= step <= self.summary.step:
            return None
        low, low_step, high, high_step = -1, 0, self._summary.count - 1, self._summary.step
        shares = cycle((None, None, 0.5))
        while (earliest := low + step - low_step) < (latest := high - (high_step - step)):
            share = next(shares) or (step - low_step) / (high_step - low_step)
            guess = min(earliest + int((latest - earliest) * share), latest - 1)
            if (found := self.entry(guess).step) < step:
                low, low_step = guess, found
            else:
                high, high_step = guess, found
        return latest

    def rules_before(self, end: int | None = None) -> AnyRules:
        """The content and options that were in force before entry number `end`, or are now."""
        setups = self.summary.setups
        earlier = len(setups) if end is None else bisect_left(setups, end)
        if not earlier:
            raise ValueError("the history has no opening")
        entry = self.entry(setups[earlier - 1])
        return self.game.restore(entry.setup, entry.revision)

    def revision_before(self, end: int | None = None) -> int:
        """The revision of the rules that was in force before entry number `end`, or is now."""
        if end in (None, self.summary.count):
            return self._summary.revision
        return next(entry.revision for _, entry in self.newest_first(end) if isinstance(entry.cause, SETS_THE_REVISION))

    def checkpoint_before(self, end: int | None) -> tuple[Checkpoint, int]:
        """The last checkpoint before entry number `end`, as stored, with the revision that wrote it."""
        # It is nearly always in the very last entry, and a large game's are slow to decode.
        for _, entry in self.newest_first(end, page=1):
            if entry.checkpoint is not None:
                return entry.checkpoint, entry.revision
        raise ValueError("the history has no checkpoint")

    def position_before(self, end: int | None, rules: AnyRules) -> Position:
        """The position before entry number `end`, or the one that the next checkpoint follows on from."""
        checkpoint, revision = self.checkpoint_before(end)
        state, dice = checkpoint.state, checkpoint.dice and without_runs(checkpoint.dice)
        if checkpoint.links:
            reader = ChunkReader(self.game.chunks, self._numbered, (*self._chunks_last_read, *self._latest_chunks))
            chunks = self._chunks_last_read = reader.chunks_at(checkpoint.links)
            if end is None:
                self._latest_chunks = chunks
            state = filled(state, checkpoint.links, chunks)
        return Position(rules.load_state(state, revision), checkpoint.asked, dice, checkpoint.rolling)
