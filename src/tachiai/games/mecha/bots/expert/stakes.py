"""What harm to each machine and building counts for, given the scenario's goals and the tally."""

from tachiai.games.mecha.bots.expert.hit_values import KILL
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.tally import tally

CAUTION = 0.9
"""What harm that is taken counts for, beside harm that is dealt. It is less, so that the bot comes to grips."""
CAUTION_WHEN_AHEAD = 1.8
CAUTION_WHEN_BEHIND = 0.4
LAST_TURNS = 8
"""Over so many turns before the limit, caution moves to what the tally calls for (match-8)."""
WARD = 3.0
"""How much more harm counts on a machine, of either side, whose loss decides the battle."""
SURVIVOR = 1.3
"""The same for one that only wins the battle by lasting until the turn limit."""


class Stakes:
    def __init__(self, known: Knowledge, side: str) -> None:
        self.field, self.side = known.field, side
        goals = known.field.setup.scenario.goals
        self.wards = {name for goal in goals if goal.kind in ("destroy", "survive", "reach") for name in goal.machines}
        """The machines, of any side, on which a goal hangs."""
        self._decisive = {name for goal in goals if goal.kind != "survive" for name in goal.machines}
        self.runners = {name for goal in goals if goal.kind == "reach" for name in goal.machines}
        self.turns_left = known.field.scenario.limit - known.battle.turn + 1
        self.caution = CAUTION if goals else self._caution_by_the_tally(known)
        self._is_alone = sum(known.field.side(each.id) == side for each in known.battle.active()) < 2
        self.gains_by_delay = bool(goals) or not self._is_alone or self.caution > CAUTION
        """Whether a turn in which a machine and its enemy do nothing helps: by the clock, or by what allies do."""
        self._per_damage = {
            place: WARD * KILL / len(goal.hexes) / known.field.building_dcp(place)
            for goal in goals
            if (goal.kind == "protect" and goal.side == side) or (goal.kind == "demolish" and goal.side != side)
            for place in goal.hexes
            if place not in known.field.fallen
        }

    def _caution_by_the_tally(self, known: Knowledge) -> float:
        if self.turns_left > LAST_TURNS or not known.field.has("match-8"):
            return CAUTION
        figures = tally(known.field, known.battle)
        is_ahead = all(figures[self.side] > theirs for side, theirs in figures.items() if side != self.side)
        at_the_end = CAUTION_WHEN_AHEAD if is_ahead else CAUTION_WHEN_BEHIND
        return at_the_end + (CAUTION - at_the_end) * (self.turns_left - 1) / LAST_TURNS

    def on(self, machine: Machine) -> float:
        """What a point of harm to a machine counts for: as a loss if it is of this side, and else as a gain."""
        weight = WARD if machine.id in self._decisive else SURVIVOR if machine.id in self.wards else 1.0
        if self.field.side(machine.id) != self.side:
            return weight
        return self.caution * (1 if self._is_alone else weight)

    def on_building(self, place: Hex) -> float:
        """What a point of damage to a building loses."""
        return self._per_damage.get(place, 0.0)
