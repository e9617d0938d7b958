"""The reaction or cover move, chosen when every machine has moved and declared its target."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.attack_values import AttackValues
from tachiai.games.mecha.bots.expert.covers import facing_toward, saved_at
from tachiai.games.mecha.bots.expert.declarations import as_declared
from tachiai.games.mecha.bots.expert.exchanges import Exchanges
from tachiai.games.mecha.bots.expert.rams import worth_of_colliding
from tachiai.games.mecha.bots.expert.stakes import Stakes
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.bots.moves import COLLISION
from tachiai.games.mecha.rules.attack_numbers import at_hexes, plans_ram
from tachiai.games.mecha.rules.orders import Reaction
from tachiai.games.mecha.rules.phases.destinations import cover_options, melee_target, reaction_destinations
from tachiai.games.mecha.rules.phases.reactions import STAY
from tachiai.games.mecha.rules.state import Machine

STAYS_PUT = 0.2
"""The chance that an enemy which has declared a melee out of reach does not close in."""
PER_HEX_MOVED = 0.02
PER_TURN_AWRY = 0.15
"""For each turn that it will take to face the target's drift."""
PER_HEX_OFF_THE_MAP = 1.5
"""For each hex of speed, if the machine would coast off the map from there."""


class ReactionChooser:
    def __init__(self, known: Knowledge, machine: Machine, covered: set[tuple[str, str]]) -> None:
        """`covered` has the attackers, with what they attack, whose fire an ally already takes."""
        self.field, self.battle, self.machine, self._covered = known.field, known.battle, machine, covered
        attacks, side = AttackValues(known.field), known.field.side(machine.id)
        others = [each for each in known.battle.active() if each.id != machine.id]
        allies = [each for each in others if known.field.side(each.id) == side]
        self.exchanges = Exchanges(attacks, Stakes(known, side), allies)
        self._taken = {each.hex for each in others if each.altitude == machine.altitude}
        self._target = machine.declared.target if machine.declared and not machine.declared.remote else None
        self.enemies = {
            enemy.id: as_declared(attacks, known.battle, enemy)
            for enemy in known.field.enemies(known.battle, machine)
            if enemy.id == self._target or self._concerns(enemy)
        }
        self._attackers = [each for each in self.enemies.values() if each.plan.standing.target == machine.id]
        self._closed_in = {each.id: self.exchanges.closed_in(each, machine) for each in self._attackers}

    def _concerns(self, enemy: Machine) -> bool:
        declared, own = enemy.declared, self.machine
        return declared is not None and bool(own.plan.cover or declared.target == own.id or own.hex in declared.hexes)

    def best(self) -> Reaction:
        options = [(self._worth_at(self.machine), STAY), *self._reaction_moves(), *self._cover_moves()]
        return max(options, key=lambda option: option[0])[1]

    def _reaction_moves(self) -> Iterator[tuple[float, Reaction]]:
        field, machine, target = self.field, self.machine, melee_target(self.battle, self.machine)
        if target is None or machine.plan.strike is None:
            return
        enemy = self.enemies[target.id]
        there = self._closed_in.get(enemy.id, enemy)
        reach = field.tables.melee.reaches[field.hardware(machine).methods[machine.plan.strike.method].reach].range
        for place, facings in reaction_destinations(field, self.battle, machine).items():
            # Further out, a move only serves to leave an arc, and one or two hexes do that.
            if hexes.distance(place, there.hex) > reach and hexes.distance(place, machine.hex) > 2:
                continue
            placed = replace(machine, hex=place, facing=facing_toward(place, facings, there))
            if place == enemy.hex != machine.hex and plans_ram(field, machine):
                attacked = float(enemy.plan.standing.target == machine.id)
                worth = worth_of_colliding(self.exchanges, placed, enemy, attacked) - self._taken_at(placed, enemy.id)
                yield worth if there is enemy else self._worth_at(placed), Reaction(place, placed.facing)
            else:
                yield self._worth_at(placed), Reaction(place, placed.facing)

    def _cover_moves(self) -> Iterator[tuple[float, Reaction]]:
        for option in cover_options(self.field, self.battle, self.machine):
            enemy = self.enemies.get(option.attacker)
            if enemy is None or (option.attacker, option.attacked) in self._covered:
                continue
            at_stake = self._at_stake(enemy, option.attacked)
            for place, facings in option.stations.items() if at_stake else ():
                placed = replace(self.machine, hex=place, facing=facing_toward(place, facings, enemy))
                if (saved := saved_at(self.exchanges, placed, enemy, at_stake)) > 0:
                    yield saved + self._worth_at(placed), Reaction(place, placed.facing, enemy.id, option.attacked)

    def _at_stake(self, enemy: Machine, attacked: str) -> float:
        exchanges = self.exchanges
        wards = [ally for ally in exchanges.allies.values() if attacked in (ally.id, ally.hex)]
        if wards:
            return sum(exchanges.taken(ward, enemy) for ward in wards)
        stake = exchanges.stakes.on_building(attacked)
        return stake and stake * exchanges.attacks.damage_to_building(enemy, attacked)

    def _worth_at(self, placed: Machine) -> float:
        """The turn's attacks by the machine and on it, from there, and what the place risks."""
        worth = -self._taken_at(placed) - self._risk_at(placed)
        if enemy := self.enemies.get(self._target or ""):
            there = self._closed_in.get(enemy.id, enemy)
            staying = self.exchanges.dealt(placed, enemy)
            worth += staying if there is enemy else _blend(staying, self.exchanges.dealt(placed, there))
            ahead, later = (hexes.shifted(each.hex, each.inertia) for each in (placed, there))
            worth -= PER_TURN_AWRY * hexes.turns_between(placed.facing, hexes.toward(ahead, later))
        return worth

    def _taken_at(self, placed: Machine, but_from: str | None = None) -> float:
        total = 0.0
        for enemy in self._attackers:
            if enemy.id != but_from and (placed.hex == self.machine.hex or not at_hexes(self.field, enemy.plan.fire)):
                there, staying = self._closed_in[enemy.id], self.exchanges.taken(placed, enemy)
                total += staying if there is enemy else _blend(staying, self.exchanges.taken(placed, there))
        return total

    def _risk_at(self, placed: Machine) -> float:
        field, steps = self.field, hexes.distance(self.machine.hex, placed.hex)
        is_crowded = placed.hex in self._taken or any(each.hex == placed.hex for each in self._closed_in.values())
        path = hexes.path(placed.hex, placed.inertia)
        risk = PER_HEX_MOVED * steps + COLLISION * (steps > 0 and is_crowded)
        return risk + PER_HEX_OFF_THE_MAP * len(path) * bool(path and not field.board.has(path[-1]))


def _blend(if_it_stays: float, if_it_closes: float) -> float:
    return STAYS_PUT * if_it_stays + (1 - STAYS_PUT) * if_it_closes
