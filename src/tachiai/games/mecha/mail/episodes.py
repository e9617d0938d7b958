"""An episode, the stretch of a match that one report tells: what led to the present pause, or a whole turn."""

from dataclasses import dataclass
from functools import cached_property

from tachiai.core.causes import Correction, Note, Orders
from tachiai.core.entries import Entry
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, Data
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.content.scenario import Setup
from tachiai.games.mecha.guided.rules import rules_for
from tachiai.games.mecha.mail.sender import battle_rules
from tachiai.games.mecha.rules.battle_rules import BattleRules
from tachiai.games.mecha.rules.state import Battle
from tachiai.text import Message


@dataclass(frozen=True)
class Episode:
    setup: Setup
    battle: Battle
    """The battle as it stood at the end."""
    turn: int
    events: list[Data]
    """All that happened, secrets included."""
    head: str
    is_current: bool
    is_opening: bool
    awaits_dice: bool = False

    @cached_property
    def rules(self) -> BattleRules:
        """The battle's rules. They are made on first use, since rules cannot be sent to another process."""
        return rules_for(self.setup).during(self.battle)


def latest(match: TableMatch) -> Episode:
    """The players' last orders and the master's rulings on them, with any acts and corrections on either side."""
    entries = _standing_entries(match)
    rulings = [index for index, (_, entry) in enumerate(entries) if _plays_orders(entry)]
    while len(rulings) > 1 and _is_the_masters(entries[rulings[-1]][1]):
        rulings.pop()
    start = [0, *rulings][-2] + 1 if rulings else 0
    played = [event for _, entry in entries[rulings[-1] :] for event in entry.events] if rulings else []
    now = 0 if match.state.choosing else match.state.turn
    turn = next((event["turn"] for event in played if "phase" in event), now)
    events = [event for _, entry in entries[start:] for event in entry.events]
    setup = battle_rules(match.rules).setup
    return Episode(
        setup,
        match.state,
        turn,
        events,
        match.head,
        is_current=True,
        is_opening=not rulings,
        awaits_dice=match.awaits_dice,
    )


def of_turn(match: TableMatch, turn: int) -> Episode:
    history = match.history
    events: list[Data] = []
    end, now = None, 1
    for number, entry in _standing_entries(match):
        for event in entry.events:
            now = event["turn"] if event["kind"] == "turn_began" else now
            if now == turn:
                events.append(event)
                end = number + 1
    if end is None:
        message = Message("There is no turn {turn}. The match is in turn {now}.", turn=turn, now=match.state.turn)
        raise OrderError(message, field="turn")
    rules = battle_rules(history.rules_before(end))
    battle, head = history.position_before(end, rules).state, history.entries[end - 1].head
    return Episode(rules.setup, battle, turn, events, head, is_current=False, is_opening=False)


def _plays_orders(entry: Entry) -> bool:
    return isinstance(entry.cause, Orders) and bool(entry.cause.orders)


def _is_the_masters(entry: Entry) -> bool:
    return isinstance(entry.cause, Orders) and MASTER in entry.cause.orders


def _standing_entries(match: TableMatch) -> list[tuple[int, Entry]]:
    """The record's entries with their numbers, without the play that a correction went back on."""
    standing: list[tuple[int, Entry]] = []
    for number, entry in enumerate(match.history.entries):
        if isinstance(entry.cause, Correction) and (step := entry.cause.back_to) is not None:
            standing = [
                (place, each)
                for place, each in standing
                if each.step < step or isinstance(each.cause, Note | Correction)
            ]
        standing.append((number, entry))
    return standing
