"""A machine's damage, part by part, for its drawing and its list."""

from dataclasses import dataclass

from tachiai.games.mecha.content.spot_names import spot_name
from tachiai.games.mecha.content.unit import HELD, SHIELD, Part, Spot, Unit
from tachiai.games.mecha.view import MachineView, SpotView
from tachiai.text import Name

HARMED = ("damaged", "destroyed")


@dataclass(frozen=True)
class DiagramPart:
    name: Name
    slot: str
    """Which piece of the drawing it is."""
    spots: list[tuple[Name, SpotView]]
    is_gone: bool
    harmed: list[tuple[object, SpotView]]
    """Its damaged spots by their full names, for a list that has no heading for the part."""
    notes: tuple[tuple[Name, str], ...] = ()
    """The remarks on the part and its spots, each with the name of what it is about."""

    @property
    def state(self) -> str:
        states = {spot.state for _, spot in self.spots}
        if self.is_gone:
            return "gone"
        if states - {"whole", "damaged"}:
            return "broken"
        return "damaged" if "damaged" in states else "whole"


def diagram_parts(machine: MachineView, unit: Unit) -> list[DiagramPart]:
    sections = [_of_part(machine, part) for part in unit.parts]
    if unit.shield:
        sections.append(_of_item(unit.shield.name, SHIELD, machine.diagram[SHIELD]))
    held = [(item.name, machine.diagram.get(f"{HELD}.{item.id}")) for item in unit.weapons + unit.melee]
    return sections + [_of_item(name, HELD, spot) for name, spot in held if spot]


def _works(spot: SpotView) -> bool:
    return spot.state in ("whole", "damaged")


def _of_part(machine: MachineView, part: Part) -> DiagramPart:
    spots = [(spot.name, machine.diagram[part.key(spot)]) for spot in part.spots]
    own = machine.diagram[part.key(part.own_spot() or part.spots[-1])]
    slot = f"{part.side or 'right'}_{part.kind}" if part.kind in ("arm", "leg") else part.kind
    remarked: tuple[Part | Spot, ...] = (part, *part.spots)
    notes = tuple((each.name, each.note) for each in remarked if each.note)
    shown = zip(part.spots, spots, strict=True)
    harmed = [(spot_name(part, spot), view) for spot, (_, view) in shown if view.state in HARMED]
    return DiagramPart(part.name, slot, spots, not _works(own), harmed, notes)


def _of_item(name: Name, slot: str, spot: SpotView) -> DiagramPart:
    return DiagramPart(name, slot, [(name, spot)], not _works(spot), [(name, spot)] if spot.state in HARMED else [])
