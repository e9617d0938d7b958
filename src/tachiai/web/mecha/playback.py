"""The latest turn, phase by phase."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby

from tachiai.core.events import Data
from tachiai.table.narration import Told
from tachiai.text import Message
from tachiai.web.log import LoggedStep
from tachiai.web.mecha.counters import Counter
from tachiai.web.mecha.marks import Marks, marks_of


@dataclass(frozen=True)
class Ruling:
    told: Told
    rolls: list[Told]
    """The dice that were rolled for it."""


@dataclass(frozen=True)
class Beat:
    turn: int
    phase: str
    step: int
    rulings: list[Ruling]
    counters: list[Counter]
    marks: Marks


def _rulings(steps: list[LoggedStep]) -> list[Ruling]:
    rulings, rolls = [], []
    for line in (line for step in steps if not step.abandoned for line in step.lines if line.of_play):
        if line.event["kind"] == "rolled":
            rolls.append(line)
        elif "phase" in line.event and "machine" in line.event:
            rulings.append(Ruling(line, rolls))
            rolls = []
    return rulings


def beats_of(steps: list[LoggedStep], now: dict[str, Counter], worded: Callable[[Told], Message]) -> list[Beat]:
    """Each phase in which something happened, since the last moves were made."""
    rulings = [ruling for ruling in _rulings(steps) if ruling.told.event["phase"] != "plan"]
    turns = [ruling.told.event["turn"] for ruling in rulings if ruling.told.event["phase"] == "move"]
    rulings = [ruling for ruling in rulings if turns and ruling.told.event["turn"] >= turns[-1]]
    counters, beats = _at_the_start(now, [ruling.told.event for ruling in rulings]), []
    for (turn, phase), group in groupby(
        rulings, lambda ruling: (ruling.told.event["turn"], ruling.told.event["phase"])
    ):
        own = [Ruling(Told(each.told.event, worded(each.told), of_play=True), each.rolls) for each in group]
        events = [ruling.told.event for ruling in own]
        counters = _after(counters, events)
        beats.append(Beat(turn, phase, events[-1]["step"], own, list(counters.values()), marks_of(events)))
    return beats


def _at_the_start(now: dict[str, Counter], events: list[Data]) -> dict[str, Counter]:
    took_part = {event["machine"] for event in events}
    return {name: replace(each, is_wreck=False) for name, each in now.items() if name in took_part or not each.is_wreck}


def _after(before: dict[str, Counter], events: list[Data]) -> dict[str, Counter]:
    counters = {name: replace(counter, came_from=None) for name, counter in before.items()}
    for event in events:
        name = event["machine"]
        if event["kind"] == "moved":
            counters[name] = replace(counters[name], hex=event["hex"], facing=event["facing"], came_from=event["start"])
        elif event["kind"] == "removed":
            counters[name] = replace(counters[name], is_wreck=True)
    return counters
