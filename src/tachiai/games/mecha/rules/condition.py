"""What a machine's damage does to it (base-11, mecha-20-6)."""

from collections.abc import Mapping

from msgspec import Struct

from tachiai.games.mecha.content.amendments import Amendments
from tachiai.games.mecha.content.tables import Effect, Tables
from tachiai.games.mecha.content.unit import Part, Spot, Unit

LIMBS = ("arm", "leg")
SHOULDERS = ("shoulder", "shoulder_joint")
JOINT_CLAUSES = {
    "shoulder": "mecha-20-6b",
    "shoulder_joint": "mecha-20-6b",
    "arm_joint": "mecha-20-6b",
    "leg_joint": "mecha-20-6d",
}


class Condition(Struct, frozen=True):
    destroyed: frozenset[str]
    """The spots whose damage has reached their DCP."""
    lost: frozenset[str]
    """The spots that were torn off with a destroyed joint."""
    dead: frozenset[str]
    """Every spot that no longer works, for whatever reason."""
    limbs: frozenset[str]
    """The parts that can still hold and strike."""
    actions: int
    hit: int
    front: int
    elsewhere: int
    fatal: bool


def effect_of(part: Part, spot: Spot) -> str:
    return spot.effect or (part.kind if spot is part.own_spot() else spot.id)


def full_actions(unit: Unit, tables: Tables) -> int:
    """The actions of a machine that is whole (base-3)."""
    return unit.actions or tables.actions


def condition_of(
    unit: Unit, tables: Tables, amendments: Amendments, damage: Mapping[str, int], destroyed: frozenset[str]
) -> Condition:
    lost: set[str] = set()
    dead, limbs, actions = set(destroyed), set(), full_actions(unit, tables)
    effects: list[Effect] = []
    for part in unit.parts:
        broken = [spot for spot in part.spots if part.key(spot) in destroyed]
        severed = _lost_with_joints(part, broken, amendments)
        stopped = part.spots if _stops_whole(part, broken, amendments) else (*broken, *severed)
        lost.update(map(part.key, severed))
        dead.update(map(part.key, stopped))
        if not any(spot is part.own_spot() or effect_of(part, spot) == "hand" for spot in stopped):
            limbs.add(part.id)
        actions -= _actions_lost(part, broken, tables, amendments)
        for spot in part.spots:
            effect = tables.effects.get(effect_of(part, spot))
            if effect and spot in stopped:
                effects.append(effect)
            elif effect and damage.get(part.key(spot)):
                effects.append(Effect(hit=effect.hit_while_damaged))
    return Condition(
        destroyed=destroyed,
        lost=frozenset(lost),
        dead=frozenset(dead),
        limbs=frozenset(limbs),
        actions=max(0, actions),
        hit=sum(effect.hit for effect in effects),
        front=sum(effect.front for effect in effects),
        elsewhere=sum(effect.elsewhere for effect in effects),
        fatal=any(effect.fatal for effect in effects),
    )


def _stops_whole(part: Part, broken: list[Spot], amendments: Amendments) -> bool:
    if part.own_spot() in broken:
        return part.kind != "head" or "mecha-20-6a" in amendments.in_force
    return "mecha-20-6b" in amendments.in_force and any(effect_of(part, spot) in SHOULDERS for spot in broken)


def _lost_with_joints(part: Part, broken: list[Spot], amendments: Amendments) -> tuple[Spot, ...]:
    for joint in broken:
        elbow = effect_of(part, joint) == "arm_joint" and "mecha-20-6c" in amendments.in_force
        knee = effect_of(part, joint) == "leg_joint" and "mecha-20-6d" in amendments.in_force
        if (elbow or knee) and amendments.since("2002-12-09"):
            return tuple(spot for spot in part.spots if spot.lower or spot is part.own_spot())
        if elbow:
            return part.spots[part.spots.index(joint) + 1 :]
        if knee:
            return part.spots
    return ()


def _actions_lost(part: Part, broken: list[Spot], tables: Tables, amendments: Amendments) -> int:
    names = [effect_of(part, spot) for spot in broken]
    costs = [tables.effects[name].actions for name in names if name in tables.effects]
    costs += [1 for name in names if JOINT_CLAUSES.get(name) in amendments.in_force]
    return max(costs, default=0) if part.kind in LIMBS else sum(costs)
