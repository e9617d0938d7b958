"""A machine's counter. Its side shows in its shape as well as in its colour."""

from dataclasses import dataclass

from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.view import BattleView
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
    came_from: Hex | None = None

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
    machines = {entrant.id: view.machines[entrant.id] for entrant in view.scenario.machines}
    return {
        name: Counter(
            name, each.name, each.unit, sides.index(each.side), each.state.hex, each.state.facing, not each.state.active
        )
        for name, each in machines.items()
    }
