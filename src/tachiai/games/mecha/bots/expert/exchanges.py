"""What passes between a machine and one enemy once both have moved: the harm each way, and to the machine's allies."""

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.attack_values import AttackValues
from tachiai.games.mecha.bots.expert.stakes import Stakes
from tachiai.games.mecha.rules.attack_numbers import at_hexes
from tachiai.games.mecha.rules.state import Machine

UNLIKELY_TARGET = 0.3
"""The chance of being attacked by an enemy that is expected to attack another."""


class Exchanges:
    def __init__(self, attacks: AttackValues, stakes: Stakes, allies: list[Machine]) -> None:
        self.field, self.attacks, self.stakes = attacks.field, attacks, stakes
        self.allies = {ally.id: ally for ally in allies}

    def dealt(self, own: Machine, enemy: Machine) -> float:
        """What a declared attack gains, less what it costs."""
        value = self.attacks.of(own, enemy)
        gain = value.harm and self.stakes.on(enemy) * value.harm - value.cost
        return gain - self.stakes.on(own) * value.recoil if value.recoil else gain

    def taken(self, own: Machine, enemy: Machine) -> float:
        """What an enemy's declared attack loses."""
        harm = self.attacks.of(enemy, own).harm
        return harm and harm * self.stakes.on(own)

    def chance_of_attack(self, own: Machine, enemy: Machine) -> float:
        """The chance that an enemy declares its attack on a machine."""
        if not (enemy.plan.fire or enemy.plan.strike):
            return 0.0
        return self.attacks.declaring(enemy, own) * (1 if enemy.plan.standing.target == own.id else UNLIKELY_TARGET)

    def risked(self, own: Machine, enemy: Machine) -> float:
        """What a machine stands to lose to an enemy if it makes no reaction move."""
        loss = self.taken(own, self.closed_in(enemy, own))
        return loss and loss * self.chance_of_attack(own, enemy)

    def promised(self, own: Machine, enemy: Machine) -> float:
        """What a machine's fire stands to gain. An enemy that closes in leaves any hex that is fired at."""
        there = self.closed_in(enemy, own) if enemy.plan.standing.target == own.id else enemy
        if there.hex != enemy.hex and at_hexes(self.field, own.plan.fire):
            return 0.0
        gain = self.dealt(own, there)
        return gain and gain * self.attacks.declaring(own, enemy)

    def threat_to_others(self, enemy: Machine) -> float:
        """What the side stands to lose by the enemy's attack on an ally or a building."""
        target = enemy.plan.standing.target or ""
        if target in self.allies:
            return self.risked(self.allies[target], enemy)
        stake = self.stakes.on_building(target)
        return stake and stake * self.attacks.damage_to_building(enemy, target)

    def promised_by_allies(self, enemy: Machine) -> float:
        attacking = (ally for ally in self.allies.values() if ally.plan.standing.target == enemy.id)
        return sum(self.promised(self.closed_in(ally, enemy), enemy) for ally in attacking)

    def closed_in(self, attacker: Machine, victim: Machine) -> Machine:
        """The attacker after the plainest reaction move: straight in, as far as its melee needs, if it can."""
        plan = attacker.plan
        if not (plan.reaction or plan.reaction_turns) or not (strike := plan.strike):
            return attacker
        reach = self.field.tables.melee.reaches[self.field.hardware(attacker).methods[strike.method].reach]
        toward = hexes.offset(attacker.hex, victim.hex)
        steps = max(0, hexes.length(toward) - reach.range)
        if steps > plan.reaction:
            return attacker
        there = (
            replace(attacker, hex=hexes.shifted(attacker.hex, hexes.straight(toward)[steps - 1])) if steps else attacker
        )
        if self.field.in_arc(there, victim.hex, reach.arc):
            return there
        facing = hexes.toward(there.hex, victim.hex)
        can_turn = steps + hexes.turns_between(there.facing, facing) <= plan.reaction + plan.reaction_turns
        return replace(there, facing=facing) if can_turn else attacker
