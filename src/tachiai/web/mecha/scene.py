"""A battle as its map and its cards show it, from one viewer's view alone."""

from dataclasses import dataclass, field

import msgspec

from tachiai.core.events import Data
from tachiai.games.mecha.content.unit import SHIELD, Unit
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.telling import wording
from tachiai.games.mecha.view import BattleView
from tachiai.web.mecha import geometry
from tachiai.web.mecha.counters import Counter, counters_of
from tachiai.web.mecha.diagram import Section, sections_of
from tachiai.web.mecha.marks import Marks, marks_of
from tachiai.web.mecha.planner import Planner
from tachiai.web.mecha.playback import Beat
from tachiai.web.mecha.plot import Plot


@dataclass(frozen=True)
class Scene:
    view: BattleView
    counters: dict[str, Counter]
    marks: Marks
    played: tuple[int, str] | None
    """The turn and the phase of the last of the events that left a mark."""
    beats: list[Beat] = field(default_factory=list)
    planner: Planner | None = None
    """This and `beats` are only for the match page."""

    geometry = geometry
    words = wording

    @classmethod
    def of(cls, data: Data, events: list[Data]) -> "Scene":
        view = msgspec.convert(data, BattleView)
        marking = [event for event in events if event.get("kind") in ("moved", "target_declared", "attacked")]
        played = (marking[-1]["turn"], marking[-1]["phase"]) if marking else None
        return cls(view, counters_of(view), marks_of(events), played)

    @property
    def on_the_map(self) -> list[Counter]:
        """Wrecks first, so that they lie under the others."""
        machines = self.view.machines
        shown = [each for each in self.counters.values() if machines[each.id].state.status in ("active", "destroyed")]
        return sorted(shown, key=lambda counter: not counter.is_wreck)

    @property
    def action(self) -> list[Hex]:
        """The hexes that the map opens on."""
        fighting = [machine for machine in self.view.machines.values() if machine.state.active]
        places = [counter.hex for counter in self.on_the_map or self.counters.values()]
        places += [machine.drift for machine in fighting if not self.view.ending]
        return places + (self.planner.places if self.planner else [])

    @property
    def plots(self) -> list[Plot]:
        """The viewer's own plans."""
        return self.planner.own if self.planner else []

    def unit(self, machine: str) -> Unit | None:
        return self.view.units.get(self.view.machines[machine].unit)

    def sections(self, machine: str) -> list[Section]:
        unit = self.unit(machine)
        return sections_of(self.view.machines[machine], unit) if unit else []

    def name(self, machine: str, key: str) -> object:
        """Of a weapon, a melee method, a part or the shield."""
        unit = self.unit(machine)
        if unit is None:
            return key
        if key == SHIELD and unit.shield:
            return unit.shield.name
        return next((each.name for each in unit.weapons + unit.melee + unit.parts if each.id == key), key)
