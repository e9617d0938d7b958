"""A battle while it is being resolved: its state so far, its dice and its log."""

from typing import Any

from msgspec.structs import replace

from tachiai.core.dice import Roll
from tachiai.core.step import Step
from tachiai.games.mecha.content.tables import TestTable
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import count_and_sides, passes, result_of
from tachiai.games.mecha.rules.events import BattleEvent, Need, Note, Noted, RemoteLost, Removed, Tested, Trial
from tachiai.games.mecha.rules.state import Battle, Machine, Status


class Turn:
    __slots__ = ("battle", "field", "step", "wounded")

    def __init__(self, field: Battlefield, battle: Battle, step: Step) -> None:
        self.field = field.during(battle)
        self.battle = battle
        self.step = step
        self.wounded: dict[str, dict[str, set[str]]] = {}
        """By machine and spot: the enemy sides that have dealt damage which is not yet settled."""

    def __getitem__(self, machine: str) -> Machine:
        return self.battle.machines[machine]

    def set(self, **changes: Any) -> None:
        self.battle = replace(self.battle, **changes)

    def put(self, machine: Machine) -> Machine:
        self.battle = replace(self.battle, machines={**self.battle.machines, machine.id: machine})
        return machine

    def change(self, machine: str, **changes: Any) -> Machine:
        return self.put(replace(self[machine], **changes))

    def remove(self, machine: str, status: Status, rule: str) -> None:
        """Take a machine out of the battle, and whatever is docked with it."""
        removed = self.change(machine, status=status, remotes={})
        self.log(Removed(machine, removed.hex, status, rule))
        if removed.partner and self[removed.partner].status == "docked":
            self.remove(removed.partner, status, rule)
            if removed.form != "docked":
                self.part(machine, removed.partner)

    def part(self, carrier: str, carried: str) -> None:
        self.change(carrier, partner=None)
        self.change(carried, partner=None, spotted=())

    def lose_remote(self, machine: str, remote: str, rule: str) -> None:
        drones, lost = dict(self[machine].remotes), self[machine].remotes_lost
        if drone := drones.pop(remote, None):
            self.change(machine, remotes=drones, remotes_lost=tuple(sorted((*lost, remote))))
            self.log(RemoteLost(machine, remote, drone.hex, rule))

    def log(self, event: BattleEvent) -> None:
        self.step.events.append(replace(event, turn=self.battle.turn, phase=self.battle.phase))

    def note(self, machine: Machine, note: Note, rule: str, *, secret: bool = False) -> None:
        self.log(Noted(machine.id, machine.hex, note, rule, audience=self.field.own_side(machine) if secret else None))

    def roll(self, dice: str, machine: Machine, purpose: str, *, secret: bool = False) -> int:
        """Roll for a machine. The first word of `purpose` says what for, and the rest tells it from its other rolls."""
        seat, audience = (None, self.field.own_side(machine)) if secret else (self.field.seat(machine.id), None)
        roll = Roll(*count_and_sides(dice), str(self.battle.turn), machine.id, purpose, seat, audience)
        rolled = self.step.roll(roll)
        return result_of(dice, rolled.values) + rolled.modifier

    def test(
        self,
        trial: Trial,
        machine: Machine,
        need: Need,
        rule: str,
        *,
        tag: str = "",
        other: Machine | Hex | None = None,
        table: TestTable | None = None,
        thing: str | None = None,
    ) -> Tested:
        """Roll at or under a number, and log the calculation. Only spotting is secret."""
        table = table or getattr(self.field.tables, "fire" if trial in ("hit", "jam") else trial)
        secret = trial == "spot"
        name, place = (other.id, other.hex) if isinstance(other, Machine) else (None, other)
        purpose = " ".join(word for word in (trial, name, thing, tag) if word)
        roll = self.roll(table.dice, machine, purpose, secret=secret)
        passed = roll <= need.number if trial == "jam" else passes(table, roll, need.number)
        audience = self.field.own_side(machine) if secret else None
        tested = Tested(machine.id, machine.hex, trial, name, place, need, roll, passed, rule, thing, audience=audience)
        self.log(tested)
        return tested
