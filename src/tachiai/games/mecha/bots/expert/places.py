"""The few places that deserve a closer look: to fight from, to cover from, and to ram through."""

from collections.abc import Iterator
from heapq import nlargest

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots import destinations
from tachiai.games.mecha.bots.destinations import Destination
from tachiai.games.mecha.bots.expert.covers import line_to_cover
from tachiai.games.mecha.bots.expert.evaluation import PlanEvaluator
from tachiai.games.mecha.bots.expert.outlook import Glance, Outlook
from tachiai.games.mecha.bots.expert.rams import meets
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.bots.moves import CRUISING_ALTITUDE, LANDING_RESERVE, propellant_of
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.plans.ground_moves import flies
from tachiai.games.mecha.rules.plans.space_routes import Route

HARDEST_BURN = 4
PLACES_TO_FIRE = 4
PLACES_TO_CLOSE = 3
RAMS = 2
WORTH_RAMMING = 0.3
"""The least chance of meeting the enemy for which a ram is worked out."""
PER_HEX_OFF_THE_LINE = 3.0


class Places:
    def __init__(self, known: Knowledge, evaluator: PlanEvaluator, *, may_fly: bool) -> None:
        self.field, self.machine, self.evaluator = known.field, evaluator.machine, evaluator
        self.outlook = Outlook(known, evaluator.exchanges, self.machine, evaluator.chief)
        self._may_fly = may_fly
        self._glances: list[tuple[Glance, Destination]] = []

    def _stops(self) -> Iterator[Destination]:
        field, machine = self.field, self.machine
        if not field.on_ground:
            return destinations.in_space(field, machine, max(HARDEST_BURN, hexes.length(machine.inertia)))
        if self._may_fly and flies(field, machine) and propellant_of(field, machine) >= LANDING_RESERVE:
            return destinations.on_the_ground(field, machine, CRUISING_ALTITUDE, HARDEST_BURN + 2)
        return destinations.on_the_ground(field, machine, 0, HARDEST_BURN)

    def _glanced(self) -> list[tuple[Glance, Destination]]:
        if not self._glances:
            for stop in self._stops():
                firing, closing = self.outlook.at_a_glance(stop.machine, self.outlook.thrust - stop.least_thrust)
                price = self.evaluator.per_thrust * stop.least_thrust
                self._glances.append((Glance(firing - price, closing - price), stop))
        return self._glances

    def to_fight_from(self) -> list[Destination]:
        """The best places to fire from, and then any that are better still to close in from."""
        glances = self._glanced()
        stops = self._safest([(glance.firing, stop) for glance, stop in glances], PLACES_TO_FIRE)
        closing = [(glance.closing, stop) for glance, stop in glances if glance.closing > glance.firing]
        return stops + [stop for stop in self._safest(closing, PLACES_TO_CLOSE) if stop not in stops]

    def to_cover_from(self) -> Iterator[Route]:
        """For each enemy whose fire is worth covering, a move that ends on its line or near it, facing the enemy."""
        exchanges = self.evaluator.exchanges
        for guesses in self.evaluator.guessed.values():
            lines = [(line, each) for each in guesses if (line := line_to_cover(exchanges, self.machine, each.machine))]
            if not lines:
                continue
            near = [
                (
                    glance.firing - PER_HEX_OFF_THE_LINE * sum(each.chance * _gap(stop, line) for line, each in lines),
                    stop,
                )
                for glance, stop in self._glanced()
            ]
            routes = (_route_facing(stop, lines[0][1].machine.hex) for stop in self._safest(near, 3))
            if route := next(filter(None, routes), None):
                yield route

    def to_ram_through(self) -> Iterator[Route]:
        field, machine = self.field, self.machine
        reach = hexes.length(machine.inertia) + self.outlook.thrust + field.hardware(machine).walk(machine)
        for guesses in self.evaluator.guessed.values():
            near = [guess for guess in guesses if hexes.distance(machine.hex, guess.machine.hex) <= reach]
            if sum(guess.chance for guess in near) < WORTH_RAMMING:
                continue
            likely = []
            for _, stop in self._glanced():
                chance = sum(each.chance for each in near if meets(field, machine, stop.machine, each.machine))
                if chance >= WORTH_RAMMING:
                    speed = hexes.length(hexes.minus(stop.machine.inertia, near[0].machine.inertia))
                    likely.append((chance * field.tables.brace.power.at(speed) - stop.least_thrust / 10, stop))
            stops = self._safest(likely, RAMS)
            yield from filter(None, (_route_facing(stop, near[0].machine.hex, machine.hex) for stop in stops))

    def _safest(self, rated: list[tuple[float, Destination]], count: int) -> list[Destination]:
        """The best places once drawbacks count. Those are worked out only for places that could be among them."""
        best: list[tuple[float, Destination]] = []
        for worth, stop in sorted(rated, key=lambda each: -each[0]):
            if len(best) == count and worth <= best[-1][0]:
                break
            drawbacks = self.outlook.drawbacks(stop.machine, self.outlook.thrust - stop.least_thrust)
            best = nlargest(count, [*best, (worth - drawbacks, stop)], key=lambda each: each[0])
        return [stop for _, stop in best]


def _gap(stop: Destination, line: list[Hex]) -> int:
    return min(hexes.distance(stop.machine.hex, place) for place in line)


def _route_facing(stop: Destination, mark: Hex, seen_from: Hex | None = None) -> Route | None:
    """The route to a stop with the facing that is nearest to a mark's direction."""
    wanted = hexes.toward(seen_from or stop.machine.hex, mark)
    facings = sorted(hexes.STEPS, key=lambda facing: hexes.turns_between(facing, wanted))
    return next(filter(None, map(stop.route_facing, facings)), None)
