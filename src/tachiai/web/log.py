"""The history as a reader sees it: events in words, by step, with abandoned lines marked (table-10)."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby

from tachiai.core.events import Data, Viewer
from tachiai.table.narration import LogLine, narrate, title_of
from tachiai.table.table import Table
from tachiai.text import Message
from tachiai.web.game_pages import pages_of
from tachiai.web.logged_step import LoggedStep


def with_names(table: Table, message: Message) -> Message:
    """With people called as the log now calls them."""
    speakers = pages_of(table.game.name).log_style.speakers(table)
    return speakers.with_names(message, table.match.history.summary.step)


def log_title(table: Table) -> Message:
    return with_names(table, title_of(table))


def steps_of(table: Table, events: Iterable[Data], viewer: Viewer) -> list[LoggedStep]:
    """Oldest first."""
    return with_corrections(table, by_step(worded(table, events, viewer)))


def worded(table: Table, events: Iterable[Data], viewer: Viewer) -> list[LogLine]:
    match, pages = table.match, pages_of(table.game.name)
    speakers = pages.log_style.speakers(table)
    lines = (speakers.named_in(narrate(match.rules, match.state, event, viewer)) for event in events)
    steps = (list(group) for _, group in groupby(lines, key=lambda line: line.event["step"]))
    return [line for step in steps for line in pages.with_reasons(match.rules, step, viewer)]


def by_step(told: Iterable[LogLine]) -> list[LoggedStep]:
    groups = (tuple(group) for _, group in groupby(told, key=lambda line: line.event["step"]))
    return [LoggedStep(lines[0].event["step"], lines[0].event["at"], lines) for lines in groups]


def with_corrections(table: Table, steps: Sequence[LoggedStep]) -> list[LoggedStep]:
    """Marks abandoned steps and cancelled awards. A step with neither is given back as it is.

    A correction comes after what it undoes, so the end of a history is enough.
    """
    told = list(chain.from_iterable(step.lines for step in steps))
    told = pages_of(table.game.name).mark_awards(table.match.rules, told, table.state.corrected_against_bot)
    gone: list[range] = []
    marked, end = [], len(told)
    for step in reversed(steps):
        lines, end = tuple(told[end - len(step.lines) : end]), end - len(step.lines)
        gone = [span for span in (*gone, *step.abandons) if span.start <= step.number]
        abandoned = step.of_play and any(step.number in span for span in gone)
        is_marked = abandoned or lines != step.lines
        marked.append(LoggedStep(step.number, step.at, lines, abandoned) if is_marked else step)
    return marked[::-1]
