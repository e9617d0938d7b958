"""A ruling or a correction, shown as the state before it and after it."""

from itertools import islice, takewhile
from typing import Any

import msgspec

from tachiai.core.events import Viewer
from tachiai.core.protocol import AnyRules
from tachiai.editor.schema import Schema
from tachiai.table import corrections
from tachiai.table.commands import Correct
from tachiai.table.narration import LogLine, narrate
from tachiai.table.table import Table
from tachiai.text import Message
from tachiai.web.differences import SetupWords
from tachiai.web.game_pages import pages_of
from tachiai.web.log import worded

DIFFERENCES_SHOWN = 30


class Comparison(msgspec.Struct, frozen=True):
    before: Any
    after: Any
    lines: list[LogLine]
    notes: list[Message]


def of_step(table: Table, step: int, viewer: Viewer) -> Comparison:
    match, pages = table.match, pages_of(table.game.name)
    since = takewhile(lambda event: event["step"] >= step, match.history.events_newest_first(viewer))
    lines = worded(table, [event for event in since if event["step"] == step][::-1], viewer)
    lines = pages.mark_awards(match.rules, lines, table.state.corrected_against_bot)
    before, after = (pages.display(match.view_at(number, viewer), []) for number in (step - 1, step))
    return Comparison(before, after, lines, [])


def of_correction(table: Table, actor: str, viewer: Viewer, command: Correct) -> Comparison:
    match, pages = table.match, pages_of(table.game.name)
    preview = corrections.preview(table, actor, command)
    rules = table.game.prepare(command.setup, match.rules) if command.setup else match.rules
    notes = [*_changed_content(table, rules, viewer), _what_follows(table, command, preview)]
    lines = [narrate(rules, match.state, event, viewer) for event in preview.events]
    are_void = table.state.corrected_against_bot or corrections.voids_awards(table, command)
    lines = pages.mark_awards(rules, lines, are_void)
    return Comparison(pages.display(preview.before, []), pages.display(preview.after, []), lines, notes)


def _changed_content(table: Table, rules: AnyRules, viewer: Viewer) -> list[Message]:
    """Each changed value, so that nobody consents to a change that they have not seen."""
    before = table.match.rules
    if rules is before:
        return []
    words = pages_of(table.game.name).setup_words or SetupWords(Schema(type(rules.setup)))
    if not (words.may_read(before, viewer) and words.may_read(rules, viewer)):
        return []
    differences = words.differences(before.setup_data, rules.setup_data)
    notes = list(islice(differences, DIFFERENCES_SHOWN))
    if more := sum(1 for _ in differences):
        notes.append(Message("… and {count} more changes.", count=more))
    return notes


def _what_follows(table: Table, command: Correct, preview: corrections.Preview) -> Message:
    if command.back_to is None and preview.result is not None:
        has_ended = table.match.result is not None
        return Message("The match is still over.") if has_ended else Message("This ends the match.")
    if command.back_to is None:
        return Message("Play goes on from here. Any sealed order is asked for again.")
    if not command.keep_orders:
        return Message("The players give their orders again.")
    if preview.awaits_dice:
        return Message("The same orders will then be played with dice that nobody has seen, so this stops before them.")
    return Message("The same orders are ruled on again, as far as they are still legal.")
