"""Two agents fight by the referee's own rules, with no record kept."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from tachiai.core.errors import OrderError, SetupError, StaleRequestError
from tachiai.games.gamebook.environment.features import Feature, FighterFeatures
from tachiai.games.gamebook.rules.cache import PromptCache
from tachiai.games.gamebook.rules.menus import Menu, choices_of, order_for
from tachiai.games.gamebook.rules.resolution import after_orders
from tachiai.games.gamebook.rules.setup_validation import DEFAULT_LIMIT
from tachiai.games.gamebook.rules.state import Intent, opening_duel
from tachiai.games.gamebook.simulation.subject import checked
from tachiai.games.gamebook.solver.book_pair import SEATS
from tachiai.text import Message

Observation = dict[str, NDArray[Any]]
Infos = dict[str, dict[str, Any]]
Book = str | Mapping[str, Any]
"""A bundled name, or a book as data."""
Action = tuple[int, str | None]
"""A move's number, and its boost."""


class DuelEnv(ParallelEnv):  # type: ignore[misc]
    """An action is an index into the agent's `moves` and `boosts`. Nobody escapes, and a barred move loses the duel."""

    metadata: ClassVar[dict[str, Any]] = {"name": "tachiai_duel_v0", "render_modes": ["ansi", "human"]}

    def __init__(
        self,
        first: Book = "knight",
        second: Book = "skeleton",
        *,
        edition: str = "new",
        limit: int = DEFAULT_LIMIT,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise SetupError(Message("The render modes are {modes}.", modes=self.metadata["render_modes"]))
        fighters = {seat: {"book": book} for seat, book in zip(SEATS, (first, second), strict=True)}
        self._setup = checked({"edition": edition, "limit": limit, "fighters": fighters})
        self._prompts, self._duel = PromptCache(self._setup), opening_duel(self._setup)
        books = {seat: entrant.book for seat, entrant in self._setup.entrants.items()}
        self._features = {seat: FighterFeatures(books[seat], books[other]) for seat, other in (SEATS, SEATS[::-1])}
        self.render_mode = render_mode
        self.possible_agents = list(SEATS)
        self.agents: list[str] = []
        self._actions = {seat: choices_of(book) for seat, book in books.items()}
        self.moves = {seat: [move for move, _ in actions] for seat, actions in self._actions.items()}
        """By agent, the number of each action's move."""
        self.boosts = {seat: [boost for _, boost in actions] for seat, actions in self._actions.items()}
        """By agent, the name of each action's boost, or None."""
        self.features = {seat: [name for name, _ in self._seen_by(seat)] for seat in SEATS}
        """By agent, the name of each entry of its observation."""
        self.state_space = spaces.Box(0, 1, (len(self.features[SEATS[0]]),), np.float32)
        self.action_spaces = {seat: spaces.Discrete(len(self.moves[seat])) for seat in SEATS}
        self.observation_spaces = {seat: self._space_for(seat) for seat in SEATS}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """The duel has no dice, so the seed changes nothing."""
        self._duel, self.agents = opening_duel(self._setup), list(SEATS)
        return self._observations(), {seat: {} for seat in SEATS}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise StaleRequestError(Message("No duel is under way. Call reset() first."))
        turn, chosen = self._prompts.of(self._duel), {seat: self._action(seat, actions.get(seat)) for seat in SEATS}
        intents = {seat: _legal_in(turn.menus[seat]).get(chosen[seat]) for seat in SEATS}
        orders = {seat: order_for(intent) for seat, intent in intents.items() if intent}
        offenders = [seat for seat in SEATS if seat not in orders]
        if not offenders:
            self._duel = after_orders(turn, self._duel, orders, [])
        ending = self._duel.ending
        winners = ending.winners if ending else [seat for seat in SEATS if offenders and seat not in offenders]
        is_over, is_cut_short = bool(offenders or ending), bool(ending and ending.reason == "limit")
        if is_over:
            self.agents = []
        if self.render_mode == "human":
            self.render()
        return (
            self._observations(),
            {seat: (1.0 if seat in winners else -1.0) if winners else 0.0 for seat in SEATS},
            dict.fromkeys(SEATS, is_over and not is_cut_short),
            dict.fromkeys(SEATS, is_cut_short),
            {seat: {"barred": True} if seat in offenders else {} for seat in SEATS},
        )

    def state(self) -> NDArray[np.float32]:
        return self._vector(SEATS[0])

    def render(self) -> str | None:
        text = "\n".join(str(self._line_on(seat)) for seat in SEATS)
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def _line_on(self, seat: str) -> Message:
        book, fighter = self._setup.entrants[seat].book, self._duel.fighters[seat]
        title, name = book.pages[fighter.facings[0].page].title, self._setup.name_of(seat)
        return Message("render::{name} {body}/{most}: {page}", name=name, body=fighter.body, most=book.body, page=title)

    def _action(self, seat: str, action: Any) -> Action:
        if action is None or not self.action_spaces[seat].contains(action):
            last = len(self.moves[seat]) - 1
            raise OrderError(Message("Agent {seat} needs an action from 0 to {last}.", seat=seat, last=last))
        return self._actions[seat][int(action)]

    def _space_for(self, seat: str) -> spaces.Dict:
        observation = spaces.Box(0, 1, (len(self.features[seat]),), np.float32)
        return spaces.Dict(observation=observation, action_mask=spaces.Box(0, 1, (len(self.moves[seat]),), np.int8))

    def _observations(self) -> dict[str, Observation]:
        return {seat: {"observation": self._vector(seat), "action_mask": self._mask(seat)} for seat in SEATS}

    def _mask(self, seat: str) -> NDArray[np.int8]:
        legal = _legal_in(self._prompts.of(self._duel).menus[seat]) if self.agents else {}
        return np.array([action in legal for action in self._actions[seat]], np.int8)

    def _vector(self, seat: str) -> NDArray[np.float32]:
        return np.array([value for _, value in self._seen_by(seat)], np.float32)

    def _seen_by(self, seat: str) -> list[Feature]:
        features = [("exchanges", self._duel.exchanges / self._setup.limit)]
        for whose, owner in (("own", seat), ("opponent", SEATS[1 - SEATS.index(seat)])):
            features += ((f"{whose} {name}", v) for name, v in self._features[owner].of(self._duel.fighters[owner]))
        return features


def _legal_in(menu: Menu) -> dict[Action, Intent]:
    return {(intent.move, intent.boost): intent for intent in menu.every_intent}
