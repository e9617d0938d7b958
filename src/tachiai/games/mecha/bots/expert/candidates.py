"""Plans that have been checked by the rules and valued, and the tuning of one part after another."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.searcher import SearchTimer
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert import variations
from tachiai.games.mecha.bots.expert.evaluation import PlanEvaluator
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.review import Review, review
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply
from tachiai.games.mecha.rules.remotes.close_order import closing_on
from tachiai.games.mecha.rules.remotes.placement import plan_limits
from tachiai.games.mecha.rules.state import Machine


class Candidate(Struct, frozen=True):
    worth: float
    """Without what its place is worth."""
    moved: Machine
    """The machine after its move, with the plan."""
    thrust: int
    """What the move takes."""
    target: str


class Candidates:
    def __init__(self, evaluator: PlanEvaluator, timer: SearchTimer) -> None:
        self.field, self.machine, self.evaluator, self.timer = evaluator.field, evaluator.machine, evaluator, timer

    def of(self, plan: Plan) -> Candidate | None:
        """None if the plan is illegal."""
        if (reviewed := self.reviewed(plan)) is None:
            return None
        return self._valued(reviewed.after, reviewed.travel.thrust - plan.evasion - plan.reaction - plan.cover)

    def best_of(self, plans: Iterable[Plan], best: Candidate) -> Candidate:
        options = (self.of(plan) for plan in plans if not self.timer.has_run_out)
        return max((best, *filter(None, options)), key=lambda each: each.worth)

    def tuned(self, option: Candidate) -> Candidate:
        """The plan with its best reaction thrust, stance, defence, PP and spotting direction, if the rules allow it."""
        field, spare, best = self.field, self.spare(option), option
        for vary in (variations.reactions, variations.stances, variations.defences):
            best = self._best_variation(vary(field, best.moved, spare), best)
        fire, divisions = best.moved.plan.fire, variations.divisions(field, best.moved)
        if fire and (fire.concentrated or best.moved.plan.melee):
            # The rules share the hit PP among these, so each division has to go through them.
            best = self.best_of(divisions, best)
        else:
            best = self._best_variation(divisions, best)
        toward = hexes.toward(best.moved.hex, self.evaluator.guessed[best.target][0].machine.hex)
        best = self._best_variation((replace(best.moved.plan, spot_direction=way) for way in (toward, None)), best)
        reviewed = self.reviewed(best.moved.plan)
        return replace(best, moved=reviewed.after) if reviewed else option

    def spare(self, option: Candidate) -> int:
        """The thrust that the move leaves."""
        moving = option.moved if option.moved.plan.transform == "before" else self.machine
        return ThrustSupply(self.field, replace(self.machine, form=moving.form)).ordinary - option.thrust

    def reviewed(self, plan: Plan) -> Review | None:
        """None if the plan is illegal. Remote weapons that cannot reach their places go near the enemy."""
        if (reviewed := self._legal(plan)) or not plan.remotes:
            return reviewed
        alone, enemy = self._legal(Plan(plan.move, transform=plan.transform)), self.evaluator.quarry
        limits = plan_limits(self.field, self.machine, alone.after) if alone else {}
        placings = closing_on(self.field, self.evaluator.battle, enemy.hex, enemy.facing, limits)
        return self._legal(replace(plan, remotes=placings))

    def _legal(self, plan: Plan) -> Review | None:
        faults = Faults()
        reviewed = review(self.field, self.machine, plan, faults)
        return None if faults.errors else reviewed

    def _best_variation(self, plans: Iterable[Plan], best: Candidate) -> Candidate:
        """These leave the machine and its target as they are, so they are valued without a review, which is slow."""
        others = (plan for plan in plans if plan != best.moved.plan and not self.timer.has_run_out)
        options = (self._valued(replace(best.moved, plan=plan), best.thrust, best.target) for plan in others)
        return max((best, *options), key=lambda each: each.worth)

    def _valued(self, moved: Machine, thrust: int, target: str | None = None) -> Candidate:
        worth, target = self.evaluator.worth(moved, thrust, target)
        return Candidate(worth, moved, thrust, target)
