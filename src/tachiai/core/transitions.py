"""How each cause changes a position. The functions are pure, so that verifying a record runs the same code as play."""

from collections.abc import Collection, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from tachiai.core.causes import (
    Act,
    Attendance,
    Entered,
    Entropy,
    Foreroll,
    Forfeit,
    Orders,
    Position,
    Reveal,
    Rolling,
    Ruling,
    dice_counter,
)
from tachiai.core.dice import DiceNeededError, DiceState, Override
from tachiai.core.events import Data, Event, SeatEvent
from tachiai.core.protocol import AnyRules
from tachiai.core.requests import Ask, Request
from tachiai.core.seeds import ROOT, Seeds
from tachiai.core.step import Step

Transition = tuple[Position, list[Event]]


class Opened(Event, frozen=True):
    terms: Data
    rule: str = "table-1"


class DiceWanted(SeatEvent, frozen=True):
    actor: str
    purpose: str
    count: int
    sides: int
    rule: str = "table-13"


class EntropyAdded(SeatEvent, frozen=True):
    value: str
    rule: str = "table-12"


class RollOverridden(Event, frozen=True):
    override: Override
    rule: str = "table-13"


class SeedRevealed(Event, frozen=True):
    epoch: str
    secret: bool
    seed: str
    rule: str = "table-12"


def open_requests(rules: AnyRules, position: Position) -> dict[str, Request]:
    asked = position.asked
    if position.rolling is None:
        requests = {}
        for seat, ask in rules.asks(position.state).items():
            requests[seat] = Request(f"{seat}-{asked[seat]}", ask)
        return requests
    roll = position.rolling.roll
    detail = {"count": roll.count, "sides": roll.sides, "actor": roll.actor, "purpose": roll.purpose}
    counter = dice_counter(str(roll.seat))
    ask = Ask("dice", detail=detail, hidden=roll.audience is not None)
    return {str(roll.seat): Request(f"{counter}-{asked[counter]}", ask)}


def ask_anew(asked: Mapping[str, int], seats: Collection[str], kept: Collection[str] = ()) -> dict[str, int]:
    counts = {**asked}
    for seat in seats:
        if seat not in kept:
            counts[seat] = counts.get(seat, 0) + 1
    return counts


def opening(rules: AnyRules, seeds: Seeds, dice: DiceState | None, asked: Mapping[str, int]) -> Transition:
    step = Step(None, seeds)
    step.log(Opened(rules.terms()))
    state = rules.start(step)
    if dice is not None:
        step.open_epoch(dice)
    return Position(state, ask_anew(asked, rules.asks(state)), step.dice), step.events


def checked(rules: AnyRules, state: Any, ruling: Ruling) -> Ruling:
    """A ruling that was kept as data, as the game understands it. Raises OrderError if it is not legal here."""
    match ruling:
        case Orders(orders):
            as_data = msgspec.to_builtins(orders)
            return Orders({seat: rules.check_order(state, seat, order) for seat, order in as_data.items()})
        case Act(seat, act):
            return Act(seat, rules.check_act(state, seat, msgspec.to_builtins(act)))
        case Forfeit() | Attendance():
            return ruling


def rule_on(rules: AnyRules, seeds: Seeds, position: Position, ruling: Ruling, waiting: Collection[str]) -> Transition:
    """Resolve a ruling of any kind. The `waiting` seats have open requests that it does not answer."""
    step = Step(position.dice, seeds)
    try:
        if type(ruling) is Orders:
            state = rules.resolve(position.state, ruling.orders, step)
        elif type(ruling) is Act:
            state = rules.apply_act(position.state, ruling.seat, ruling.act, step)
        elif type(ruling) is Forfeit:
            state = rules.forfeit(position.state, ruling.seats, step)
        elif type(ruling) is Attendance:
            state = rules.attend(position.state, ruling.away, step)
        while not (asks := rules.asks(state)) and rules.result(state) is None:
            state = rules.resolve(state, {}, step)
    except DiceNeededError as needed:
        return _suspend(position, ruling, needed, step.events)
    kept = [seat for seat in waiting if seat not in step.cancelled] if waiting else ()
    return Position(state, ask_anew(position.asked, asks, kept), step.dice), step.events


def _suspend(position: Position, ruling: Ruling, needed: DiceNeededError, events: list[Event]) -> Transition:
    roll, seat = needed.roll, str(needed.roll.seat)
    suspended = replace(
        position,
        asked=ask_anew(position.asked, [dice_counter(seat)]),
        rolling=Rolling(ruling, roll, needed.index, len(events)),
    )
    wanted = DiceWanted(seat, roll.actor, roll.purpose, roll.count, roll.sides, audience=roll.audience)
    return suspended, [*events, wanted]


def left_waiting(rules: AnyRules, state: Any, ruling: Ruling) -> list[str]:
    answered = ruling.orders if isinstance(ruling, Orders) else {}
    return [seat for seat in rules.asks(state) if seat not in answered]


def enter_dice(rules: AnyRules, seeds: Seeds, position: Position, cause: Entered) -> Transition:
    rolling, dice = position.rolling, position.dice
    if rolling is None or dice is None:
        raise TypeError("no roll is being waited for")
    roll = rolling.roll
    entered = Override(roll.actor, roll.purpose, roll.turn, rolling.index, cause.values)
    resumed = replace(position, dice=replace(dice, entered=(*dice.entered, entered)), rolling=None)
    ruling = checked(rules, position.state, rolling.ruling)
    after, events = rule_on(rules, seeds, resumed, ruling, left_waiting(rules, position.state, ruling))
    return after, events[rolling.events_logged :]


def handle_dice(seeds: Seeds, position: Position, cause: Entropy | Foreroll | Reveal) -> Transition:
    dice = Step(position.dice, seeds).held_dice()
    events: list[Event]
    match cause:
        case Entropy(seat, value):
            dice, events = replace(dice, entropy=(*dice.entropy, value)), [EntropyAdded(seat, value)]
        case Foreroll(override):
            # Only the master knows beforehand; whoever sees the roll sees that it is marked.
            dice, events = replace(dice, overrides=(*dice.overrides, override)), [RollOverridden(override, audience=())]
        case Reveal(epochs, secret):
            left = tuple(epoch for epoch in dice.unrevealed_of(secret) if epoch not in epochs)
            dice = replace(dice, unrevealed_secret=left) if secret else replace(dice, unrevealed=left)
            # The epoch in use is revealed only when no roll can follow, and then the root gives nothing away.
            names = (*epochs, ROOT) if dice.epoch in epochs else epochs
            events = [SeedRevealed(name, secret, seeds.seed(name, secret)) for name in names]
    return replace(position, dice=dice), events
