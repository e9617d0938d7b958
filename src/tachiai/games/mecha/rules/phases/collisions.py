"""Collisions, in the move phase and in reaction and cover moves (base-10, mecha-9-5, mecha-9-6)."""

from collections import defaultdict
from collections.abc import Collection
from itertools import chain, combinations

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex, Vector
from tachiai.games.mecha.rules.attack_numbers import plans_ram
from tachiai.games.mecha.rules.events import Collided, Diverted
from tachiai.games.mecha.rules.hits import Harm, Hit, Impact
from tachiai.games.mecha.rules.phases.damage import land_hit, settle
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.target_numbers import Term, to_brace, to_collide, to_meet
from tachiai.games.mecha.rules.trials import Test
from tachiai.games.mecha.rules.turn import Turn


def hits_asteroid(turn: Turn, machine: Machine, rock: Hex) -> bool:
    collides = to_meet(turn.field, machine, turn.field.tables.collide.asteroid)
    return turn.test("collide", machine, collides, "base-10", tag=rock, other=rock)


def crash(turn: Turn, machine: Machine, rock: Hex) -> None:
    turn.log(Collided(machine.id, None, rock))
    _suffer(turn, machine, machine.inertia, turn.field.tables.brace.asteroid_size, rock)


def fall(turn: Turn, machine: Machine, levels: int) -> None:
    turn.note(machine, "falls", "base-13")
    (across, down), speed = hexes.STEPS[machine.facing], levels * turn.field.tables.ground.fall
    brace(turn, machine, (across * speed, down * speed), 0, "fall")


def collide_remotes(turn: Turn, before: Battle, arrived: Collection[str]) -> None:
    """Collisions with an enemy's remote weapons, where one of the two has moved since `before`."""
    field, now = turn.field, turn.battle
    drones = [(owner, name, drone) for owner in now.active() for name, drone in sorted(owner.remotes.items())]
    for owner, name, drone in drones:
        earlier = before.machines[owner.id].remotes.get(name)
        moved = earlier is None or (earlier.hex, earlier.altitude) != (drone.hex, drone.altitude)
        for machine in field.enemies(now, owner):
            if (machine.hex, machine.altitude) == (drone.hex, drone.altitude) and (moved or machine.id in arrived):
                _collide_remote(turn, machine, owner, name)
    if drones:
        settle(turn, now)


def _collide_remote(turn: Turn, machine: Machine, owner: Machine, remote: str) -> None:
    """Test for a collision with a remote weapon. Inertia is kept, and only a damage roll stuns (mecha-9-6b)."""
    field, table, its_size = turn.field, turn.field.tables.collide, turn.field.tables.remote.size
    collides = to_meet(field, machine, table.number, ("size", its_size, "base-12"))
    met = replace(owner, hex=machine.hex)
    if turn.test("collide", machine, collides, "base-12", tag=turn.battle.phase, other=met, thing=remote):
        turn.log(Collided(machine.id, owner.id, machine.hex, "base-12", remote))
        turn.lose_remote(owner.id, remote, "base-12")
        _shake(turn, machine, out_of_action=brace(turn, machine, machine.inertia, its_size, f"{owner.id} {remote}"))


def collide_machines(turn: Turn, arrived: Collection[str]) -> None:
    """Collisions among machines in one hex, of which at least one has just `arrived`."""
    before, crowds = turn.battle, defaultdict(list)
    for machine in before.active():
        crowds[machine.hex, machine.altitude].append(machine)
    for crowd in crowds.values():
        for one, other in combinations(crowd, 2):
            if (one.id in arrived or other.id in arrived) and _test_collision(turn, one, other):
                turn.log(Collided(one.id, other.id, one.hex))
                _run_into(turn, one, other)
                _run_into(turn, other, one)
    settle(turn, before)


def _rams(turn: Turn, machine: Machine) -> bool:
    return machine.plan.ram if turn.battle.phase == "move" else plans_ram(turn.field, machine)


def _test_collision(turn: Turn, one: Machine, other: Machine) -> bool:
    collides = to_collide(turn.field, one, other, _rams(turn, one) or _rams(turn, other))
    return turn.test("collide", one, collides, "base-10", tag=turn.battle.phase, other=other)


def _run_into(turn: Turn, machine: Machine, other: Machine) -> None:
    turn.change(machine.id, collided_with=tuple(sorted({*turn[machine.id].collided_with, other.id})))
    closing = hexes.minus(machine.inertia, other.inertia)
    _suffer(turn, machine, closing, turn.field.unit(other).size, other)


