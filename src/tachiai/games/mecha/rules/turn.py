"""A battle while it is being resolved: its state so far, its dice and its log."""

from typing import Any

from msgspec.structs import replace

from tachiai.core.dice import Roll
from tachiai.core.step import Step
from tachiai.games.mecha.content.tables import TestTable
from tachiai.games.mecha.content.unit import Part
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import count_and_sides, result_of
from tachiai.games.mecha.rules.events import (
    BUILDING,
    BattleEvent,
    Need,
    Note,
    Noted,
    RemoteLost,
    Removed,
    Tested,
    Trial,
)
from tachiai.games.mecha.rules.hit_location import Locator
from tachiai.games.mecha.rules.hits import Firing, Harm, Hit, HitCause, Landing, Volley, Wound
from tachiai.games.mecha.rules.house.rolls import adjusted, with_tables_rolled
from tachiai.games.mecha.rules.state import Battle, Machine, Place, Status
from tachiai.games.mecha.rules.trials import Test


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
        cause: HitCause | None = None,
    ) -> bool:
        """Roll at or under a number, log the calculation, and say whether it passed."""
        return self.take(Test(trial, machine, need, rule, tag, other, table, thing, cause))

    def roll_for(self, test: Test) -> tuple[int, bool]:
        """Roll a test and log it: the roll, and whether it passes."""
        roll = self.roll(test.table_in(self.field.tables).dice, test.machine, test.purpose, secret=test.is_secret)
        passed = test.is_passed_by(roll, self.field.tables)
        self.log_test(test, roll, passed)
        return roll, passed

    def log_test(self, test: Test, roll: int | None, passed: bool) -> None:
        machine, audience = test.machine, self.field.own_side(test.machine) if test.is_secret else None
        (other, other_hex), result = test.against, (test.need, roll, passed, test.rule, test.thing)
        self.log(Tested(machine.id, machine.hex, test.trial, other, other_hex, *result, audience=audience))

    def lpp_for(self, hit: Hit, spot: str, damage: int) -> int:
        return self.field.tables.faint.lpp.at(damage) if spot in self.field.hardware(hit.victim).spots else 0

    def _roll_damage(self, roller: Machine, tag: str, margin: int, cause: HitCause, victim: Place) -> tuple[int, int]:
        table, shift = self.field.tables.damage, adjusted(self, "damage", 0, cause, victim, tag)
        roll = self.roll(table.dice, roller, f"damage {tag}") + shift
        return roll, table.cell(margin, roll)

    # Each method from here on is a step that a table can hand to its master: see `by_hand.ruled_turn`.

    def take(self, test: Test) -> bool:
        return self.roll_for(with_tables_rolled(self, test))[1]

    def shoot(self, firing: Firing, need: Need, rule: str, at: Machine | Hex, thing: str | None = None) -> Volley:
        """Test a shot to hit (base-7)."""
        test = with_tables_rolled(self, Test("hit", firing.attacker, need, rule, firing.tag, at, None, thing, firing))
        return firing.volley(self.field.tables.fire, test.need.number, *self.roll_for(test))

    def risk(self, test: Test, harm: Harm) -> Harm | None:
        """Test whether an impact or an explosion does its harm (base-10, base-11)."""
        return harm if test.is_harmful(self.roll_for(with_tables_rolled(self, test))[1]) else None

    def locate(self, hit: Hit, limb: Part | None) -> Landing:
        return Locator(self.field, hit, self.roll).by_the_dice(limb)

    def assess(self, hit: Hit, spot: str) -> Wound:
        """Roll a hit's damage to a spot, the shield or a held weapon (base-11)."""
        armour = self.field.hardware(hit.victim).plating[spot].armour
        roll, cell = self._roll_damage(hit.roller, hit.tag, hit.power - armour, hit.cause, hit.victim)
        return Wound(roll, cell, cell * hit.destruction, self.lpp_for(hit, spot, cell * hit.destruction))

    def assess_building(self, firing: Firing, tag: str, place: Hex, destruction: int) -> Wound:
        """Roll one round's damage to the building in a hex (base-13)."""
        margin = firing.solved.power - self.field.tables.ground.buildings.armour
        roll, cell = self._roll_damage(firing.attacker, f"{BUILDING} {tag}", margin, firing, place)
        return Wound(roll, cell, cell * destruction, 0)
