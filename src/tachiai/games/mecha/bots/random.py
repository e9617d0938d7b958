"""The `random` bot. It tries every kind of order, and leans toward the enemy only so that the orders come to matter."""

import random
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.core.requests import Request
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.forms import rendezvous
from tachiai.games.mecha.bots.knowledge import Knowledge, knowledge_in
from tachiai.games.mecha.bots.moves import course
from tachiai.games.mecha.content.values import STANCES
from tachiai.games.mecha.guided.bots import at_random
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import at_hexes
from tachiai.games.mecha.rules.orders import (
    PARRY,
    RULINGS,
    Declaration,
    Fire,
    Melee,
    MoveEnd,
    Parry,
    Placement,
    Placements,
    Plan,
    Points,
    Reaction,
    Shot,
    StandingOrders,
)
from tachiai.games.mecha.rules.phases import destinations, parries, reactions, targets
from tachiai.games.mecha.rules.plans.forms import can_transform
from tachiai.games.mecha.rules.plans.thrust import end_of
from tachiai.games.mecha.rules.remotes.close_order import on_its_target
from tachiai.games.mecha.rules.remotes.placement import Limits, hexes_within, plan_limits, shift_limits
from tachiai.games.mecha.rules.state import Machine

WHIM = 1.5
PER_HEX_AWAY = 0.25


class Fancy(Struct, frozen=True):
    """A liking for a place, whatever the facing."""

    at_best: float

    def facing(self, facing: int, thrust: int) -> float:
        return self.at_best


