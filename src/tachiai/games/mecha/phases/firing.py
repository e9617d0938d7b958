"""Shots in the attack phase (base-7, base-8, mecha-5-2e, mecha-5-2f, mecha-14-3)."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.aiming import Solution, rounds_of, solution, to_hit
from tachiai.games.mecha.content.unit import SHIELD
from tachiai.games.mecha.events import Attacked, Diverted, Handled, Need, Noted
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.needs import to_block, to_evade
from tachiai.games.mecha.orders import Fire, Shot
from tachiai.games.mecha.phases.collisions import struck_in_tangle
from tachiai.games.mecha.phases.damage import Hit, wound
from tachiai.games.mecha.phases.hits import land
from tachiai.games.mecha.phases.stations import line_of_fire
from tachiai.games.mecha.state import Battle, Cover, Declared, Machine
from tachiai.games.mecha.throws import chance_of
from tachiai.games.mecha.turn import Turn


class Firing:
    """One machine's shots, at the battle as it stood `before` the phase."""

    def __init__(self, turn: Turn, before: Battle, machine: Machine, fire: Fire) -> None:
        self.turn, self.field, self.before = turn, turn.field, before
        self.machine, self.fire = machine, fire
        self.frame = turn.field.frame(machine)
        self.weapon = self.frame.weapons[fire.weapon]

    def resolve(self, declared: Declared) -> None:
        machine, target = self.machine, self.before.machines.get(declared.target or "")
        for index, shot in enumerate(self.fire.shots[: declared.shots]):
            now, aim = self.turn[machine.id], declared.hexes[index] if declared.hexes else target
            rounds = min(rounds_of(self.field, machine, self.fire, shot), self.frame.rounds(now, self.weapon))
            works = rounds and self.frame.mounts(machine, self.weapon) and self.weapon.id not in now.jammed
            if not works or aim is None or (isinstance(aim, Machine) and not aim.active):
                self.turn.log(Noted(machine.id, machine.hex, "prevented", "mecha-6"))
                return
            if self._shoot(shot, f"shot{index + 1}", aim, rounds):
                self.turn.change(machine.id, jammed=tuple(sorted((*now.jammed, self.weapon.id))))
                self.turn.log(Handled(machine.id, self.weapon.id, "jammed", "base-7"))

    def _shoot(self, shot: Shot, tag: str, aim: Machine | Hex, rounds: int) -> bool:
        """Whether the weapon jammed."""
        turn, machine = self.turn, self.machine
        name, place = (aim.id, aim.hex) if isinstance(aim, Machine) else (None, aim)
        solved = solution(self.field, machine, self.fire, place)
        if solved is None and not self.field.has("mecha-5-2f"):
            turn.log(Noted(machine.id, machine.hex, "not_fired", "mecha-5-2f"))
            return False
        fired = turn[machine.id].fired
        turn.change(machine.id, fired={**fired, self.weapon.id: fired.get(self.weapon.id, 0) + rounds})
        rule = "mecha-5-2f" if solved is None else "base-7" if name else "mecha-14-3-8b"
        turn.log(Attacked(machine.id, machine.hex, self.weapon.id, name, place, rounds, solved is not None, rule))
        if solved is None:
            return self._jams_unaimed(tag, rule)
        if coverer := self._coverer(name or place, place):
            turn.log(Diverted(coverer.id, coverer.hex, name or place, None, 0, "base-9"))
            solved = solution(self.field, machine, self.fire, coverer.hex) or solved
        victims = self._victims(coverer or aim, tag)
        jams = [self._attack(shot, tag, solved, rounds, victim, victim is coverer) for victim in victims]
        return jams[0] if victims else self._jams_unaimed(tag, rule)

    def _coverer(self, attacked: str, place: Hex) -> Machine | None:
        wanted = Cover(self.machine.id, attacked)
        able = [
            other
            for other in self.before.active()
            if other.cover == wanted and other.in_action and other.hex in line_of_fire(self.machine.hex, place)
        ]
        return min(able, key=lambda other: hexes.distance(self.machine.hex, other.hex), default=None)

    def _victims(self, aim: Machine | Hex, tag: str) -> list[Machine]:
        if isinstance(aim, Machine):
            return [struck_in_tangle(self.turn, self.before, self.machine, aim, tag)]
        return [other for other in self.before.active() if other.hex == aim and other.id != self.machine.id]

    def _jams_unaimed(self, tag: str, rule: str) -> bool:
        table = self.field.tables.fire
        sound = Need(table.jam - 1, table.jam - 1, (), chance_of(table, table.jam - 1))
        return not self.turn.test("jam", self.machine, sound, rule, tag=tag).passed

    def _attack(self, shot: Shot, tag: str, solved: Solution, rounds: int, victim: Machine, covering: bool) -> bool:
        """Whether the weapon jammed."""
        field, table, machine = self.field, self.field.tables.fire, self.machine
        hits = to_hit(field, machine, self.fire, shot, solved, rounds, victim)
        tested = self.turn.test("hit", machine, hits, "base-7", tag=tag, other=victim)
        if tested.passed and (defence := self._defence(victim, tag, covering)) != "evaded":
            bearing = 1 if solved.half_a_pair and not self.fire.concentrated else rounds
            side = field.side_facing(victim, machine)
            for index in range(min(bearing, 1 + max(0, hits.number - tested.roll) // table.extra_hit)):
                hit = Hit(
                    machine, victim, f"{victim.id} {tag}.{index + 1}", side, solved.power, self.weapon.destruction
                )
                if defence == "blocked":
                    wound(self.turn, hit, SHIELD)
                else:
                    land(self.turn, hit)
        return tested.roll >= table.jam

    def _defence(self, victim: Machine, tag: str, covering: bool) -> str | None:
        turn, field, frame = self.turn, self.field, self.field.frame(victim)
        side, shield = field.side_facing(victim, self.machine), frame.unit.shield
        if victim.plan.shield and shield and victim.in_action and frame.has_shield(victim):
            blocks = to_block(field, victim, shield, side)
            if turn.test("block", victim, blocks, "mecha-5-2e", tag=tag, other=self.machine).passed:
                return "blocked"
        if covering or victim.fainted or (victim.plan.shield and field.has("mecha-5-2e")):
            return None
        evades = to_evade(field, victim, side)
        return "evaded" if turn.test("evade", victim, evades, "base-8", tag=tag, other=self.machine).passed else None
