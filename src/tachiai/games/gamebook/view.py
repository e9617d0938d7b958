"""What a viewer may know of a duel. The text of an uploaded book goes only to the players and the master."""

from msgspec import Struct

from tachiai.core.events import MASTER, Viewer
from tachiai.games.gamebook.books.model import Move, Page, Range
from tachiai.games.gamebook.clash import bonus_for, height_adjustment, move_numbered
from tachiai.games.gamebook.ending import fate_at
from tachiai.games.gamebook.legality import Bar
from tachiai.games.gamebook.menus import menu_for
from tachiai.games.gamebook.numbering import MOVE_NAMES, PAGE_TITLES
from tachiai.games.gamebook.setup import Edition, Entrant, Setup
from tachiai.games.gamebook.state import Duel, Fate
from tachiai.text import LANGUAGES, Message, Name


class SheetLine(Struct, frozen=True):
    move: Move
    height: int
    bonus: int
    bar: Bar | None

    @property
    def total(self) -> int:
        """What a blow with this move would now add to a score."""
        return self.move.modifier + self.height + self.bonus


class FighterView(Struct, frozen=True, kw_only=True):
    name: Name
    bundled: str | None
    body: int
    max_body: int
    height: int
    fate: Fate
    page: int
    title: Name
    comment: Page | None
    """The page itself, unless the book is closed to this viewer."""
    lost: tuple[str, ...]
    attributes: dict[str, int]
    damage_taken: int
    may_escape: bool
    last_move: int | None
    last_move_name: Name | None
    words: dict[str, Name]
    sheet: tuple[SheetLine, ...] | None
    """Players keep their own sheets (duel-1)."""


class DuelView(Struct, frozen=True, kw_only=True):
    seat: Viewer
    edition: Edition
    limit: int
    exchanges: int
    range: Range
    draw_offer: str | None
    fighters: dict[str, FighterView]


def may_read(entrant: Entrant, viewer: Viewer) -> bool:
    return viewer is not None or entrant.bundled is not None


def move_name(entrant: Entrant, number: int, viewer: Viewer) -> Name:
    """A move that a replacement book lacks has its standard name too."""
    if may_read(entrant, viewer) and any(move.page == number for move in entrant.book.moves):
        return move_numbered(entrant.book, number).name
    return _in_every_language(MOVE_NAMES.get(number, Message("Move {number}", number=number)))


def page_title(entrant: Entrant, number: int, viewer: Viewer) -> Name:
    if may_read(entrant, viewer) and number in entrant.book.pages:
        return entrant.book.pages[number].title
    return _in_every_language(PAGE_TITLES.get(number, Message("Page {number}", number=number)))


def _in_every_language(message: Message) -> Name:
    return {language: message.render(language) for language in LANGUAGES}


def view_of(setup: Setup, duel: Duel, viewer: Viewer) -> DuelView:
    return DuelView(
        seat=viewer,
        edition=setup.edition,
        limit=setup.limit,
        exchanges=duel.exchanges,
        range=duel.range,
        draw_offer=duel.draw_offer,
        fighters={setup.fighters[place].seat: _fighter_view(setup, duel, place, viewer) for place in (0, 1)},
    )


def _fighter_view(setup: Setup, duel: Duel, place: int, viewer: Viewer) -> FighterView:
    entrant, fighter = setup.fighters[place], duel.fighters[place]
    book, readable = entrant.book, may_read(entrant, viewer)
    return FighterView(
        name=book.name,
        bundled=entrant.bundled,
        body=fighter.body,
        max_body=book.body,
        height=book.height,
        fate=duel.ending.fates[entrant.seat] if duel.ending else fate_at(fighter.body),
        page=fighter.page,
        title=page_title(entrant, fighter.page, viewer),
        comment=book.pages[fighter.page] if readable else None,
        lost=fighter.lost,
        attributes=dict(fighter.attributes),
        damage_taken=fighter.damage_taken,
        may_escape=fighter.may_escape and duel.ending is None,
        last_move=fighter.last_move,
        last_move_name=None if fighter.last_move is None else move_name(entrant, fighter.last_move, viewer),
        words=book.words if readable else {},
        sheet=_sheet(setup, duel, place) if viewer in (entrant.seat, MASTER) else None,
    )


def _sheet(setup: Setup, duel: Duel, place: int) -> tuple[SheetLine, ...]:
    book, fighter = setup.fighters[place].book, duel.fighters[place]
    advantage = book.height - setup.fighters[1 - place].book.height
    barred = menu_for(book, fighter, duel.range).options.barred
    return tuple(
        SheetLine(
            move,
            height_adjustment(setup.edition, advantage, move.colour),
            bonus_for(move, book.pages[fighter.page]),
            barred.get(move.page),
        )
        for move in book.moves
    )
