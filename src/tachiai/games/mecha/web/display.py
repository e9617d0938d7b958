"""A battle as its map and its cards show it, from one viewer's view alone."""

from dataclasses import dataclass, field, replace
from functools import partial

import msgspec

from tachiai.core.events import Data
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit import SHIELD, Unit
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.narration import words
from tachiai.games.mecha.rules.questions import FINAL_ANSWERS, ReactionQuestion, ShiftQuestion
from tachiai.games.mecha.rules.remotes.kinds import numbered
from tachiai.games.mecha.view import BattleView
from tachiai.games.mecha.web import geometry, special_equipment
from tachiai.games.mecha.web.counters import Counter, counters_of
from tachiai.games.mecha.web.diagram import DiagramPart, diagram_parts
from tachiai.games.mecha.web.landscape import Landscape, landscape_of
from tachiai.games.mecha.web.machine_draft import MachineDraft
from tachiai.games.mecha.web.marks import Marks, marks_of
from tachiai.games.mecha.web.planner import Planner, planner_for
from tachiai.games.mecha.web.playback import PlayedPhase, played_phases
from tachiai.text import Message
from tachiai.web.game_pages import LivePage
from tachiai.web.recent_log import STEPS_SHOWN, recent_steps


@dataclass(frozen=True)
class BattleDisplay:
    view: BattleView
    counters: dict[str, Counter]
    marks: Marks
    played: tuple[int, str] | None
    """The turn and the phase of the last of the events that left a mark."""
    beats: list[PlayedPhase] = field(default_factory=list)
    planner: Planner | None = None
    """This and `beats` are only for the match page."""

    geometry = geometry
    equipment = special_equipment
    words = words
    FINAL_ANSWERS = FINAL_ANSWERS

    @classmethod
    def of(cls, data: Data, events: list[Data]) -> "BattleDisplay":
        view = msgspec.convert(data, BattleView)
        marking = [event for event in events if event.get("kind") in ("moved", "target_declared", "attacked")]
        played = (marking[-1]["turn"], marking[-1]["phase"]) if marking else None
        return cls(view, counters_of(view), marks_of(events), played)

    def live(self, page: LivePage) -> "BattleDisplay":
        """With what the match page adds: the latest turn's playback, and the plans that are being written."""
        call, caller = page.call, page.caller
        steps = list(recent_steps(call.site, caller.stored, caller.viewer, STEPS_SHOWN))
        beats = played_phases(steps, self.view, partial(caller.table.match.rules.narrate, viewer=caller.viewer))
        marks = marks_of(ruling.told.event for beat in beats for ruling in beat.rulings)
        return replace(self, beats=beats, marks=marks, planner=planner_for(call, caller, self.view))

    @property
    def on_the_map(self) -> list[Counter]:
        """Wrecks first, so that they lie under the others."""
        machines = self.view.machines
        shown = [each for each in self.counters.values() if machines[each.id].state.status in ("active", "destroyed")]
        return sorted((each for each in shown if not each.is_carried), key=lambda counter: not counter.is_wreck)

    @property
    def land(self) -> Landscape:
        return landscape_of(self.view.scenario.map)

    @property
    def fallen(self) -> list[Hex]:
        return [place for place, building in self.view.buildings.items() if building.fallen]

    @property
    def contested(self) -> list[Hex]:
        """The buildings that any side's goal names."""
        named = (place for goal in self.view.scenario.goals for place in goal.hexes if place in self.view.buildings)
        return list(dict.fromkeys(named))

    @property
    def objectives(self) -> list[Hex]:
        """The buildings that the viewer's side has yet to bring down."""
        goals = (goal for goal in self.view.scenario.goals if goal.kind == "demolish" and goal.side == self.view.side)
        return [place for goal in goals for place in goal.hexes if place not in self.fallen]

    def terrain(self, place: Hex) -> str | None:
        """None in space, and on a building that stands."""
        return "rubble" if place in self.fallen else self.view.scenario.map.terrain().get(place)

    @property
    def action(self) -> list[Hex]:
        """The hexes that the map opens on."""
        fighting = [machine for machine in self.view.machines.values() if machine.state.active]
        places = [counter.hex for counter in self.on_the_map or self.counters.values()]
        places += [machine.drift for machine in fighting if not self.view.ending]
        places += [drone.hex for machine in fighting for drone in machine.state.remotes.values()]
        places += [place for place in self.contested if place not in self.fallen]
        pointer = self.planner and self.planner.pointer
        return [*places, pointer.key] if pointer and pointer.at == "hex" else places

    @property
    def plots(self) -> list[MachineDraft]:
        """The viewer's own plans."""
        return self.planner.own if self.planner else []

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
        return key

    def remote_name(self, machine: str, remote: str) -> Message:
        return numbered(self.name(machine, remote.rpartition("-")[0]), remote)

    def remote_kind(self, machine: str, remote: str) -> str:
        """What it looks like."""
        unit, weapon = self.unit(machine), remote.rpartition("-")[0]
        kinds = [each.remote.kind for each in (unit.weapons if unit else ()) if each.id == weapon and each.remote]
        return kinds[0] if kinds else "funnel"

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
