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
    halos: tuple[tuple[str, Hex], ...]
    """Where a barrier was struck, a machine was dazzled, or one changed its form."""


def way_of(moved: Data) -> tuple[Hex, ...]:
    """A move in space is straight, and one on the ground goes hex by hex."""
    way = (*([moved["start"]] if moved["start"] else []), *moved["path"]) or (moved["hex"],)
    return way if moved.get("altitude") is not None else (way[0], moved["hex"])


def has_fallen(event: Data) -> bool:
    return bool(event["kind"] == "building_damaged" and event["total"] >= event["dcp"])


def marks_of(events: Iterable[Data]) -> Marks:
    strokes: list[Stroke] = []
    damage: Tally[Hex] = Tally()
    blasts, halos = [], []
    for event in events:
        strokes += _strokes_of(event)
        match event:
            case {"kind": "dazzled", "effect": "dazzled"}:
                halos.append(("dazzled", event["target_hex"]))
            case {"kind": "barrier_struck" | "transformed" as kind}:
                halos.append((kind, event["hex"]))
            case {"kind": "damaged" | "building_damaged"}:
                damage[event["hex"]] += event["damage"]
                blasts += [event["hex"]] if has_fallen(event) else []
            case {"kind": "collided" | "remote_lost"} | {"kind": "removed", "status": "destroyed"}:
                blasts.append(event["hex"])
    return Marks(
        tuple(dict.fromkeys(strokes)), dict(+damage), tuple(dict.fromkeys(blasts)), tuple(dict.fromkeys(halos))
    )


def _strokes_of(event: Data) -> list[Stroke]:
    match event:
        case {"kind": "moved", "machine": machine, "path": [_, *_]}:
            return [Stroke("trail", machine, way_of(event))]
        case {"kind": "dazzled", "machine": machine}:
            return [Stroke("flash", machine, (event["hex"], event["target_hex"]))]
        case {"kind": "tested", "trial": "spot", "passed": True, "machine": machine}:
            return [Stroke("sight", machine, (event["hex"], event["other_hex"]))]
        case {"kind": "target_declared", "machine": machine}:
            return [Stroke("lock", machine, (event["hex"], place)) for place in event["hexes"]]
        case {"kind": "attacked", "machine": machine, "in_reach": True}:
            return [Stroke("beam", machine, (event["hex"], event["target_hex"]))]
    return []
