"""The functions of the public API. Import them from `tachiai`."""

from collections.abc import Mapping
from typing import Any

from tachiai.core import record as records
from tachiai.core import verification
from tachiai.core.bots import bot_for
from tachiai.core.errors import RecordError, TachiaiError
from tachiai.core.match import Match
from tachiai.core.protocol import Bot
from tachiai.core.registry import find_game
from tachiai.core.searcher import Searcher
from tachiai.core.seeds import Seeds
from tachiai.core.setups import rules_for
from tachiai.core.verification import Verdict
from tachiai.text import Message


def start(game: str, setup: Mapping[str, Any] | str | None = None, seed: int | None = None) -> Match:
    """Start a match from a setup or a scenario's name. One seed always gives the same dice and the same record."""
    found = find_game(game)
    match = Match._begin(found, rules_for(found, setup), Seeds.random() if seed is None else Seeds.seeded(seed))
    if not match._open:
        # A game that opens with a roll asks nobody at first.
        match._settle()
    return match


def replay(record: Mapping[str, Any]) -> Match:
    """The match that a whole record holds, finished or not. Its history is read, never ruled on again."""
    found = records.read(record)
    if isinstance(found, records.Excerpt):
        raise RecordError(Message("This is one viewer's excerpt of a record. It can be verified, but not replayed."))
    verification.check_hashes(found)
    try:
        match = Match._resume(*records.history_of(found, find_game))
        match._settle()
    except RecordError:
        raise
    except (TachiaiError, *verification.MALFORMED) as error:
        raise records.damaged(error) from error
    return match


def verify(record: Mapping[str, Any], head: str | None = None) -> Verdict:
    """Check a record's hashes, dice and rulings, and that its chain passes through a `head` that a player kept."""
    return verification.verify(record, head)


def scenarios(game: str) -> list[str]:
    """The names of a game's ready-made setups. The first is the default."""
    return list(find_game(game).scenarios())


def bot(game: str, name: str = "random", seed: int | None = None, seconds: float | None = None) -> Bot:
    """`random`, `steady` or `expert`. With a seed, and no limit of `seconds` for an order, it plays one way."""
    made = bot_for(find_game(game), name, seed)
    if isinstance(made, Searcher):
        made.seconds = seconds
    return made
