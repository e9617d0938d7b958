"""The latest turn, phase by phase."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby

from tachiai.core.events import Data
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.state import Drone
from tachiai.games.mecha.view import BattleView
from tachiai.games.mecha.web.counters import Counter, counters_of
from tachiai.games.mecha.web.marks import Marks, has_fallen, marks_of, way_of
from tachiai.table.narration import LogLine
from tachiai.text import Message
from tachiai.web.logged_step import LoggedStep

Narrator = Callable[[Data], Message | None]


@dataclass(frozen=True)
class Ruling:
    told: LogLine
    rolls: list[LogLine]
    """The dice that were rolled for it."""

    def briefly(self, narrate: Narrator) -> "Ruling":
        """A test opens to its modifiers, so its line leaves them out."""
        event = self.told.event
        text = narrate(event | {"need": event["need"] | {"modifiers": []}}) if "need" in event else None
        return Ruling(LogLine(event, text or self.told.text, of_play=True), self.rolls)


@dataclass(frozen=True)
class PlayedPhase:
    turn: int
    phase: str
    step: int
    rulings: list[Ruling]
    counters: list[Counter]
    marks: Marks
    doomed: list[Hex]
    """The buildings that have yet to fall."""


def _rulings(steps: list[LoggedStep]) -> list[Ruling]:
    rulings, rolls = [], []
    for line in (line for step in steps if not step.abandoned for line in step.lines if line.of_play):
        if line.event["kind"] == "rolled":
            rolls.append(line)
        elif "phase" in line.event and "machine" in line.event:
            rulings.append(Ruling(line, rolls))
            rolls = []
    return rulings


def played_phases(steps: list[LoggedStep], view: BattleView, narrate: Narrator) -> list[PlayedPhase]:
    """Each phase in which something happened, since the last moves were made."""
    rulings = [ruling for ruling in _rulings(steps) if ruling.told.event["phase"] != "plan"]
    turns = [ruling.told.event["turn"] for ruling in rulings if ruling.told.event["phase"] == "move"]
    rulings = [ruling for ruling in rulings if turns and ruling.told.event["turn"] >= turns[-1]]
    counters, beats = _at_the_start(counters_of(view), [ruling.told.event for ruling in rulings]), []
    doomed = sorted({ruling.told.event["hex"] for ruling in rulings if has_fallen(ruling.told.event)})
    roofs = {place: each.height for place, each in view.buildings.items() if place in doomed or not each.fallen}
    for (turn, phase), group in groupby(rulings, lambda each: (each.told.event["turn"], each.told.event["phase"])):
        own = [each.briefly(narrate) for each in group]
        events = [ruling.told.event for ruling in own]
        counters = _after(counters, events, roofs)
        doomed = [place for place in doomed if place not in (event["hex"] for event in events if has_fallen(event))]
        shown = [each for each in counters.values() if each.way or not each.is_carried]
        beats.append(PlayedPhase(turn, phase, events[-1]["step"], own, shown, marks_of(events), doomed))
    return beats


def _at_the_start(now: dict[str, Counter], events: list[Data]) -> dict[str, Counter]:
    took_part = {event["machine"] for event in events}
    shown = (each for name, each in now.items() if name in took_part or not each.is_wreck)
    counters = {each.id: replace(each, is_wreck=False, is_dazzled=False) for each in shown}
    for event in reversed(events):
        if event["kind"] in ("remote_moved", "remote_lost"):
            place = event["start" if event["kind"] == "remote_moved" else "hex"]
            counters[event["machine"]] = _with_drone(counters[event["machine"]], event, place)
    return counters


def _with_drone(counter: Counter, event: Data, place: Hex | None) -> Counter:
    name = event["remote"]
    drones = {other: drone for other, drone in counter.drones.items() if other != name}
    if place:
        drones[name] = Drone(name.rpartition("-")[0], place, event.get("facing", counter.facing))
    return replace(counter, drones=drones)


def _after(before: dict[str, Counter], events: list[Data], roofs: dict[Hex, int]) -> dict[str, Counter]:
    counters = {name: replace(counter, way=(), drones_from={}) for name, counter in before.items()}
    for event in events:
        name = event["target" if event["kind"] == "dazzled" else "machine"]
        if name in counters:
            counters[name] = _changed(counters[name], event, roofs)
    return counters


def _changed(counter: Counter, event: Data, roofs: dict[Hex, int]) -> Counter:
    match event:
        case {"kind": "moved", "hex": place}:
            altitude = event.get("altitude") or 0
            moved = replace(counter, hex=place, facing=event["facing"], way=way_of(event))
            return replace(moved, altitude=altitude, is_airborne=altitude > roofs.get(place, 0))
        case {"kind": "remote_moved", "remote": remote}:
            came_from = counter.drones_from | {remote: event["start"] or (*counter.way, counter.hex)[0]}
            return replace(_with_drone(counter, event, event["hex"]), drones_from=came_from)
        case {"kind": "remote_lost"}:
            return _with_drone(counter, event, None)
        case {"kind": "dazzled", "effect": "dazzled"}:
            return replace(counter, is_dazzled=True)
        case {"kind": "removed"}:
            return replace(counter, is_wreck=True, is_airborne=False, drones={})
    return counter
