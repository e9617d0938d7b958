"""One machine's plan: the likeliest places at a glance, each with a few attacks, and then the best in detail."""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.searcher import SearchTimer
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.destinations import Destination
from tachiai.games.mecha.bots.expert import variations
from tachiai.games.mecha.bots.expert.arsenal import LONGEST_REACTION, Arsenal
from tachiai.games.mecha.bots.expert.evaluation import PlanEvaluator
from tachiai.games.mecha.bots.expert.guesses import USUAL_EVASION
from tachiai.games.mecha.bots.expert.places import Places
from tachiai.games.mecha.bots.forms import change_of_form
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.review import review
from tachiai.games.mecha.rules.plans.space_routes import Route
from tachiai.games.mecha.rules.plans.thrust import TURNS, ThrustSupply
from tachiai.games.mecha.rules.remotes.close_order import closing_on
from tachiai.games.mecha.rules.remotes.placement import plan_limits
from tachiai.games.mecha.rules.state import Machine

FAVOURITES = 3
FINALISTS = 2
CLOSE = 0.8
"""How far behind the best a plan may be, and still be worked out in detail."""
PER_ACTION = 0.6


class Candidate(Struct, frozen=True):
    worth: float
    """Without what its place is worth."""
    moved: Machine
    """The machine after its move, with the plan."""
    thrust: int
    """What the move takes."""


