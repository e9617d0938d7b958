"""A machine's counter, with its remote weapons. Its side shows in its shape as well as in its colour."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.state import Drone
from tachiai.games.mecha.view import BattleView, MachineView
from tachiai.games.mecha.web.special_equipment import barrier_of
from tachiai.text import Name

BASES = (
    ("●", "M0,-15a15,15 0 1 0 .01,0z"),
    ("■", "M-13.5,-13.5h27v27h-27z"),
    ("◆", "M0,-19 19,0 0,19 -19,0z"),
    ("▲", "M0,-20 19,14 -19,14z"),
)


@dataclass(frozen=True)
class Counter:
    id: str
    name: Name
    unit: str
    side: int
    hex: Hex
    facing: int
    is_wreck: bool = False
    way: tuple[Hex, ...] = ()
    """The hexes that it glides along in a playback."""
    altitude: int = 0
    is_airborne: bool = False
    is_carried: bool = False
    is_dazzled: bool = False
    has_barrier: bool = False
    drones: dict[str, Drone] = field(default_factory=dict)
    drones_from: dict[str, Hex] = field(default_factory=dict)
    """Where those that have just moved came from."""
    remote_kinds: dict[str, str] = field(default_factory=dict)
    """By weapon, for those that the viewer may read."""

    def remote_kind(self, remote: str) -> str:
        """What it looks like."""
        return self.remote_kinds.get(remote.rpartition("-")[0], "funnel")

    @property
    def colour(self) -> str:
        return f"side-{self.side % len(BASES)}"

    @property
    def base(self) -> str:
        return BASES[self.side % len(BASES)][1]

    @property
    def emblem(self) -> str:
        """Once the shapes run out, they are numbered."""
        lap, shape = divmod(self.side, len(BASES))
        return BASES[shape][0] + (str(lap + 1) if lap else "")


def counters_of(view: BattleView) -> dict[str, Counter]:
    """In the scenario's order."""
    sides = list(dict.fromkeys(entrant.side for entrant in view.scenario.machines))
    return {each.id: _counter(view, view.machines[each.id], sides.index(each.side)) for each in view.scenario.machines}


def stacked(counters: Iterable[Counter]) -> Iterator[tuple[Counter, int]]:
    """Each counter, with how many of those before it are in its hex."""
    heights: dict[Hex, int] = {}
    for counter in counters:
        under = heights.get(counter.hex, 0)
        heights[counter.hex] = under + 1
        yield counter, under


def _counter(view: BattleView, machine: MachineView, side: int) -> Counter:
    state, barrier, unit = machine.state, barrier_of(view, machine), view.units.get(machine.unit)
    return Counter(
        state.id,
        machine.name,
        machine.unit,
        side,
        state.hex,
        state.facing,
        is_wreck=not state.present,
        altitude=state.altitude,
        is_airborne=machine.airborne and state.active,
        is_carried=state.partner is not None and state.form != "docked",
        is_dazzled=state.dazzled,
        has_barrier=barrier is not None and barrier.is_up and state.active,
        drones=state.remotes,
        remote_kinds={each.id: each.remote.kind for each in (unit.weapons if unit else ()) if each.remote},
    )
