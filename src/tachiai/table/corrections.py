"""Making a correction, and showing beforehand what it would do (table-3)."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.causes import Correction
from tachiai.core.corrections import check_changes
from tachiai.core.errors import OrderError
from tachiai.core.events import ADMINISTRATOR, MASTER, Data
from tachiai.core.protocol import Adjustable
from tachiai.table.agreement import bots_at
from tachiai.table.commands import Correct
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.events import Amended, AwardsVoided, Corrected
from tachiai.table.master import named_roller
from tachiai.table.objection_period import open_steps, window_has_passed, window_rule
from tachiai.table.objections import find_objection, required_reason
from tachiai.table.state import Objection
from tachiai.table.table import Table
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
    return table.match.history.summary.last_ruling


def upheld_by(table: Table, actor: str, command: Correct) -> list[Objection]:
    if command.by_hand is not None:
        return []
    named = table.state.objections if command.objection is None else [find_objection(table, command.objection)]
    return [objection for objection in named if objection.referred or actor != ADMINISTRATOR]


def check_standing(table: Table, actor: str, command: Correct) -> None:
    """Refuse a correction that this person may not ask for now."""
    table.require_not_closed()
    _check_authority(table, actor, command)
    if not table.state.started:
        raise NotNowError(Message("Play has not begun. Propose other terms instead."), rule="table-1")
    if command.last_ruling not in (None, last_ruling(table)):
        raise NotNowError(Message("There has been another ruling since you began. Look again."), code="stale")
    upheld = upheld_by(table, actor, command)
    reachable = [*open_steps(table), *(objection.step for objection in upheld)]
    if (window_has_passed(table) and not upheld) or command.back_to not in (None, *reachable):
        raise NotNowError(Message("That ruling is no longer open."), code="closed", rule=window_rule(table))


def _check_authority(table: Table, actor: str, command: Correct) -> None:
    if actor == ADMINISTRATOR:
        if not upheld_by(table, actor, command):
            raise NotAllowedError(Message("That objection is not yours to decide."), rule="table-5")
        return
    table.require_present(actor)
    if actor == MASTER:
        return
    if table.has_master and command.by_hand is None:
        raise NotAllowedError(Message("The master makes corrections. Object to the ruling instead."), rule="table-3")
    if command.overrides:
        # Those who are asked to consent would not be shown dice that are set for a roll to come.
        raise NotAllowedError(Message("Only the master can do that."), field="overrides", rule="table-13")


def correct(table: Table, actor: str, command: Correct, decided_by: Sequence[str]) -> None:
    state, upheld = table.state, upheld_by(table, actor, command)
    asked_by = tuple(dict.fromkeys(objection.seat for objection in upheld)) or (actor,)
    table.note(Corrected(asked_by, tuple(decided_by), reason_of(command)))
    if not state.corrected_against_bot and voids_awards(table, command):
        state.corrected_against_bot = True
        table.note(AwardsVoided())
    _apply(table, actor, command)
    state.objections = [objection for objection in state.objections if objection not in upheld]
    # Whatever now stands is a new ruling, with a window of its own, and it can be objected to afresh.
    state.finished_at, state.left = None, []
    state.objected = [(objection.seat, objection.step) for objection in state.objections]


def reason_of(command: Correct) -> str:
    return required_reason(command.reason) if command.by_hand is None else command.reason.strip()


def voids_awards(table: Table, command: Correct) -> bool:
    """A bot cannot refuse. It would have no cause to, though, where people apply a rule against themselves."""
    harmed = () if command.by_hand is None else table.match.rules.conceded_by(command.by_hand)
    is_concession = bool(harmed) and all(map(table.is_person, harmed))
    return has_side_of_bots(table) and not is_concession


def has_side_of_bots(table: Table) -> bool:
    bots, match = bots_at(table), table.match
    playing = (seat for seat in bots if seat != MASTER or match.master_plays)
    return any(all(ally in bots for ally in match.rules.allies(match.state, seat)) for seat in playing)


def _apply(table: Table, actor: str, command: Correct) -> None:
    correction = _correction_for(table, command)
    if command.changes:
        adjustables = table.match.adjustables_in(correction)
        if actor in table.players:
            # To a player, a secret value is refused just as one that does not exist.
            adjustables = {key: adjustable for key, adjustable in adjustables.items() if not adjustable.secret}
        check_changes(adjustables, command.changes)
        table.note(*_amendments(adjustables, command.changes))
    table.match.correct(correction, command.keep_orders)


def _correction_for(table: Table, command: Correct) -> Correction:
    if command.by_hand is not None:
        if command.back_to is not None or command.setup or command.changes or command.overrides:
            raise OrderError(Message("A note is applied by itself, with no other correction."), field="by_hand")
        return Correction(by_hand=command.by_hand)
    match = table.match
    setup = table.game.prepare(command.setup, match.rules).setup_data if command.setup else None
    if setup == match.rules.setup_data:
        setup = None
    going_back = command.back_to is not None
    if not going_back and setup is None and not command.changes:
        raise OrderError(Message("The correction changes nothing."))
    if command.overrides and not (going_back and match.dice):
        raise OrderError(Message("Dice can be set only when going back in a game with dice."), field="overrides")
    new_dice = going_back and command.new_dice and match.dice is not None
    overrides = tuple(replace(each, actor=named_roller(table, each.actor)) for each in command.overrides)
    return Correction(command.back_to, new_dice, overrides, setup, command.changes)


def _amendments(adjustables: Mapping[str, Adjustable], changes: Mapping[str, int]) -> list[Amended]:
    return [
        Amended(key, adjustables[key].value, value, audience=() if adjustables[key].secret else None)
        for key, value in changes.items()
        if not adjustables[key].is_told_by_game
    ]


def preview(table: Table, actor: str, command: Correct) -> Preview:
    """What a correction would do. It is only for whoever could ask for it, since trying some out can tell secrets."""
    _check_authority(table, actor, command)
    viewer = MASTER if actor == ADMINISTRATOR else actor
    trial = _tried(table, actor, replace(command, keep_orders=False))
    awaits_dice = False
    if command.back_to is not None and command.keep_orders:
        played = _tried(table, actor, command)
        awaits_dice = _shows_unseen_dice(table, played, viewer)
        trial = trial if awaits_dice else played
    # The correction may go back to before the viewer's seat came in.
    onlooker = viewer if viewer in (MASTER, *trial.players) else None
    events = trial.match.history.events(viewer, after=table.match.history.summary.seen_by(viewer))
    return Preview(table.match.view(viewer), trial.match.view(onlooker), events, trial.match.result, awaits_dice)


def _tried(table: Table, actor: str, command: Correct) -> Table:
    trial = table.fork(table.now)
    trial.match.hold(True)
    _apply(trial, actor, command)
    return trial


def _shows_unseen_dice(table: Table, trial: Table, viewer: str) -> bool:
    before, after = table.match.dice, trial.match.dice
    if viewer != MASTER and before and after and before.line != after.line:
        # Whether or not any are thrown, or a player would learn whether there had been a secret roll.
        return True
    if any(request.ask.shows_rolls for request in trial.match.open_requests.values()):
        return True
    return any(not _rolls_in(trial, each) <= _rolls_in(table, each) for each in (MASTER, viewer))


def _rolls_in(table: Table, viewer: str) -> set[tuple[object, ...]]:
    events = table.match.history.events(viewer)
    rolls = (event for event in events if event["kind"] == "rolled" and event["source"] == "seed")
    fields = ("epoch", "turn", "actor", "purpose", "index", "sides")
    return {(*(roll[field] for field in fields), len(roll["values"]), roll["audience"] is None) for roll in rolls}
