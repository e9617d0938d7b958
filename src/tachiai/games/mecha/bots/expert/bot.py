"""The `expert` bot. It improves on the plans of `steady`, which also stands in for a lack of time."""

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.core.searcher import Searcher, SearchTimer
from tachiai.games.mecha.bots.expert.guards import chosen_parries
from tachiai.games.mecha.bots.expert.guesses import Guesser
from tachiai.games.mecha.bots.expert.habits import Habits
from tachiai.games.mecha.bots.expert.planner import SidePlanner
from tachiai.games.mecha.bots.expert.reactions import ReactionChooser
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.bots.steady import SteadyBot
from tachiai.games.mecha.rules.orders import Plan, Reaction
from tachiai.games.mecha.rules.state import Machine


class ExpertBot(Searcher, SteadyBot):
    def __init__(self, seed: int | None) -> None:
        super().__init__(seed)
        self._habits = Habits()
        self._plans: dict[str, Plan] = {}
        self._covered: set[tuple[str, str]] = set()
        """The attackers, with what they attack, that this order's cover moves already answer."""

    def choose(self, view: Data, request: Request) -> Data:
        self._timer = SearchTimer(self.seconds)
        try:
            return super().choose(view, request)
        finally:
            self._plans, self._covered = {}, set()

    def _answer(self, known: Knowledge, machine: Machine, kind: str) -> object:
        if kind == "parries":
            return chosen_parries(known.field, known.battle, machine)
        usual = super()._answer(known, machine, kind)
        if not isinstance(usual, Reaction) or self._timer.has_run_out:
            return usual
        chosen = ReactionChooser(known, machine, self._covered).best()
        if chosen.attacker and chosen.attacked:
            self._covered.add((chosen.attacker, chosen.attacked))
        return replace(chosen, remotes=usual.remotes)

    def _plan(self, known: Knowledge, machine: Machine) -> Plan:
        """The seat's machines are planned together, when the first is asked for."""
        if not self._plans:
            steady = super()._plan
            usual = {each.id: steady(known, each) for each in known.asked}
            guesser = Guesser(known, steady, self._habits, self.chance)
            self._plans = SidePlanner(known, usual, guesser, self._timer).plans()
        return self._plans[machine.id]
