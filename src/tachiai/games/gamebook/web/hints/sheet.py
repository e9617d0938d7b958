"""The hints on one player's sheet. They use what both players may read, and never a sealed order."""

from collections.abc import Iterator, Mapping
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Book, Range
from tachiai.games.gamebook.rules.cache import Prompt, SetupTables
from tachiai.games.gamebook.rules.clash import holdings_of
from tachiai.games.gamebook.rules.damage import strength_of, weakness_of
from tachiai.games.gamebook.rules.menus import Menu
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Duel, Facing
from tachiai.games.gamebook.web.hints import words
from tachiai.games.gamebook.web.hints.claims import Side, verdicts_on
from tachiai.games.gamebook.web.hints.matchup import Advice, matchup_of
from tachiai.games.gamebook.web.hints.meetings import Consequence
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
    held = holdings_of(setup, duel.fighters)
    own_gear, their_gear = (frozenset(gear for of, gear in held if of == each) for each in (seat, opponent))
    own, theirs = _side(setup, duel, seat, opponent, facing.range), _side(setup, duel, opponent, seat, facing.range)
    every, legal = (
        matchup.kinds[facing.range].moves,
        replies_of({*_moves_toward(prompt.menus[opponent], seat).values()}),
    )
    # Nearly every page bars a few moves. Passing over those keeps most hints as they were, so they are not sent again.
    is_cornered = 2 * legal.bit_count() <= every.bit_count()
    asked, heading = legal if is_cornered else every, _heading(setup, opponent, is_cornered)
    is_on_paper = bool(setup.entrants[seat].holder or setup.entrants[opponent].holder)
    boosts = (words.WITHOUT_BOOSTS,) if _can_boost_a_blow(prompt, seat, opponent) else ()
    for move, played in _moves_toward(prompt.menus[seat], opponent).items():
        row = matchup.meetings.row(played, (own_gear, their_gear))
        possible = frozenset(each for each in row.consequences if _is_possible(each, setup, duel, seat, opponent))
        verdicts = verdicts_on(played, row, own, theirs, possible)
        caveats = (*boosts, words.NOT_READ_OUT) if is_on_paper and not are_among(asked, row.known) else boosts
        if (advice := matchup.advice(played, verdicts, asked, caveats)).claims:
            yield move, Hint(opponent, heading, advice)


def _as_known(setup: Setup, duel: Duel, seat: str) -> Book:
    """Without the pages of a printed book that are to be read out again."""
    book, transcript = setup.entrants[seat].book, duel.paper and duel.paper.transcripts.get(seat)
    if not transcript or not transcript.doubted:
        return book
    return replace(
        book, pages={number: page for number, page in book.pages.items() if number not in transcript.doubted}
    )


def _side(setup: Setup, duel: Duel, seat: str, opponent: str, at_range: Range) -> Side:
    fighter, book = duel.fighters[seat], setup.entrants[seat].book
    facing, moves = fighter.toward(opponent), (move for move in book.moves if move.range == at_range)
    strengths = {move.page: strength_of(setup, seat, fighter, move, facing).total for move in moves}
    return Side(strengths, {page: weakness_of(fighter, page) for page in book.pages} if fighter.effects else {})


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


def _is_possible(consequence: Consequence, setup: Setup, duel: Duel, seat: str, opponent: str) -> bool:
    """Among several, a third fighter's pages can undo any of them but a change of range."""
    own, book = duel.fighters[seat], setup.entrants[seat].book
    match consequence.deed:
        case "opens" | "closes":
            return True
        case _ if not setup.is_one_on_one:
            return False
        case "takes":
            return consequence.word not in duel.fighters[opponent].lost
        case "drops":
            return consequence.word not in own.lost
        case "regains":
            for_good = (gear for page in own.criticals if (hit := book.pages[page].critical) for gear in hit.lose)
            return consequence.word in own.lost and consequence.word not in for_good
        case "heals":
            return own.body < book.body and not any(each.effect.damage for each in own.effects)
    return True
