"""What `steady` does where its move ends: which attack, with how much reaction thrust, and which defence."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.allotment import Stakes, allotted
from tachiai.games.mecha.bots.attacks import AttackOption, damage_of
from tachiai.games.mecha.bots.firepower import Firepower
from tachiai.games.mecha.bots.forecast import chance_in_arc
from tachiai.games.mecha.bots.moves import Course
from tachiai.games.mecha.bots.tactics import CAUTION, LONGEST_REACTION, Tactics
from tachiai.games.mecha.content.unit import Method, Weapon
from tachiai.games.mecha.rules.attack_numbers import Solution, hit_at, rounds_of, to_hit, to_strike
from tachiai.games.mecha.rules.orders import Fire, Melee, Plan
from tachiai.games.mecha.rules.target_numbers import shelter

FINALISTS = 3
"""How many of the attacks that look best have their odds worked out."""
PER_ROUND = 0.1
"""What a round of ammunition is worth, in points of damage. A shot that promises less is not fired."""
PER_REACTION = 0.25
WORTH_CHASING = 0.3
"""The least chance of getting within reach for which a melee is planned."""
STRAYS_INTO_SIGHT = 0.3
STRAY_FIRE = 1.0
"""The threat that is allowed for besides the quarry's, from each other enemy in range."""
SURE_OF_THE_BEARING = 0.8


class Opening(Struct, frozen=True):
    """An attack, and its chance of having the enemy in reach, arc and sight."""

    option: AttackOption
    chance: float
    reaction: int = 0


