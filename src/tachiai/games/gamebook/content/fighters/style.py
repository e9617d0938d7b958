"""A style: the few things in which a fighter differs from the standard one."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from tachiai.games.gamebook.content.books.model import Amount, Bonus, Count, Positive, Redirect, Terms
from tachiai.text import Name

STYLE_FORMAT = "gamebook-style/1"
TraitName = Literal["brutal", "cunning", "precise", "riposting", "furious", "trampling", "armoured", "mending"]


class Technique(Struct, frozen=True, forbid_unknown_fields=True):
    """A fighter's own way of making a standard move. Each key that is given replaces the standard one."""

    name: Name | UnsetType = UNSET
    modifier: int | UnsetType = UNSET
    tags: tuple[str, ...] | UnsetType = UNSET
    needs: tuple[str, ...] | UnsetType = UNSET
    x: int | UnsetType = UNSET
    costs: dict[str, int] | UnsetType = UNSET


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
    words: dict[str, Name] = {}
    moves: dict[int, Technique] = {}
    habits: dict[int, Habit] = {}
