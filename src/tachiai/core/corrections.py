"""What a correction does to a position (table-3). Nothing is erased: it is one more entry (table-10)."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tachiai.core.causes import Correction, Entered, Opening, Orders, Position, Ruling
from tachiai.core.dice import DiceState, Override
from tachiai.core.entries import Entry
from tachiai.core.errors import OrderError
from tachiai.core.events import Event
from tachiai.core.history import History
from tachiai.core.protocol import AnyRules
from tachiai.core.step import Step
from tachiai.core.transitions import Outcome, RollOverridden, ask_anew
from tachiai.text import Message


class WentBack(Event, frozen=True):
    """The steps from `first` to `last` are an abandoned line."""

    first: int
    last: int
    new_dice: bool | None
    rule: str = "table-3"


class ContentReplaced(Event, frozen=True):
    terms: dict[str, Any]
    rule: str = "table-3"


class RulesUpgraded(Event, frozen=True):
    revision: int
    rule: str = "table-10"


def open_rulings(history: History) -> list[Entry]:
    """The public rulings that can still be corrected, oldest first: the last orders, and all since (table-2)."""
    found: list[Entry] = []
    for _, entry in history.newest_first():
        cause = entry.cause
        if isinstance(cause, Opening) or (isinstance(cause, Correction) and cause.back_to is not None):
            break
        if entry.is_public and isinstance(cause, Ruling | Entered):
            found.insert(0, entry)
            if isinstance(cause, Orders):
                break
    return found


def start_of_ruling(history: History, step: int) -> int:
    """The number of the entry that began a step's ruling, which is an earlier one if it waited for real dice."""
    number = history.number_of_step(step) or 0
    return next(number for number, entry in history.newest_first(number + 1) if isinstance(entry.cause, Ruling))


def correct(history: History, end: int, cause: Correction) -> tuple[AnyRules, Outcome]:
    """Apply a correction to the match as it stood before entry number `end`."""
    rules = history.rules_before(end)
    now = history.position_before(end, rules)
    step = Step(now.dice, history.vault)
    state, state_rules = now.state, rules
    if cause.back_to is not None:
        start = start_of_ruling(history, cause.back_to)
        state_rules = history.rules_before(start)
        then = history.position_before(start, state_rules)
        state, abandoned = then.state, history.entries[start:end]
        first = history.entries[start - 1].step + 1
        step.log(WentBack(first, abandoned[-1].step, cause.new_dice if now.dice else None))
        if then.dice and now.dice:
            _take_dice_back(step, then.dice, now.dice, cause, abandoned)
    elif now.rolling:
        raise OrderError(Message("A roll is being waited for. Enter it first, or go back."))
    if cause.setup is not None:
        rules = history.game.restore(cause.setup, history.game.revision)
        step.log(ContentReplaced(rules.terms()))
    if rules.setup_data() != state_rules.setup_data():
        state = rules.refit(state, state_rules, step)
    if cause.changes:
        _check_changes(rules, state, cause.changes)
        state = rules.amend(state, cause.changes, step)
    # Every request gets a new ID, so an order meant for the line before the correction is refused.
    return rules, (Position(state, ask_anew(now.asked, rules.asks(state)), step.dice), step.events)


def _take_dice_back(step: Step, then: DiceState, now: DiceState, cause: Correction, abandoned: Sequence[Entry]) -> None:
    dice = replace(
        then,
        overrides=(*cause.overrides, *then.overrides),
        unrevealed=now.unrevealed,
        unrevealed_secret=now.unrevealed_secret,
    )
    step.log(*(RollOverridden(override, audience=()) for override in cause.overrides))
    if cause.new_dice:
        step.open_epoch(replace(dice, line=now.line + 1, entered=()))
        return
    rolls = [event for entry in abandoned for event in entry.events if event["kind"] == "rolled"]
    thrown_again = tuple(
        Override(roll["actor"], roll["purpose"], roll["turn"], roll["index"], values)
        for roll in rolls
        for values in [tuple(roll["values"]) if roll["source"] == "entered" else None]
    )
    step.dice = replace(dice, entered=thrown_again if dice.real else ())


def _check_changes(rules: AnyRules, state: Any, changes: dict[str, int]) -> None:
    adjustables = rules.adjustables(state)
    for key, value in changes.items():
        if key not in adjustables:
            message = Message("{key} cannot be amended. These can: {keys}.", key=key, keys=list(adjustables))
            raise OrderError(message, field=f"changes.{key}")
        if not adjustables[key].allows(value):
            message = Message("{label} cannot be {value}.", label=adjustables[key].label, value=value)
            raise OrderError(message, field=f"changes.{key}")


def upgrade(rules: AnyRules, position: Position, revision: int) -> Outcome:
    """Requests keep their IDs. A ruling that was waiting for dice logs its events afresh, as they may now differ."""
    asked = ask_anew(position.asked, rules.asks(position.state), kept=position.asked)
    rolling = position.rolling and replace(position.rolling, events_logged=0)
    return replace(position, asked=asked, rolling=rolling), [RulesUpgraded(revision)]
