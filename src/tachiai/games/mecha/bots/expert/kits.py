"""The few attacks that are tried from every place, each with a first guess at its PP, thrust and defence."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.expert.arsenal import LONGEST_REACTION, Arsenal
from tachiai.games.mecha.bots.expert.candidates import Candidate, Candidates
from tachiai.games.mecha.bots.expert.guesses import USUAL_EVASION
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.space_routes import Route
from tachiai.games.mecha.rules.plans.thrust import TURNS, ThrustSupply
from tachiai.games.mecha.rules.state import Machine

NEARLY_AS_GOOD = 0.7
"""An attack is dropped if it is worth less than this share of the best of its kind."""
SHORT_MOVE = Route("", 1)


class Kits:
    def __init__(self, candidates: Candidates, usual: Plan, bare: Plan, places: list[Machine]) -> None:
        """`places` has the machine at each place that is to be tried, the most promising first."""
        field, evaluator = candidates.field, candidates.evaluator
        self.field, self.candidates, self.evaluator, self.usual, self.bare = field, candidates, evaluator, usual, bare
        self._supply = ThrustSupply(field, evaluator.machine)
        by_range = sorted(places, key=lambda there: field.range(there, evaluator.quarry))
        nearest = min(field.range(there, each.machine) for there in places for each in evaluator.guesses)
        ranges = {max(1, nearest), max(1, field.range(by_range[-1], evaluator.quarry))}
        self._arsenal = Arsenal(field, evaluator.machine, bare, evaluator.quarry, ranges)
        self._favoured: set[tuple[str | None, str | None]] = set()
        self._best: list[Machine] = []
        """The machine with its best fire, its best melee, and the best of both together."""
        self._choose(places[:1] if by_range[0] is places[0] else [places[0], by_range[0]])

    def _choose(self, places: list[Machine]) -> None:
        quarry, rated = self.evaluator.quarry, []
        for plan in self._arsenal.attacks(0):
            if reviewed := self.candidates.reviewed(self._with_points(plan)):
                kit = reviewed.after
                probes = (self._placed(kit, each, hexes.toward(each.hex, quarry.hex), SHORT_MOVE) for each in places)
                rated.append((max(self.evaluator.dealt(each)[0] for each in probes), kit))
        bests: dict[tuple[bool, bool], float] = {}
        for worth, kit in sorted(rated, key=lambda each: -each[0]):
            kind = kit.plan.fire is None, kit.plan.melee is None
            if worth > 0 and kind not in bests:
                self._best.append(kit)
            if worth > 0 and worth > NEARLY_AS_GOOD * bests.setdefault(kind, worth):
                self._favoured.add(_weapons_of(kit.plan))

    def worth_at(self, place: Machine, facing: int, route: Route) -> float:
        """What the best of them is worth from a place."""
        kits = self._best or [replace(self.evaluator.machine, plan=self.bare)]
        return max(self.evaluator.worth(self._placed(kit, place, facing, route), route.thrust)[0] for kit in kits)

    def armed(self, route: Route, *, may_close_in: bool = True) -> Candidate | None:
        """A move with its best attack. None if the move is illegal."""
        idle = self.candidates.of(self._with_thrust(self.bare, route, self.evaluator.machine.hex))
        if idle is None:
            return None
        plans = (plan for plan in self._attacks(route) if may_close_in or not plan.strike or plan.fire)
        return self.candidates.best_of((self._with_thrust(plan, route, idle.moved.hex) for plan in plans), idle)

    def _attacks(self, route: Route) -> Iterator[Plan]:
        """With no attack worth making, the turn may serve to free a hand."""
        attacks = [plan for plan in self._arsenal.attacks(route.actions) if _weapons_of(plan) in self._favoured]
        return map(self._with_points, attacks) if attacks else iter(self._arsenal.unarmed()[1:])

    def _with_points(self, plan: Plan) -> Plan:
        """The plan with the usual plan's PP, if that attacks too. A remote attack has fewer to divide."""
        is_remote = any(fire and fire.remote for fire in (self.usual.fire, plan.fire))
        return replace(plan, pp=self.usual.pp) if (self.usual.fire or self.usual.strike) and not is_remote else plan

    def _with_thrust(self, plan: Plan, route: Route, place: Hex) -> Plan:
        """The plan with the move, and with the rest of the thrust kept for closing in or else for evading."""
        plan = replace(plan, move=route.move, shield=self.usual.shield)
        spare = max(0, self._supply.ordinary - route.thrust)
        if not plan.strike or plan.fire:
            return plan if plan.shield else replace(plan, evasion=min(spare, USUAL_EVASION))
        turners = self._supply.turners * self.field.has("mecha-7-1-2b") - sum(step in TURNS for step in route.move)
        farthest = max(hexes.distance(place, enemy.hex) for enemy, _ in self.evaluator.chief)
        return replace(plan, reaction=min(spare, farthest + 1, LONGEST_REACTION), reaction_turns=max(0, turners))

    def _placed(self, kit: Machine, place: Machine, facing: int, route: Route) -> Machine:
        plan = self._with_thrust(kit.plan, route, place.hex)
        return replace(kit, hex=place.hex, inertia=place.inertia, altitude=place.altitude, facing=facing, plan=plan)


def _weapons_of(plan: Plan) -> tuple[str | None, str | None]:
    return plan.fire.weapon if plan.fire else None, plan.melee.method if plan.melee else None
