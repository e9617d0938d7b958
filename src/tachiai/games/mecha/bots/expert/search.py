"""One machine's plan: the likeliest places at a glance, each with a few attacks, and then the best in detail."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import islice

from msgspec.structs import replace

from tachiai.core.searcher import SearchTimer
from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.destinations import Destination
from tachiai.games.mecha.bots.expert import variations
from tachiai.games.mecha.bots.expert.candidates import Candidate, Candidates
from tachiai.games.mecha.bots.expert.evaluation import PlanEvaluator
from tachiai.games.mecha.bots.expert.kits import Kits
from tachiai.games.mecha.bots.expert.places import Places
from tachiai.games.mecha.bots.forms import change_of_form
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.space_routes import Route

FINALISTS = 2
CLOSE = 0.8
"""How far behind the best a plan may be, and still be tuned."""
SURE_OF_THE_FACING = 0.6
PER_ACTION = 0.6


class Search:
    """A search that starts from the `usual` plan, which also decides changes of form and where remote weapons go."""

    def __init__(self, known: Knowledge, evaluator: PlanEvaluator, usual: Plan, timer: SearchTimer) -> None:
        self.field, self.evaluator, self.usual, self.timer = known.field, evaluator, usual, timer
        self.candidates = Candidates(evaluator, timer)
        change = change_of_form(known, evaluator.machine, known.battle.machines[evaluator.quarry.id])
        self.bare = replace(change, spot=usual.spot, remotes=usual.remotes, standing=usual.standing)
        self.places = Places(known, evaluator, may_fly=not change.transform)

    def best(self, *, keeps_course: bool) -> Candidate | None:
        """The best plan that was found in time. None if even the usual plan is illegal."""
        if (first := self.candidates.of(self.usual)) is None:
            return None
        stops = [] if keeps_course else self.places.to_fight_from()
        if not stops or self.timer.has_run_out:
            return self.candidates.tuned(first)
        kits = Kits(self.candidates, self.usual, self.bare, [stop.machine for stop in stops])
        routes = nlargest(FINALISTS, self._routes(stops, kits), key=lambda each: each[0])
        finalists = nlargest(FINALISTS, (*filter(None, (kits.armed(route) for _, route in routes)), first), self._total)
        rivals = [*finalists, *nlargest(1, self._covering(kits), self._total), *nlargest(1, self._rams(), self._total)]
        leading = max(map(self._total, rivals))
        close = (each for each in rivals if self._total(each) > leading - CLOSE)
        return max(map(self.candidates.tuned, close), key=self._total)

    def _total(self, option: Candidate) -> float:
        return option.worth + self.places.outlook.standing(option.moved)

    def _routes(self, stops: list[Destination], kits: Kits) -> Iterator[tuple[float, Route]]:
        for stop in stops:
            if self.timer.has_run_out:
                return
            standing = self.places.outlook.standing(stop.machine)
            for facing, route in self._facings(stop):
                yield standing + kits.worth_at(stop.machine, facing, route) - PER_ACTION * route.actions, route

    def _facings(self, stop: Destination) -> list[tuple[int, Route]]:
        """The facings to try: toward the guesses or, if it cannot turn so far, the nearest that it can take."""
        chances = dict.fromkeys(hexes.STEPS, 0.0)
        for enemy, chance in self.evaluator.chief:
            chances[hexes.toward(stop.machine.hex, enemy.hex)] += chance
        likeliest = max(chances, key=chances.__getitem__)
        nearest = sorted(hexes.STEPS, key=lambda facing: (-chances[facing], hexes.turns_between(facing, likeliest)))
        able = ((facing, route) for facing in nearest if (route := stop.route_facing(facing)))
        return list(islice(able, 1 if chances[likeliest] > SURE_OF_THE_FACING else 2))

    def _covering(self, kits: Kits) -> Iterator[Candidate]:
        """Plans that stand by to cover. One has a spot action in place of its attack, for an untracked attacker."""
        for route in self.places.to_cover_from() if not self.timer.has_run_out else ():
            if armed := kits.armed(route, may_close_in=False):
                is_tracking = self.evaluator.guessed.keys() <= set(armed.moved.spotted)
                watching = [] if self.bare.spot or is_tracking else [replace(self.bare, move=route.move, spot=1)]
                spare = self.candidates.spare(armed)
                for plan in (armed.moved.plan, *watching):
                    covers = variations.covers(self.field, replace(armed.moved, plan=plan), spare)
                    yield from filter(None, map(self.candidates.of, covers))

    def _rams(self) -> Iterator[Candidate]:
        """Rams in the move that are likely to meet an enemy."""
        for route in self.places.to_ram_through() if not self.timer.has_run_out else ():
            if ram := self.candidates.of(replace(self.bare, move=route.move, ram=True)):
                yield ram
