"""What each tab of the chat shows: the end of its own history, and more of it each time that the reader asks."""

from operator import itemgetter

from msgspec import Struct

from tachiai.games.dream.web.cast import Cast
from tachiai.games.dream.web.timeline import Talk, has_a_roll, is_worth_reading, talk_of
from tachiai.table.chat import Line, Topic
from tachiai.web.board import MatchBoard
from tachiai.web.logged_step import FIRST_STEP
from tachiai.web.paging import ListPage, Paging
from tachiai.web.timeline import TimelineItem, timeline_of

ENTRIES = Paging(first=20, further=40, most=5000)
LATEST = 2

Entry = tuple[str, Talk | TimelineItem]
"""The ID of an element, and what it shows."""


class Flow(Struct, frozen=True, kw_only=True):
    topic: Topic
    page: ListPage | None
    """None for a tab that the page has yet to ask for."""
    newest: Line | None
    """For the mark on a tab that has unread talk."""


def main_flow(board: MatchBoard, cast: Cast) -> Flow:
    """Talk and rulings together, from a point after which neither lacks anything."""
    most = ENTRIES.length(board.opened("flow-main"))
    said, steps = board.chat(most + 1, "main"), board.steps(most)
    # A step can have nothing worth reading, so the steps may run out before the page is full.
    first_step = steps[0].number if steps else FIRST_STEP
    if len(said) > most:
        # The talk alone fills the page, so what came before it need not be sorted in.
        steps = [step for step in steps if step.number >= said[0].after]
    items = timeline_of(steps, [line for line in said if line.after >= first_step], is_worth_reading)
    has_older = first_step > FIRST_STEP or len(items) > most
    return Flow(
        topic="main",
        page=ENTRIES.page(_entries(items[-most:], "flow", board, cast), itemgetter(0), most, has_older),
        newest=said[-1] if said else None,
    )


def aside_flow(board: MatchBoard, cast: Cast) -> Flow:
    """Off-topic talk, with the latest rolls for whoever makes one here. They push no talk out."""
    if not (times := board.opened("flow-aside")):
        return Flow(topic="aside", page=None, newest=next(iter(board.chat(1, "aside")), None))
    most = ENTRIES.length(times - 1)
    said = board.chat(most + 1, "aside")
    timeline = timeline_of(board.steps(ENTRIES.first), said, is_worth_reading)
    items = [item for item in timeline if item.said or has_a_roll(item)]
    if has_older := len(said) > most:
        beyond_the_page = [item.said for item in items].index(said[0])
        items = items[beyond_the_page + 1 :]
    return Flow(
        topic="aside",
        page=ENTRIES.page(_entries(items, "aside", board, cast), itemgetter(0), most, has_older),
        newest=said[-1] if said else None,
    )


def latest(board: MatchBoard) -> list[TimelineItem]:
    """The end of the main tab, for a phone, on which the chat is out of sight."""
    return timeline_of(board.steps(2 * LATEST), board.chat(LATEST, "main"), is_worth_reading)[-LATEST:]


def _entries(items: list[TimelineItem], prefix: str, board: MatchBoard, cast: Cast) -> list[Entry]:
    players = {seat: occupant.name for seat, occupant in board.seats.items()}
    reader = board.actor
    entries: list[Entry] = []
    for item in items:
        if line := item.said:
            entries.append((f"line-{line.id}", talk_of(line, cast, players.get(line.seat), reader)))
        else:
            entries.append((f"{prefix}-{item.told[0].event['seq']}", item))
    return entries
