"""What the fighters' moves lead to. It depends on the books and on the gear that they ask about, so it is cached."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import Event
from tachiai.games.gamebook.content.books.model import Book, Critical, Move, Page, range_of_move
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.rules.events import RangeChanged
from tachiai.games.gamebook.rules.lasting import Onset, inflicted
from tachiai.games.gamebook.rules.legality import is_missing, range_between
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.rules.state import Aim, Facing, Fighter, Intent, shared
from tachiai.games.gamebook.rules.turning import Mover, final_pages, is_met, page_in

Holdings = tuple[tuple[str, str], ...]
"""Each seat with each thing that it holds, of the gear that some page's condition asks about (duel-43)."""


class Hit(Struct, frozen=True, gc=False):
    """A page with a score, and the opponent's move that led to it."""

    page: int
    score: int
    critical: Critical | None
    by: str
    move: int
    is_target: bool
    is_doubled: bool
    """By the striker's page (duel-41)."""
    boost: int
    guard: int
    """What the striker's points add, and what the victim's take off (duel-45)."""


class Part(Struct, frozen=True, gc=False):
    """What an exchange brings to one fighter, from all opponents together."""

    seat: str
    move: int
    boost: str | None
    targets: tuple[str, ...]
    costs: tuple[tuple[str, int], ...]
    gains: tuple[tuple[str, int], ...]
    hits: tuple[Hit, ...]
    recoil: int
    heal: int
    lose: tuple[str, ...]
    regain: tuple[str, ...]
    onsets: tuple[Onset, ...]
    facings: tuple[Facing, ...]
    """How the fighter stands afterwards. In these, `may_escape` says only that the opponent is now on page 57."""
    may_escape: bool
    may_linger: bool
    """If this or `may_escape` is true, the facings depend on the earlier pages too."""
    only_turns_pages: bool = False


class Clash(Struct, frozen=True, gc=False):
    """The moves of one exchange, looked up in the books."""

    moves: dict[str, int]
    events: tuple[Event, ...]
    parts: tuple[Part, ...]
    range_changes: tuple[RangeChanged, ...]


class Arrival(Struct, frozen=True, gc=False):
    """A fighter on the final page toward one opponent."""

    mover: Mover
    intent: Intent
    aim: Aim
    number: int
    page: Page
    is_met: bool
    """Whether the page's condition holds."""


Meeting = tuple[Arrival, Arrival]
"""A fighter's own arrival, and one opponent's."""


def move_numbered(book: Book, number: int) -> Move:
    return next(move for move in book.moves if move.page == number)


def moves_of(intents: tuple[Intent, ...]) -> dict[str, int]:
    return {intent.seat: intent.move for intent in intents}


def clashing(intents: tuple[Intent, ...]) -> Iterator[tuple[Aim, Aim]]:
    """Each pair of opponents' aims at one another. A move is resolved against every opponent (duel-30)."""
    aims = {(intent.seat, aim.opponent): aim for intent in intents for aim in intent.aims}
    for one, other in combinations((intent.seat for intent in intents), 2):
        if (one, other) in aims:
            yield aims[one, other], aims[other, one]


def holdings_of(setup: Setup, fighters: Mapping[str, Fighter]) -> Holdings:
    return tuple(
        (seat, asked)
        for seat, asked, gear in setup.gear_asked_about
        if seat in fighters and not is_missing(gear, fighters[seat].lost, dict(fighters[seat].attributes))
    )


def movers_in(setup: Setup, aim: Aim, reply: Aim, holdings: Holdings) -> tuple[Mover, Mover]:
    one, other = (
        Mover(seat, setup.entrants[seat].book, setup.moves[seat][move], {gear for of, gear in holdings if of == seat})
        for seat, move in ((reply.opponent, aim.move), (aim.opponent, reply.move))
    )
    return one, other


def clash_of(setup: Setup, intents: tuple[Intent, ...], holdings: Holdings = ()) -> Clash:
    events: list[Event] = []
    by_seat = {intent.seat: intent for intent in intents}
    meetings: dict[str, list[Meeting]] = {seat: [] for seat in by_seat}
    range_changes = []
    for aims in clashing(intents):
        movers = movers_in(setup, *aims, holdings)
        arrivals = []
        for side, number in enumerate(final_pages(*movers, events)):
            own, page = movers[side], page_in(movers[side], number)
            arrivals.append(
                Arrival(own, by_seat[own.seat], aims[side], number, page, is_met(page, own, movers[1 - side]))
            )
        one, other = arrivals
        meetings[one.mover.seat].append((one, other))
        meetings[other.mover.seat].append((other, one))
        if (at_range := range_between(one.page, other.page)) != range_of_move(one.aim.move):
            range_changes.append(RangeChanged((one.mover.seat, other.mover.seat), at_range))
    parts = tuple(shared(_part(setup, intent, meetings[intent.seat])) for intent in intents)
    return Clash(moves_of(intents), tuple(events), parts, shared(tuple(range_changes)))


