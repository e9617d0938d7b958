"""The type of each order. Each is a table whose `do` says which it is."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar, get_args

from msgspec import Meta, Struct

from tachiai.core.errors import ContentError, FaultyOrderError, OrderError
from tachiai.core.events import kind_of
from tachiai.files import conform
from tachiai.games.dream.content.skills import Effects
from tachiai.games.dream.content.values import Key, Number
from tachiai.games.dream.rules.state import Cue
from tachiai.text import Message, Technical

Note = Annotated[str, Meta(max_length=1000)]


class Instruction(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do", tag=kind_of):
    """The base of orders and acts. Its `do` is its `tag`, which by default is its class's name in snake case."""


class TakeAction(Instruction, frozen=True, kw_only=True, tag="act"):
    """A whole action phase. With nothing in it, the character waits."""

    move: Number = 0
    skill: Key | None = None
    target: Key | None = None
    boost: Key | None = None


class RollDice(Instruction, frozen=True, kw_only=True, tag="roll"):
    boost: Key | None = None


class UseSkill(Instruction, frozen=True, kw_only=True, tag="use"):
    character: Key
    skill: Key
    target: Key | None = None
    boost: Key | None = None


class Pass(Instruction, frozen=True, kw_only=True):
    round: bool = False


class Rule(Instruction, frozen=True, kw_only=True):
    works: bool
    effects: Effects = ()
    note: Note = ""


class Prevail(Instruction, frozen=True, kw_only=True):
    character: Key
    skill: Key | None = None
    """Which passive, where the character holds more than one of the rivals."""


class Pick(Instruction, frozen=True, kw_only=True):
    character: Key


class Go(Instruction, frozen=True, kw_only=True):
    to: Cue


Order = TakeAction | RollDice | UseSkill | Pass | Rule | Prevail | Pick | Go
Shape = TypeVar("Shape")


def shapes_in(union: Any) -> dict[str, Any]:
    return {shape.__struct_config__.tag: shape for shape in get_args(union)}


ORDERS: Mapping[str, type[Order]] = shapes_in(Order)


def read_instruction(data: object, shapes: Mapping[str, type[Shape]], field: str) -> Shape:
    kind = data.get("do") if isinstance(data, Mapping) else None
    if not isinstance(data, Mapping) or not isinstance(kind, str) or kind not in shapes:
        message = Technical(
            Message("This is a table whose do is one of {kinds}.", kinds=list(shapes)),
            Message("Choose what to do first."),
        )
        raise OrderError(message, code="malformed", field=field)
    try:
        return conform({key: value for key, value in data.items() if key != "do"}, shapes[kind])
    except ContentError as error:
        raise FaultyOrderError(error.problems) from None
