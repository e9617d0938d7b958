"""The type of each act. Like an order, each is a table whose `do` says which it is."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType

from tachiai.dice.palette import MAX_FILLED
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import Counter, Item, Reading
from tachiai.games.dream.content.expressions import ExpressionName
from tachiai.games.dream.content.library import EMPTY, Section, Shelf
from tachiai.games.dream.content.scenes import Handout, Scene, Track, Trial
from tachiai.games.dream.content.sheets.skill_lists import LONGEST_LIST
from tachiai.games.dream.content.skills import Effects, Mode
from tachiai.games.dream.content.values import Amount, Faction, Key, Line, Palette, Paragraphs, Picture, Side
from tachiai.games.dream.rules.events.characters import Stat
from tachiai.games.dream.rules.memo import MOST_LINES, MemoText
from tachiai.games.dream.rules.memo_merge import Splice
from tachiai.games.dream.rules.orders import Instruction, Note, Prevail, UseSkill, shapes_in
from tachiai.games.dream.rules.state import Victor

Keys = Annotated[tuple[Key, ...], Meta(max_length=50)]
ANY_CHECK = Trial()


class MakeCharacter(Instruction, frozen=True, kw_only=True, tag="character"):
    sheet: str | Sheet
    """A ready-made character, a pasted text sheet, or a sheet as data."""
    seat: Key | None = None


class EditCharacter(Instruction, frozen=True, kw_only=True, tag="edit"):
    character: Key
    name: Line | UnsetType = UNSET
    faction: Faction | UnsetType | None = UNSET
    persona: Paragraphs | UnsetType = UNSET
    dream_form: Paragraphs | UnsetType = UNSET
    notes: Paragraphs | UnsetType = UNSET
    art: Key | UnsetType | None = UNSET
    drop: Keys = ()
    add: Keys = ()
    """The skills to take. Like `drop`, it has a skill's ID once for each copy."""


class ChangeBond(Instruction, frozen=True, kw_only=True, tag="bond"):
    character: Key
    to: Line
    remove: bool = False
    link: Key | None = None
    """Who in the room is meant by the bond `to`, which is rewritten with their name."""


class Customise(Instruction, frozen=True, kw_only=True, tag="dress"):
    character: Key
    picture: Picture | None = None
    remove_picture: bool = False
    palette: Palette | None = None


class SetExpression(Instruction, frozen=True, kw_only=True):
    character: Key
    name: ExpressionName
    picture: Picture | None = None
    replaces: ExpressionName | None = None
    """One that the sheet has. Its picture stays unless another is given."""


class RemoveExpression(Instruction, frozen=True, kw_only=True):
    character: Key
    name: ExpressionName


class ShowExpression(Instruction, frozen=True, kw_only=True):
    character: Key
    name: ExpressionName | None = None
    """None for the usual portrait."""


class ChangeCounter(Instruction, frozen=True, kw_only=True, tag="counter"):
    character: Key
    name: Line | None = None
    """The counter or item to change. Without it, `counter` or `item` is a new one."""
    add: Reading | None = None
    remove: bool = False
    counter: Counter | None = None
    item: Item | None = None


class SetMode(Instruction, frozen=True, kw_only=True, tag="prefer"):
    character: Key
    skill: Key
    mode: Mode


class SetPassing(Instruction, frozen=True, kw_only=True, tag="passing"):
    on: bool = True


class Chat(Instruction, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=MAX_FILLED)]
    character: Key | None = None
    name: Annotated[str, Meta(min_length=1, max_length=100)] | None = None
    """For the GM: any name to roll under."""
    tab: Key = "main"
    audience: Keys | None = None
    """The seats of a private tab. A table fills this in from `tab`."""


class WriteMemo(Instruction, frozen=True, kw_only=True, tag="memo"):
    before: MemoText = ""
    """The memo as its writer found it. Without it, `text` is added to what others have written."""
    text: MemoText


