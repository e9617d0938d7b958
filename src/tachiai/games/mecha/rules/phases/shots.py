"""Shots in the attack phase (base-7, base-8, mecha-5-2e, mecha-5-2f, mecha-14-3)."""

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit import SHIELD
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules import thwarts
from tachiai.games.mecha.rules.ammunition import after_firing, rounds_for
from tachiai.games.mecha.rules.attack_numbers import at_hexes, rounds_of, solution, to_hit
from tachiai.games.mecha.rules.dice import chance_of
from tachiai.games.mecha.rules.events import BUILDING, Attacked, Diverted, Handled, Need
from tachiai.games.mecha.rules.hits import Firing, Hit
from tachiai.games.mecha.rules.house.rolls import adjusted
from tachiai.games.mecha.rules.orders import Fire, Shot
from tachiai.games.mecha.rules.phases.collisions import struck_in_crowd, struck_in_tangle
from tachiai.games.mecha.rules.phases.damage import damage_building, land_hit, through_barrier, wound
from tachiai.games.mecha.rules.phases.destinations import line_of_fire
from tachiai.games.mecha.rules.remotes.control import able_to_fire, muzzle
from tachiai.games.mecha.rules.state import Battle, Cover, Declared, Machine, Place, hex_of
from tachiai.games.mecha.rules.target_numbers import to_block, to_evade
from tachiai.games.mecha.rules.turn import Turn


def jams_unaimed(turn: Turn, machine: Machine, tag: str, rule: str) -> bool:
    """Roll for a shot that has nothing to hit, and say whether the weapon jams (base-7, mecha-5-2f)."""
    table = turn.field.tables.fire
    sound = Need(table.jam - 1, table.jam - 1, (), chance_of(table, table.jam - 1))
    return not turn.test("jam", machine, sound, rule, tag=tag)


def jam(turn: Turn, machine: str, weapon: str) -> None:
    turn.change(machine, jammed=tuple(sorted((*turn[machine].jammed, weapon))))
    turn.log(Handled(machine, weapon, "jammed", "base-7"))


def _is_gone(aim: Machine | Hex, remote: str | None) -> bool:
    return isinstance(aim, Machine) and not (aim.active and (remote is None or remote in aim.remotes))


