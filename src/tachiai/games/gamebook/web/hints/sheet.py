"""The hints on one player's sheet. They use what both players may read, and never a sealed order."""

from collections.abc import Iterator, Mapping
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.rules.cache import Prompt, SetupTables
from tachiai.games.gamebook.rules.menus import Menu
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel, Facing
from tachiai.games.gamebook.web.hints import words
from tachiai.games.gamebook.web.hints.matchup import Advice, matchup_of
from tachiai.games.gamebook.web.hints.position import Position
from tachiai.games.gamebook.web.hints.replies import are_among, replies_of
from tachiai.text import Message

MOST_OPPONENTS = 3


class Hint(Struct, frozen=True):
    """What one move does against one opponent, if it is aimed at them and theirs at the player."""

    opponent: str
    heading: Message | None
    advice: Advice


Hints = Mapping[int, tuple[Hint, ...]]
# A page is drawn several times in one position: at a draft, and as each order is sealed.
_LATEST: WeakKeyDictionary[SetupTables, dict[str, tuple[Duel, Hints]]] = WeakKeyDictionary()


def hints_in(prompt: Prompt, duel: Duel, seat: str) -> Hints:
    """By each move that the seat can pick. Among several they are about its last targets, and then the nearest."""
    if duel.ending or seat not in prompt.menus:
        return {}
    latest = _LATEST.setdefault(prompt.tables, {})
    if (known := latest.get(seat)) and known[0] == duel:
        return known[1]
    targets = duel.fighters[seat].last_targets
    hints: dict[int, tuple[Hint, ...]] = {}
    for facing in sorted(prompt.menus[seat].facings, key=lambda each: each.opponent not in targets)[:MOST_OPPONENTS]:
        for move, hint in _against(prompt, duel, seat, facing):
            hints[move] = (*hints.get(move, ()), hint)
    latest[seat] = duel, hints
    return hints


def _against(prompt: Prompt, duel: Duel, seat: str, facing: Facing) -> Iterator[tuple[int, Hint]]:
    setup, opponent = prompt.tables.setup, facing.opponent
    matchup = matchup_of(_as_known(setup, duel, seat), _as_known(setup, duel, opponent))
    position, every = Position(setup, duel, seat, opponent), matchup.kinds[facing.range].moves
    legal = replies_of({*_moves_toward(prompt.menus[opponent], seat).values()})
    # Nearly every page bars a few moves. Passing over those keeps most hints as they were, so they are not sent again.
    is_cornered = 2 * legal.bit_count() <= every.bit_count()
    asked, heading = legal if is_cornered else every, _heading(setup, opponent, is_cornered)
    is_on_paper = bool(setup.entrants[seat].holder or setup.entrants[opponent].holder)
    boosts = (words.WITHOUT_BOOSTS,) if _can_boost_a_blow(prompt, seat, opponent) else ()
    for move, played in _moves_toward(prompt.menus[seat], opponent).items():
        row = matchup.meetings.row(played, position.holding)
        verdicts = position.verdicts_on(played, row)
        caveats = (*boosts, words.NOT_READ_OUT) if is_on_paper and not are_among(asked, row.known) else boosts
        if (advice := matchup.advice(played, verdicts, asked, caveats)).claims:
            yield move, Hint(opponent, heading, advice)


def _as_known(setup: Setup, duel: Duel, seat: str) -> Book:
    """Without the pages of a printed book that are to be read out again."""
    book, transcript = setup.entrants[seat].book, duel.paper and duel.paper.transcripts.get(seat)
    if not transcript or not transcript.doubted:
        return book
    pages = {number: page for number, page in book.pages.items() if number not in transcript.doubted}
    return replace(book, pages=pages)


def _moves_toward(menu: Menu, opponent: str) -> dict[int, int]:
    """What each move that can be picked counts as toward this opponent (duel-32). Unboosted, where it can be."""
    intents = reversed(menu.every_intent)
    return {intent.move: aim.move for intent in intents for aim in intent.aims if aim.opponent == opponent}


def _heading(setup: Setup, opponent: str, is_cornered: bool) -> Message | None:
    name = setup.name_of(opponent)
    if is_cornered:
        return Message("Against what {name} can do now.", name=name)
    return None if setup.is_one_on_one else Message("Against {name}.", name=name)


def _can_boost_a_blow(prompt: Prompt, *seats: str) -> bool:
    boosts = (prompt.menus[seat].book.boosts[name] for seat in seats for name in prompt.menus[seat].boosted)
    return any(boost.modifier or boost.guard for boost in boosts)
