"""What a melee is worth when its reaction move goes to the best hex in reach, which is seldom the nearest."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.exchanges import Exchanges
from tachiai.games.mecha.bots.expert.rams import worth_of_colliding
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import at_hexes, plans_ram
from tachiai.games.mecha.rules.orders import Melee
from tachiai.games.mecha.rules.state import Machine


class Station(NamedTuple):
    hex: Hex
    facing: int
    """The one that has the enemy dead ahead."""
    slack: int
    """By how many turns the facing may be off, with the enemy still in the arc."""


class Closing:
    def __init__(self, exchanges: Exchanges) -> None:
        self.field, self.exchanges = exchanges.field, exchanges
        self._ranked: dict[Hashable, list[Station]] = {}

    def worth(self, moved: Machine, strike: Melee, enemy: Machine) -> float:
        """What the melee gains, and what its reaction move spares the machine."""
        exchanges = self.exchanges
        reach = self.field.tables.melee.reaches[self.field.hardware(moved).methods[strike.method].reach].range
        if hexes.distance(moved.hex, enemy.hex) > reach + moved.plan.reaction:
            return 0.0
        if not (declared := exchanges.attacks.spotting(moved, enemy)):
            return 0.0
        attacked = exchanges.chance_of_attack(moved, enemy)
        there = exchanges.closed_in(enemy, moved) if attacked else enemy
        risked = attacked * exchanges.taken(moved, there)
        best = exchanges.dealt(moved, there) - risked
        if placed := self._best_station(moved, strike, enemy, there):
            dodges = placed.hex != moved.hex and at_hexes(self.field, enemy.plan.fire)
            best = max(best, exchanges.dealt(placed, there) - (not dodges) * attacked * exchanges.taken(placed, there))
        if plans_ram(self.field, moved) and there is enemy and self._can_reach(moved, enemy.hex):
            best = max(best, worth_of_colliding(exchanges, moved, enemy, attacked))
        return declared * (best + risked)

    def _best_station(self, moved: Machine, strike: Melee, enemy: Machine, there: Machine) -> Machine | None:
        """The machine at the best station that it can pay for. The enemy was at `enemy`, and closes in to `there`."""
        plan, now = moved.plan, hexes.distance(moved.hex, enemy.hex)
        for station in self._stations(moved, strike, there):
            spare = plan.reaction - hexes.distance(moved.hex, station.hex)
            short = hexes.turns_between(moved.facing, station.facing) - spare - plan.reaction_turns
            if spare >= 0 and short <= station.slack and 0 < hexes.distance(station.hex, enemy.hex) <= now:
                way = 1 if (moved.facing - station.facing) % 6 <= 3 else -1
                return replace(moved, hex=station.hex, facing=hexes.turned(station.facing, way * max(0, short)))
        return None

    def _stations(self, moved: Machine, strike: Melee, enemy: Machine) -> list[Station]:
        """The hexes from which the melee reaches, best first. The order is kept for every plan with that reach."""
        field, exchanges = self.field, self.exchanges
        name = field.hardware(moved).methods[strike.method].reach
        key = enemy.id, enemy.hex, enemy.facing, enemy.plan.fire, enemy.plan.melee, name, moved.altitude
        if key not in self._ranked:
            reach, worths = field.tables.melee.reaches[name], {}
            slack = max(turns for turns in range(4) if _keeps_in_arc(field.tables.arcs[reach.arc], turns) or not turns)
            for place in (hexes.shifted(enemy.hex, step) for step in hexes.within(reach.range)):
                if place != enemy.hex and self._is_open(moved, place):
                    placed = replace(moved, hex=place, facing=hexes.toward(place, enemy.hex))
                    worth = exchanges.dealt(placed, enemy) - exchanges.taken(placed, enemy)
                    worths[Station(place, placed.facing, slack)] = worth
            self._ranked[key] = sorted(worths, key=worths.__getitem__, reverse=True)
        return self._ranked[key]

    def _can_reach(self, moved: Machine, place: Hex) -> bool:
        return 0 < hexes.distance(moved.hex, place) <= moved.plan.reaction and self._is_open(moved, place)

    def _is_open(self, moved: Machine, place: Hex) -> bool:
        field = self.field
        is_level = not field.on_ground or field.land.floor(place) <= moved.altitude
        return is_level and field.board.has(place) and place not in field.asteroids


def _keeps_in_arc(hours: tuple[int, ...], turns: int) -> bool:
    """Whether what is dead ahead is still in an arc after so many turns, either way."""
    return 2 * turns in hours and 12 - 2 * turns in hours
