"""The hexes that a plan can move to and fire at. Few clicks change them, so they are kept until one does."""

from dataclasses import dataclass
from functools import cached_property

from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.preview import Departure, arc_of, attacker_of, departure_of, routes_from
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.space_routes import Route
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.view import BattleView


@dataclass(frozen=True, eq=False)
class Reach:
    departure: Departure
    by_facing: dict[Hex, dict[int, Route]]
    threats: list[Hex]
    """Where the enemies would drift to."""
    is_on_foot: bool

    @cached_property
    def routes(self) -> dict[Hex, Route]:
        """To each hex, the cheapest move, facing the nearest enemy as well as that allows."""
        return {place: self._best(place, by_facing) for place, by_facing in self.by_facing.items()}

    def _best(self, place: Hex, by_facing: dict[int, Route]) -> Route:
        least = min((route.thrust, route.actions) for route in by_facing.values())
        cheapest = [facing for facing, route in by_facing.items() if (route.thrust, route.actions) == least]
        bearing = min((hexes.offset(place, threat) for threat in self.threats), key=hexes.length, default=hexes.STILL)

        def awkwardness(facing: int) -> tuple[int, int]:
            hour = hexes.hour_of(bearing, facing)
            return min(hour, 12 - hour), len(by_facing[facing].move)

        return by_facing[min(cheapest, key=awkwardness)]

    @cached_property
    def walks(self) -> list[Hex]:
        """The hexes that it can reach on foot."""
        return [place for place, route in self.routes.items() if self.is_on_foot and not route.thrust]


class Surveyor:
    """Finds the reach and the arc of the plans in one view, and keeps the last for each machine."""

    def __init__(self, field: Battlefield, view: BattleView) -> None:
        self.field = field
        self._view = view
        self._reaches: dict[str, Reach] = {}
        self._arcs: dict[str, tuple[Machine, dict[Hex, int]]] = {}

    def reach(self, name: str, plan: Plan, altitude: int) -> Reach:
        machines, own = self._view.machines, self._view.machines[name]
        departure, reach = departure_of(self.field, own.state, plan, altitude), self._reaches.get(name)
        if reach is None or reach.departure != departure:
            threats = [each.drift for each in machines.values() if each.side != own.side and each.state.active]
            is_on_foot = self.field.on_ground and not own.airborne
            reach = self._reaches[name] = Reach(departure, routes_from(self.field, departure), threats, is_on_foot)
        return reach

    def arc(self, name: str, plan: Plan) -> dict[Hex, int]:
        attacker, last = attacker_of(self.field, self._view.machines[name].state, plan), self._arcs.get(name)
        if last is None or last[0] != attacker:
            last = self._arcs[name] = attacker, arc_of(self.field, attacker)
        return last[1]
