"""What `steady` does where its move ends: which attack, with how much reaction thrust, and which defence."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.allotment import Stakes, Threat, allotted
from tachiai.games.mecha.bots.attacks import (
    DAZZLING,
    USUAL_MODIFIERS,
    AttackOption,
    damage_of,
    exact_numbers,
    with_attack,
)
from tachiai.games.mecha.bots.firepower import Firepower
from tachiai.games.mecha.bots.forecast import chance_in_arc
from tachiai.games.mecha.bots.moves import Course
from tachiai.games.mecha.bots.patience import stance_for
from tachiai.games.mecha.bots.tactics import LONGEST_REACTION, Tactics
from tachiai.games.mecha.content.unit import Method, Weapon
from tachiai.games.mecha.rules.orders import PARRY, Melee, Plan
from tachiai.games.mecha.rules.target_numbers import WEDGE, shelter

FINALISTS = 2
"""How many of the attacks that look best have their odds worked out."""
PER_ROUND = 0.1
"""What a shot's ammunition is worth, for each point of destruction. A shot that promises less is not fired."""
PER_REACTION = 0.25
WARINESS = 0.6
"""What a point of damage taken counts for, beside one that is dealt, in dividing PP and thrust."""
WORTH_CHASING = 0.3
"""The least chance of getting within reach for which a melee is planned."""
STRAYS = 0.3
"""The chance that an enemy who is expected to be out of sight, or just out of range, is not."""
STRAY_FIRE = 1.0
"""The threat that is allowed for from each enemy in range besides the quarry."""
SURE_OF_THE_BEARING = 0.8


class Opening(Struct, frozen=True):
    """An attack, the range that it is reckoned at, and its chance of having the enemy in reach, arc and sight."""

    option: AttackOption
    distance: int
    chance: float
    reaction: int = 0

    @property
    def cost(self) -> float:
        """Standing orders hold fire when there is no shot, so ammunition is spent only by that chance."""
        shots = len(self.option.plan.fire.shots) if self.option.plan.fire else 0
        return PER_ROUND * shots * self.option.weapon.destruction * self.chance


