"""The protocol that every game implements. A game has no I/O, clock, global state or dice of its own."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Any, Protocol, Self, TypeVar

import msgspec
from msgspec import Struct

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, Data, Viewer
from tachiai.core.requests import Ask, Request
from tachiai.core.step import Step
from tachiai.text import Message, Name
from tachiai.text.own_words import OwnWords

State = TypeVar("State")
Order = TypeVar("Order")
Act = TypeVar("Act")


class Adjustable(Struct, frozen=True):
    """A value in the state that a correction may set: to one of `choices`, or else to a number in `bounds`."""

    label: Message
    value: int
    bounds: tuple[int, int] = (0, 0)
    choices: Mapping[int, Message] | None = None
    secret: bool = False
    """Only the master may see or set it."""
    is_told_by_game: bool = False
    """The game logs what setting it does, so the table does not."""

    def allows(self, value: int) -> bool:
        return value in self.choices if self.choices else self.bounds[0] <= value <= self.bounds[1]


class Rules(Protocol[State, Order, Act]):
    """A game with its content and options. States, orders and acts are immutable, and msgspec can encode them.

    A game's rules inherit from this class, and so need not write the methods that have a body here.
    """

    setup: Any

    def during(self, state: State) -> Self:
        """The rules whose names and wording a table shows: these same ones, unless content is chosen in play."""
        return self

    @cached_property
    def setup_data(self) -> Data:
        """The whole content and options, which `Game.restore` reads back."""
        return msgspec.json.decode(msgspec.json.encode(self.setup), type=Data)

    def terms(self) -> Data:
        """What anyone may know of the setup, and what joining agrees to."""

    def start(self, step: Step) -> State:
        """The opening state. The players have yet to add their randomness, so to roll, ask nobody and use `resolve`."""

    def load_state(self, data: Data, revision: int) -> State:
        """Read a checkpoint that this or an earlier revision wrote. The `Game.chunks` in it are structs already."""

    def seats(self, state: State) -> tuple[str, ...]: ...

    def allies(self, state: State, seat: str) -> tuple[str, ...]:
        """The seats that share this one's secrets, itself among them."""
        return (seat,)

    def departed(self, state: State) -> Collection[str]:
        """The seats that have resigned, fallen or left while the match goes on. It is no secret (table-14)."""
        return ()

    def asks(self, state: State) -> Mapping[str, Ask]:
        """What each seat is asked: nothing once there is a result. With neither, `resolve` is called with no orders."""

    def check_order(self, state: State, seat: str, order: object) -> Order:
        """Raise OrderError, or give the order as the game understands it. As data, that must pass this check too."""

    def harmless_order(self, state: State, seat: str) -> Data:
        """A legal order for a player who has run out of time (table-11). An ask that `needs_person` has none."""

    def resolve(self, state: State, orders: Mapping[str, Order], step: Step) -> State: ...

    def check_act(self, state: State, seat: str, act: object) -> Act: ...

    def apply_act(self, state: State, seat: str, act: Act, step: Step) -> State:
        """The state after an act. Open requests keep their IDs and sealed orders, unless `step.cancel` names them."""

    def forfeit(self, state: State, seats: tuple[str, ...], step: Step) -> State:
        """The state after these seats have run out of time together (table-11)."""

    def away(self, state: State) -> tuple[str, ...]:
        """The seats that play is going on without, as `attend` was last told. It is no secret."""
        return ()

    def attend(self, state: State, away: tuple[str, ...], step: Step) -> State:
        """For a game with `open_seating`: the state in which just these seats are left out of play (table-16)."""
        raise OrderError(Message("This game needs every one of its seats."), rule="table-16")

    def result(self, state: State) -> Data | None:
        """None, or at least `{"winners": [seat, …]}`."""

    def view(self, state: State, viewer: Viewer) -> Data | Struct:
        """The state as the viewer may know it. It is only ever encoded, so it may share its parts with other views."""

    def sees_everything(self, viewer: Viewer) -> bool:
        """Whether a finished match holds no secret from this viewer, whatever happened in it."""
        return viewer == MASTER

    def adjustables(self, state: State) -> Mapping[str, Adjustable]: ...

    def adjustables_in_words(self, state: State, viewer: Viewer) -> Mapping[str, Adjustable]:
        """The `adjustables` as a log tells this viewer of them, where they quote content that not all may read."""
        return self.adjustables(state)

    def amend(self, state: State, changes: Mapping[str, int], step: Step) -> State:
        """Set some of the `adjustables`, and work out again whatever follows from them. It cannot roll."""

    def apply_by_hand(self, state: State, change: Data, step: Step) -> State:
        """Check and make the change that was agreed for a rule which the game leaves to its players. It cannot roll."""
        raise OrderError(Message("This game leaves no rule to be applied by hand."), field="by_hand")

    def conceded_by(self, change: Data) -> Collection[str]:
        """The seats that such a change harms, if it can help nobody (table-9)."""
        return ()

    def refit(self, state: State, previous: Any, step: Step) -> State:
        """Carry over a state from the `previous` rules, whose content has been replaced. It cannot roll."""

    def seat_name(self, seat: str) -> object:
        """What players call the seat: a `Name` or a message."""

    def narrate(self, event: Data, viewer: Viewer) -> Message | None:
        """Word a stored event of this game, as read by an `EventReader`. None for an event that is not the game's."""

    def describe_terms(self) -> list[Message]: ...

    def describe_result(self, result: Data) -> Message: ...

    def describe_order(self, order: Data, seat: str) -> Message:
        """Summarise a legal order for its own seat or the master (table-8)."""