class SpliceMemo(Instruction, frozen=True, kw_only=True):
    splices: Annotated[tuple[Splice, ...], Meta(max_length=2 * MOST_LINES)] = ()
    clashed: bool = False


class Suggest(Instruction, frozen=True, kw_only=True):
    text: Annotated[str, Meta(min_length=1, max_length=1000)]


class Ruling(Instruction, frozen=True, kw_only=True):
    note: Note = ""


class SetNumber(Ruling, frozen=True, kw_only=True, tag="set"):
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


class ChangeRules(Ruling, frozen=True, kw_only=True, tag="rules"):
    options: dict[str, Any]


class Reorder(Ruling, frozen=True, kw_only=True):
    of: Literal["turns", "skills"]
    characters: Keys


class GiveSkill(Ruling, frozen=True, kw_only=True):
    character: Key
    skill: Key


class TakeSkill(Ruling, frozen=True, kw_only=True):
    character: Key
    skill: Key


class PassFor(Instruction, frozen=True, kw_only=True):
    seat: Key


class CallCheck(Instruction, frozen=True, kw_only=True, tag="call"):
    check: Trial = ANY_CHECK
    characters: Keys = ()
    secret: bool = False


class OpenScene(Instruction, frozen=True, kw_only=True):
    scene: Key | Scene
    keep_npcs: bool = False


class PlayMusic(Instruction, frozen=True, kw_only=True, tag="music"):
    track: Track | None = None
    """Left out by a form in which none has been chosen."""


class StopMusic(Instruction, frozen=True, kw_only=True):
    """The GM silences the room until the next scene."""


class StartBattle(Instruction, frozen=True, kw_only=True):
    """The GM begins a battle between those who are in the room."""


class EndBattle(Instruction, frozen=True, kw_only=True):
    victor: Victor = "nobody"


class AddNpc(Instruction, frozen=True, kw_only=True):
    sheet: str | Sheet
    count: Annotated[int, Meta(ge=1, le=10)] = 1
    depth: Amount = 3
    side: Side = "enemies"
    hidden: bool = True


class Dismiss(Instruction, frozen=True, kw_only=True):
    character: Key


class AddSeat(Instruction, frozen=True, kw_only=True):
    """The GM makes room for one more player."""


class AddContent(Instruction, frozen=True, kw_only=True):
    content: Shelf = EMPTY
    text: Annotated[str, Meta(max_length=LONGEST_LIST)] = ""
    """A pasted skills file, or a list of skills as the game's pages write them."""


class RemoveContent(Instruction, frozen=True, kw_only=True):
    section: Section
    id: Key


class Show(Instruction, frozen=True, kw_only=True):
    handout: Key | Handout
    seats: Keys | None = None


class ShowClovers(Instruction, frozen=True, kw_only=True):
    character: Key


class End(Instruction, frozen=True, kw_only=True):
    victor: Victor | None = None


ExpressionAct = SetExpression | RemoveExpression | ShowExpression
MusicAct = PlayMusic | StopMusic
PlayerAct = (
    MakeCharacter
    | EditCharacter
    | ChangeBond
    | Customise
    | ExpressionAct
    | ChangeCounter
    | SetMode
    | SetPassing
    | UseSkill
    | WriteMemo
    | SpliceMemo
    | Chat
    | Suggest
)
GmRuling = SetNumber | Force | Apply | ChangeRules | Reorder | Prevail | PassFor | GiveSkill | TakeSkill
RoomAct = (
    CallCheck
    | OpenScene
    | MusicAct
    | StartBattle
    | EndBattle
    | AddNpc
    | Dismiss
    | AddSeat
    | AddContent
    | RemoveContent
    | Show
    | ShowClovers
    | End
)
AnyAct = PlayerAct | GmRuling | RoomAct
ACTS: Mapping[str, type[AnyAct]] = shapes_in(AnyAct)
