"""The history as a reader sees it: events in words, by step, with abandoned lines marked (table-10)."""

from itertools import groupby

from tachiai.core.events import Data, Viewer
from tachiai.table.narration import LogLine, narrate
from tachiai.table.table import Table
from tachiai.web.game_pages import pages_of
from tachiai.web.logged_step import LoggedStep


def steps_of(table: Table, events: list[Data], viewer: Viewer) -> list[LoggedStep]:
    """Oldest first."""
    match = table.match
    return grouped_by_step(table, [narrate(match.rules, match.state, event, viewer) for event in events])


def grouped_by_step(table: Table, told: list[LogLine]) -> list[LoggedStep]:
    """Marks abandoned steps. A correction comes after those that it abandons, so the end of a history is enough."""
    told = pages_of(table.game.name).mark_awards(table.match.rules, told, table.state.corrected_against_bot)
    gone = [(line.event.get("first"), line.event.get("last")) for line in told if line.event.get("kind") == "went_back"]
    spans = [range(first, last + 1) for first, last in gone if isinstance(first, int) and isinstance(last, int)]
    steps = []
    for number, group in groupby(told, key=lambda line: line.event["step"]):
        lines = list(group)
        abandoned = any(number in span for span in spans) and any(line.of_play for line in lines)
        steps.append(LoggedStep(number, lines[0].event["at"], lines, abandoned))
    return steps
