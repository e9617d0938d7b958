"""One machine's plan: the likeliest places at a glance, each with a few attacks, and then the best in detail."""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.searcher import SearchTimer
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.attacks import hidden_blows
from tachiai.games.mecha.bots.expert import variations
from tachiai.games.mecha.bots.expert.evaluation import PlanEvaluator
from tachiai.games.mecha.bots.expert.moves import Destination, destinations
from tachiai.games.mecha.bots.forms import change_of_form
from tachiai.games.mecha.bots.knowledge import Knowledge, after
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.space_routes import Route
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply
from tachiai.games.mecha.rules.remotes.close_order import closing_on
from tachiai.games.mecha.rules.remotes.placement import plan_limits
from tachiai.games.mecha.rules.state import Machine

PLACES = 10
KITS = 3
FINALISTS = 2
PER_ACTION = 0.6
USUAL_EVASION = 2


class Candidate(Struct, frozen=True):
    worth: float
    plan: Plan
    moved: Machine


class Search:
    """A search that starts from the `usual` plan, which also decides changes of form and where remote weapons go."""

    def __init__(self, known: Knowledge, evaluator: PlanEvaluator, usual: Plan, timer: SearchTimer) -> None:
        self.known, self.field, self.evaluator, self.timer = known, known.field, evaluator, timer
        self.machine, self.usual = evaluator.machine, usual
        change = change_of_form(known, self.machine, known.battle.machines[evaluator.quarry.id])
        self.bare = replace(usual, stow=change.stow, draw={}, reload=(), fire=None, melee=None, reaction=0, evasion=0)

    def best(self, *, keeps_course: bool) -> Candidate | None:
        """The best plan that was found in time. None if even the usual plan is illegal."""
        if (first := self._option(self.usual)) is None:
            return None
        routes = [] if keeps_course else nlargest(FINALISTS, self._routes(first.moved), key=lambda each: each[0])
        finalists = [self._armed(route) for _, route in routes if not self.timer.has_run_out]
        best = max(
            map(self._refined, nlargest(FINALISTS, (*filter(None, finalists), first), self._total)), key=self._total
        )
        target = self.evaluator.dealt(best.moved)[1] if best.plan.fire or best.plan.strike else self.evaluator.quarry.id
        plan = replace(best.plan, look_for=(target,), standing=replace(best.plan.standing, target=target))
        return Candidate(best.worth, plan, replace(best.moved, plan=replace(best.moved.plan, standing=plan.standing)))

    def _total(self, option: Candidate) -> float:
        return option.worth + self.evaluator.standing(option.moved)

    def _routes(self, usual: Machine) -> Iterator[tuple[float, Route]]:
        evaluator, thrust = self.evaluator, ThrustSupply(self.field, self.machine).ordinary

        def at_a_glance(stop: Destination) -> float:
            return evaluator.at_a_glance(stop.machine) - evaluator.per_thrust * stop.least_thrust

        reachable = destinations(self.field, self.machine, may_fly=not self.bare.transform)
        places = nlargest(PLACES, reachable, key=at_a_glance)
        kits = self._kits([stop.machine for stop in places[::4]], usual)
        for stop in places:
            if self.timer.has_run_out:
                return
            standing = evaluator.standing(stop.machine)
            for facing, route in self._facings(stop):
                spare = thrust - route.thrust
                there = [_placed(kit, stop.machine, facing, spare) for kit in kits]
                fought = max(evaluator.dealt(each)[0] for each in there) - evaluator.taken(there[0])
                yield standing + fought - evaluator.per_thrust * route.thrust - PER_ACTION * route.actions, route

    def _facings(self, stop: Destination) -> list[tuple[int, Route]]:
        """The facings to try: toward the guesses or, if it cannot turn so far, the nearest that it can take."""
        wanted = list(dict.fromkeys(hexes.toward(stop.machine.hex, each.machine.hex) for each in self.evaluator.chief))
        nearest = sorted(hexes.STEPS, key=lambda facing: (facing not in wanted, hexes.turns_between(facing, wanted[0])))
        able = ((facing, route) for facing in nearest if (route := stop.route_facing(facing)))
        return list(islice(able, min(len(wanted), 2)))

    def _kits(self, places: list[Machine], usual: Machine) -> list[Machine]:
        """The machine with the usual plan, and with the attacks that do best from these places."""
        plans = variations.attacks(self.field, self.machine, replace(self.bare, move=""), 0)
        kits = [kit for plan in plans if (plan.fire or plan.melee) and (kit := self._after(plan))]
        best = {}
        for place in places:
            facing = hexes.toward(place.hex, self.evaluator.quarry.hex)
            worths = [self.evaluator.dealt(_placed(kit, place, facing, 3))[0] for kit in kits]
            if worths and max(worths) > 0:
                best[worths.index(max(worths))] = kits[worths.index(max(worths))]
        return [usual, *best.values()][:KITS]

    def _armed(self, route: Route) -> Candidate | None:
        spare = ThrustSupply(self.field, self.machine).ordinary - route.thrust
        plans = variations.attacks(self.field, self.machine, replace(self.bare, move=route.move), route.actions)
        return self._best_of(_with_thrust(plan, spare) for plan in plans)

    def _refined(self, option: Candidate) -> Candidate:
        field = self.field
        for vary in (hidden_blows, variations.reactions, variations.defences, variations.divisions):
            option = self._best_of(vary(field, option.moved, option.plan), option) or option
        toward = hexes.toward(option.moved.hex, self.evaluator.quarry.hex)
        return self._best_of([replace(option.plan, spot_direction=toward)], option) or option

    def _best_of(self, plans: Iterable[Plan], best: Candidate | None = None) -> Candidate | None:
        for plan in plans:
            if self.timer.has_run_out:
                break
            option = None if best and plan == best.plan else self._option(plan)
            if option and (best is None or option.worth > best.worth):
                best = option
        return best

    def _option(self, plan: Plan) -> Candidate | None:
        if (moved := self._after(plan)) is None:
            return None
        return Candidate(self.evaluator.worth(moved), replace(plan, remotes=moved.plan.remotes), moved)

    def _after(self, plan: Plan) -> Machine | None:
        """The machine after a plan, if legal. Remote weapons that cannot reach their places go near the enemy."""
        field, machine, enemy = self.field, self.machine, self.evaluator.quarry
        if (moved := after(field, machine, plan)) or not plan.remotes:
            return moved
        alone = after(field, machine, Plan(plan.move, transform=plan.transform))
        limits = plan_limits(field, machine, alone) if alone else {}
        placings = closing_on(field, self.known.battle, enemy.hex, enemy.facing, limits)
        return after(field, machine, replace(plan, remotes=placings))


def _with_thrust(plan: Plan, spare: int) -> Plan:
    reaction = min(spare, variations.LONGEST_REACTION) if plan.strike else 0
    return replace(plan, reaction=reaction, evasion=0 if plan.shield else min(spare - reaction, USUAL_EVASION))


def _placed(kit: Machine, place: Machine, facing: int, spare: int) -> Machine:
    plan = _with_thrust(kit.plan, spare)
    return replace(kit, hex=place.hex, inertia=place.inertia, altitude=place.altitude, facing=facing, plan=plan)
