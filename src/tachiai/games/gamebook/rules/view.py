"""What a viewer may know of a duel. The text of an uploaded book goes only to the players and the master."""

from msgspec import Struct, convert
from msgspec.structs import replace

from tachiai.core.events import MASTER, Data, Viewer
from tachiai.games.gamebook.content.books.model import Boost, Move, Page, Range
from tachiai.games.gamebook.content.standard_numbers import standard_name
from tachiai.games.gamebook.narration.vocabulary import words_for_effect
from tachiai.games.gamebook.rules.acts import raises_now
from tachiai.games.gamebook.rules.cache import SetupTables
from tachiai.games.gamebook.rules.clash import move_numbered
from tachiai.games.gamebook.rules.closed_books import may_read, page_title, readable_words
from tachiai.games.gamebook.rules.damage import strength_of
from tachiai.games.gamebook.rules.legality import MoveBar
from tachiai.games.gamebook.rules.menus import Menu, crippled_by
from tachiai.games.gamebook.rules.result import fates_in
from tachiai.games.gamebook.rules.setup import Edition, Entrant, Setup, Veteran
from tachiai.games.gamebook.rules.state import Duel, Facing, Fate, Fighter, Lasting, present
from tachiai.text import Name

VIEWS_KEPT = 1024


class SheetLine(Struct, frozen=True, gc=False, omit_defaults=True):
    move: Move
    height: int
    bonus: int
    bar: MoveBar | None
    against: dict[str, tuple[int, int]]
    """With several fighters: for each opponent, the move that this counts as, and what it adds to a score."""
    lasting: int = 0
    is_doubled: bool = False
    is_second_column: bool = False
    boosts: tuple[str, ...] = ()
    """Those with which the move can now be played. One that `frees` may be listed for a barred move (duel-45)."""

    @property
    def modifier(self) -> int:
        """From the column that is in force (duel-38)."""
        return self.move.without.modifier if self.move.without and self.is_second_column else self.move.modifier

    @property
    def total(self) -> int:
        """What a blow with this move would now add to a score."""
        return self.modifier + self.height + self.bonus + self.lasting


class FacingView(Struct, frozen=True):
    page: int
    title: Name
    comment: Page | None
    """The page itself, unless the book is closed to this viewer."""
    range: Range
    lingering: tuple[Page, ...]


class FighterView(Struct, frozen=True, kw_only=True, gc=False):
    name: Name
    bundled: str | None
    fingerprint: str | None
    """Given one on one, for a complete book that is open to this viewer. A bot finds the solved duel by it."""
    team: str | None
    body: int = 0
    max_body: int
    height: int
    attacks: int
    fate: Fate = "standing"
    present: bool
    page: int
    """The page that the viewer looks at, or else the one toward the nearest opponent. The next five fields are its."""
    title: Name
    comment: Page | None
    range: Range
    lingering: tuple[Page, ...]
    lingering_for: tuple[tuple[int, int], ...]
    """The number of each lingering page, and the exchanges for which it still holds."""
    facings: dict[str, FacingView]
    """Toward each opponent who is left, in a fight of several."""
    lost: tuple[str, ...]
    criticals: tuple[int, ...]
    crippled: tuple[str, ...]
    effects: tuple[Lasting, ...] = ()
    attributes: dict[str, int]
    boosts: dict[str, Boost] = {}
    damage_taken: int = 0
    may_escape: bool
    last_move: int | None = None
    last_move_name: Name | None = None
    last_move_note: Name = ""
    last_targets: tuple[str, ...] = ()
    words: dict[str, Name]
    career: Veteran | None
    raises: list[int] = []
    holder: str | None
    sheet: tuple[SheetLine, ...] | None
    """None but to the fighter's own player and the master, since players keep their own sheets (duel-1)."""


class DuelView(Struct, frozen=True, kw_only=True, gc=False):
    seat: Viewer
    edition: Edition
    limit: int
    exchanges: int
    range: Range
    """The range at which the viewer picks a move. To a viewer who does not fight, it is close if any pair is."""
    draw_offer: str | None
    draw_offers: tuple[str, ...]
    is_mid_exchange: bool
    """Whether revealed moves wait to be read out. Until they are, nobody can resign or draw."""
    may_enter_again: bool
    """Whether the last exchange was read out from paper, and can be read out again."""
    fighters: dict[str, FighterView]


def read_view(view: Data) -> DuelView:
    """A view from its plain data, in which the move numbers that key a fighter's growth are strings."""
    return convert(view, DuelView, str_keys=True)


def view_of(tables: SetupTables, duel: Duel, viewer: Viewer) -> DuelView:
    setup = tables.setup
    fates = fates_in(setup, duel)
    fighters = {seat: _fighter_view(tables, duel, seat, fates[seat], viewer) for seat in setup.entrants}
    fighting = [fighter for fighter in fighters.values() if fighter.present] or fighters.values()
    concerned = [fighters[viewer]] if viewer in fighters else fighting
    return DuelView(
        seat=viewer,
        edition=setup.edition,
        limit=setup.limit,
        exchanges=duel.exchanges,
        range="close" if any(fighter.range == "close" for fighter in concerned) else "extended",
        draw_offer=next(iter(duel.draw_offers), None),
        draw_offers=duel.draw_offers,
        is_mid_exchange=duel.is_mid_exchange,
        may_enter_again=bool(duel.paper and duel.paper.last),
        fighters=fighters,
    )


