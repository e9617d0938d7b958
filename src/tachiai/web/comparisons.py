"""A ruling or a correction, shown as the state before it and after it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, takewhile
from typing import Any

import msgspec

from tachiai.core.events import Viewer
from tachiai.table import corrections
from tachiai.table.commands import Correct
from tachiai.table.narration import LogLine, narrate
from tachiai.table.table import Table
from tachiai.text import Message
from tachiai.web.game_pages import pages_of

DIFFERENCES_SHOWN = 30
LONGEST_VALUE = 80
Path = tuple[str | int, ...]


class Comparison(msgspec.Struct, frozen=True):
    before: Any
    after: Any
    lines: list[LogLine]
    notes: list[Message]


def of_step(table: Table, step: int, viewer: Viewer) -> Comparison:
    match, pages = table.match, pages_of(table.game.name)
    since = takewhile(lambda event: event["step"] >= step, match.history.events_newest_first(viewer))
    lines = [narrate(match.rules, match.state, event, viewer) for event in since if event["step"] == step][::-1]
    lines = pages.mark_awards(match.rules, lines, table.state.corrected_against_bot)
    before, after = (pages.display(match.view_at(number, viewer), []) for number in (step - 1, step))
    return Comparison(before, after, lines, [])


def of_correction(table: Table, actor: str, viewer: Viewer, command: Correct) -> Comparison:
    """With each changed value of the content, so that nobody consents to a change that they have not seen."""
    match, pages = table.match, pages_of(table.game.name)
    preview = corrections.preview(table, actor, command)
    rules = table.game.prepare(command.setup, match.rules) if command.setup else match.rules
    notes = []
    if rules.sees_everything(viewer):
        label = partial(pages.label, rules.setup_data)
        differences = _differences(match.rules.setup_data, rules.setup_data, (), label)
        notes = list(islice(differences, DIFFERENCES_SHOWN))
        if more := sum(1 for _ in differences):
            notes.append(Message("… and {count} more changes.", count=more))
    if command.back_to is not None and not command.keep_orders:
        notes.append(Message("The players give their orders again."))
    if preview.awaits_dice:
        notes.append(
            Message("The same orders will then be played with dice that nobody has seen, so this stops before them.")
        )
    lines = [narrate(rules, match.state, event, viewer) for event in preview.events]
    lines = pages.mark_awards(rules, lines, table.state.corrected_against_bot or corrections.has_side_of_bots(table))
    return Comparison(pages.display(preview.before, []), pages.display(preview.after, []), lines, notes)


def _differences(old: object, new: object, path: Path, label: Callable[[Path], object]) -> Iterator[Message]:
    if old == new:
        return
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), (*path, key), label)
    else:
        yield Message("{label}: {before} → {after}", label=label(path), before=_brief(old), after=_brief(new))


def _brief(value: object) -> object:
    """A list of things that have names is told by those."""
    if value and isinstance(value, list) and all(isinstance(each, dict) and each.get("name") for each in value):
        return [each["name"] for each in value]
    text = "–" if value is None else msgspec.json.encode(value).decode()
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"
