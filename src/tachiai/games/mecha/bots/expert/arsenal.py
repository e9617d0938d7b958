"""The attacks that a machine could make this turn, cut down to those that deserve to be worked out."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nlargest

from msgspec.structs import replace

from tachiai.games.mecha.bots.attacks import AttackOption, attack_options, hidden_blows, with_attack, worth_of
from tachiai.games.mecha.content.unit import Method
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Melee, Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.forms import outfitted
from tachiai.games.mecha.rules.plans.review import actions_of
from tachiai.games.mecha.rules.state import Machine

WAYS_TO_FIRE = 2
"""For each gun."""
METHODS = 2
"""Besides rams."""
LONGEST_REACTION = 6


class Arsenal:
    def __init__(self, field: Battlefield, machine: Machine, bare: Plan, enemy: Machine, ranges: set[int]) -> None:
        """`bare` is a plan with no swaps but for a change of form, and `ranges` are those that the enemy may be at."""
        self.field, self.machine, self.bare, self.ranges = field, machine, bare, sorted(ranges)
        self._armour = min(plating.armour for plating in field.hardware(enemy).plating.values())
        # A rules file's modifiers can favour any attack, and only the exact odds see them all.
        self._keeps_all = bool(field.modifiers)
        self._plans: dict[int, list[Plan]] = {}

    def unarmed(self) -> list[Plan]:
        """`bare`, and the same with a blade stowed to free a hand for the gun."""
        hardware, held = self.field.hardware(self.machine), sorted(self.machine.hands.values())
        blades = [item for item in held if item not in hardware.weapons]
        can_stow = len(blades) == 1 < len(held) and not self.bare.transform
        return [self.bare, replace(self.bare, stow=(blades[0],))] if can_stow else [self.bare]

    def attacks(self, piloting: int) -> list[Plan]:
        """`bare` with each attack, for a move that takes so many `piloting` actions."""
        if piloting not in self._plans:
            guns, methods = defaultdict[str, list[AttackOption]](list), list[AttackOption]()
            for option in self._options(piloting):
                (methods if option.plan.melee else guns[option.weapon.id]).append(option)
            best = [each for options in guns.values() for each in nlargest(WAYS_TO_FIRE, options, self._of_fire)]
            plans = [each.plan for each in best if self._keeps_all or self._of_fire(each)]
            if self.ranges[0] <= LONGEST_REACTION + 1:
                plans += [both for plan in plans for both in hidden_blows(self.field, self.machine, plan)]
                ranked = sorted(methods, key=self._of_blows, reverse=True)
                plans += [each.plan for each in ranked[: None if self._keeps_all else METHODS]]
                plans += self._rams()
            self._plans[piloting] = plans
        return self._plans[piloting]

    def _options(self, piloting: int) -> Iterator[AttackOption]:
        field, machine = self.field, self.machine
        for opening in self.unarmed():
            actions = field.condition(machine).actions - actions_of(field, opening) - piloting
            for option in attack_options(field, outfitted(field, machine, opening, Faults()), actions):
                plan = option.plan
                if opening is self.bare or (plan.fire and plan.fire.two_handed and not plan.draw):
                    yield replace(option, plan=with_attack(opening, plan))

    def _rams(self) -> list[Plan]:
        ready = outfitted(self.field, self.machine, self.bare, Faults())
        hardware = self.field.hardware(ready)
        rams = (each for each in hardware.unit.melee if each.kind == "ram" and hardware.limbs_for(ready, each))
        return [replace(self.bare, melee=Melee(ram.id)) for ram in rams]

    def _of_fire(self, option: AttackOption) -> float:
        # A dazzle beam can be declared before the move, whatever range that ends at.
        is_dazzling = not isinstance(option.weapon, Method) and option.weapon.dazzle
        return sum(worth_of(self.field, option, each, self._armour) for each in ([1] if is_dazzling else self.ranges))

    def _of_blows(self, option: AttackOption) -> float:
        return worth_of(self.field, option, 1, self._armour)
