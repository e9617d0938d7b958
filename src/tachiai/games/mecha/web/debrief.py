"""What a player is told above the next plan: why the last one failed, and which choices were not followed."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.web.hints import is_idle
from tachiai.table.narration import LogLine
from tachiai.table.options import DEFAULTS
from tachiai.text import Message, Name
from tachiai.web.logged_step import LoggedStep


@dataclass(frozen=True)
class Setback:
    text: Message
    rule: str
    hexes: tuple[Hex, ...] = ()
    """Those that it names, for the map to mark."""


@dataclass(frozen=True)
class Debrief:
    lines: tuple[LogLine, ...]
    """Of this turn and the last, oldest first."""
    was_corrected: bool
    """Whether a correction has asked for this turn's plans afresh."""

    def setbacks(self, seat: str, machines: Collection[str]) -> list[Setback]:
        declared = {line.event["machine"] for line in self.lines if line.event["kind"] == "target_declared"}
        found = []
        for line in self.lines:
            match line.event:
                case {"kind": "thwarted", "phase": "spot", "machine": machine} if machine in declared:
                    pass  # It spotted nobody, and fired at a building instead.
                case {"kind": "thwarted" | "overruled", "machine": machine} if machine in machines:
                    found.append(Setback(line.text, line.event["rule"], _hexes_named(line)))
                case {"kind": "deadline_passed", "used": used} if line.event["seat"] == seat:
                    found.append(Setback(_lateness(used), line.event["rule"]))
        return list(dict.fromkeys(found))

    def idle_plans(self, names: Mapping[str, Name]) -> list[Setback]:
        """For a newcomer, who may expect these machines to move and fire by themselves."""
        plans = {line.event["machine"]: line.event["plan"] for line in self.lines if line.event["kind"] == "planned"}
        text = Message("{name} reached nobody, since its plan had no move and no attack. It does only what you plan.")
        idle = (name for machine, name in names.items() if machine in plans and is_idle(plans[machine]))
        return [Setback(Message(text.template, name=name), "base-2") for name in idle]


def _hexes_named(line: LogLine) -> tuple[Hex, ...]:
    obstacle = line.event.get("obstacle", {})
    return (obstacle["hex"],) if obstacle.get("cause") == "out_of_arc" else tuple(obstacle.get("blocked_by", ()))


def _lateness(used: str) -> Message:
    if used == "draft":
        return Message("Time ran out, and your draft was sealed as it stood.")
    return Message("Time ran out, and you had no draft that was free of problems: {default}.", default=DEFAULTS[used])


def debrief_of(newest_first: Iterable[LoggedStep]) -> Debrief:
    """It reads no further back than the turn before."""
    lines: list[LogLine] = []
    beginnings: list[object] = []
    was_corrected = False
    for step in newest_first:
        if len(beginnings) > 1 and step.at != beginnings[0]:
            break
        for line in reversed(step.lines):
            # A correction that plays orders again begins the turn anew, at the same moment.
            was_corrected |= line.event["kind"] == "corrected" and beginnings[:1] in ([], [step.at])
            if len(beginnings) > 1 or step.abandoned:
                continue
            if line.event["kind"] == "turn_began":
                beginnings.append(step.at)
            lines.append(line)
    return Debrief(tuple(reversed(lines)), was_corrected)
