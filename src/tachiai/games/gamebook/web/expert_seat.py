"""What the expert's move in this exchange rests on: the exact solution, that of a simpler game, or a search."""

from contextlib import suppress
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache, cached
from msgspec.structs import replace

from tachiai.core.bots import EXPERT
from tachiai.games.gamebook.bots import words
from tachiai.games.gamebook.bots.basis import SEARCH, Basis, Method, solved_advice
from tachiai.games.gamebook.solver import cache
from tachiai.games.gamebook.solver.book_pair import Bodies, BookPair, Position, Stance
from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.library import shipped_files
from tachiai.games.gamebook.web.background_solver import SolveStatus, begin_in_background, pairing_as_it_stands
from tachiai.table.agreement import bots_at
from tachiai.table.time import timestamp
from tachiai.text import Message
from tachiai.web.game_pages import LivePage

STATES_KEPT = 1000


@dataclass(frozen=True)
class ExpertSeat:
    method: Method
    sentence: Message
    awaits_a_solution: bool = False

    @property
    def label(self) -> Message:
        return words.METHODS[self.method]


def expert_seat(page: LivePage) -> ExpertSeat | None:
    """None unless an expert still has moves to make. Asking begins the solve, even before play does."""
    table = page.caller.table
    match, experts = table.match, [seat for seat, bot in bots_at(table).items() if bot == EXPERT]
    if match.result is not None or table.state.called_off or set(experts) <= set(table.departed):
        return None
    pairing = pairing_as_it_stands(table)
    if pairing is None:
        return ExpertSeat(Method.SEARCH, words.ON_PAPER if match.rules.setup.is_one_on_one else words.AMONG_SEVERAL)
    status = begin_in_background(page.call.site.jobs, pairing)
    has_sealed = any(match.sealed(seat) for seat in experts)
    if has_sealed and match.state.raises and (earlier := _before_new_raises(page)):
        pairing, status = earlier, begin_in_background(page.call.site.jobs, earlier)
    if status is SolveStatus.COMING:
        return ExpertSeat(Method.SEARCH, words.SOLUTION_COMING, awaits_a_solution=True)
    solved_at = _solved_at(pairing)
    if status is SolveStatus.SOLVED and has_sealed and solved_at > (page.last_ruling_at or ""):
        return ExpertSeat(Method.SEARCH, words.SOLUTION_JUST_READY)
    one, other = match.state.fighters.values()
    state = (Stance.of(one), Stance.of(other)), (one.body, other.body)
    basis = _basis_in(pairing, solved_at, *state) if status is SolveStatus.SOLVED else SEARCH
    return ExpertSeat(basis.method, words.expert_plays_by(basis))


def _before_new_raises(page: LivePage) -> BookPair | None:
    """The books with which a move was sealed, if a raise has been bought since (duel-28)."""
    match = page.caller.table.match
    bought = sum(event["kind"] == "move_raised" for event in page.events_since())
    return BookPair.of(match.rules.setup, replace(match.state, raises=match.state.raises[:-bought])) if bought else None


def _solved_at(pairing: BookPair) -> str:
    """A bot seals its move as soon as it is asked, so this tells any process whether it had the solution then."""
    name = key_of(pairing).name
    if name not in shipped_files():
        with suppress(OSError):
            return timestamp(cache.file_named(name).stat().st_mtime)
    return ""


@cached(LRUCache(STATES_KEPT), key=lambda pairing, *rest: (key_of(pairing), *rest), lock=Lock())
def _basis_in(pairing: BookPair, _solved_at: str, position: Position, bodies: Bodies) -> Basis:
    """Each viewer's page asks, at each change."""
    return solved_advice(pairing, position, bodies)[0]
