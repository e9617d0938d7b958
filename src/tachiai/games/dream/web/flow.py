"""What each tab of the chat shows: the end of its own history, and more of it each time that the reader asks."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter

from msgspec import Struct

from tachiai.core.events import MASTER
from tachiai.games.dream.web.cast import Cast
from tachiai.games.dream.web.speakers import RoomSpeakers
from tachiai.games.dream.web.timeline import Talk, is_worth_reading, talk_of
from tachiai.table.chat import Line, Topic
from tachiai.table.narration import LogLine
from tachiai.table.tabs import MAIN
from tachiai.web.board import MatchBoard
from tachiai.web.logged_step import FIRST_STEP, LoggedStep
from tachiai.web.paging import STEPS, ListPage, Paging
from tachiai.web.timeline import TimelineItem, tab_of, timeline_of

ENTRIES = Paging(first=20, further=40, most=5000)
STEPS_FOR_AN_ENTRY = 15
"""How far back a tab other than the main one looks for its rolls, which are few among the steps of play."""
LATEST = 2
NAMES_OFFERED, LINES_SEARCHED = 12, 200

Entry = tuple[str, Talk | TimelineItem]
"""The ID of an element, and what it shows."""


class Flow(Struct, frozen=True, kw_only=True):
    topic: Topic
    page: ListPage | None
    """None for a tab that the page has yet to ask for."""
    newest: Line | None
    """For the mark on a tab that has unread talk."""
    last_roll: int
    """Likewise, the `seq` of its last roll, if that is recent."""


def main_flow(board: MatchBoard, cast: Cast) -> Flow:
    """Talk and rulings together, from a point after which neither lacks anything."""
    most = ENTRIES.length(board.opened("flow-main"))
    said, steps = board.chat(most + 1, MAIN), board.steps(most)
    # A step can have nothing worth reading, so the steps may run out before the page is full.
    first_step = steps[0].number if steps else FIRST_STEP
    last_roll = _last_roll(steps, MAIN)
    if len(said) > most:
        # The talk alone fills the page, so what came before it need not be sorted in.
        steps = [step for step in steps if step.number >= said[0].after]
    items = timeline_of(steps, [line for line in said if line.after >= first_step], partial(_is_in, MAIN))
    has_older = first_step > FIRST_STEP or len(items) > most
    page = ENTRIES.page(_entries(items[-most:], board, cast), itemgetter(0), most, has_older)
    return Flow(topic=MAIN, page=page, newest=said[-1] if said else None, last_roll=last_roll)


def side_flow(board: MatchBoard, cast: Cast, tab: Topic) -> Flow:
    """Any other tab's talk, with the rolls that were made in it."""
    if not (times := board.opened(f"flow-{tab}")):
        newest, last_roll = next(iter(board.chat(1, tab)), None), _last_roll(board.steps(ENTRIES.first), tab)
        return Flow(topic=tab, page=None, newest=newest, last_roll=last_roll)
    most = ENTRIES.length(times - 1)
    reach = min(most * STEPS_FOR_AN_ENTRY, STEPS.most)
    said, steps = board.chat(most + 1, tab), board.steps(reach)
    first_step = steps[0].number if steps else FIRST_STEP
    steps = [step for step in steps if tab in step.tabs]
    items = timeline_of(steps, said, partial(_is_in, tab))
    has_older = len(items) > most or (first_step > FIRST_STEP and reach < STEPS.most)
    page = ENTRIES.page(_entries(items[-most:], board, cast), itemgetter(0), most, has_older)
    return Flow(topic=tab, page=page, newest=said[-1] if said else None, last_roll=_last_roll(steps, tab))


def latest(board: MatchBoard, cast: Cast) -> list[Talk | TimelineItem]:
    """The end of the main tab, for a phone, on which the chat is out of sight."""
    items = timeline_of(board.steps(ENTRIES.first), board.chat(LATEST, MAIN), partial(_is_in, MAIN))
    return [shown for _, shown in _entries(items[-LATEST:], board, cast)]


def recent_names(board: MatchBoard, cast: Cast) -> list[str]:
    """The names that the GM has lately typed to speak or roll under, the last first."""
    used = [(line.at, line.voice.name) for line in board.chat(LINES_SEARCHED) if line.voice and not line.voice.id]
    characters = [each.name for each in cast.characters]
    rolls = (event for step in board.steps(ENTRIES.first) if step.tabs for event in step.events if "tab" in event)
    of_the_gm = (roll for roll in rolls if roll.get("seat") == MASTER and roll.get("name") not in (None, *characters))
    used += [(roll["at"] or "", roll["name"]) for roll in of_the_gm]
    names = [name for _, name in sorted(used, key=itemgetter(0)) if isinstance(name, str)]
    return list(dict.fromkeys(reversed(names)))[:NAMES_OFFERED]


def _is_in(tab: Topic, line: LogLine) -> bool:
    return tab_of(line) == tab and is_worth_reading(line)


def _last_roll(steps: Sequence[LoggedStep], tab: Topic) -> int:
    events = (event for step in reversed(steps) if tab in step.tabs for event in reversed(step.events))
    return next((event["seq"] for event in events if event.get("tab") == tab), 0)


def _entries(items: list[TimelineItem], board: MatchBoard, cast: Cast) -> list[Entry]:
    speakers, reader = board.speakers, board.actor
    assert isinstance(speakers, RoomSpeakers)
    entries: list[Entry] = []
    for item in items:
        if line := item.said:
            entries.append((f"line-{line.id}", talk_of(line, cast, speakers, reader)))
        else:
            entries.append((f"flow-{item.told[0].event['seq']}", item))
    return entries
