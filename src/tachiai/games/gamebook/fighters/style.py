"""A style: the few things in which a fighter differs from the standard one."""

from msgspec import UNSET, Struct, UnsetType

from tachiai.games.gamebook.books.model import Bonus, Redirect, Terms
from tachiai.text import Name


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
    name: Name
    about: Name = ""
    body: int
    height: int
    attacks: int = 1
    weapon: Name | None = None
    """What the weapon is called."""
    reach: int = 0
    """Added to swings and thrusts at extended range."""
    shield: bool = False
    """A shield does the blocking in place of the weapon, and can be smashed."""
    without: tuple[int, ...] = ()
    """The standard moves that the fighter lacks."""
    attributes: dict[str, int] = {}
    words: dict[str, Name] = {}
    moves: dict[int, Technique] = {}
    habits: dict[int, Habit] = {}
