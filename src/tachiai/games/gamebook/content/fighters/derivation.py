"""From a style to a complete book."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import UNSET, structs

from tachiai.core.errors import ContentError
from tachiai.games.gamebook.content.books.model import FORMAT, Book, Move, Page, Terms
from tachiai.games.gamebook.content.fighters.actions import ACTIONS, SWINGS, THRUSTS
from tachiai.games.gamebook.content.fighters.cells import matrix_of
from tachiai.games.gamebook.content.fighters.outcomes import GUARD_SMASHED
from tachiai.games.gamebook.content.fighters.standard import standard, with_a_shield
from tachiai.games.gamebook.content.fighters.style import Habit, Style, Technique
from tachiai.games.gamebook.content.fighters.style_checks import style_errors
from tachiai.games.gamebook.content.fighters.traits import TRAITS, Trait
from tachiai.text import Name

RETRIEVING = 43

Entry = TypeVar("Entry", Move, Page)


def derive_book(style: Style) -> Book:
    """The book of a fighter with this style. Words that a user wrote in it still need the checks of any book."""
    if problems := style_errors(style):
        raise ContentError(problems)
    moves = tuple(_move(style, move) for move in standard().moves if move.page not in style.without)
    return Book(
        format=FORMAT,
        name=style.name,
        about=style.about,
        body=style.body,
        height=style.height,
        attacks=style.attacks,
        attributes=style.attributes,
        gear=style.gear,
        boosts=style.boosts,
        words=_words(style, moves),
        moves=moves,
        pages={number: _page(style, number, moves) for number in standard().pages} | style.pages,
        matrix=matrix_of(style),
    )


def _move(style: Style, move: Move) -> Move:
    if move.range == "extended" and ACTIONS[move.page].stroke & (SWINGS | THRUSTS):
        move = structs.replace(move, modifier=move.modifier + style.reach)
    if style.shield:
        move = with_a_shield(move)
    if move.x in style.without:
        move = structs.replace(move, x=None)
    for trait in _traits(style):
        change = sum(amount for term, amount in trait.modifiers.items() if move.matches((term,)))
        move = structs.replace(move, modifier=move.modifier + change)
    return _overlaid(move, style.moves.get(move.page, Technique()))


def _page(style: Style, number: int, moves: Sequence[Move]) -> Page:
    page = standard().pages[number]
    page = structs.replace(page, only=_in_use(page.only, moves), no=_in_use(page.no, moves))
    if page.bonus and page.bonus.on:
        terms = _in_use(page.bonus.on, moves)
        page = structs.replace(page, bonus=structs.replace(page.bonus, on=terms) if terms else None)
    if number == GUARD_SMASHED and style.shield:
        page = structs.replace(page, lose=("shield",))
    if number == GUARD_SMASHED and not style.shield:
        page = structs.replace(page, title=standard().unshielded_title)
    if number == RETRIEVING and style.shield:
        page = structs.replace(page, regain=("weapon", "shield"))
    for trait in _traits(style):
        page = _overlaid(page, trait.habits.get(number, Habit()))
        if page.score is not None:
            page = structs.replace(page, score=page.score + trait.scores.get(number, 0))
    return _overlaid(page, style.habits.get(number, Habit()))


def _traits(style: Style) -> list[Trait]:
    return [trait for name, trait in TRAITS.items() if name in style.traits]


def _words(style: Style, moves: Sequence[Move]) -> dict[str, Name]:
    used = {word for move in moves for word in (move.category, *move.tags, *move.needs)}
    words = {word: name for word, name in standard().words.items() if word in used}
    if style.weapon:
        words["weapon"] = style.weapon
    return words | style.words


def _in_use(terms: Terms, moves: Sequence[Move]) -> Terms:
    """The terms of a standard comment that match a move which this fighter has."""
    return tuple(term for term in terms if any(move.matches((term,)) for move in moves))


def _overlaid(entry: Entry, changes: Technique | Habit) -> Entry:
    given = {key: value for key, value in structs.asdict(changes).items() if value is not UNSET}
    return structs.replace(entry, **given)
