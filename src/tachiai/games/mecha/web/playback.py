"""The latest turn, phase by phase."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from tachiai.core.events import Data
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.state import Drone
from tachiai.games.mecha.web.counters import Counter
from tachiai.games.mecha.web.marks import Marks, has_fallen, marks_of, way_of
from tachiai.games.mecha.web.situation import Situation
from tachiai.table.narration import LogLine
from tachiai.text import Message
from tachiai.web.logged_step import LoggedStep

Narrator = Callable[[Data], Message | None]
STRIKING = {
    *("attacked", "thwarted", "barrier_struck", "struck", "spot_destroyed", "removed"),
    *("moved", "collided", "transformed", "dazzled", "building_damaged", "remote_lost"),
}
FOILED = {("hit", False), ("evade", True), ("parry", True), ("block", True)}
"""The tests, with their results, that end a shot or a blow."""
CAPTION_LINES = 3


@dataclass(frozen=True)
class Ruling:
    told: LogLine
    rolls: list[LogLine]
    """The dice that were rolled for it."""

    @property
    def id(self) -> str:
        return f"roll-{self.told.event['seq']}"

    @property
    def is_striking(self) -> bool:
        event = self.told.event
        return event["kind"] in STRIKING or (event["kind"] == "tested" and (event["trial"], event["passed"]) in FOILED)

    def briefly(self, narrate: Narrator) -> "Ruling":
        """A test opens to its modifiers, so its line leaves them out."""
        event = self.told.event
        text = narrate(event | {"need": event["need"] | {"modifiers": []}}) if "need" in event else None
        return Ruling(LogLine(event, text or self.told.text, of_play=True), self.rolls)


@dataclass(frozen=True)
class PlayedPhase:
    key: str
    """Its turn and phase, and a number if that phase has come round before."""
    turn: int
    phase: str
    step: int
    rulings: list[Ruling]
    counters: list[Counter]
    marks: Marks
    doomed: list[Hex]
    """The buildings that have yet to fall."""

    @property
    def highlights(self) -> list[Ruling]:
        """The few rulings that the map's caption has room for, with none said twice."""
        said = [each for each in self.rulings if each.is_striking] or self.rulings
        last: list[Ruling] = []
        for ruling in reversed(said):
            if len(last) < CAPTION_LINES and all(ruling.told.text != each.told.text for each in last):
                last.insert(0, ruling)
        return last

    def rolls_among(self, opened: Collection[str]) -> list[str]:
        return [each.id for each in self.rulings if each.id in opened]


@dataclass(frozen=True)
class Playback:
    beats: list[PlayedPhase]
    marks: Marks
    """Those of all its beats."""


def _is_ruling(line: LogLine) -> bool:
    return "phase" in line.event and "machine" in line.event


def _rulings(lines: list[LogLine]) -> list[Ruling]:
    rulings, rolls = [], []
    for line in lines:
        if line.event["kind"] == "rolled":
            rolls.append(line)
        elif line.event["kind"] == "ruled":
            # The dice belong to the line that follows. Where the master changed nothing, that line says it all.
            rulings += [Ruling(line, [])] if line.event["entry"] else []
        elif _is_ruling(line):
            rulings.append(Ruling(line, rolls))
            rolls = []
    return rulings


def _since_the_last_moves(newest_first: Iterable[LoggedStep]) -> list[LogLine]:
    """Oldest first. It reads no further back than the turn before."""
    found: list[LogLine] = []
    turn = None
    for line in (line for step in newest_first if not step.abandoned for line in reversed(step.lines) if line.of_play):
        if _is_ruling(line) and turn is not None and line.event["turn"] < turn:
            break
        if _is_ruling(line) and line.event["phase"] == "move":
            turn = line.event["turn"]
        found.append(line)
    return [] if turn is None else found[::-1]


def playback_of(newest_first: Iterable[LoggedStep], situation: Situation, narrate: Narrator) -> Playback:
    """Each phase in which something happened, since the last moves were made."""
    told, view = _rulings(_since_the_last_moves(newest_first)), situation.view
    rulings = [ruling for ruling in told if ruling.told.event["phase"] != "plan"]
    counters = _at_the_start(situation.counters, [ruling.told.event for ruling in rulings])
    beats: list[PlayedPhase] = []
    doomed = sorted({ruling.told.event["hex"] for ruling in rulings if has_fallen(ruling.told.event)})
    roofs = {place: each.height for place, each in view.buildings.items() if place in doomed or not each.fallen}
    for (turn, phase), group in groupby(rulings, lambda each: (each.told.event["turn"], each.told.event["phase"])):
        own = [each.briefly(narrate) for each in group]
        events = [ruling.told.event for ruling in own]
        counters = _after(counters, events, roofs)
        doomed = [place for place in doomed if place not in (event["hex"] for event in events if has_fallen(event))]
        shown = [each for each in counters.values() if each.way or not each.is_carried]
        repeats = sum((beat.turn, beat.phase) == (turn, phase) for beat in beats)
        key = f"{turn}-{phase}-{repeats + 1}" if repeats else f"{turn}-{phase}"
        beats.append(PlayedPhase(key, turn, phase, events[-1]["step"], own, shown, marks_of(events), doomed))
    return Playback(beats, marks_of(ruling.told.event for ruling in rulings))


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
