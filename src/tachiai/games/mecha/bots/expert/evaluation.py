"""What a machine's plan is worth against the guesses at the enemy's."""

from collections.abc import Hashable, Mapping
from functools import cache

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.attacks import attack_options, worth_of
from tachiai.games.mecha.bots.expert.attack_values import AttackValues
from tachiai.games.mecha.bots.expert.guesses import Guess
from tachiai.games.mecha.bots.expert.moves import COLLISION, hazard
from tachiai.games.mecha.bots.moves import propellant_of
from tachiai.games.mecha.rules.attack_numbers import is_dazzling
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import shelter

CAUTION = 0.8
"""What harm that is taken counts for, beside harm that is dealt. It is less, so that the bot comes to grips."""
CAUTION_OF_A_WARD = 2.5
"""The same for a machine whose loss decides the battle."""
WANTED = 1.5
UNLIKELY_TARGET = 0.3
NEXT_TURN = 0.3
PER_HEX_AWAY = 0.2
PER_SHELTER = 0.3
OUT_OF_SIGHT = 1.0
WHOLE_TANK = 16.0
"""What all of a machine's propellant is worth. Each point of thrust costs its share."""
SECOND_HAND = 0.5
"""What it is worth to have a hand free for the gun in the turns to come."""


class PlanEvaluator:
    def __init__(
        self, field: Battlefield, machine: Machine, allies: list[Machine], guessed: Mapping[str, list[Guess]]
    ) -> None:
        """`guessed` has the enemies that matter, the chief one first."""
        self.field, self.attacks = field, AttackValues(field)
        self.machine, self._allies, self.guessed = machine, allies, guessed
        self.chief = next(iter(guessed.values()))
        self.quarry = self.chief[0].machine
        """The likeliest guess at the chief enemy."""
        self._known_dealt: dict[Hashable, tuple[float, str]] = {}
        self._known_taken: dict[Hashable, float] = {}
        self.per_thrust = WHOLE_TANK / (propellant_of(field, machine) + 1)
        goals = (goal for goal in field.setup.scenario.goals if goal.kind in ("destroy", "survive"))
        self._wards = {name for goal in goals for name in goal.machines}
        self.caution = CAUTION_OF_A_WARD if machine.id in self._wards and self._allies else CAUTION
        self.edge_at = cache(self._edge_at)
        self._attack_options = {
            each.id: list(attack_options(field, each, field.condition(each).actions)) for each in (machine, self.quarry)
        }

    def _edge_at(self, distance: int) -> float:
        """Roughly who has the better of a range."""
        own, enemy = self.machine, self.quarry
        return self._best_at(own, enemy, distance) - self.caution * self._best_at(enemy, own, distance) / 2

    def _best_at(self, attacker: Machine, victim: Machine, distance: int) -> float:
        options, armour = self._attack_options[attacker.id], self.field.hardware(victim).body.armour
        return max((worth_of(self.field, each, distance, armour) for each in options), default=0)

    def at_a_glance(self, moved: Machine) -> float:
        """A place's rough worth from ranges, sight and shelter alone, to pick those that deserve a closer look."""
        field, total = self.field, self.standing(moved)
        for enemy, chance in self.chief:
            total += chance * self.edge_at(field.range(moved, enemy)) * field.sees(moved, enemy)
        return total - PER_SHELTER * shelter(field, moved).hit

    def standing(self, moved: Machine) -> float:
        """What the place itself is worth, for the turns to come."""
        field, total = self.field, 0.0
        ahead = hexes.shifted(moved.hex, moved.inertia)
        for enemy, chance in self.chief:
            later = hexes.distance(ahead, hexes.shifted(enemy.hex, enemy.inertia))
            worth = NEXT_TURN * self.edge_at(later) - PER_HEX_AWAY * (field.range(moved, enemy) + later) / 2
            worth -= COLLISION * (enemy.hex == moved.hex) + OUT_OF_SIGHT * (not field.sees(moved, enemy))
            total += chance * worth
        crowded = any(each.hex == moved.hex for each in self._allies)
        return total - hazard(field, self.machine, moved) - COLLISION * crowded

    def dealt(self, moved: Machine) -> tuple[float, str]:
        """The harm that the plan is expected to deal, and the target that gives the most."""
        plan = moved.plan
        attack = plan.fire, plan.melee, plan.reaction, plan.points.hit
        key = _bearing(moved), attack, plan.points.spot, plan.spot_direction
        if key not in self._known_dealt:
            self._known_dealt[key] = max((self._dealt_to(moved, name), name) for name in self.guessed)
        return self._known_dealt[key]

    def _dealt_to(self, moved: Machine, name: str) -> float:
        worth = sum(self._dealt(moved, guess.machine) * guess.chance for guess in self.guessed[name])
        return WANTED * worth if name in self._wards else worth

    def _dealt(self, moved: Machine, enemy: Machine) -> float:
        worth = self.attacks.worth(moved, enemy)
        if is_dazzling(self.field, moved) and (chance := self.attacks.dazzling(moved, enemy)):
            dazzled = replace(enemy, dazzled=True)
            spared = self.attacks.worth(enemy, moved) - self.attacks.worth(dazzled, moved)
            opened = sum(self.attacks.worth(each, dazzled) - self.attacks.worth(each, enemy) for each in self._allies)
            worth += chance * (self.caution * spared + opened)
        return worth

    def taken(self, moved: Machine) -> float:
        plan = moved.plan
        key = _bearing(moved), plan.shield, plan.evasion, plan.points.defence, plan.reaction > 0, *moved.hands.values()
        if key not in self._known_taken:
            guesses = (guess for each in self.guessed.values() for guess in each)
            self._known_taken[key] = sum(self._taken(moved, guess.machine) * guess.chance for guess in guesses)
        return self.caution * self._known_taken[key]

    def _taken(self, moved: Machine, enemy: Machine) -> float:
        share = 1 if enemy.plan.standing.target == moved.id else UNLIKELY_TARGET
        return share * max(0, self.attacks.worth(enemy, moved))

    def worth(self, moved: Machine) -> float:
        """What a whole plan is worth, leaving out what its place is."""
        field, hardware = self.field, self.field.hardware(moved)
        burnt = propellant_of(field, self.machine) - propellant_of(field, moved)
        has_gun = any(item in hardware.weapons for item in moved.hands.values())
        readiness = SECOND_HAND * (has_gun and bool(hardware.free_hands(moved)))
        return self.dealt(moved)[0] - self.taken(moved) - self.per_thrust * burnt + readiness


def _bearing(moved: Machine) -> Hashable:
    return moved.hex, moved.altitude, moved.facing, moved.inertia, *moved.remotes.values()
