"""A style: the few things in which a fighter differs from the standard one."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from tachiai.games.gamebook.content.books.model import (
    Amount,
    Bonus,
    Boost,
    Condition,
    Count,
    Critical,
    Effect,
    Numbers,
    Page,
    Positive,
    Redirect,
    SecondColumn,
    Terms,
)
from tachiai.text import Name

STYLE_FORMAT = "gamebook-style/1"
TraitName = Literal["brutal", "cunning", "precise", "riposting", "furious", "trampling", "armoured", "mending"]


class Technique(Struct, frozen=True, forbid_unknown_fields=True):
    """A fighter's own way of making a standard move. Each key that is given replaces the standard one."""

    name: Name | UnsetType = UNSET
    category: str | UnsetType = UNSET
    modifier: int | UnsetType = UNSET
    tags: tuple[str, ...] | UnsetType = UNSET
    needs: tuple[str, ...] | UnsetType = UNSET
    x: int | UnsetType = UNSET
    costs: dict[str, int] | UnsetType = UNSET
    without: SecondColumn | UnsetType = UNSET
    double: bool | UnsetType = UNSET
    recoil: int | UnsetType = UNSET
    note: Name | UnsetType = UNSET


class Habit(Struct, frozen=True, forbid_unknown_fields=True):
    """How a fighter takes a standard page. Each key that is given replaces the standard one."""

    title: Name | UnsetType = UNSET
    score: int | UnsetType = UNSET
    only: Terms | UnsetType = UNSET
    no: Terms | UnsetType = UNSET
    lose: tuple[str, ...] | UnsetType = UNSET
    regain: tuple[str, ...] | UnsetType = UNSET
    heal: int | UnsetType = UNSET
    bonus: Bonus | UnsetType = UNSET
    redirect: Redirect | UnsetType = UNSET
    critical: Critical | UnsetType = UNSET
    lasts: int | UnsetType = UNSET
    effect: Effect | UnsetType = UNSET
    inflict: Effect | UnsetType = UNSET
    gain: dict[str, int] | UnsetType = UNSET
    double: bool | UnsetType = UNSET
    recoil: int | UnsetType = UNSET
    condition: Condition | UnsetType = field(default=UNSET, name="if")
    otherwise: int | UnsetType = UNSET
    note: Name | UnsetType = UNSET


class Cells(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Cells of the matrix that lead the fighter to another page than the standard one."""

    moves: Numbers = ()
    against: Numbers = ()
    """The fighter's own moves, and the opponent's. Either means every move if it is left out."""
    instead_of: Numbers = ()
    """If any are given, only the cells in which the standard fighter has one of these pages."""
    page: int


class Style(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: str = STYLE_FORMAT
    name: Name
    about: Name = ""
    body: Positive
    height: Count
    attacks: Positive = 1
    weapon: Name | None = None
    """What the weapon is called."""
    reach: Amount = 0
    """Added to swings and thrusts at extended range."""
    shield: bool = False
    """A shield does the blocking in place of the weapon, and can be smashed."""
    without: tuple[int, ...] = ()
    """The standard moves that the fighter lacks."""
    traits: tuple[TraitName, ...] = ()
    """Ready-made habits. What `moves` and `habits` say comes after them."""
    attributes: dict[str, int] = {}
    gear: tuple[str, ...] = ()
    boosts: dict[str, Boost] = {}
    words: dict[str, Name] = {}
    moves: dict[int, Technique] = {}
    habits: dict[int, Habit] = {}
    pages: dict[int, Page] = {}
    """Pages of the fighter's own, beside the standard ones."""
    cells: Annotated[tuple[Cells, ...], Meta(max_length=1000)] = ()
    """Where two name the same cell, the later one holds."""
