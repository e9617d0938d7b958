"""Talk and rulings as one stream, in the order in which they happened."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from msgspec import Struct

from tachiai.table.chat import Line
from tachiai.table.narration import LogLine
from tachiai.table.tabs import MAIN
from tachiai.web.logged_step import LoggedStep

IsWorthReading = Callable[[LogLine], bool]


class TimelineItem(Struct, frozen=True):
    """A line of talk, or else a step of play."""

    at: str
    step: int
    said: Line | None = None
    told: tuple[LogLine, ...] = ()
    abandoned: bool = False


def tab_of(line: LogLine) -> str:
    """The tab that an event belongs in. Only what an act caused in another tab names one."""
    return str(line.event.get("tab", MAIN))


def timeline_of(
    steps: Iterable[LoggedStep], talk: Iterable[Line], is_worth_reading: IsWorthReading
) -> list[TimelineItem]:
    """Oldest first, as the `steps` and the `talk` must be."""
    said = (TimelineItem(line.at, line.after, said=line) for line in talk)
    played = (item for step in steps for item in _items_of(step, is_worth_reading))
    return list(heapq.merge(played, said, key=_place_of))


def _place_of(item: TimelineItem) -> tuple[int, str]:
    """A clock can be wrong, so it only places talk among the secrets that follow one open step."""
    is_open = any(line.event.get("audience") is None for line in item.told)
    return item.step, "" if is_open else item.at


def _items_of(step: LoggedStep, is_worth_reading: IsWorthReading) -> Iterator[TimelineItem]:
    """A secret is counted in the open step before it, however much later it comes."""
    for at, told in groupby(filter(is_worth_reading, step.lines), key=lambda line: line.event["at"]):
        yield TimelineItem(at or "", step.number, told=tuple(told), abandoned=step.abandoned)
