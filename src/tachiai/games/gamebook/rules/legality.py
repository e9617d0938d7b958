"""Which moves a fighter may choose, and why the others are barred."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Book, Effect, Move, Page, Range, SecondColumn, Terms


class MoveBar(Struct, frozen=True):
    """Why a move cannot be chosen. `words` are the terms, gear or attributes at fault."""

    reason: Literal["range", "gear", "cost", "only", "no", "critical", "x"]
    rule: str
    words: tuple[str, ...] = ()


class LegalMoves(Struct, frozen=True):
    legal: tuple[int, ...]
    barred: dict[int, MoveBar]
    comment_dropped: bool
    counts_as: dict[int, int] = {}
    """What each legal close move is toward opponents who are still at extended range (duel-32)."""
    effect_waived: bool = False


def range_between(one: Page, other: Page) -> Range:
    """The range is extended only when both pages say so (duel-3)."""
    return "extended" if one.range == other.range == "extended" else "close"


def gear_lost_after(page: Page, lost: Collection[str]) -> tuple[str, ...]:
    """What a fighter lacks on arriving at a page: `lose` first, then `regain` (duel-8)."""
    return tuple(sorted({*lost, *page.lose}.difference(page.regain)))


def taken_by_criticals(book: Book, criticals: Collection[int]) -> set[str]:
    """The gear that is gone for the rest of the duel (duel-35)."""
    return {gear for number in criticals if (critical := book.pages[number].critical) for gear in critical.lose}


def is_missing(gear: str, lost: Collection[str], attributes: Mapping[str, int]) -> bool:
    """Whether gear is lost, or is a counted thing of which none is left (duel-44)."""
    return gear in lost or attributes.get(gear) == 0


def second_column(move: Move, lost: Collection[str], attributes: Mapping[str, int]) -> SecondColumn | None:
    """The move's second column, if that is in force (duel-38)."""
    column = move.without
    return column if column and any(is_missing(gear, lost, attributes) for gear in column.gear) else None


def physical_bar(move: Move, at_range: Range, lost: Collection[str], attributes: Mapping[str, int]) -> MoveBar | None:
    if move.range != at_range:
        return MoveBar("range", "duel-3", (at_range,))
    needs = move.needs_in(second_column(move, lost, attributes))
    if missing := tuple(gear for gear in needs if is_missing(gear, lost, attributes)):
        return MoveBar("gear", "duel-8", missing)
    if unpaid := tuple(name for name, cost in move.costs.items() if attributes.get(name, 0) < cost):
        return MoveBar("cost", "duel-23", unpaid)
    return None


def comment_bar(move: Move, pages: Sequence[Page | Effect]) -> MoveBar | None:
    for page in pages:
        if page.only and not move.matches(page.only):
            return MoveBar("only", "duel-7", page.only)
        if forbidden := tuple(term for term in page.no if move.matches((term,))):
            return MoveBar("no", "duel-7", forbidden)
    return None


def options(
    book: Book,
    comments: Sequence[Page],
    at_range: Range,
    lost: Collection[str],
    attributes: Mapping[str, int],
    far: Sequence[Page] = (),
    crippled: Terms = (),
) -> LegalMoves:
    """A fighter's legal and barred moves. Comments that would leave no move are dropped (duel-11).

    `far` has the pages toward opponents who are still at extended range, whose comments bind a move's x (duel-32).
    """
    barred = _beyond_the_body(book, crippled, at_range, lost, attributes)
    possible = [move for move in book.moves if move.page not in barred]
    by_comment = {move.page: bar for move in possible if (bar := comment_bar(move, comments))}
    counts_as: dict[int, int] = {}
    if far:
        out_of_reach = _beyond_the_body(book, crippled, "extended", lost, attributes)
        far_moves = {move.page: move for move in book.moves if move.page not in out_of_reach}
        lowest = min(far_moves, key=lambda number: (bool(comment_bar(far_moves[number], far)), number))
        counts_as = {move.page: move.x if move.x in far_moves else lowest for move in possible}
        for number, x in counts_as.items():
            if number not in by_comment and comment_bar(far_moves[x], far):
                by_comment[number] = MoveBar("x", "duel-32", (str(x),))
    comment_dropped = len(by_comment) == len(possible)
    if not comment_dropped:
        barred |= by_comment
    legal = tuple(move.page for move in possible if move.page not in barred)
    return LegalMoves(legal, barred, comment_dropped, counts_as)


def under_effects(book: Book, found: LegalMoves, effects: Sequence[Effect]) -> LegalMoves:
    """What effects leave of the legal moves. One that leaves none is waived, and all are if together they do."""
    moves = [move for move in book.moves if move.page in found.legal]
    binding = [effect for effect in effects if not all(comment_bar(move, [effect]) for move in moves)]
    barred = {move.page: replace(bar, rule="duel-39") for move in moves if (bar := comment_bar(move, binding))}
    if len(barred) == len(moves):
        return replace(found, effect_waived=True)
    legal = tuple(number for number in found.legal if number not in barred)
    return replace(found, legal=legal, barred=found.barred | barred, effect_waived=len(binding) < len(effects))


def _beyond_the_body(
    book: Book, crippled: Terms, at_range: Range, lost: Collection[str], attributes: Mapping[str, int]
) -> dict[int, MoveBar]:
    """The moves barred by range, gear, costs and criticals. Criticals that would leave no move are waived (duel-35)."""
    barred = {move.page: bar for move in book.moves if (bar := physical_bar(move, at_range, lost, attributes))}
    if not crippled:
        return barred
    all_barred = {move.page: MoveBar("critical", "duel-35") for move in book.moves if move.matches(crippled)} | barred
    return all_barred if len(all_barred) < len(book.moves) else barred