AnyRules = Rules[Any, Any, Any]


class Bot(Protocol):
    def choose(self, view: Data, request: Request) -> Data:
        """An order for the request, from nothing but that request and the seat's own view."""


class Game(Struct, frozen=True, kw_only=True):
    name: str
    title: Message
    revision: int
    """The version of the rules. It rises with any change to a ruling, or to the stored shape of a setup or state."""
    rolls_dice: bool
    scenarios: Callable[[], Mapping[str, Data]]
    """Ready-made setups by name. The first is the default."""
    prepare: Callable[[Mapping[str, Any], Any], AnyRules]
    """Check a user's setup, or raise SetupError. With other rules as a base, the setup holds only the changes."""
    restore: Callable[[Data, int], AnyRules]
    """Read `setup_data` that this or an earlier revision wrote. It is history, so it is not judged again."""
    bots: Mapping[str, Callable[[int | None], Bot]]
    """The game's bots by name, each made from a seed. The weakest comes first, and is `random`."""
    chunks: tuple[type[Struct], ...] = ()
    """The classes in a state that are large or many, and seldom change. Each such value is stored once, and linked to.

    A class's name is stored, and it must go on reading what was stored under that name.
    """
    open_seating: bool = False
    """Play goes on with whoever is there, and others may come later (table-16). Its rules then have `attend`."""
    is_contest: bool = True
    """False where people play a story together. Its pages and lists then have no winner, standings or rematch."""
    own_words: OwnWords = {}
    """What its pages, refusals, logs and notices say in place of shared messages."""
    clause_prefixes: tuple[str, ...] = ()
    """The manual has a page for each prefix of a rule's ID. These prefixes are on the game's own page instead."""
    purposes: Mapping[str, Message] = {}
    """What its dice are rolled for, in words, by the first word of a roll's purpose."""
    rollers: Callable[[Any, Any], Mapping[str, Name]] = lambda _rules, _state: {}
    """From the rules and a state: the name of everyone who may roll, by the `actor` of their rolls."""
    with_new_dice: Callable[[Any, Any], Any] = lambda earlier, _abandoned: earlier
    """The state to go back to with new dice, where it holds a roll whose result came in the abandoned line."""
    with_notes_kept: Callable[[Any, Any], Any] = lambda earlier, _abandoned: earlier
    """The state to go back to, with what people have written down since, which is no part of play."""
    note_acts: tuple[str, ...] = ()
    """The `do` of the acts that write such notes. Having been kept, they are not played again."""
    resigning_acts: tuple[str, ...] = ("resign",)
    """The keys of the acts that a player can do even while play is on hold (table-14)."""
    preview: Callable[[Any, Any, Viewer, object], Struct] | None = None
    """From the rules, a state, a viewer and a query: what a draft would do, as far as that viewer may know."""
    at_pace: Callable[[Any, str], AnyRules] = lambda rules, _pace: rules
    """The same rules for a table of this pace, where the game's regulations depend on it."""
    changes_for_rematch: Callable[[Any, Any], Data | None] = lambda _rules, _state: None
    """From the rules and the last state: how the rematch's setup differs, if at all, as `prepare` takes it."""


FindGame = Callable[[str], Game]
