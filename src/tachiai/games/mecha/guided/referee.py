"""Resolving the guided start: each answer, and the rolls that follow it up to the next question."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from tachiai.core.dice import Roll
from tachiai.core.step import Step
from tachiai.games.mecha.content.values import clamped
from tachiai.games.mecha.guided import events
from tachiai.games.mecha.guided.choices import Choices, Deployment, Face, StartOrder
from tachiai.games.mecha.guided.edges import open_space
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import BattleEvent
from tachiai.games.mecha.rules.state import BEFORE_TURN_1

ASTEROIDS_FROM = 4
LAYOUTS = 1000


class StartReferee:
    def __init__(self, field: Battlefield, choices: Choices, step: Step) -> None:
        self.field, self.choices, self.step = field, choices, step

    def set(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)

    def log(self, event: BattleEvent) -> None:
        self.step.log(replace(event, phase="field"))

    def roll(self, machine: str, purpose: str, count: int = 1) -> int:
        return self.step.roll(Roll(count, 6, BEFORE_TURN_1, machine, purpose, self.field.seat(machine))).total

    def roll_off(self, first: tuple[str, str], second: tuple[str, str], rule: str) -> tuple[int, int]:
        """Roll two dice, each given as its thrower and its purpose, until they differ."""
        while (one := self.roll(*first)) == (other := self.roll(*second)):
            self.log(events.RollsTied(one, rule))
        return one, other

    def take(self, answers: Mapping[str, StartOrder]) -> Choices:
        """Apply each machine's answer, and return the choices as they then stand."""
        if self.choices.stage == "home":
            self.decide_home()
        for machine, answer in sorted(answers.items()):
            if answer.unit:
                self.pick(machine, answer.unit)
            elif answer.modifier is not None:
                self.roll_for_asteroids(machine, answer.modifier)
            elif answer.asteroids:
                self.place(machine, answer.asteroids)
            elif answer.faces:
                self.roll_for_ground(machine, answer.faces)
            elif answer.deploy:
                self.deploy(machine, answer.deploy)
        return self.choices

    def decide_home(self) -> None:
        home, rolls = self.field.setup.scenario.home, None
        first, second = sorted(self.field.entrants)
        if not home:
            one, other = self.roll_off((first, "home"), (second, "home"), "field-1")
            home, rolls = (first, (one, other)) if one > other else (second, (other, one))
        self.set(stage="unit", home=home, visitor=second if home == first else first)
        self.log(events.HomeDecided(home, self.choices.visitor, rolls))

    def pick(self, machine: str, unit: str) -> None:
        self.set(units=self.choices.units | {machine: unit})
        self.log(events.UnitPicked(machine, unit))
        if machine == self.choices.home:
            visitor = self.choices.visitor
            black, white = self.roll_off((visitor, "black"), (visitor, "white"), "field-3")
            self.log(events.RealmDecided(black, white))
            self.set(stage="modifier" if black > white else "faces", kind="space" if black > white else None)

    def roll_for_asteroids(self, home: str, modifier: int) -> None:
        self.log(events.ModifierDeclared(home, modifier))
        roll = self.roll(home, "asteroids")
        dice = (roll + modifier) // 2 if roll + modifier >= ASTEROIDS_FROM else 0
        self.log(events.AsteroidsDecided(roll, modifier, dice))
        if dice:
            # A master's modifier could ask for more than fit.
            self.set(rocks=max(0, min(self.roll(home, "number", dice), len(open_space(self.field.board)))))
            self.log(events.AsteroidsCounted(self.choices.rocks))
        self.set(stage="asteroids" if self.choices.rocks else "deploy")

    def place(self, machine: str, places: tuple[Hex, ...]) -> None:
        """Place asteroids in turn, for as long as the player who is next has named a hex that is still free."""
        queued, count = self.choices.queued | {machine: places}, self.choices.rocks
        while len(placed := self.choices.asteroids) < count:
            (placer,) = self.choices.asked
            free = tuple(place for place in queued.pop(placer, ()) if place not in placed)
            if not free:
                self.set(queued=queued)
                return
            queued[placer] = free[1:]
            self.set(asteroids=(*placed, free[0]))
            self.log(events.AsteroidPlaced(placer, free[0], len(placed) + 1, count))
        self.set(stage="deploy", queued={})

    def roll_for_ground(self, home: str, faces: tuple[Face, ...]) -> None:
        self.log(events.FacesDeclared(home, faces))
        roll = self.roll(home, "ground")
        landscape = clamped(faces, roll - 1)
        self.log(events.GroundDecided(roll, landscape))
        layout = self.step.roll(Roll(1, LAYOUTS, BEFORE_TURN_1, home, "layout")).total
        self.set(stage="deploy", kind=landscape, seed=layout % LAYOUTS)

    def deploy(self, machine: str, deployment: Deployment) -> None:
        self.set(stage="done", deployed=self.choices.deployed | {machine: deployment})
        self.log(events.Deployed(machine, deployment.at, deployment.facing or 1))
