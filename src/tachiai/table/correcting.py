"""Making a correction, and showing beforehand what it would do (table-3)."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.causes import Correction, Note
from tachiai.core.corrections import start_of_ruling
from tachiai.core.errors import OrderError
from tachiai.core.events import ADMINISTRATOR, MASTER, Data
from tachiai.table.commands import Correct
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.events import Amended, Corrected
from tachiai.table.objections import find_objection, is_referred, required_reason
from tachiai.table.state import Objection
from tachiai.table.table import Table
from tachiai.table.windows import open_steps, window_has_passed, window_rule
from tachiai.text import Message


class Preview(Struct, frozen=True):
    before: Data
    after: Data
    events: list[Data]
    result: Data | None
    awaits_dice: bool
    """The orders would be played again with dice that nobody has seen, so the preview stops before them."""


def last_ruling(table: Table) -> int:
    """The step at which the game last changed in public."""
    entries = (entry for _, entry in table.match.history.newest_first())
    return next(entry.step for entry in entries if entry.is_public and not isinstance(entry.cause, Note))


def upheld_by(table: Table, actor: str, command: Correct) -> list[Objection]:
    named = table.state.objections if command.objection is None else [find_objection(table, command.objection)]
    return [objection for objection in named if objection.referred or actor != ADMINISTRATOR]


def check_standing(table: Table, actor: str, command: Correct) -> None:
    """Whether this person may ask for this correction now."""
    table.require_not_closed()
    upheld = upheld_by(table, actor, command)
    if actor == ADMINISTRATOR and not (is_referred(table) and upheld):
        raise NotAllowedError(Message("That objection is not yours to decide."), rule="table-5")
    if actor in table.players and table.has_master:
        raise NotAllowedError(Message("The master makes corrections. Object to the ruling instead."), rule="table-3")
    if not table.state.started:
        raise NotNowError(Message("Play has not begun. Propose other terms instead."), rule="table-1")
    if command.last_ruling not in (None, last_ruling(table)):
        raise NotNowError(Message("There has been another ruling since you began. Look again."), code="stale")
    reachable = [*open_steps(table), *(objection.step for objection in upheld)]
    if (window_has_passed(table) and not upheld) or command.back_to not in (None, *reachable):
        raise NotNowError(Message("That ruling is no longer open."), code="closed", rule=window_rule(table))
    if actor in table.players:
        _check_open_to_players(table, command)


def _check_open_to_players(table: Table, command: Correct) -> None:
    adjustables = table.match.rules.adjustables(table.match.state)
    if any(key in adjustables and adjustables[key].secret for key in command.changes):
        raise NotAllowedError(Message("Only the master can do that."), field="changes")


def correct(table: Table, actor: str, command: Correct, decided_by: Sequence[str]) -> None:
    upheld = upheld_by(table, actor, command)
    asked_by = tuple(dict.fromkeys(objection.seat for objection in upheld)) or (actor,)
    table.note(Corrected(asked_by, tuple(decided_by), required_reason(command.reason)))
    _apply(table, command)
    table.state.objections = [objection for objection in table.state.objections if objection not in upheld]
    # Whatever result now stands is a new ruling, with a window of its own.
    table.state.finished_at, table.state.left = None, []


def _apply(table: Table, command: Correct) -> None:
    match = table.match
    setup = table.game.prepare(command.setup, match.rules).setup_data() if command.setup else None
    if setup == match.rules.setup_data():
        setup = None
    going_back = command.back_to is not None
    if not going_back and setup is None and not command.changes:
        raise OrderError(Message("The correction changes nothing."))
    if command.overrides and not (going_back and match.dice):
        raise OrderError(Message("Dice can be set only when going back in a game with dice."), field="overrides")
    if amendments := _amendments(table, command):
        table.note(*amendments)
    new_dice = going_back and command.new_dice and match.dice is not None
    match.correct(Correction(command.back_to, new_dice, command.overrides, setup, command.changes), command.keep_orders)


def _amendments(table: Table, command: Correct) -> list[Amended]:
    history, rules, state = table.match.history, table.match.rules, table.match.state
    if command.back_to is not None:
        start = start_of_ruling(history, command.back_to)
        rules = history.rules_before(start)
        state = history.position_before(start, rules).state
    adjustables = rules.adjustables(state)
    return [
        Amended(key, adjustables[key].value, value, audience=() if adjustables[key].secret else None)
        for key, value in command.changes.items()
        if key in adjustables
    ]


def preview(table: Table, actor: str, command: Correct) -> Preview:
    viewer = MASTER if actor == ADMINISTRATOR else actor
    trial = _tried(table, command)
    awaits_dice = not _rolls_in(trial) <= _rolls_in(table)
    if awaits_dice:
        trial = _tried(table, replace(command, keep_orders=False))
    events = trial.match.events(viewer, after=len(table.match.events(viewer)))
    return Preview(table.match.view(viewer), trial.match.view(viewer), events, trial.match.result, awaits_dice)


def _tried(table: Table, command: Correct) -> Table:
    trial = table.fork(table.now)
    trial.match.hold(True)
    _apply(trial, command)
    return trial


def _rolls_in(table: Table) -> set[tuple[object, ...]]:
    rolls = (event for event in table.match.events(MASTER) if event["kind"] == "rolled" and event["source"] == "seed")
    fields = ("epoch", "turn", "actor", "purpose", "index", "sides")
    return {(*(roll[field] for field in fields), len(roll["values"]), roll["audience"] is None) for roll in rolls}