def _fighter_view(tables: SetupTables, duel: Duel, seat: str, fate: Fate, viewer: Viewer) -> FighterView:
    fighter, entrant = duel.fighters[seat], tables.setup.entrants[seat]
    position = (
        seat,
        fighter.facings,
        fighter.lost,
        fighter.attributes,
        fighter.criticals,
        fighter.effects,
        duel.departures,
    )
    # A server sends views with every change, and most of one depends on the position alone.
    if (standing := tables.views.get((position, viewer))) is None:
        if len(tables.views) >= VIEWS_KEPT:
            tables.views.clear()
        standing = tables.views[position, viewer] = _standing(
            tables.setup, tables.menu_for(*position), duel, seat, viewer
        )
    readable_moves = entrant.book.moves if may_read(entrant, viewer) else ()
    last = next((move for move in readable_moves if move.page == fighter.last_move), None)
    usual_name = None if last or fighter.last_move is None else standard_name(fighter.last_move)
    return replace(
        standing,
        body=fighter.body,
        fate=fate,
        damage_taken=fighter.damage_taken,
        may_escape=standing.may_escape and duel.ending is None,
        last_move=fighter.last_move,
        last_move_name=last.name if last else usual_name,
        last_move_note=last.note if last else "",
        last_targets=fighter.last_targets,
        raises=raises_now(entrant, duel) if standing.present and viewer in (seat, MASTER) else [],
    )


def _standing(setup: Setup, menu: Menu, duel: Duel, seat: str, viewer: Viewer) -> FighterView:
    """The part of a fighter's view that follows from their position, and so can be cached. The rest has defaults."""
    fighter, entrant = duel.fighters[seat], setup.entrants[seat]
    book, readable, is_present = entrant.book, may_read(entrant, viewer), seat in present(setup, duel.departures)
    facings = {facing.opponent: _facing_view(entrant, facing, viewer) for facing in menu.facings}
    opponent = viewer if viewer and viewer in facings else menu.facings[0].opponent
    shown = facings[opponent]
    return FighterView(
        name=entrant.name,
        bundled=entrant.bundled,
        fingerprint=setup.fingerprints.get(seat) if readable and setup.is_one_on_one else None,
        team=entrant.team,
        max_body=book.body,
        height=book.height,
        attacks=book.attacks,
        present=is_present,
        page=shown.page,
        title=shown.title,
        comment=shown.comment,
        range=shown.range,
        lingering=shown.lingering,
        lingering_for=fighter.toward(opponent).lingering if readable else (),
        facings={} if setup.is_one_on_one else facings,
        lost=fighter.lost,
        criticals=fighter.criticals,
        crippled=crippled_by(book, fighter.criticals) if readable else (),
        effects=fighter.effects,
        attributes=dict(fighter.attributes),
        boosts=book.boosts if readable else {},
        may_escape=menu.may_escape and is_present,
        words=_words(setup, seat, fighter, viewer),
        career=entrant.career,
        holder=entrant.holder,
        sheet=tuple(_line(setup, seat, fighter, menu, move) for move in book.moves)
        if viewer in (seat, MASTER)
        else None,
    )


def _words(setup: Setup, seat: str, fighter: Fighter, viewer: Viewer) -> dict[str, Name]:
    """The book's, with those that the fighter's effects bring: their names, and the names of the moves they number."""
    words = readable_words(setup.entrants[seat], viewer)
    for each in fighter.effects:
        words = words | words_for_effect(setup, seat, each.effect, each.by, viewer)
    return words


def _facing_view(entrant: Entrant, facing: Facing, viewer: Viewer) -> FacingView:
    title, pages = page_title(entrant, facing.page, viewer), entrant.book.pages
    if not may_read(entrant, viewer):
        return FacingView(facing.page, title, None, facing.range, ())
    lingering = tuple(pages[number] for number, _ in facing.lingering)
    return FacingView(facing.page, title, pages[facing.page], facing.range, lingering)


def _line(setup: Setup, seat: str, fighter: Fighter, menu: Menu, move: Move) -> SheetLine:
    against = {}
    if not setup.is_one_on_one and move.page in menu.intents:
        for facing, aim in zip(menu.facings, menu.intents[move.page].aims, strict=True):
            played = move_numbered(menu.book, aim.move)
            against[aim.opponent] = aim.move, strength_of(setup, seat, fighter, played, facing).total
    strength = strength_of(setup, seat, fighter, move, menu.facings[0])
    return SheetLine(
        move=move,
        height=strength.height,
        bonus=strength.bonus,
        bar=menu.options.barred.get(move.page),
        against=against,
        lasting=strength.lasting,
        is_doubled=strength.is_doubled,
        is_second_column=strength.is_second_column,
        boosts=tuple(name for name, intents in menu.boosted.items() if move.page in intents),
    )
