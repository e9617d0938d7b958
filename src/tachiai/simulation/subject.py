"""What simulation needs to know of a game, beyond the protocol."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct

from tachiai.core.events import MASTER, Data
from tachiai.core.protocol import Game
from tachiai.core.registry import declared_by, find_game
from tachiai.core.seeds import Seeds
from tachiai.core.step import Step
from tachiai.simulation.bot_match import BotMatch, PlainBotMatch
from tachiai.simulation.study import Contender, Job, Side
from tachiai.simulation.tally import Answer
from tachiai.text import Message, Name, as_name


class League(Struct, frozen=True):
    """How a game's contenders meet in a table of matchups."""

    formats: tuple[str, ...]
    """Of the files that hold a contender."""
    roster: Callable[[], Mapping[str, Name]]
    """All the bundled ones."""
    regulars: tuple[str, ...]
    """Those of them that make up a table unless others are named."""
    name_in: Callable[[Data], Name]
    """Checks a contender's data."""
    pairing: Callable[[Contender, Contender], Data]
    """A setup with the seats a and b."""
    usual_bot: str
    """For a test in an editor: the one that tells the most in a few seconds."""


class Accelerator(Struct, frozen=True, kw_only=True):
    """A game's numba code, which plays `random` against `random` quickly, and solves for perfect play."""

    accepts: Callable[[Data], bool]
    """Whether it can take this setup."""
    batch: Callable[[Data], int]
    """How many matches of this setup make one job."""
    do: Callable[[Job, float], Answer]
    """Does a job of the kind "compiled" or "solve", with a deadline as for `jobs.do`."""
    method: Message
    """How its solver judges what an option is worth, for a report."""
    unsolved: Callable[[list[Name]], Message]
    """Why the matchups with these titles may have no solution."""


class Subject(Struct, frozen=True, kw_only=True):
    """A game declares one as `SUBJECT` in its `simulation` module, to have more than wins and lengths counted."""

    bot_match: type[BotMatch] = PlainBotMatch
    sides: Callable[[Data], tuple[Side, ...]]
    batch: int = 10
    """How many matches a worker plays in about half a second."""
    league: League | None = None
    accelerator: Accelerator | None = None
    has_trials: bool = False
    """Whether an option's worth is found by taking it away in some matches. Otherwise the accelerator finds it."""
    counts_damage: bool = False
    options: Message = Message("report::Options")
    """What its moves, weapons or skills are called."""
    length: Message = Message("length::orders")
    """What the length of a match is counted in."""


def subject_of(game: str) -> Subject:
    found = find_game(game)
    return declared_by(game, "simulation", "SUBJECT") or Subject(sides=partial(_allied_sides, found))


def _allied_sides(game: Game, setup: Data) -> tuple[Side, ...]:
    """The seats that share secrets at the start make a side. The master is on none."""
    rules = game.prepare(setup, None)
    state = rules.start(Step(None, Seeds.seeded(0)))
    teams = dict.fromkeys(tuple(sorted(rules.allies(state, seat))) for seat in rules.seats(state) if seat != MASTER)
    return tuple(Side(team[0], as_name([rules.seat_name(seat) for seat in team]), team) for team in teams)