def _suffer(turn: Turn, machine: Machine, closing: Vector, other_size: int, other: Machine | Hex) -> None:
    field = turn.field
    rolled_for_damage = brace(turn, machine, closing, other_size, other)
    turn.change(machine.id, inertia=hexes.STILL)
    _shake(turn, machine, out_of_action=rolled_for_damage or field.amendments.since("2004-01-07"))


def _shake(turn: Turn, machine: Machine, *, out_of_action: bool) -> None:
    field = turn.field
    if turn.battle.phase == "move" and field.has("mecha-9-6a") and not turn[machine.id].blinded:
        turn.change(machine.id, blinded=True, spotted=())
        turn.note(machine, "blinded", "mecha-9-6a")
    if out_of_action and field.has("mecha-9-6b") and not turn[machine.id].stunned:
        turn.change(machine.id, stunned=True)
        turn.note(machine, "out_of_action", "mecha-9-6b")


def brace(turn: Turn, machine: Machine, closing: Vector, other_size: int, other: Machine | str) -> bool:
    """Test to avoid an impact's damage, and say whether the machine had to roll for it."""
    field, table = turn.field, turn.field.tables.brace
    tag = f"{turn.battle.phase} {other.id if isinstance(other, Machine) else other}"
    met = other if isinstance(other, Machine) else None
    unhurt = to_brace(field, machine, closing, met, _prepared(turn, machine, other))
    impact = Impact(closing, other_size, other, isinstance(other, Machine) and _means_to_ram(turn, machine))
    force = Harm(table.power.at(hexes.length(closing)) + other_size, table.destruction)
    test = Test("brace", machine, unhurt, "base-10", tag, cause=impact)
    if not (harm := turn.risk(test, force)):
        return False
    # In the attack phase this is a rammer's own recoil, which is nobody's doing.
    rammer = other if isinstance(other, Machine) and turn.battle.phase != "attack" else None
    blamed = (field.side(rammer.id),) if rammer and _means_to_ram(turn, rammer) else ()
    side = field.side_toward(machine, closing)
    land_hit(turn, Hit(machine, machine, tag, impact, side, harm.power, harm.destruction, blamed=blamed))
    return True


def _means_to_ram(turn: Turn, machine: Machine) -> bool:
    """Whether a machine is ramming, by its plan's `ram` or, even in the move phase, by its melee method."""
    return _rams(turn, machine) or plans_ram(turn.field, machine)


def _prepared(turn: Turn, machine: Machine, other: Machine | str) -> Term:
    clause = "mecha-9-5b" if turn.battle.phase == "move" else "mecha-9-5a"
    is_ramming = isinstance(other, Machine) and _means_to_ram(turn, machine)
    prepared = turn.field.has(clause) and (is_ramming or machine.cover is not None)
    return "prepared", turn.field.tables.brace.prepared if prepared else 0, clause


def struck_in_crowd(turn: Turn, before: Battle, attacker: Machine, crowd: list[Machine], tag: str) -> list[Machine]:
    """Whom fire at a hex attacks: one of each group that has collided there, and every other machine (mecha-9-6c)."""
    if not turn.field.has("mecha-9-6c"):
        return crowd
    tangles: list[list[Machine]] = []
    for machine in crowd:
        joined = [tangle for tangle in tangles if any(other.id in machine.collided_with for other in tangle)]
        tangles = [tangle for tangle in tangles if tangle not in joined]
        tangles.append([*chain.from_iterable(joined), machine])
    struck = []
    for tangle in tangles:
        drawn = turn.roll(f"1D{len(tangle)}", attacker, f"partner first {tag}") if len(tangle) > 2 else 1
        struck.append(struck_in_tangle(turn, before, attacker, tangle[(drawn - 1) % len(tangle)], tag))
    return struck


def struck_in_tangle(turn: Turn, before: Battle, attacker: Machine, target: Machine, tag: str) -> Machine:
    """Which of the machines that have collided an attack strikes (mecha-9-6c)."""
    field, table = turn.field, turn.field.tables.tangle
    others = (before.machines[name] for name in target.collided_with if name != attacker.id)
    partners = [other for other in others if other.active and other.hex == target.hex]
    if not partners or not field.has("mecha-9-6c"):
        return target
    drawn = turn.roll(f"1D{len(partners)}", attacker, f"partner {tag}") if len(partners) > 1 else 1
    partner = partners[(drawn - 1) % len(partners)]
    smaller, larger = sorted((target, partner), key=lambda each: field.unit(each).size)
    modifier = (field.unit(larger).size - field.unit(smaller).size + 1) // 2
    roll = turn.roll(table.dice, attacker, f"tangle {tag}")
    struck = larger if roll + modifier >= table.larger_from else smaller
    turn.log(Diverted(struck.id, struck.hex, target.id, roll, modifier, "mecha-9-6c"))
    return struck