class Engagement:
    def __init__(self, tactics: Tactics, own: Firepower, chosen: Course, others_in_range: int) -> None:
        self.field, self.tactics, self.own, self.moved = tactics.field, tactics, own, chosen.machine
        self.enemy, self.spread = tactics.quarry.machine, tactics.quarry.spread
        self.spare = tactics.thrust - chosen.route.thrust
        self.toward = hexes.offset(self.moved.hex, self.enemy.hex)
        self.distance = max(1, self.field.range(self.moved, self.enemy))
        self.sight = 1.0 if self.field.sees(self.moved, self.enemy) else STRAYS_INTO_SIGHT * bool(self.spread)
        self.speed = self.field.tables.fire.by_speed.at(
            hexes.length(hexes.minus(self.moved.inertia, self.enemy.inertia))
        )
        threat = self.sight * tactics.incoming(
            self.moved, self.toward, max(1, self.distance - self.spread // 2), self.speed
        )
        self.threat = CAUTION * (threat + STRAY_FIRE * others_in_range)
        self.unguarded = tactics.unguarded(self.toward)

    def plans(self, bare: Plan) -> Iterator[Plan]:
        """`bare` with each attack that is worth making, the best first, and then with none."""
        if chance_in_arc(self.toward, self.spread, way := self._way(), self.tactics.sides[0]) > SURE_OF_THE_BEARING:
            bare = replace(bare, spot_direction=way)
        openings = sorted(self._openings(), key=self._at_a_glance, reverse=True)
        finalists = [(each, self._stakes(each)) for each in openings[:FINALISTS]]
        for opening, stakes in sorted(finalists, key=lambda each: self._worth(*each), reverse=True):
            if stakes.dealt(1) > self._ammunition(opening.option):
                plan = replace(_merged(bare, opening.option.plan), reaction=opening.reaction)
                yield allotted(self.field, self.moved, self.enemy, plan, stakes, self.spare - opening.reaction)
        idle = Stakes(self.field.tables.fire, (), 0, self.threat)
        for plan in (_merged(bare, self._preparation()), bare):
            yield allotted(self.field, self.moved, self.enemy, plan, idle, self.spare)

    def _way(self) -> int:
        return hexes.toward(self.moved.hex, self.enemy.hex)

    def _openings(self) -> Iterator[Opening]:
        for option in self.own.options:
            in_arc = chance_in_arc(self.toward, self.spread, self.moved.facing, self.own.arc_of(option))
            if isinstance(option.weapon, Method):
                yield from self._closing_in(option, option.weapon, in_arc)
            elif in_arc and self.own.worth(option, self._range_for(option)):
                yield Opening(option, self.sight * in_arc * (1 if self._range_for(option) == self.distance else 0.3))

    def _range_for(self, option: AttackOption) -> int:
        """The range to reckon with: the expected one or, if that is too long, the shortest that is likely."""
        is_in_range = isinstance(option.weapon, Method) or hit_at(self.field, option.weapon, self.distance)[0]
        return self.distance if is_in_range or option.outreach else max(1, self.distance - self.spread)

    def _closing_in(self, option: AttackOption, method: Method, in_arc: float) -> Iterator[Opening]:
        """A melee, with the reaction thrust that it takes to be fairly sure of the enemy, if that can be caught."""
        reach = self.field.tables.melee.reaches[method.reach].range
        wanted = self.distance + self.spread - reach + (in_arc < 1)
        reaction = max(0, min(self.spare, LONGEST_REACTION, wanted))
        chance = self.sight * self.tactics.chance_to_reach(self.toward, self.distance, reach + reaction)
        chance *= 1 if reach + reaction > self.distance else in_arc
        if chance >= WORTH_CHASING:
            yield Opening(option, chance, reaction)

    def _at_a_glance(self, opening: Opening) -> float:
        option = opening.option
        if isinstance(option.weapon, Method):
            worth = self.own.worth(option, 1)
        else:
            worth = self.own.worth(option, self._range_for(option), self.speed + shelter(self.field, self.enemy).hit)
        return worth * opening.chance * self.own.trust(option)

    def _worth(self, opening: Opening, stakes: Stakes) -> float:
        worth = stakes.dealt(1) - self._ammunition(opening.option) - PER_REACTION * opening.reaction
        return worth * self.own.trust(opening.option) if worth > 0 else worth

    def _ammunition(self, option: AttackOption) -> float:
        fire = option.plan.fire
        return PER_ROUND * len(fire.shots) * option.weapon.destruction * self._chance_of_firing(option) if fire else 0

    def _chance_of_firing(self, option: AttackOption) -> float:
        """Standing orders hold fire when there is no shot, so a plan that may come to nothing wastes nothing."""
        in_arc = chance_in_arc(self.toward, self.spread, self.moved.facing, self.own.arc_of(option))
        return self.sight * in_arc * (1 if self._range_for(option) == self.distance else 0.3)

    def _stakes(self, opening: Opening) -> Stakes:
        field, option = self.field, opening.option
        weapon, share = option.weapon, opening.chance * option.landing * self.unguarded
        if option.plan.fire and isinstance(weapon, Weapon):
            if weapon.dazzle:
                return Stakes(field.tables.fire, (99,), opening.chance * self.own.worth(option, self.distance), 0)
            numbers, power = self._shots(option, option.plan.fire, weapon)
            test = field.tables.fire
        else:
            numbers, power = self._blows(option.plan.melee, weapon)
            test = field.tables.melee
        damage = damage_of(field, power - self.own.armour_against(weapon)) * weapon.destruction
        return Stakes(test, numbers, share * damage, self.threat)

    def _shots(self, option: AttackOption, fire: Fire, weapon: Weapon) -> tuple[tuple[int, ...], int]:
        field, distance = self.field, self._range_for(option)
        solved = Solution(*hit_at(field, weapon, option.range_from(distance)), half_a_pair=False)
        fire = replace(fire, concentrated=weapon.circled)
        shooter = replace(self.moved, spotted=(self.enemy.id,))
        victim = self.enemy if self.tactics.threat else self.enemy.hex
        needs = {
            shot: to_hit(field, shooter, fire, shot, solved, rounds_of(field, shooter, fire, shot), victim).number
            for shot in set(fire.shots)
        }
        return tuple(needs[shot] for shot in fire.shots), solved.power

    def _blows(self, melee: Melee, method: Method) -> tuple[tuple[int, ...], int]:
        return (to_strike(self.field, self.moved, melee, self.enemy).number,) * melee.blows, method.power

    def _preparation(self) -> Plan:
        """What a turn without an attack is used for: readying the best gun, with a hand free to steady it."""
        gun = self.own.best_gun(self.tactics.best_range)
        if gun is None:
            return Plan()
        plan, hardware = replace(gun.option.plan, fire=None), self.field.hardware(self.moved)
        if plan == Plan() and gun.option.weapon.held and not hardware.free_hands(self.moved):
            others = sorted(held for held in self.moved.hands.values() if held != gun.option.weapon.id)
            return Plan(stow=tuple(others[:1]))
        return plan


def _merged(bare: Plan, attack: Plan) -> Plan:
    swaps = replace(bare, stow=bare.stow + attack.stow, draw=attack.draw, reload=attack.reload)
    return replace(swaps, fire=attack.fire, melee=attack.melee)
