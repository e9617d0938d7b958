"""A mecha pilot who never moves: it only turns, defends and shoots. It flies the Kestrel of the `duel` scenario."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

import tachiai
from tachiai.core.events import MASTER, Data
from tachiai.core.history import as_data
from tachiai.core.requests import Request
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.knowledge import Knowledge, knowledge_in
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import hit_at
from tachiai.games.mecha.rules.orders import Fire, Melee, Plan, Points, Shot, StandingOrders
from tachiai.games.mecha.rules.plans.attacks import shares
from tachiai.games.mecha.rules.plans.ground_routes import SHORTEST_TURNS
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply, end_of
from tachiai.games.mecha.rules.state import Machine
from tests.games.mecha.rules.battles import bots_for

RIFLE, VULCAN, SABRE = "beam_rifle", "vulcan", "sabre"


class StandingPilot(Struct, frozen=True):
    """Its sabre is stowed and its rifle is in both hands. Without the rifle, it uses what is left."""

    faces: Literal["drift", "hex", "between"] = "drift"
    """Where it expects the enemy: at the end of its drift, where it is now, or halfway."""
    opens_fire_at: int = 12
    shots: int = 2
    hit_points: int = 0
    """The PP that it puts on hitting. The rest go on defence."""
    shield: bool = False
    thrifty: bool = False
    """Whether it burns only as much in evasion as helps, and nothing out of range."""
    at_rest: bool = True
    """Whether it starts with no inertia. If not, it keeps the scenario's, and brakes in the middle of the map."""

    def choose(self, view: Data, request: Request) -> Data:
        known = knowledge_in(view, request)
        return {"plans": {machine.id: as_data(self._plan(known, machine)) for machine in known.asked}}

    def _plan(self, known: Knowledge, machine: Machine) -> Plan:
        field, enemy = known.field, known.field.enemies(known.battle, machine)[0]
        here, there = end_of(machine, machine.inertia), self._expected(enemy)
        distance, points = hexes.distance(here, there), field.points(machine)
        hit = min(points, self.hit_points)
        bare = Plan(
            start_inertia="" if machine.launching and self.at_rest else None,
            spot=int(enemy.id not in machine.spotted),
            pp=Points(hit, points - hit),
            standing=StandingOrders("nearest", "stay", "stay", "parry", "stay"),
            shield=self.shield and bool(field.hardware(machine).shield(machine)),
        )
        turns = SHORTEST_TURNS[(hexes.toward(here, there) - machine.facing) % 6] if distance else ""
        brake = hexes.as_directions(hexes.minus(hexes.STILL, machine.inertia)) if known.battle.turn > 7 else ""
        moves = [brake + turns, *(turns[:count] for count in range(len(turns), -1, -1))]
        plans = (
            replace(armed, move=move, evasion=evasion)
            for move in moves
            for armed in self._attacks(known, machine, bare, distance)
            for evasion in range(self._evasion(known, machine, bare, distance), -1, -1)
        )
        return next((plan for plan in plans if known.is_legal(machine, plan)), Plan(standing=bare.standing))

    def _expected(self, enemy: Machine) -> Hex:
        path = (enemy.hex, *hexes.path(enemy.hex, enemy.inertia))
        return {"drift": path[-1], "hex": path[0], "between": path[len(path) // 2]}[self.faces]

    def _evasion(self, known: Knowledge, machine: Machine, plan: Plan, distance: int) -> int:
        table, thrust = known.field.tables, ThrustSupply(known.field, machine).ordinary
        if plan.shield or distance > table.fire.ranges[-1] + 2:
            return 0
        return min(thrust, table.evade.thrust.index(max(table.evade.thrust))) if self.thrifty else thrust

    def _attacks(self, known: Knowledge, machine: Machine, bare: Plan, distance: int) -> list[Plan]:
        """The attacks that it would make, the best first. The last is none."""
        field, hardware = known.field, known.field.hardware(machine)
        rifle, vulcan, plans = hardware.weapons[RIFLE], hardware.weapons[VULCAN], []
        has_rifle = hardware.mounts(machine, rifle) and (
            hardware.rounds(machine, rifle) or hardware.magazines(machine, rifle)
        )
        if has_rifle:
            spent = RIFLE in machine.jammed or not hardware.rounds(machine, rifle)
            stow = (SABRE,) if hardware.arm_holding(machine, SABRE) else ()
            ready = replace(bare, stow=stow, reload=(RIFLE,) if spent else ())
            for actions in range(field.condition(machine).actions, 0, -1) if distance <= self.opens_fire_at else ():
                for count in range(min(self.shots, actions), 0, -1):
                    shots = tuple(Shot(min(aim, 3)) for aim in shares(actions - count, count))
                    plans += [replace(ready, fire=Fire(RIFLE, shots, both)) for both in (True, False)]
            if distance > self.opens_fire_at:
                plans.append(ready)
        if hit_at(field, vulcan, distance)[0]:
            plans += [replace(bare, fire=Fire(VULCAN, (Shot(),) * count)) for count in range(vulcan.shots, 0, -1)]
        if distance <= 2:
            plans += [replace(bare, melee=Melee(method, 2)) for method in (SABRE, "kick")]
        return [*plans, bare]


def wins_against(pilot, bot, duels, first_seed=0):
    """How many `duel`s the pilot wins and draws against a bot, from each seat in turn."""
    wins = draws = 0
    for seed in range(first_seed, first_seed + duels):
        match, own = tachiai.start("mecha", "duel", seed), "ab"[seed % 2]
        pilots = bots_for(match, bot, seed) | {own: pilot}
        while match.result is None:
            seat = match.waiting(MASTER)[0]
            match.submit(seat, pilots[seat].choose(match.view(seat), match.request(seat)))
        wins, draws = wins + (match.result["side"] == own), draws + (match.result["side"] is None)
    return wins, draws
