"""What simulation needs to know of a game, beyond the protocol."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.core.registry import declared_by, find_game
from tachiai.simulation.bot_match import Bout
from tachiai.simulation.study import Contender, Side
from tachiai.text import LANGUAGES, Message, Name, render


class League(Struct, frozen=True):
    """How a game's books or machines meet in a table of matchups."""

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


class Subject(Struct, frozen=True, kw_only=True):
    bout: type[Bout]
    sides: Callable[[Data], tuple[Side, ...]]
    batch: int
    """How many matches a worker plays in about half a second."""
    league: League | None = None
    has_trials: bool
    """Whether an option's worth is found by taking it away. Otherwise the solver finds it."""
    counts_damage: bool
    options: Message
    """What its moves, weapons or skills are called."""
    length: Message
    """What the length of a match is counted in."""


def subject_of(game: str) -> Subject:
    subject: Subject = declared_by(find_game(game).name, "simulation", "SUBJECT")
    return subject


def as_name(value: object) -> Name:
    return {language: render(value, language) for language in LANGUAGES}