class Engagement:
    def __init__(self, tactics: Tactics, own: Firepower, chosen: Course, others_in_range: int) -> None:
        self.field, self.tactics, self.own, self.moved = tactics.field, tactics, own, chosen.machine
        self.enemy, self.spread = tactics.quarry.machine, tactics.quarry.spread
        self.spare = tactics.thrust - chosen.route.thrust
        self.toward = hexes.offset(self.moved.hex, self.enemy.hex)
        self.distance = max(1, self.field.range(self.moved, self.enemy))
        self.sight = 1.0 if self.field.sees(self.moved, self.enemy) else STRAYS * bool(self.spread)
        self.speed = self.field.tables.fire.by_speed.at(
            hexes.length(hexes.minus(self.moved.inertia, self.enemy.inertia))
        )
        incoming = tactics.incoming(self.moved, self.toward, max(1, self.distance - self.spread // 2), self.speed)
        attack = tactics.its_attack and replace(tactics.its_attack, attacker=self.enemy)
        self.threat = Threat(WARINESS * (self.sight * incoming + STRAY_FIRE * others_in_range), attack)

    def plans(self, bare: Plan) -> Iterator[Plan]:
        """`bare` with each attack that is worth making, the best first, and then with none."""
        way = hexes.toward(self.moved.hex, self.enemy.hex)
        if chance_in_arc(self.toward, self.spread, way, WEDGE) > SURE_OF_THE_BEARING:
            bare = replace(bare, spot_direction=way)
        openings = sorted(self._openings(), key=self._at_a_glance, reverse=True)
        for first in range(0, len(openings), FINALISTS):
            finalists = [(each, self._stakes(each)) for each in openings[first : first + FINALISTS]]
            for opening, stakes in sorted(finalists, key=lambda each: self._worth(*each), reverse=True):
                if stakes.dealt(USUAL_MODIFIERS) > opening.cost:
                    plan = replace(with_attack(bare, opening.option.plan), reaction=opening.reaction)
                    yield allotted(self.field, self.moved, self.enemy, plan, stakes, self.spare - opening.reaction)
        idle = Stakes(self.field.tables.fire, (), 0, self.threat)
        for plan in (*self._guards(bare), with_attack(bare, self._preparation()), bare):
            yield allotted(self.field, self.moved, self.enemy, plan, idle, self.spare)

    def _guards(self, bare: Plan) -> Iterator[Plan]:
        """A planned parry, of two blows or else one, if the enemy could close in."""
        if self.tactics.is_within_its_reach(self.distance):
            prepared = with_attack(bare, self._preparation())
            yield from (replace(prepared, melee=Melee(PARRY, blows)) for blows in (2, 1))

    def _openings(self) -> Iterator[Opening]:
        nearest = max(1, self.distance - self.spread)
        for option in self.own.options:
            in_arc = chance_in_arc(self.toward, self.spread, self.moved.facing, self.own.arc_of(option))
            if isinstance(option.weapon, Method):
                yield from self._closing_in(option, option.weapon, in_arc)
            elif in_arc and self.own.worth(option, self.distance):
                yield Opening(option, self.distance, self.sight * in_arc)
            elif in_arc and self.own.worth(option, nearest):
                yield Opening(option, nearest, self.sight * in_arc * STRAYS)

    def _closing_in(self, option: AttackOption, method: Method, in_arc: float) -> Iterator[Opening]:
        """A melee, with the reaction thrust that it takes to be fairly sure of the enemy, if that can be caught."""
        reach = self.field.tables.melee.reaches[method.reach].range
        wanted = self.distance + self.spread - reach + (in_arc < 1)
        reaction = max(0, min(self.spare, LONGEST_REACTION, wanted))
        chance = self.sight * self.tactics.chance_to_reach(self.toward, self.distance, reach + reaction)
        chance *= 1 if reach + reaction > self.distance else in_arc
        if chance >= WORTH_CHASING and option.plan.melee:
            melee = replace(option.plan.melee, stance=stance_for(self.moved, method))
            yield Opening(replace(option, plan=replace(option.plan, melee=melee)), reach, chance, reaction)

    def _at_a_glance(self, opening: Opening) -> float:
        modifier = self.speed + shelter(self.field, self.enemy).hit if opening.option.plan.fire else 0
        return opening.chance * self.own.worth(opening.option, opening.distance, modifier)

    def _worth(self, opening: Opening, stakes: Stakes) -> float:
        trust = self.own.trust[opening.option.weapon.id]
        return trust * (stakes.dealt(USUAL_MODIFIERS) - opening.cost - PER_REACTION * opening.reaction)

    def _stakes(self, opening: Opening) -> Stakes:
        field, option, weapon = self.field, opening.option, opening.option.weapon
        if isinstance(weapon, Weapon) and weapon.dazzle:
            return Stakes(field.tables.fire, (), 0, self.threat, certain=opening.chance * DAZZLING)
        numbers, power = exact_numbers(field, self.moved, option, self.tactics.victim, opening.distance)
        damage = damage_of(field, power - self.own.armour_against(weapon)) * weapon.destruction
        share = opening.chance * option.landing * self.tactics.unguarded(self.toward, option.made_by(self.moved))
        test = field.tables.fire if option.plan.fire else field.tables.melee
        return Stakes(test, numbers, share * damage, self.threat)

    def _preparation(self) -> Plan:
        """What a turn without an attack is used for: readying the best gun, with a hand free to steady it."""
        guns = (option for option in self.own.options if option.plan.fire)
        gun = max(guns, key=lambda option: self.own.worth(option, self.tactics.best_range), default=None)
        if gun is None:
            return Plan()
        plan = replace(gun.plan, fire=None)
        if plan == Plan() and gun.weapon.held and not self.field.hardware(self.moved).free_hands(self.moved):
            return Plan(stow=tuple(sorted(set(self.moved.hands.values()) - {gun.weapon.id})[:1]))
        return plan
