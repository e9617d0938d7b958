"""A replay's frames. Each is one step of play, and what was said at the table after it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Any

from tachiai.core.entries import Entry
from tachiai.core.events import Data, Viewer
from tachiai.core.history import History
from tachiai.server.matches import StoredMatch
from tachiai.store.database import Database
from tachiai.table.narration import narrate
from tachiai.table.table import Table
from tachiai.web.game_pages import pages_of
from tachiai.web.happening import Happening
from tachiai.web.log import by_step, steps_of, with_corrections, worded
from tachiai.web.logged_step import FIRST_STEP, LoggedStep
from tachiai.web.replay.corrections import corrections_in

ENTRIES_READ_AT_ONCE = 3


@dataclass(frozen=True)
class ReplayFrame:
    display: Any
    steps: list[LoggedStep]

    @property
    def first(self) -> int:
        return self.steps[0].number

    @property
    def last(self) -> int:
        return self.steps[-1].number


def every_frame(table: Table, viewer: Viewer) -> Iterator[ReplayFrame]:
    """For a table that has all its entries in memory."""
    groups: list[list[LoggedStep]] = []
    for step in steps_of(table, table.match.events(viewer), viewer):
        if not groups or _begins_a_frame(table, step.events, viewer):
            groups.append([])
        groups[-1].append(step)
    return (_frame_of(table, steps, viewer) for steps in groups)


def frame_at(database: Database, stored: StoredMatch, viewer: Viewer, step: int) -> ReplayFrame:
    """The frame that holds a step. It reads only the entries around it."""
    table = stored.table
    history = table.match.history
    start = history.number_of_step(step) or 0
    onward = _by_step(_oldest_first(history, start), viewer)
    events = next(onward)
    if not _begins_a_frame(table, events, viewer):
        events[:0] = _start_of_frame(table, start, viewer)
    for following in takewhile(lambda each: not _begins_a_frame(table, each, viewer), onward):
        events += following
    steps = by_step(worded(table, events, viewer))
    # No correction can undo the opening, so a replay opens without a search for them.
    corrections = corrections_in(database, stored) if steps[0].number > FIRST_STEP else []
    later = [event for each in corrections if each.step > steps[-1].number for event in each.seen_by(viewer)]
    marked = with_corrections(table, steps + by_step(worded(table, later, viewer)))
    return _frame_of(table, marked[: len(steps)], viewer)


def _frame_of(table: Table, steps: list[LoggedStep], viewer: Viewer) -> ReplayFrame:
    view = table.match.view_at(steps[-1].number, viewer)
    return ReplayFrame(pages_of(table.game.name).display(view, steps[0].events), steps)


def _begins_a_frame(table: Table, events: list[Data], viewer: Viewer) -> bool:
    match = table.match
    lines = (narrate(match.rules, match.state, event, viewer) for event in events)
    return any(line.of_play or line.event.get("kind") == "corrected" for line in lines)


def _start_of_frame(table: Table, end: int, viewer: Viewer) -> list[Data]:
    """The events from the start of a frame up to entry number `end`."""
    events: list[Data] = []
    for _, group in groupby(table.match.history.newest_first(end), key=lambda numbered: numbered[1].step):
        [of_step] = _by_step(reversed([entry for _, entry in group]), viewer)
        events[:0] = of_step
        if _begins_a_frame(table, of_step, viewer):
            break
    return events


def _by_step(entries: Iterable[Entry], viewer: Viewer) -> Iterator[list[Data]]:
    for _, group in groupby(entries, key=lambda entry: entry.step):
        yield [event for entry in group for event in Happening.of(entry).seen_by(viewer)]


def _oldest_first(history: History, start: int) -> Iterator[Entry]:
    for number in range(start, history.summary.count, ENTRIES_READ_AT_ONCE):
        yield from history.between(number, number + ENTRIES_READ_AT_ONCE)
