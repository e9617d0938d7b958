"""What events leave on the map: trails, lines of sight and fire, and damage."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import dataclass

from tachiai.core.events import Data
from tachiai.games.mecha.hexes import Hex


@dataclass(frozen=True)
class Stroke:
    kind: str
    machine: str
    places: tuple[Hex, ...]


@dataclass(frozen=True)
class Marks:
    strokes: tuple[Stroke, ...]
    damage: dict[Hex, int]
    blasts: tuple[Hex, ...]


def marks_of(events: Iterable[Data]) -> Marks:
    strokes: list[Stroke] = []
    damage: Tally[Hex] = Tally()
    blasts = []
    for event in events:
        match event:
            case {"kind": "moved", "machine": machine, "start": start, "path": [_, *_] as path}:
                strokes.append(Stroke("trail", machine, (start or path[0], event["hex"])))
            case {"kind": "tested", "trial": "spot", "passed": True, "machine": machine}:
                strokes.append(Stroke("sight", machine, (event["hex"], event["other_hex"])))
            case {"kind": "target_declared", "machine": machine}:
                strokes += (Stroke("lock", machine, (event["hex"], place)) for place in event["hexes"])
            case {"kind": "attacked", "machine": machine, "in_reach": True}:
                strokes.append(Stroke("beam", machine, (event["hex"], event["target_hex"])))
            case {"kind": "damaged"}:
                damage[event["hex"]] += event["damage"]
            case {"kind": "collided"} | {"kind": "removed", "status": "destroyed"}:
                blasts.append(event["hex"])
    return Marks(tuple(dict.fromkeys(strokes)), dict(+damage), tuple(dict.fromkeys(blasts)))
