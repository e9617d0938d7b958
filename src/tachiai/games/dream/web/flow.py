"""What each tab of the chat shows: the end of its own history, and more of it each time that the reader asks."""

from collections.abc import Sequence

from msgspec import Struct

from tachiai.games.dream.web.cast import Cast
from tachiai.games.dream.web.timeline import Talk, has_a_roll, is_worth_reading, talk_of
from tachiai.table.chat import Line, Topic
from tachiai.web.board import MatchBoard
from tachiai.web.timeline import TimelineItem, timeline_of

FIRST_PAGE, OLDER_PAGE, MOST_ENTRIES = 20, 40, 300
FIRST_STEP = 1
LATEST = 2

Entry = tuple[str, Talk | TimelineItem]
"""The ID of an element, and what it shows."""


class Flow(Struct, frozen=True, kw_only=True):
    topic: Topic
    entries: Sequence[Entry] | None
    """Newest first. None for a tab that the page has yet to ask for."""
    newest: Line | None
    """For the mark on a tab that has unread talk."""
    has_older: bool = False
    is_longest: bool = False
    """Whatever is older is only in the saved log."""


def main_flow(board: MatchBoard, cast: Cast) -> Flow:
    """Talk and rulings together, from a point after which neither lacks anything."""
    most = _length(board.opened("flow-main"))
    said, steps = board.chat(most + 1, "main"), board.steps(most)
    # A step can have nothing worth reading, so the steps may run out before the page is full.
    first_step = steps[0].number if steps else FIRST_STEP
    if len(said) > most:
        # The talk alone fills the page, so what came before it need not be sorted in.
        steps = [step for step in steps if step.number >= said[0].after]
    items = timeline_of(steps, [line for line in said if line.after >= first_step], is_worth_reading)
    return Flow(
        topic="main",
        entries=_entries(items[-most:], "flow", board, cast),
        newest=said[-1] if said else None,
        has_older=first_step > FIRST_STEP or len(items) > most,
        is_longest=most == MOST_ENTRIES,
    )


def aside_flow(board: MatchBoard, cast: Cast) -> Flow:
    """Off-topic talk, with the latest rolls for whoever makes one here. They push no talk out."""
    if not (times := board.opened("flow-aside")):
        return Flow(topic="aside", entries=None, newest=next(iter(board.chat(1, "aside")), None))
    most = _length(times - 1)
    said = board.chat(most + 1, "aside")
    timeline = timeline_of(board.steps(FIRST_PAGE), said, is_worth_reading)
    items = [item for item in timeline if item.said or has_a_roll(item)]
    if has_older := len(said) > most:
        beyond_the_page = [item.said for item in items].index(said[0])
        items = items[beyond_the_page + 1 :]
    return Flow(
        topic="aside",
        entries=_entries(items, "aside", board, cast),
        newest=said[-1] if said else None,
        has_older=has_older,
        is_longest=most == MOST_ENTRIES,
    )


def latest(board: MatchBoard) -> list[TimelineItem]:
    """The end of the main tab, for a phone, on which the chat is out of sight."""
    return timeline_of(board.steps(2 * LATEST), board.chat(LATEST, "main"), is_worth_reading)[-LATEST:]


def _length(older_pages: int) -> int:
    return min(FIRST_PAGE + older_pages * OLDER_PAGE, MOST_ENTRIES)


def _entries(items: list[TimelineItem], prefix: str, board: MatchBoard, cast: Cast) -> list[Entry]:
    players = {seat: occupant.name for seat, occupant in board.table.seats.items()}
    entries: list[Entry] = []
    for item in reversed(items):
        if line := item.said:
            entries.append((f"line-{line.id}", talk_of(line, cast, players.get(line.seat), board.actor)))
        else:
            entries.append((f"{prefix}-{item.told[0].event['seq']}", item))
    return entries