class Wandering(Struct, frozen=True):
    """A preference for places at random, which leans toward the enemy so that battles come to blows."""

    mark: Hex
    chance: random.Random

    def prospect(self, there: Machine, thrust: int) -> Fancy:
        return Fancy(WHIM * self.chance.random() - PER_HEX_AWAY * (hexes.distance(there.hex, self.mark) + thrust))


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        if request.kind == RULINGS:
            return {RULINGS: {}}  # In the master's seat, a bot accepts the referee's answers (base-15).
        if view["start"]:
            return at_random(view, request, self.chance)
        known = knowledge_in(view, request)
        answer = {
            "plans": self.plan,
            "targets": self.target,
            "reactions": self.reaction,
            "shifts": self.shift,
            "parries": self.parries,
        }
        answers = {machine.id: answer[request.kind](known, machine) for machine in known.asked}
        return {request.kind: as_data(answers)}

    def sometimes(self, chance: float) -> bool:
        return self.chance.random() < chance

    def plan(self, known: Knowledge, machine: Machine) -> Plan:
        plan = Plan()
        kinds = (self._handling, self._specials, self._attacks, self._extras)
        for idea in (idea for ideas in kinds for idea in ideas(known, machine)):
            if known.is_legal(machine, bolder := replace(plan, **idea)):
                plan = bolder
        return plan

    def _handling(self, known: Knowledge, machine: Machine) -> Iterator[dict[str, Any]]:
        hardware, pick = known.field.hardware(machine), self.chance.choice
        enemy = known.field.enemies(known.battle, machine)[0]
        if self.sometimes(0.1):
            steps = "LRUD123456" if known.field.on_ground else "LR123456"
            yield {"move": "".join(self.chance.choices(steps, k=pick((1, 2, 3))))}
        else:
            yield {"move": course(known, machine, Wandering(end_of(enemy, enemy.inertia), self.chance)).route.move}
        if machine.launching and self.sometimes(0.3):
            yield {"start_inertia": str(machine.facing) * pick((0, 1, 2, 3))}
        if machine.hands and self.sometimes(0.2):
            yield {"drop" if self.sometimes(0.2) else "stow": (pick(sorted(machine.hands.values())),)}
        if hardware.arms and hardware.held and self.sometimes(0.5):
            yield {"draw": {pick(hardware.arms): pick(list(hardware.held))}}
        if hardware.weapons and self.sometimes(0.2):
            yield {"reload": (pick(list(hardware.weapons)),)}
        yield {"spot": pick((0, 1, 1, 2)), "spot_direction": pick((None, None, *hexes.STEPS))}

    def _specials(self, known: Knowledge, machine: Machine) -> Iterator[dict[str, Any]]:
        field, pick = known.field, self.chance.choice
        if can_transform(field, machine) and self.sometimes(0.3):
            yield {"transform": pick(("before", "after"))}
        if machine.form == "docked" and self.sometimes(0.2):
            yield {"undock": True}
        if (docking := rendezvous(known, machine)) and self.sometimes(0.8):
            yield {"move": docking.move, "dock": docking.dock}
        if limits := plan_limits(field, machine, machine):
            yield {"remotes": self._placings(known, machine, limits)}
        if machine.remotes and self.sometimes(0.2):
            yield {"remotes": {}, "recall": (pick(sorted(machine.remotes)),)}

    def _placings(self, known: Knowledge, machine: Machine, limits: Limits) -> Placements:
        placings = on_its_target(known.field, known.battle, machine, limits)
        strays = {name: limit for name, limit in limits.items() if self.sometimes(0.3)}
        for name, places in hexes_within(known.field, strays).items():
            placings[name] = Placement(self.chance.choice(places), self.chance.randint(1, 6))
        return placings

    def shift(self, known: Knowledge, machine: Machine) -> Placements:
        return self._placings(known, machine, shift_limits(known.field, machine))

    def _attacks(self, known: Knowledge, machine: Machine) -> Iterator[dict[str, Any]]:
        hardware, pick = known.field.hardware(machine), self.chance.choice
        near = hexes.distance(machine.hex, known.field.enemies(known.battle, machine)[0].hex) <= 5
        if near and self.sometimes(0.1):
            yield {"ram": True}
        if self.sometimes(0.6 if near else 0.05):
            yield {"melee": Melee(pick([*hardware.methods, PARRY]), pick((1, 2)), pick(STANCES))}
            yield {"reaction": pick((1, 2, 3)), "reaction_turns": pick((0, 1))}
        of_any_form = [each for form in known.field.forms_of(machine.id).values() for each in form.unit.weapons]
        for _ in range(2 if of_any_form else 0):
            weapon = pick(of_any_form)
            shots = tuple(
                Shot(pick((0, 0, 1, 2)), pick((1, 2)) if weapon.circled else None) for _ in range(pick((1, 2)))
            )
            manner = weapon.held and self.sometimes(0.3), weapon.mounts > 1 and self.sometimes(0.6)
            yield {"fire": Fire(weapon.id, shots, *manner)}
            if weapon.remote:
                yield {"fire": Fire(weapon.id, shots, remote=True)}
            if weapon.dazzle:
                yield {"fire": Fire(weapon.id, (Shot(),) * pick((1, 2)))}
        for method in (each for each in hardware.unit.melee if each.hidden and near):
            yield {"melee": Melee(method.id, pp=pick((None, 0, 1)))}

    def _extras(self, known: Knowledge, machine: Machine) -> Iterator[dict[str, Any]]:
        pick, points = self.chance.choice, known.field.points(machine)
        hit = self.chance.randint(0, points)
        defence = self.chance.randint(0, points - hit)
        standing = StandingOrders(
            pick((None, "nearest")),
            pick((None, "close")),
            pick((None, "allies")),
            pick((None, "parry")),
            pick((None, "close")),
            pick((None, None, "spot", "attack")) if known.field.has_dazzle_beams else None,
        )
        extras = {
            "pp": Points(hit, defence, points - hit - defence),
            "cover": pick((1, 2)),
            "evasion": pick((1, 2)),
            "look_for": (pick(known.field.enemies(known.battle, machine)).id,),
            "stated": MoveEnd(facing=machine.facing),
            "shield": True,
            "ram": True,
            "standing": standing,
        }
        yield from ({key: value} for key, value in extras.items() if self.sometimes(0.3))

    def target(self, known: Knowledge, machine: Machine) -> Declaration:
        field, fire = known.field, machine.plan.fire
        enemies = targets.candidates(field, known.battle, machine)
        buildings = targets.buildings_in_reach(field, machine)
        if self.sometimes(0.1):
            return targets.HOLD_FIRE
        if buildings and (not enemies or self.sometimes(0.2)):
            return Declaration(building=self.chance.choice(buildings))
        if fire and not enemies:
            in_sight = [place for place in hexes.neighbours(machine.hex) if field.board.has(place)]
            in_sight = [place for place in in_sight if field.sees(machine, place)]
            return Declaration(hexes=tuple(self.chance.choices(in_sight, k=len(fire.shots))) if in_sight else ())
        enemy = self.chance.choice(enemies)
        if (remotes := targets.remotes_of(field, machine, enemy)) and self.sometimes(0.3):
            return Declaration(enemy.id, remote=self.chance.choice(remotes))
        if targets.may_cut_short(field, machine) and self.sometimes(0.3):
            return Declaration(enemy.id, use=1)
        around = [enemy.hex] * 6 + hexes.neighbours(enemy.hex) if at_hexes(field, fire) else []
        if fire and (near := [place for place in around if field.board.has(place) and field.sees(machine, place)]):
            return Declaration(enemy.id, tuple(self.chance.choice(near) for _ in fire.shots))
        return Declaration(enemy.id)

    def reaction(self, known: Knowledge, machine: Machine) -> Reaction:
        free = destinations.reaction_destinations(known.field, known.battle, machine)
        moves = [Reaction(place, facing) for place, facings in free.items() for facing in facings]
        for cover in destinations.cover_options(known.field, known.battle, machine):
            moves += [Reaction(place, None, cover.attacker, cover.attacked) for place in cover.stations]
        hands = self._placings(known, machine, reactions.hands_in_play(known.field, machine))
        return replace(self.chance.choice([Reaction(), *moves]), remotes=hands)

    def parries(self, known: Knowledge, machine: Machine) -> tuple[Parry, ...]:
        blows = [blow for blow in parries.incoming(known.field, known.battle, machine) if self.sometimes(0.7)]
        guards = self.chance.choices(parries.guards(known.field, machine), k=len(blows))
        return tuple(
            Parry(blow.attacker.id, method, blow.number, limb, bonus=index < parries.bonuses(machine))
            for index, (blow, (method, limb)) in enumerate(zip(blows, guards, strict=True))
        )
