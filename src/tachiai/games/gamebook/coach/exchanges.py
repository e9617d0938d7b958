"""The exchanges of a finished duel as they finally stood, without any line that a correction abandoned."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from tachiai.core import record as records
from tachiai.core.causes import Correction
from tachiai.core.errors import RecordError
from tachiai.core.events import Data
from tachiai.core.history import History
from tachiai.core.registry import find_game
from tachiai.games.gamebook.game import GAME
from tachiai.games.gamebook.rules.state import Duel
from tachiai.games.gamebook.solver.book_pair import Bodies, BookPair, Position, Stance
from tachiai.text import Message


class PlayedExchange(Struct, frozen=True):
    """One exchange, and how things stood when its moves were chosen."""

    number: int
    pairing: BookPair
    position: Position
    bodies: Bodies
    choices: tuple[tuple[int, str | None], ...]
    """Each side's move and boost."""


def exchanges_in(record: Data) -> tuple[tuple[str, str], list[PlayedExchange]]:
    """The two seats of a whole record, and their exchanges."""
    found = records.read(record)
    if not isinstance(found, records.Record) or found.game != GAME.name:
        raise RecordError(Message("The coach needs the whole record of a gamebook duel."))
    history, _ = records.history_of(found, find_game)
    rules = history.rules_before()
    BookPair.of(rules.setup)
    last: Duel = history.position_before(None, rules).state
    if last.ending is None:
        raise RecordError(Message("The coach speaks only once the duel is over."), code="unfinished")
    first, second = rules.setup.entrants
    return (first, second), list(_newest_first(history, (first, second)))[::-1]


def _newest_first(history: History, seats: tuple[str, str]) -> Iterator[PlayedExchange]:
    entries = history.entries
    setups = [number for number, entry in enumerate(entries) if entry.setup is not None]
    rules_before = cache(history.rules_before)
    pairings: dict[object, BookPair] = {}
    number = len(entries)
    while (number := number - 1) > 0:
        entry = entries[number]
        if isinstance(entry.cause, Correction) and entry.cause.back_to is not None:
            number = min(history.number_of_step(entry.cause.back_to) or 0, number)
        elif revealed := next((event for event in entry.events if event["kind"] == "moves_revealed"), None):
            setup = max(each for each in setups if each < number)
            rules = rules_before(setup + 1)
            duel: Duel = history.position_before(number, rules).state
            if (setup, duel.raises) not in pairings:
                pairings[setup, duel.raises] = BookPair.of(rules.setup, duel)
            one, other = (duel.fighters[seat] for seat in seats)
            position, bodies = (Stance.of(one), Stance.of(other)), (one.body, other.body)
            boosts = {event["seat"]: event["boost"] for event in entry.events if event["kind"] == "boosted"}
            choices = tuple((revealed["moves"][seat], boosts.get(seat)) for seat in seats)
            yield PlayedExchange(revealed["exchange"], pairings[setup, duel.raises], position, bodies, choices)
