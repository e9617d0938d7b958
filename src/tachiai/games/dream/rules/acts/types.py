"""The shapes of acts. Like an order, each is a table whose `do` says which it is."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import EMPTY, Shelf
from tachiai.games.dream.content.scenes import Handout, Scene, Trial
from tachiai.games.dream.content.skills import Effects, Mode
from tachiai.games.dream.content.values import Amount, Faction, Key, Line, Palette, Paragraphs, Picture, Side
from tachiai.games.dream.rules.events import Stat
from tachiai.games.dream.rules.orders import Doing, Note, Prevail, Use, shapes_in
from tachiai.games.dream.rules.state import Victor

Keys = Annotated[tuple[Key, ...], Meta(max_length=50)]
ANY_CHECK = Trial()


class Character(Doing, frozen=True, kw_only=True):
    sheet: str | Sheet
    """A ready-made character, a pasted text sheet, or a sheet as data."""
    seat: Key | None = None


class Edit(Doing, frozen=True, kw_only=True):
    character: Key
    name: Line | UnsetType = UNSET
    faction: Faction | UnsetType | None = UNSET
    persona: Paragraphs | UnsetType = UNSET
    dream_form: Paragraphs | UnsetType = UNSET
    notes: Paragraphs | UnsetType = UNSET
    art: Key | UnsetType | None = UNSET
    drop: Keys = ()
    add: Keys = ()
    """Like `drop`, a skill's ID for each copy."""


class Bond(Doing, frozen=True, kw_only=True):
    character: Key
    to: Line
    remove: bool = False
    link: Key | None = None
    """Who in the room is meant by the bond `to`, which is rewritten with their name."""


class Dress(Doing, frozen=True, kw_only=True):
    character: Key
    picture: Picture | None = None
    remove_picture: bool = False
    palette: Palette | None = None


class Prefer(Doing, frozen=True, kw_only=True):
    character: Key
    skill: Key
    mode: Mode


class Passing(Doing, frozen=True, kw_only=True):
    on: bool = True


class Chat(Doing, frozen=True, kw_only=True):
    text: Note
    character: Key | None = None


class Suggest(Doing, frozen=True, kw_only=True):
    text: Annotated[str, Meta(min_length=1, max_length=1000)]


class Ruling(Doing, frozen=True, kw_only=True):
    note: Note = ""


class Set(Ruling, frozen=True, kw_only=True):
    character: Key
    stat: Stat
    value: Amount
    skill: Key | None = None


class Force(Ruling, frozen=True, kw_only=True):
    result: Literal["success", "failure", "void"]
    place: Amount | None = None
    frame: int | None = None
    character: Key | None = None


class Apply(Ruling, frozen=True, kw_only=True):
    effects: Effects
    characters: Keys = ()
    place: Amount | None = None
    frame: int | None = None
    """The `id` of something on the stack. Unlike its place, it never comes to mean another."""


class Rules(Ruling, frozen=True, kw_only=True):
    options: dict[str, Any]


class Reorder(Ruling, frozen=True, kw_only=True):
    of: Literal["turns", "skills"]
    characters: Keys


class PassFor(Doing, frozen=True, kw_only=True):
    seat: Key


class Call(Doing, frozen=True, kw_only=True):
    check: Trial = ANY_CHECK
    characters: Keys = ()
    secret: bool = False


class OpenScene(Doing, frozen=True, kw_only=True):
    scene: Key | Scene
    keep_npcs: bool = False


class StartBattle(Doing, frozen=True, kw_only=True):
    pass


class EndBattle(Doing, frozen=True, kw_only=True):
    victor: Victor = "nobody"


class AddNpc(Doing, frozen=True, kw_only=True):
    sheet: str | Sheet
    count: Annotated[int, Meta(ge=1, le=10)] = 1
    depth: Amount = 3
    side: Side = "enemies"
    hidden: bool = True


class Dismiss(Doing, frozen=True, kw_only=True):
    character: Key


class AddSeat(Doing, frozen=True, kw_only=True):
    pass


class AddContent(Doing, frozen=True, kw_only=True):
    content: Shelf = EMPTY
    text: str = ""
    """A pasted skills file."""


class Show(Doing, frozen=True, kw_only=True):
    handout: Key | Handout
    seats: Keys | None = None


class ShowClovers(Doing, frozen=True, kw_only=True):
    character: Key


class End(Doing, frozen=True, kw_only=True):
    victor: Victor | None = None


PlayerAct = Character | Edit | Bond | Dress | Prefer | Passing | Use | Chat | Suggest
Overruling = Set | Force | Apply | Rules | Reorder | Prevail | PassFor
Staging = (
    Call | OpenScene | StartBattle | EndBattle | AddNpc | Dismiss | AddSeat | AddContent | Show | ShowClovers | End
)
AnyAct = PlayerAct | Overruling | Staging
ACTS: Mapping[str, type[AnyAct]] = shapes_in(AnyAct)
