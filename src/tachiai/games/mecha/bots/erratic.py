"""The `random` bot. It tries every kind of order, and leans toward the enemy only so that the orders come to matter."""

import random
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.core.requests import Request
from tachiai.games.mecha import hexes
from tachiai.games.mecha.aiming import at_hexes
from tachiai.games.mecha.bots.knowledge import Knowledge, knowledge_in
from tachiai.games.mecha.bots.steering import course
from tachiai.games.mecha.content.kinds import STANCES
from tachiai.games.mecha.orders import (
    PARRY,
    Declaration,
    Fire,
    Melee,
    Outcome,
    Parry,
    Plan,
    Points,
    Reaction,
    Shot,
    Standing,
)
from tachiai.games.mecha.phases import parries, stations, targets
from tachiai.games.mecha.state import Machine

WHIM = 1.5


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        known = knowledge_in(view, request)
        answer = {"plans": self.plan, "targets": self.target, "reactions": self.reaction, "parries": self.parries}
        answers = {machine.id: answer[request.kind](known, machine) for machine in known.asked}
        return {request.kind: as_data(answers)}

    def sometimes(self, chance: float) -> bool:
        return self.chance.random() < chance

    def plan(self, known: Knowledge, machine: Machine) -> Plan:
        plan = Plan()
        for idea in (*self._handling(known, machine), *self._attacks(known, machine), *self._extras(known, machine)):
            if known.is_legal(machine, bolder := replace(plan, **idea)):
                plan = bolder
        return plan

    def _handling(self, known: Knowledge, machine: Machine) -> Iterator[dict[str, Any]]:
        frame, pick = known.field.frame(machine), self.chance.choice
        enemy = known.field.enemies(known.battle, machine)[0]
        if self.sometimes(0.1):
            yield {"move": "".join(self.chance.choices("LR123456", k=pick((1, 2, 3))))}
        else:
            yield {"move": course(known, machine, enemy, lambda _: WHIM * self.chance.random()).route.move}
        if machine.launching and self.sometimes(0.3):
            yield {"start_inertia": str(machine.facing) * pick((0, 1, 2, 3))}
        if machine.hands and self.sometimes(0.2):
            yield {"drop" if self.sometimes(0.2) else "stow": (pick(sorted(machine.hands.values())),)}
        if frame.arms and frame.held and self.sometimes(0.5):
            yield {"draw": {pick(frame.arms): pick(list(frame.held))}}
        if frame.weapons and self.sometimes(0.2):
            yield {"reload": (pick(list(frame.weapons)),)}
        yield {"spot": pick((0, 1, 1, 2)), "spot_direction": pick((None, None, *hexes.STEPS))}

    def _attacks(self, known: Knowledge, machine: Machine) -> Iterator[dict[str, Any]]:
        frame, pick = known.field.frame(machine), self.chance.choice
        near = hexes.distance(machine.hex, known.field.enemies(known.battle, machine)[0].hex) <= 5
        if self.sometimes(0.6 if near else 0.05):
            yield {"melee": Melee(pick([*frame.methods, PARRY]), pick((1, 2)), pick(STANCES))}
            yield {"reaction": pick((1, 2, 3)), "reaction_turns": pick((0, 1))}
        for _ in range(2 if frame.weapons else 0):
            weapon = pick(frame.unit.weapons)
            shots = tuple(
                Shot(pick((0, 0, 1, 2)), pick((1, 2)) if weapon.circled else None) for _ in range(pick((1, 2)))
            )
            yield {
                "fire": Fire(
                    weapon.id, shots, weapon.held and self.sometimes(0.3), weapon.mounts > 1 and self.sometimes(0.6)
                )
            }

    def _extras(self, known: Knowledge, machine: Machine) -> Iterator[dict[str, Any]]:
        pick, points = self.chance.choice, known.field.points(machine)
        hit = self.chance.randint(0, points)
        defence = self.chance.randint(0, points - hit)
        standing = Standing(
            pick((None, "nearest")), pick((None, "close")), pick((None, "allies")), pick((None, "parry"))
        )
        extras = {
            "pp": Points(hit, defence, points - hit - defence),
            "cover": pick((1, 2)),
            "evasion": pick((1, 2)),
            "look_for": (pick(known.field.enemies(known.battle, machine)).id,),
            "stated": Outcome(facing=machine.facing),
            "shield": True,
            "ram": True,
            "standing": standing,
        }
        yield from ({key: value} for key, value in extras.items() if self.sometimes(0.3))

    def target(self, known: Knowledge, machine: Machine) -> Declaration:
        field, fire = known.field, machine.plan.fire
        if self.sometimes(0.1):
            return targets.HOLD_FIRE
        enemy = self.chance.choice(targets.candidates(field, known.battle, machine))
        if targets.may_cut_short(field, machine) and self.sometimes(0.3):
            return Declaration(enemy.id, use=1)
        if fire and at_hexes(field, fire):
            near = [
                place
                for place in hexes.neighbours(enemy.hex)
                if field.board.has(place) and field.sees(machine.hex, place)
            ]
            return Declaration(enemy.id, tuple(self.chance.choice([enemy.hex] * 6 + near) for _ in fire.shots))
        return Declaration(enemy.id)

    def reaction(self, known: Knowledge, machine: Machine) -> Reaction:
        free = stations.reaction_stations(known.field, known.battle, machine)
        moves = [Reaction(place, facing) for place, facings in free.items() for facing in facings]
        for cover in stations.cover_options(known.field, known.battle, machine):
            moves += [Reaction(place, None, cover.attacker, cover.attacked) for place in cover.stations]
        return self.chance.choice([Reaction(), *moves])

    def parries(self, known: Knowledge, machine: Machine) -> tuple[Parry, ...]:
        blows = [blow for blow in parries.incoming(known.field, known.battle, machine) if self.sometimes(0.7)]
        guards = self.chance.choices(parries.guards(known.field, machine), k=len(blows))
        return tuple(
            Parry(blow.attacker.id, method, blow.number, limb, bonus=index < parries.bonuses(machine))
            for index, (blow, (method, limb)) in enumerate(zip(blows, guards, strict=True))
        )
