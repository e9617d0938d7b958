"""The expert in the terminal."""

import tachiai
from tachiai.cli import console
from tachiai.core.events import Data
from tachiai.games.gamebook.bots.basis import Basis, solved_advice
from tachiai.games.gamebook.bots.situation import stance_of
from tachiai.games.gamebook.bots.words import expert_plays_by
from tachiai.games.gamebook.rules.view import read_view
from tachiai.games.gamebook.solver.book_pair import Bodies, BookPair, Position


class AnnouncedExpert:
    """Says what it plays by: at the start, and again with any move for which that changes."""

    def __init__(self, expert: tachiai.Bot, pairing: BookPair) -> None:
        self._expert, self._pairing = expert, pairing
        self._said: Basis | None = None
        self._announce(pairing.opening, pairing.bodies)

    def choose(self, view: Data, request: tachiai.Request) -> Data:
        one, other = read_view(view).fighters.values()
        self._announce((stance_of(one), stance_of(other)), (one.body, other.body))
        return self._expert.choose(view, request)

    def _announce(self, position: Position, bodies: Bodies) -> None:
        basis, _ = solved_advice(self._pairing, position, bodies)
        if basis != self._said:
            console.say(expert_plays_by(basis))
        self._said = basis