def _part(setup: Setup, intent: Intent, meetings: list[Meeting]) -> Part:
    book, pages = setup.entrants[intent.seat].book, [own.page for own, _ in meetings]
    facings = tuple(
        Facing(theirs.mover.seat, own.number, range_between(own.page, theirs.page), theirs.number == OPENING_PAGE)
        for own, theirs in meetings
    )
    # A fighter's own effect comes once, however many opponents see its page.
    onsets = tuple({(onset.effect, onset.by): onset for meeting in meetings for onset in _onsets(*meeting)}.values())
    gaining = {own.number: own.page.gain for own, _ in meetings if own.is_met}
    part = Part(
        seat=intent.seat,
        move=intent.move,
        boost=intent.boost,
        targets=tuple(aim.opponent for aim in intent.aims if aim.is_target and len(intent.aims) > 1),
        costs=_costs(book, intent, [setup.moves[intent.seat][intent.move], *(own.mover.move for own, _ in meetings)]),
        gains=tuple(gain for gains in gaining.values() for gain in sorted(gains.items())),
        hits=tuple(shared(_hit(own, theirs, own.page.score)) for own, theirs in meetings if own.page.score is not None),
        recoil=max(_recoil(*meeting) for meeting in meetings),
        heal=max(page.heal for page in pages),
        lose=sum((page.lose for page in pages), ()) + sum((onset.effect.lose for onset in onsets), ()),
        regain=sum((page.regain for page in pages), ()),
        onsets=onsets,
        facings=shared(facings),
        may_escape=any(facing.may_escape for facing in facings),
        may_linger=any(page.lasts > 1 for page in book.pages.values()),
    )
    changes = part.costs, part.gains, part.hits, part.recoil, part.heal, part.lose, part.regain, part.onsets
    return replace(part, only_turns_pages=not any(changes))


def _costs(book: Book, intent: Intent, played: list[Move]) -> tuple[tuple[str, int], ...]:
    """A move and its x are one effort, so the dearer of the two is paid (duel-32). A boost is paid on top."""
    costs = {name: max(each.costs.get(name, 0) for each in played) for move in played for name in move.costs}
    if intent.boost:
        costs |= {name: costs.get(name, 0) + cost for name, cost in book.boosts[intent.boost].costs.items()}
    return tuple(sorted(costs.items()))


def _hits(own: Arrival, theirs: Arrival) -> bool:
    """Whether the fighter's blow lands on this opponent, even for no damage."""
    return own.aim.is_target and theirs.page.score is not None


def _hit(own: Arrival, theirs: Arrival, score: int) -> Hit:
    boost = theirs.mover.book.boosts[theirs.intent.boost].modifier if theirs.intent.boost else 0
    guard = own.mover.book.boosts[own.intent.boost].guard if own.intent.boost else 0
    blow = theirs.mover.seat, theirs.aim.move, theirs.aim.is_target, theirs.page.double and theirs.is_met
    return Hit(own.number, score, own.page.critical, *blow, boost, guard)


def _recoil(own: Arrival, theirs: Arrival) -> int:
    """What landing a blow costs its striker (duel-42)."""
    return own.mover.move.recoil + (own.page.recoil if own.is_met else 0) if _hits(own, theirs) else 0


def _onsets(own: Arrival, theirs: Arrival) -> Iterator[Onset]:
    """From the fighter's own page, and from that of an opponent who aimed at them (duel-37, duel-39)."""
    if (effect := own.page.effect) and own.is_met and (_hits(own, theirs) or not effect.if_hit):
        yield Onset(effect, own.mover.seat, own.number)
    effect = theirs.page.inflict
    if effect and theirs.is_met and theirs.aim.is_target and (_hits(theirs, own) or not effect.if_hit):
        yield Onset(inflicted(effect, theirs.mover.book, own.mover.book), theirs.mover.seat, theirs.number)