class Search:
    """A search that starts from the `usual` plan, which also decides changes of form and where remote weapons go."""

    def __init__(self, known: Knowledge, evaluator: PlanEvaluator, usual: Plan, timer: SearchTimer) -> None:
        self.known, self.field, self.evaluator, self.timer = known, known.field, evaluator, timer
        self.machine, self.usual = evaluator.machine, usual
        self.supply = ThrustSupply(self.field, self.machine)
        change = change_of_form(known, self.machine, known.battle.machines[evaluator.quarry.id])
        unarmed = replace(usual, stow=change.stow, draw={}, reload=(), fire=None, melee=None, pp=None)
        self.bare = replace(
            unarmed, move="", reaction=0, reaction_turns=0, evasion=0, shield=False, spot_direction=None
        )
        self.places = Places(known, evaluator, may_fly=not usual.transform)

    def best(self, *, keeps_course: bool) -> Candidate | None:
        """The best plan that was found in time. None if even the usual plan is illegal."""
        if (first := self._option(self.usual)) is None:
            return None
        if keeps_course:
            return self._refined(first)
        stops = self.places.to_fight_from()
        if not stops or self.timer.has_run_out:
            return first
        quarry = self.evaluator.quarry
        by_range = sorted((stop.machine for stop in stops), key=lambda there: self.field.range(there, quarry))
        nearest = min(self.field.range(stop.machine, each.machine) for stop in stops for each in self.evaluator.guesses)
        ranges = {max(1, nearest), max(1, self.field.range(by_range[-1], quarry))}
        self.arsenal = Arsenal(self.field, self.machine, self.bare, quarry, ranges)
        kits = self._kits([by_range[0]] if by_range[0] is stops[0].machine else [by_range[0], stops[0].machine])
        routes = nlargest(FINALISTS, self._routes(stops, kits), key=lambda each: each[0])
        armed = (self._armed(route, kits) for _, route in routes)
        finalists = nlargest(FINALISTS, (*filter(None, armed), first), self._total)
        rivals = [*finalists, *self._covering(kits), *self._ramming()]
        leading = max(map(self._total, rivals))
        return max((self._refined(each) for each in rivals if self._total(each) > leading - CLOSE), key=self._total)

    def _total(self, option: Candidate) -> float:
        return option.worth + self.places.outlook.standing(option.moved)

    def _routes(self, stops: list[Destination], kits: list[Machine]) -> Iterator[tuple[float, Route]]:
        """Each way to a stop, with what it is worth with the best fire, the best melee or the best of both."""
        best_of_a_kind = {(kit.plan.fire is None, kit.plan.melee is None): kit for kit in reversed(kits)}
        kits = list(best_of_a_kind.values()) or [replace(self.machine, plan=self.bare)]
        for stop in stops:
            if self.timer.has_run_out:
                return
            standing = self.places.outlook.standing(stop.machine)
            for facing, route in self._facings(stop):
                there = [self._placed(kit, stop.machine, facing, route) for kit in kits]
                fought = max(self.evaluator.worth(each, route.thrust) for each in there)
                yield standing + fought - PER_ACTION * route.actions, route

    def _facings(self, stop: Destination) -> list[tuple[int, Route]]:
        """The facings to try: toward the guesses or, if it cannot turn so far, the nearest that it can take."""
        chances = dict.fromkeys(hexes.STEPS, 0.0)
        for enemy, chance in self.evaluator.chief:
            chances[hexes.toward(stop.machine.hex, enemy.hex)] += chance
        likeliest = max(chances, key=chances.__getitem__)
        nearest = sorted(hexes.STEPS, key=lambda facing: (-chances[facing], hexes.turns_between(facing, likeliest)))
        able = ((facing, route) for facing in nearest if (route := stop.route_facing(facing)))
        return list(islice(able, 1 if chances[likeliest] > 0.6 else 2))

    def _kits(self, places: list[Machine]) -> list[Machine]:
        """The machine with each attack that does any good from one of these places, the best first."""
        quarry, rated = self.evaluator.quarry, []
        for plan in self.arsenal.attacks(0):
            if reviewed := self._after(self._with_points(plan)):
                kit = reviewed[0]
                probes = (self._placed(kit, each, hexes.toward(each.hex, quarry.hex), Route("", 1)) for each in places)
                rated.append((max(self.evaluator.dealt(each)[0] for each in probes), kit))
        return [kit for worth, kit in sorted(rated, key=lambda each: -each[0]) if worth > 0]

    def _armed(self, route: Route, kits: list[Machine]) -> Candidate | None:
        """The move with its best attack, among those with the weapons of the `kits`."""
        favoured = {_weapons_of(kit.plan) for kit in kits[:FAVOURITES]}
        attacks = [plan for plan in self.arsenal.attacks(route.actions) if _weapons_of(plan) in favoured]
        plans = (replace(plan, move=route.move) for plan in attacks or self.arsenal.unarmed())
        unarmed = self._with_thrust(replace(self.bare, move=route.move), route, self.machine.hex)
        if (idle := self._option(unarmed)) is None:
            return None
        return self._best_of(
            (self._with_thrust(self._with_points(plan), route, idle.moved.hex) for plan in plans), idle
        )

    def _covering(self, kits: list[Machine]) -> Iterator[Candidate]:
        """The best plan that stands by to cover, if any fire is worth covering."""
        armed = filter(None, (self._armed(route, kits) for route in self.places.to_cover_from()))
        options = (self._best_of(self._covers(each)) for each in armed)
        yield from nlargest(1, filter(None, options), self._total)

    def _covers(self, option: Candidate) -> Iterator[Plan]:
        """The plan with CM thrust, and the same with a spot action for its attack, in case none is tracked."""
        watching = replace(self.bare, move=option.moved.plan.move, spot=1)
        for plan in (option.moved.plan, watching):
            yield from variations.covers(self.field, replace(option.moved, plan=plan), self._spare(option))

    def _ramming(self) -> list[Candidate]:
        """The best ram in the move, if any is likely to meet an enemy."""
        rams = (replace(self.bare, move=route.move, ram=True) for route in self.places.to_ram_through())
        return nlargest(1, filter(None, map(self._option, rams)), self._total)

    def _refined(self, option: Candidate) -> Candidate:
        field, spare = self.field, self._spare(option)
        for vary in (variations.reactions, variations.stances, variations.defences):
            option = self._best_of(vary(field, option.moved, spare), option, is_legal=True) or option
        fire, melee = option.moved.plan.fire, option.moved.plan.melee
        shares_points = bool(fire and (fire.concentrated or melee))
        divisions = variations.divisions(field, option.moved, spare)
        option = self._best_of(map(_unshared, divisions), option, is_legal=not shares_points) or option
        toward = hexes.toward(option.moved.hex, self.evaluator.quarry.hex)
        looking = (replace(option.moved.plan, spot_direction=way) for way in (toward, None))
        return self._best_of(looking, option, is_legal=True) or option

    def _best_of(
        self, plans: Iterable[Plan], best: Candidate | None = None, is_legal: bool = False
    ) -> Candidate | None:
        """Plans that are known to be legal, and to leave the machine as `best` does, need not be reviewed."""
        for plan in plans:
            if self.timer.has_run_out:
                break
            if best and plan == best.moved.plan:
                continue
            option = (
                self._valued(replace(best.moved, plan=plan), best.thrust) if best and is_legal else self._option(plan)
            )
            if option and (best is None or option.worth > best.worth):
                best = option
        return best

    def _option(self, plan: Plan) -> Candidate | None:
        reviewed = self._after(plan)
        return self._valued(*reviewed) if reviewed else None

    def _valued(self, moved: Machine, thrust: int) -> Candidate:
        return Candidate(self.evaluator.worth(moved, thrust), moved, thrust)

    def _after(self, plan: Plan) -> tuple[Machine, int] | None:
        """The machine after a plan, if legal. Remote weapons that cannot reach their places go near the enemy."""
        field, machine, enemy = self.field, self.machine, self.evaluator.quarry
        if (reviewed := self._reviewed(plan)) or not plan.remotes:
            return reviewed
        alone = self._reviewed(Plan(plan.move, transform=plan.transform))
        limits = plan_limits(field, machine, alone[0]) if alone else {}
        return self._reviewed(
            replace(plan, remotes=closing_on(field, self.known.battle, enemy.hex, enemy.facing, limits))
        )

    def _reviewed(self, plan: Plan) -> tuple[Machine, int] | None:
        faults = Faults()
        reviewed = review(self.field, self.machine, plan, faults)
        thrust = reviewed.travel.thrust - plan.evasion - plan.reaction - plan.cover
        return None if faults.errors else (reviewed.after, thrust)

    def _spare(self, option: Candidate) -> int:
        moving = option.moved if option.moved.plan.transform == "before" else self.machine
        return ThrustSupply(self.field, replace(self.machine, form=moving.form)).ordinary - option.thrust

    def _with_points(self, plan: Plan) -> Plan:
        """The plan with the usual plan's PP, if that attacks too. A remote attack has fewer to divide."""
        fires = self.usual.fire, plan.fire
        is_alike = (self.usual.fire or self.usual.strike) and not any(fire and fire.remote for fire in fires)
        return replace(plan, pp=self.usual.pp) if is_alike else plan

    def _with_thrust(self, plan: Plan, route: Route, place: Hex) -> Plan:
        spare = max(0, self.supply.ordinary - route.thrust)
        if self.usual.shield:
            plan = replace(plan, shield=True)
        if not plan.strike or plan.fire:
            return replace(plan, evasion=0 if plan.shield else min(spare, USUAL_EVASION))
        turners = self.supply.turners * self.field.has("mecha-7-1-2b") - sum(step in TURNS for step in route.move)
        farthest = max(hexes.distance(place, enemy.hex) for enemy, _ in self.evaluator.chief)
        reaction = min(spare, farthest + 1, LONGEST_REACTION)
        return replace(plan, reaction=reaction, reaction_turns=max(0, turners), evasion=0)

    def _placed(self, kit: Machine, place: Machine, facing: int, route: Route) -> Machine:
        plan = self._with_thrust(kit.plan, route, place.hex)
        return replace(kit, hex=place.hex, inertia=place.inertia, altitude=place.altitude, facing=facing, plan=plan)


def _unshared(plan: Plan) -> Plan:
    """The plan without the shares of its hit PP that the rules had filled in."""
    fire = plan.fire and replace(plan.fire, shots=tuple(replace(shot, pp=None) for shot in plan.fire.shots))
    return replace(plan, fire=fire, melee=plan.melee and replace(plan.melee, pp=None))


def _weapons_of(plan: Plan) -> tuple[str | None, str | None]:
    return plan.fire.weapon if plan.fire else None, plan.melee.method if plan.melee else None
