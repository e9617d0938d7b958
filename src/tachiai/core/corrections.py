"""What a correction does to a position (table-3). Nothing is erased: it is one more entry (table-10)."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from tachiai.core.causes import Correction, Position, Ruling
from tachiai.core.dice import DiceState, Override, key_of_rolled, open_epoch
from tachiai.core.entries import Entry
from tachiai.core.errors import OrderError
from tachiai.core.events import Data, Event
from tachiai.core.history import History
from tachiai.core.protocol import Adjustable, AnyRules
from tachiai.core.step import Step
from tachiai.core.transitions import RollOverridden, Transition, ask_anew, checked, left_waiting
from tachiai.text import Message, Technical


class WentBack(Event, frozen=True):
    """A correction has abandoned the steps from `first` to `last`."""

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


def start_of_ruling(history: History, step: int) -> int:
    """The number of the entry that began a step's ruling, which is an earlier one if it waited for real dice."""
    number = history.number_of_step(step) or 0
    return next(number for number, entry in history.newest_first(number + 1) if isinstance(entry.cause, Ruling))


def correct(history: History, end: int, cause: Correction) -> tuple[AnyRules, Transition]:
    """Apply a correction to the match as it stood before entry number `end`."""
    rules = history.rules_before(end)
    now = history.position_before(end, rules)
    # It has no dice, so that a preview can never show a roll.
    step = Step(None, history.seeds)
    state, state_rules, dice = now.state, rules, now.dice
    if history.revision_before(end) < history.game.revision:
        step.log(RulesUpgraded(history.game.revision))
    if cause.back_to is not None:
        start = start_of_ruling(history, cause.back_to)
        state_rules = history.rules_before(start)
        state = history.game.with_notes_kept(history.position_before(start, state_rules).state, now.state)
        first, last = history.entry(start - 1).step + 1, history.entry(end - 1).step
        step.log(WentBack(first, last, cause.new_dice if dice else None))
        if dice and cause.new_dice:
            state = history.game.with_new_dice(state, now.state)
        dice = dice and _dice_taken_back(history, range(start, end), dice, cause, step)
    elif now.rolling:
        raise OrderError(Message("A roll is being waited for. Enter it first, or go back."))
    if cause.setup is not None:
        rules = history.game.restore(cause.setup, history.game.revision)
        step.log(ContentReplaced(rules.terms()))
    if rules.setup_data != state_rules.setup_data:
        state = rules.refit(state, state_rules, step)
    if cause.changes:
        check_changes(rules.adjustables(state), cause.changes)
        state = rules.amend(state, cause.changes, step)
    if cause.by_hand is not None:
        state = rules.apply_by_hand(state, cause.by_hand, step)
    # Every request gets a new ID, so an order meant for the line before the correction is refused.
    return rules, (Position(state, ask_anew(now.asked, rules.asks(state)), dice), step.events)


def _dice_taken_back(history: History, abandoned: range, now: DiceState, cause: Correction, step: Step) -> DiceState:
    then = history.checkpoint_before(abandoned.start)[0].dice or now
    entries = history.between(abandoned.start, abandoned.stop)
    # A ruling that is still waiting for dice may have published a seed's hash, which its checkpoint does not know.
    opened = [event["epoch"] for entry in entries for event in entry.events if event["kind"] == "epoch_opened"]
    # Real dice that were entered before the step in question stand, even with new dice (table-6).
    standing = [entry for entry in entries if not cause.new_dice or entry.step < (cause.back_to or 0)]
    dice = replace(
        then,
        entropy=now.entropy,
        earlier_entropy={} if cause.new_dice else _earlier_entropy(entries, then, now),
        overrides=cause.overrides or (_unspent(then, now) if cause.new_dice else then.overrides),
        entered=_as_entered(standing) if then.real else (),
        unrevealed=tuple(dict.fromkeys((*now.unrevealed, *opened))),
        unrevealed_secret=tuple(dict.fromkeys((*now.unrevealed_secret, *opened))),
    )
    step.log(*(RollOverridden(override, audience=()) for override in cause.overrides))
    if cause.new_dice:
        dice, epoch_opened = open_epoch(replace(dice, line=now.line + 1), history.seeds)
        step.log(epoch_opened)
    return dice


def _earlier_entropy(abandoned: Sequence[Entry], then: DiceState, now: DiceState) -> dict[str, int]:
    """The rolls made before a late player added randomness, which must not change them (table-16)."""
    found, count = dict(now.earlier_entropy), len(then.entropy)
    for event in (event for entry in abandoned for event in entry.events):
        if event["kind"] == "entropy_added":
            count += 1
        elif event["kind"] == "rolled" and count < len(now.entropy):
            found.setdefault(key_of_rolled(event), count)
    return found


def _unspent(then: DiceState, now: DiceState) -> tuple[Override, ...]:
    """The overrides that outlast going back with new dice: all modifiers, and set values that were not yet used."""
    kept = (each if each in now.overrides else replace(each, values=None) for each in then.overrides)
    return tuple(each for each in kept if each.values or each.modifier)


def _as_entered(entries: Sequence[Entry]) -> tuple[Override, ...]:
    """The rolls that players threw or left to the referee, so that nobody is asked for them again."""
    rolls = (event for entry in entries for event in entry.events if event["kind"] == "rolled")
    return tuple(_as_thrown(roll) for roll in rolls if roll["source"] != "master")


def _as_thrown(roll: Data) -> Override:
    values = tuple(roll["values"]) if roll["source"] == "entered" else None
    return Override(roll["actor"], roll["purpose"], roll["turn"], roll["index"], values)


def check_changes(adjustables: Mapping[str, Adjustable], changes: Mapping[str, int]) -> None:
    for key, value in changes.items():
        if key not in adjustables:
            message = Technical(
                Message("{key} cannot be amended. These can: {keys}.", key=key, keys=list(adjustables)),
                Message("That value cannot be amended at that point of play."),
            )
            raise OrderError(message, field=f"changes.{key}")
        if not adjustables[key].allows(value):
            message = Technical(
                Message("{label} cannot be {value}.", label=adjustables[key].label, value=value),
                Message("That value is not possible at that point of play."),
            )
            raise OrderError(message, field=f"changes.{key}")


def upgrade(rules: AnyRules, position: Position, revision: int) -> Transition:
    """Go on under a later revision. Requests keep their IDs, and a ruling that awaits dice logs its events afresh."""
    rolling = position.rolling and replace(position.rolling, events_logged=0)
    kept: Collection[str] = position.asked
    if rolling:
        try:
            checked(rules, position.state, rolling.ruling)
        except OrderError:
            # It could never be finished, so those who gave its orders are asked again.
            kept = left_waiting(rules, position.state, rolling.ruling)
            rolling = None
    asked = ask_anew(position.asked, rules.asks(position.state), kept)
    return replace(position, asked=asked, rolling=rolling), [RulesUpgraded(revision)]
