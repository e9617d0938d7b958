"""The dream RPG's implementation of the protocol that every game shares."""

from collections.abc import Callable, Mapping

import msgspec
from msgspec.structs import replace

from tachiai.core.errors import ContentError, FaultyOrderError, OrderError
from tachiai.core.events import MASTER, Data, Viewer
from tachiai.core.history import as_object
from tachiai.core.protocol import Adjustable, Rules
from tachiai.core.requests import Ask
from tachiai.core.step import Step
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.narration import summaries
from tachiai.games.dream.narration.events import narrate
from tachiai.games.dream.narration.words import Glossary, seat_name
from tachiai.games.dream.rules import corrections
from tachiai.games.dream.rules.acts.gm_rulings import overrule, pass_for
from tachiai.games.dream.rules.acts.lookups import ONLY_THE_GM
from tachiai.games.dream.rules.acts.memo import as_splices
from tachiai.games.dream.rules.acts.player_acts import do_as_player
from tachiai.games.dream.rules.acts.room_acts import run_room
from tachiai.games.dream.rules.acts.types import ACTS, AnyAct, GiveSkill, GmRuling, PlayerAct, TakeSkill, WriteMemo
from tachiai.games.dream.rules.asks import ask_for
from tachiai.games.dream.rules.events.rulings import Forfeited
from tachiai.games.dream.rules.memo import lines_in, memo_of
from tachiai.games.dream.rules.order_validation import checked_order
from tachiai.games.dream.rules.orders import Order, read_instruction
from tachiai.games.dream.rules.questions import questions
from tachiai.games.dream.rules.referee import content_changes, roster, vitals
from tachiai.games.dream.rules.referee.built_npcs import keep_changes
from tachiai.games.dream.rules.referee.main_loop import advance
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.resolution import carry_out
from tachiai.games.dream.rules.setup import Setup, seat_numbered
from tachiai.games.dream.rules.state import Room
from tachiai.games.dream.rules.view.room import RoomView, RoomViews
from tachiai.text import Message, Name, as_name


