"""Samples of where an enemy will be after the move, and of what it will do there."""

import random
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.habits import Habits, Samples
from tachiai.games.mecha.bots.firepower import Firepower
from tachiai.games.mecha.bots.knowledge import Knowledge, after
from tachiai.games.mecha.hexes import Vector
from tachiai.games.mecha.rules.orders import COAST, Plan
from tachiai.games.mecha.rules.plans.ground_routes import SHORTEST_TURNS
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply, end_of
from tachiai.games.mecha.rules.state import Machine

TRACKS_WITHIN = 18
STRAYS_BY = 2
USUAL_EVASION = 2
NEGLIGIBLE = 0.1
ERRATIC = 0.25
"""An enemy that is likelier than this to go anywhere gets a guess on each side of its drift."""
Planner = Callable[[Knowledge, Machine], Plan]


class Guess(NamedTuple):
    machine: Machine
    """The enemy after its move, with its plan."""
    chance: float


class Guesser:
    """One turn's guesses. `planner` plays an enemy soundly from what the bot knows, with some chance."""

    def __init__(self, known: Knowledge, planner: Planner, habits: Habits, chance: random.Random) -> None:
        self.known, self.field, self.planner, self.habits, self.chance = known, known.field, planner, habits, chance
        self._firsts: dict[str, tuple[Plan, Machine]] = {}
        self._wide: dict[str, list[Guess]] = {}

    def likeliest(self, other: Machine) -> Machine:
        return self._first(other)[1]

    def wide(self, enemy: Machine) -> list[Guess]:
        """Guesses of every style, likeliest first."""
        if enemy.id not in self._wide:
            turn = self.known.battle.turn
            shares = self.habits.shares(enemy, turn, on_ground=self.field.on_ground)
            samples = self._samples(enemy, is_erratic=shares["erratic"] > ERRATIC)
            self.habits.expect(enemy, turn, samples)
            drawn = [
                Guess(each, share / len(samples[style]))
                for style, share in shares.items()
                for each in (samples[style] if share > NEGLIGIBLE else ())
            ]
            self._wide[enemy.id] = _merged(drawn)
        return self._wide[enemy.id]

    def _first(self, other: Machine) -> tuple[Plan, Machine]:
        if other.id not in self._firsts:
            field, other = self.field, self._tracking(other)
            plan = COAST if other.fainted else self.planner(self.known, other)
            self._firsts[other.id] = plan, after(field, other, plan) or after(field, other, COAST) or other
        return self._firsts[other.id]

    def _tracking(self, other: Machine) -> Machine:
        """What an enemy tracks is secret, so it is credited with whatever it has had in view."""
        field, battle = self.field, self.known.battle
        in_view = (each for each in field.enemies(battle, other) if field.sees(other, each))
        tracked = tuple(each.id for each in in_view if field.range(other, each) <= TRACKS_WITHIN)
        return replace(other, spotted=tracked if battle.turn > 1 else ())

    def _samples(self, enemy: Machine, *, is_erratic: bool) -> Samples:
        (plan, first), enemy = self._first(enemy), self._tracking(enemy)
        if enemy.fainted:
            return {"sound": [first], "still": [first], "erratic": [first]}
        still = self._standing(enemy, plan) or first
        way = hexes.STEPS[self.chance.randint(1, 6)]
        walk = self.field.hardware(enemy).walk(enemy) if self.field.on_ground else 0
        far = min(STRAYS_BY, ThrustSupply(self.field, enemy).ordinary + walk)
        strays = [self._strayed(still, (way[0] * by, way[1] * by)) if far else still for by in (far, -far)]
        return {"sound": [first], "still": [still], "erratic": strays if is_erratic else strays[:1]}

    def _standing(self, enemy: Machine, sound: Plan) -> Machine | None:
        """The enemy if it only turns to its target's drift, evades, and fires its best gun."""
        field, target = self.field, self.known.battle.machines.get(sound.standing.target or "")
        if target is None:
            return after(field, enemy, replace(sound, move="", remotes={}))
        here, there = end_of(enemy, enemy.inertia), end_of(target, target.inertia)
        turns = SHORTEST_TURNS[(hexes.toward(here, there) - enemy.facing) % 6]
        idle = Plan(spot=sound.spot, standing=sound.standing)
        guns = Firepower(field, enemy, field.condition(enemy).actions - sound.spot, target)
        distance = max(1, hexes.distance(here, there) - STRAYS_BY)
        shots = [each for each in guns.options if each.plan.fire]
        best = max(shots, key=lambda each: guns.worth(each, distance), default=None)
        armed = replace(best.plan, spot=sound.spot, standing=sound.standing) if best else idle
        plans = (replace(armed, move=turns, evasion=USUAL_EVASION), armed, replace(sound, move="", remotes={}), idle)
        return next(filter(None, (after(field, enemy, plan) for plan in plans)), None)

    def _strayed(self, still: Machine, by: Vector) -> Machine:
        field, place = self.field, hexes.shifted(still.hex, by)
        if not field.board.has(place) or place in field.asteroids or place in field.land.heights:
            return still
        target = self.known.battle.machines.get(still.plan.standing.target or "")
        facing = hexes.toward(place, end_of(target, target.inertia)) if target else still.facing
        inertia = still.inertia if field.on_ground else hexes.plus(still.inertia, by)
        return replace(still, hex=place, facing=facing, inertia=inertia)


def _merged(guesses: list[Guess]) -> list[Guess]:
    """Each different guess once, with chances that add up to 1."""
    total, machines = sum(guess.chance for guess in guesses), [guess.machine for guess in guesses]
    distinct = [each for index, each in enumerate(machines) if each not in machines[:index]]
    merged = [Guess(each, sum(chance for same, chance in guesses if same == each) / total) for each in distinct]
    return sorted(merged, key=lambda guess: -guess.chance)