class FireAttack:
    """One machine's shots, resolved against the battle as it stood `before` the phase."""

    def __init__(self, turn: Turn, before: Battle, machine: Machine, fire: Fire) -> None:
        self.turn, self.field, self.before = turn, turn.field, before
        self.machine, self.fire = machine, fire
        self.muzzle = machine
        """Where the shot that is being resolved comes from."""
        self.hardware = turn.field.hardware(machine)
        self.weapon = self.hardware.weapons[fire.weapon]

    def resolve(self, declared: Declared) -> None:
        machine, target = self.machine, self.before.machines.get(declared.target or "")
        for index, shot in enumerate(self.fire.shots[: declared.shots]):
            now, aim = self.turn[machine.id], declared.hexes[index] if declared.hexes else target
            loaded = replace(machine, fired=now.fired, fired_by_mount=now.fired_by_mount)
            left = rounds_for(self.field, loaded, self.fire, shot)
            rounds = min(rounds_of(self.field, loaded, self.fire, shot), left)
            if self.weapon.id in now.jammed or aim is None or _is_gone(aim, declared.remote):
                self.turn.note(machine, "prevented", "mecha-6")
                thwarts.tell(self.turn, machine, "jammed" if self.weapon.id in now.jammed else "target_gone")
                return
            if not (rounds and self._can_fire(shot)):
                self.turn.note(machine, "prevented", "mecha-6")
                thwarts.shot_stopped(self.turn, loaded, self.fire, shot)
                if self.fire.remote:
                    continue
                return
            self.muzzle = muzzle(loaded, shot)
            if self._shoot(shot, f"shot{index + 1}", aim, declared.remote, rounds):
                jam(self.turn, machine.id, self.weapon.id)

    def _can_fire(self, shot: Shot) -> bool:
        if self.fire.remote:
            return any(each.id == shot.remote for each in able_to_fire(self.field, self.machine, self.weapon.id))
        return bool(self.hardware.mounts(self.machine, self.weapon))

    def _shoot(self, shot: Shot, tag: str, aim: Machine | Hex, remote: str | None, rounds: int) -> bool:
        """Fire one shot, and say whether the weapon jammed. With `remote`, it is at that remote weapon of `aim`."""
        turn, machine = self.turn, self.muzzle
        mark = aim.remotes[remote] if remote and isinstance(aim, Machine) else aim
        name, place = aim.id if isinstance(aim, Machine) else None, hex_of(mark)
        solved = solution(self.field, machine, self.fire, mark)
        if solved is None and not self.field.has("mecha-5-2f"):
            turn.note(machine, "not_fired", "mecha-5-2f")
            thwarts.shot_short(turn, machine, self.fire, mark, shot.remote)
            return False
        spent = after_firing(self.field, machine, self.fire, shot, rounds, place)
        turn.change(machine.id, fired=spent.fired, fired_by_mount=spent.fired_by_mount)
        rule, in_reach = "mecha-5-2f" if solved is None else self._rule(aim), solved is not None
        turn.log(
            Attacked(machine.id, machine.hex, self.weapon.id, name, place, rounds, in_reach, rule, shot.remote, remote)
        )
        if solved is None:
            thwarts.shot_short(turn, machine, self.fire, mark, shot.remote)
            return jams_unaimed(turn, self.machine, tag, rule)
        if remote and isinstance(aim, Machine):
            return self._attack_remote(Firing(machine, tag, self.fire, shot, solved, rounds), aim, remote)
        if coverer := self._coverer(name or place, place):
            turn.log(Diverted(coverer.id, coverer.hex, name or place, None, 0, "base-9" if name else "mecha-8-9-2"))
            solved = solution(self.field, machine, self.fire, coverer) or solved
        firing, victims = Firing(machine, tag, self.fire, shot, solved, rounds), self._victims(coverer or aim, tag)
        jams = [self._attack(firing, victim, victim is coverer) for victim in victims]
        if not name and not coverer and place in self.field.land.heights:
            jams.append(self._attack_building(firing, place))
        return jams[0] if jams else jams_unaimed(turn, self.machine, tag, rule)

    def _rule(self, aim: Machine | Hex) -> str:
        if self.fire.remote:
            return "mecha-50c" if self.field.has("mecha-50c") else "base-12"
        if self.weapon.both_hands and self.field.has("mecha-52-5"):
            return "mecha-52-5"
        if isinstance(aim, Machine):
            return "base-7"
        return "mecha-14-3-8b" if at_hexes(self.field, self.fire) else "base-13"

    def _coverer(self, attacked: str, place: Hex) -> Machine | None:
        wanted = Cover(self.machine.id, attacked)
        able = [
            other
            for other in self.before.active()
            if other.cover == wanted and other.in_action and other.hex in line_of_fire(self.muzzle.hex, place)
        ]
        return min(able, key=lambda other: hexes.distance(self.muzzle.hex, other.hex), default=None)

    def _victims(self, aim: Machine | Hex, tag: str) -> list[Machine]:
        if isinstance(aim, Machine):
            return [struck_in_tangle(self.turn, self.before, self.machine, aim, tag)]
        there = self.before.active() if at_hexes(self.field, self.fire) else []
        crowd = [other for other in there if other.hex == aim and other.id != self.machine.id]
        return struck_in_crowd(self.turn, self.before, self.machine, crowd, tag)

    def _to_hit(self, firing: Firing, victim: Place) -> Need:
        return to_hit(self.field, self.muzzle, self.fire, firing.shot, firing.solved, firing.rounds, victim)

    def _attack(self, firing: Firing, victim: Machine, covering: bool) -> bool:
        """Roll a shot against a machine. Like the next two, it says whether the weapon jammed."""
        machine, weapon = self.muzzle, self.weapon
        rounds, jams = self.turn.shoot(firing, self._to_hit(firing, victim), "base-7", victim)
        if rounds and (defence := self._defence(victim, firing, covering)) != "evaded":
            side = self.field.side_facing(victim, machine)
            power = adjusted(self.turn, "power", firing.solved.power, firing, victim, f"{victim.id} {firing.tag}")
            power = through_barrier(self.turn, victim, side, power) if weapon.beam else power
            for index in range(rounds if power else 0):
                hit = Hit(
                    machine, victim, f"{victim.id} {firing.tag}.{index + 1}", firing, side, power, weapon.destruction
                )
                if defence == "blocked":
                    wound(self.turn, hit, SHIELD)
                else:
                    land_hit(self.turn, hit)
        return jams

    def _attack_remote(self, firing: Firing, owner: Machine, remote: str) -> bool:
        drone = owner.remotes[remote]
        mark = replace(owner, hex=drone.hex)
        rounds, jams = self.turn.shoot(firing, self._to_hit(firing, drone), "base-12", mark, remote)
        if rounds:
            self.turn.lose_remote(owner.id, remote, "base-12")
        return jams

    def _attack_building(self, firing: Firing, place: Hex) -> bool:
        rounds, jams = self.turn.shoot(firing, self._to_hit(firing, place), "base-13", place, BUILDING)
        if rounds:
            power = adjusted(self.turn, "power", firing.solved.power, firing, place, f"{BUILDING} {firing.tag}")
            firing = replace(firing, solved=replace(firing.solved, power=power))
        for index in range(rounds):
            damage_building(self.turn, firing, f"{firing.tag}.{index + 1}", place, self.weapon.destruction)
        return jams

    def _defence(self, victim: Machine, firing: Firing, covering: bool) -> str | None:
        turn, field, tag = self.turn, self.field, firing.tag
        side, shield = field.side_facing(victim, self.muzzle), field.hardware(victim).shield(victim)
        if victim.plan.shield and shield and victim.in_action:
            blocks = to_block(field, victim, shield, side, firing.attack)
            if turn.test("block", victim, blocks, "mecha-5-2e", tag=tag, other=self.machine, cause=firing):
                return "blocked"
        if covering or victim.fainted or (victim.plan.shield and field.has("mecha-5-2e")):
            return None
        evades = to_evade(field, victim, side, firing.attack)
        evaded = turn.test("evade", victim, evades, "base-8", tag=tag, other=self.machine, cause=firing)
        return "evaded" if evaded else None