class DreamRules(Rules[Room, Order, AnyAct]):
    """No seats are allies, since a handout or a secret roll may be for one player alone.

    Nobody departs: a fallen character can be brought back, and its player keeps a say.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup: Setup = setup
        self.library = Library(setup.shelf)
        self.glossary = Glossary(self.library)
        # One state's requests are wanted several times over. The pair is replaced whole, so threads can share it.
        self._last_asked: tuple[Room | None, dict[str, Ask]] = (None, {})
        self._last_viewed: RoomViews | None = None

    def reader(self, state: Room) -> RoomReader:
        return RoomReader(state, self.library, self.setup.options)

    def _writer(self, state: Room, step: Step) -> RoomWriter:
        return RoomWriter(state, self.library, self.setup.options, step)

    def terms(self) -> Data:
        names = [self.library.character(each).name if each else None for each in self.setup.players]
        return as_object({"title": self.setup.title, "options": self.setup.options, "players": names})

    def start(self, step: Step) -> Room:
        """The room with its characters seated. The first scene may roll dice, so it opens in the first `resolve`."""
        waits = self.setup.wait_for_cue
        room = self._writer(Room(seats=len(self.setup.players), wait_for_cue=waits), step)
        room.change(memo=memo_of(lines_in(self.setup.memo)))
        for seat, character in zip(room.players, self.setup.players, strict=True):
            if character:
                roster.seat_character(room, seat, character)
        for figure in room.pcs:
            modes = self.setup.modes.get(figure.seat, {})
            room.change_figure(figure.id, secret_clovers=self.setup.secret_clovers.get(figure.seat, 0), modes=modes)
        return room.state

    def load_state(self, data: Data, revision: int) -> Room:
        return msgspec.convert(data, Room)

    def seats(self, state: Room) -> tuple[str, ...]:
        return (*(seat_numbered(number + 1) for number in range(state.seats)), MASTER)

    def asks(self, state: Room) -> Mapping[str, Ask]:
        known, asks = self._last_asked
        if known is not state:
            room = self.reader(state)
            asks = {seat: ask_for(room, seat, question) for seat, question in questions(room).items()}
            self._last_asked = state, asks
        return asks

    def check_order(self, state: Room, seat: str, order: object) -> Order:
        if (ask := self.asks(state).get(seat)) is None:
            raise OrderError(Message("Nothing is being asked of this seat."))
        return checked_order(ask, order)

    def harmless_order(self, state: Room, seat: str) -> Data:
        return dict((self.asks(state)[seat].choices or ())[0])

    def resolve(self, state: Room, orders: Mapping[str, Order], step: Step) -> Room:
        return self._after(state, step, lambda room: carry_out(room, orders))

    def check_act(self, state: Room, seat: str, act: object) -> AnyAct:
        """Refuse a player's use of the GM's acts. Players may suggest, but cannot force a ruling (dream-2)."""
        read = read_instruction(act, ACTS, "act")
        if seat != MASTER and not isinstance(read, PlayerAct):
            raise OrderError(ONLY_THE_GM, field="do", rule="dream-2")
        return as_splices(state.memo, read) if isinstance(read, WriteMemo) else read

    def apply_act(self, state: Room, seat: str, act: AnyAct, step: Step) -> Room:
        return self._after(state, step, lambda room: _perform(room, seat, act))

    def forfeit(self, state: Room, seats: tuple[str, ...], step: Step) -> Room:
        """Pass for each seat, and go on. In a battle its character drops to 0 HP, and can be brought back."""

        def drop_out(room: RoomWriter) -> None:
            for seat in seats:
                room.log(Forfeited(seat))
                pass_for(room, seat)
                if room.state.battle and (figure := room.figure_of(seat)):
                    vitals.set_hp(room, figure.id, 0, rule="table-11")
                advance(room)

        return self._after(state, step, drop_out)

    def away(self, state: Room) -> tuple[str, ...]:
        return state.away

    def attend(self, state: Room, away: tuple[str, ...], step: Step) -> Room:
        # A room that is yet to be settled must know first, or its first scene would open.
        before = state if state.settled else replace(state, away=away)
        return self._after(before, step, lambda room: room.change(away=away))

    def _after(self, state: Room, step: Step, doing: Callable[[RoomWriter], None]) -> Room:
        """The room after something is done. A seat keeps its request and sealed order while its question stands."""
        before, room = self.asks(state), self._writer(state, step)
        if not state.settled:
            advance(room)
        doing(room)
        advance(room)
        after = self.asks(room.state)
        step.cancel(*(seat for seat, ask in before.items() if seat not in after or after[seat].group != ask.group))
        return room.state

    def result(self, state: Room) -> Data | None:
        if not state.ended:
            return None
        winners = {"players": self.seats(state)[:-1], "enemies": (MASTER,), "nobody": ()}[state.victor]
        return {"winners": list(winners), "victor": state.victor}

    def view(self, state: Room, viewer: Viewer) -> RoomView:
        views = self._last_viewed
        # A roll in chat leaves an equal state.
        if views is None or views.state != state:
            views = self._last_viewed = RoomViews(self.reader(state), self.setup.title)
        return views.of(viewer)

    def rollers(self, state: Room) -> dict[str, Name]:
        """The names of all who roll: the characters, and the seats that have none and so roll in chat themselves."""
        room = self.reader(state)
        names = {figure.id: room.name(figure.id) for figure in state.figures}
        for seat in room.seats:
            if not room.figure_of(seat):
                names.setdefault(seat, as_name(seat_name(seat)))
        return names

    def adjustables(self, state: Room) -> Mapping[str, Adjustable]:
        return corrections.adjustables(self.reader(state))

    def amend(self, state: Room, changes: Mapping[str, int], step: Step) -> Room:
        """Set corrected numbers. What follows may need dice, so it is left to the `resolve` that comes at once."""
        room = self._writer(state, step)
        corrections.amend(room, changes)
        return replace(room.state, settled=False)

    def refit(self, state: Room, previous: "DreamRules", step: Step) -> Room:
        if previous.setup.players != self.setup.players:
            message = Message("Once play has begun, seats and characters are changed by the GM's acts.")
            raise OrderError(message, field="setup.players")
        room = self._writer(state, step)
        if state.options:
            old, new = map(msgspec.structs.asdict, (previous.setup.options, self.setup.options))
            room.change(options=replace(state.options, **{key: new[key] for key in new if new[key] != old[key]}))
        content_changes.restore_what_is_needed(room)
        room.prune_chain()
        return replace(room.state, settled=False)

    def seat_name(self, seat: str) -> object:
        return seat_name(seat)

    def narrate(self, event: Data, viewer: Viewer) -> Message | None:
        return narrate(self.glossary, event)

    def describe_terms(self) -> list[Message]:
        return summaries.describe_terms(self.setup)

    def describe_result(self, result: Data) -> Message:
        return Message("The dream is over.")

    def describe_order(self, order: Data, seat: str) -> Message:
        return summaries.describe_order(self.glossary, order)


def _perform(room: RoomWriter, seat: str, act: AnyAct) -> None:
    """Carry out an act. What it names is looked up only here, so this can still refuse it."""
    before = room.state.figures
    if seat == MASTER and not room.state.beat:
        # A GM who has begun to prepare also chooses when the first scene opens.
        room.change(beat=1)
    try:
        if isinstance(act, PlayerAct):
            do_as_player(room, seat, act)
        elif isinstance(act, GmRuling):
            overrule(room, act)
        else:
            run_room(room, act)
    except ContentError as error:
        raise FaultyOrderError([problem for problem in error.problems if problem.severity == "error"]) from None
    # A skill that is given or taken in play is for that one NPC, and not for its kind.
    if not isinstance(act, GiveSkill | TakeSkill):
        keep_changes(room, before)
