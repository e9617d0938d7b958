"""What a machine's plan is worth against the guesses at the enemy's."""

from collections.abc import Mapping

from tachiai.games.mecha.bots.expert.closing import Closing
from tachiai.games.mecha.bots.expert.covers import worth_of_covering
from tachiai.games.mecha.bots.expert.dazzles import best_phase, worth_of_dazzling
from tachiai.games.mecha.bots.expert.exchanges import Exchanges
from tachiai.games.mecha.bots.expert.guesses import Guess
from tachiai.games.mecha.bots.expert.rams import worth_of_ramming
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.bots.moves import propellant_of
from tachiai.games.mecha.rules.attack_numbers import is_dazzling
from tachiai.games.mecha.rules.state import Machine

WHOLE_TANK = 12.0
"""What all of a machine's propellant is worth. Each point of thrust costs its share."""
BURNT_IN_A_TURN = 5
"""Propellant is cheaper when there is more than this for each turn that is left."""
TURNER = 0.3
"""What a T thruster's turn costs, beside a point of thrust."""
SECOND_HAND = 0.3
"""What it is worth to have a hand free for the gun in the turns to come."""


class PlanEvaluator:
    def __init__(
        self, known: Knowledge, exchanges: Exchanges, machine: Machine, guessed: Mapping[str, list[Guess]]
    ) -> None:
        """`guessed` has the enemies that matter, the chief one first."""
        self.field, self.battle, self.exchanges = known.field, known.battle, exchanges
        self.machine, self.guessed, self._closing = machine, guessed, Closing(exchanges)
        self.chief = next(iter(guessed.values()))
        self.quarry = self.chief[0].machine
        """The likeliest guess at the chief enemy."""
        self.guesses = [guess for each in guessed.values() for guess in each]
        propellant = propellant_of(known.field, machine) + 1
        self.per_thrust = WHOLE_TANK / propellant * min(1, BURNT_IN_A_TURN * exchanges.stakes.turns_left / propellant)

    def worth(self, moved: Machine, thrust: int, target: str | None = None) -> tuple[float, str]:
        """What a whole plan is worth without its place, and its target. `thrust` is what its move takes."""
        plan, hardware = moved.plan, self.field.hardware(moved)
        burnt = thrust + plan.evasion + plan.reaction + plan.cover + TURNER * plan.reaction_turns
        has_gun = any(item in hardware.weapons for item in moved.hands.values())
        readiness = SECOND_HAND * (has_gun and len(moved.hands) < len(hardware.arms))
        taken = sum(chance * self.exchanges.risked(moved, enemy) for enemy, chance in self.guesses)
        saved = self.saved(moved)[0] if plan.cover else 0.0
        dealt, target = (self._dealt_to(moved, target), target) if target else self.dealt(moved)
        return dealt + saved - taken - self.per_thrust * burnt + readiness, target

    def dealt(self, moved: Machine) -> tuple[float, str]:
        """What the plan's attack is expected to gain, and the target that gives the most."""
        return max(((self._dealt_to(moved, name), name) for name in self.guessed), key=lambda each: each[0])

    def saved(self, moved: Machine) -> tuple[float, str]:
        """What the plan's cover move is expected to save, and from whose fire."""
        return max(
            (sum(chance * worth_of_covering(self.exchanges, moved, enemy) for enemy, chance in guesses), name)
            for name, guesses in self.guessed.items()
        )

    def _dealt_to(self, moved: Machine, name: str) -> float:
        exchanges, plan, guesses = self.exchanges, moved.plan, self.guessed[name]
        if not (plan.fire or plan.strike or plan.ram):
            return 0.0
        if plan.ram:
            return sum(chance * worth_of_ramming(exchanges, self.machine, moved, enemy) for enemy, chance in guesses)
        if plan.strike and not plan.fire:
            return sum(chance * self._closing.worth(moved, plan.strike, enemy) for enemy, chance in guesses)
        worth = sum(chance * exchanges.promised(moved, enemy) for enemy, chance in guesses)
        if self.field.has_dazzle_beams and is_dazzling(self.field, moved):
            early = best_phase(self.field, self.machine, moved, self.battle.machines[name]) == "move"
            for enemy, chance in guesses:
                worth += chance * worth_of_dazzling(exchanges, moved, enemy, before_the_move=early)
        return worth
