"""A battle as its map shows it, from one viewer's view alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.spot_names import common_name
from tachiai.games.mecha.content.unit import SHIELD, Unit
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.questions import ReactionQuestion, ShiftQuestion
from tachiai.games.mecha.rules.remotes.kinds import numbered
from tachiai.games.mecha.view import BattleView
from tachiai.games.mecha.web import special_equipment
from tachiai.games.mecha.web.counters import Counter, counters_of
from tachiai.games.mecha.web.diagram import DiagramPart, diagram_parts
from tachiai.games.mecha.web.landscape import Landscape, landscape_of
from tachiai.text import Message


@dataclass(frozen=True, eq=False)
class Situation:
    """It is equal only to itself. A page keeps one until the battle changes, so its regions compare at no cost."""

    view: BattleView

    @cached_property
    def counters(self) -> dict[str, Counter]:
        return counters_of(self.view)

    @cached_property
    def colours(self) -> dict[str, str]:
        return {name: counter.colour for name, counter in self.counters.items()}

    @cached_property
    def on_the_map(self) -> list[Counter]:
        """Wrecks first, so that they lie under the others."""
        machines = self.view.machines
        shown = [each for each in self.counters.values() if machines[each.id].state.status in ("active", "destroyed")]
        return sorted((each for each in shown if not each.is_carried), key=lambda counter: not counter.is_wreck)

    @cached_property
    def land(self) -> Landscape:
        return landscape_of(self.view.scenario.map)

    @cached_property
    def fallen(self) -> list[Hex]:
        return [place for place, building in self.view.buildings.items() if building.fallen]

    @cached_property
    def contested(self) -> list[Hex]:
        """The buildings that any side's goal names."""
        named = (place for goal in self.view.scenario.goals for place in goal.hexes if place in self.view.buildings)
        return list(dict.fromkeys(named))

    @cached_property
    def objectives(self) -> list[Hex]:
        """The buildings that the viewer's side has yet to bring down."""
        goals = (goal for goal in self.view.scenario.goals if goal.kind == "demolish" and goal.side == self.view.side)
        return [place for goal in goals for place in goal.hexes if place not in self.fallen]

    @cached_property
    def _terrain(self) -> Mapping[Hex, str]:
        return self.view.scenario.map.terrain()

    def terrain(self, place: Hex) -> str | None:
        """None in space, and on a building that stands."""
        return "rubble" if place in self.fallen else self._terrain.get(place)

    @cached_property
    def action(self) -> list[Hex]:
        """The hexes that the map opens on."""
        fighting = [machine for machine in self.view.machines.values() if machine.state.active]
        places = [counter.hex for counter in self.on_the_map or self.counters.values()]
        places += [machine.drift for machine in fighting if not self.view.ending]
        places += [drone.hex for machine in fighting for drone in machine.state.remotes.values()]
        return places + [place for place in self.contested if place not in self.fallen]

    def unit(self, machine: str) -> Unit | None:
        return self.view.units.get(self.view.machines[machine].unit)

    def sections(self, machine: str) -> list[DiagramPart]:
        unit = self.unit(machine)
        return diagram_parts(self.view.machines[machine], unit) if unit else []

    def name(self, machine: str, key: str) -> object:
        """Of a weapon, a melee method, a part or the shield."""
        for unit in special_equipment.units_of(self.view, self.view.machines[machine]):
            if key == SHIELD and unit.shield:
                return unit.shield.name
            if named := [each.name for each in unit.weapons + unit.melee + unit.parts if each.id == key]:
                return named[0]
        return common_name(key)

    def remote_name(self, machine: str, remote: str) -> Message:
        return numbered(self.name(machine, remote.rpartition("-")[0]), remote)

    def leashes(self, machine: str) -> dict[str, tuple[Hex, ...]]:
        """Where its present question lets each remote weapon go."""
        match self.view.questions.get(machine):
            case ShiftQuestion(options=places) | ReactionQuestion(hands=places):
                return places
        return {}

    def aim_of(self, machine: str) -> Hex:
        """What its remote weapons turn toward in the middle of a turn: its target, or the nearest enemy."""
        own, machines = self.view.machines[machine], self.view.machines
        if (declared := own.state.declared) and (declared.hexes or declared.target):
            return declared.hexes[0] if declared.hexes else machines[str(declared.target)].state.hex
        enemies = [each.state.hex for each in machines.values() if each.side != own.side and each.state.active]
        return min(enemies, key=lambda place: hexes.distance(own.state.hex, place), default=own.state.hex)
