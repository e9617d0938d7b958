"""All that the match page shows to one caller. Templates read only this, so they cannot show a secret."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from typing import Annotated, Self

from msgspec import Meta

from tachiai.core.dice import kind_of_purpose
from tachiai.core.errors import TachiaiError
from tachiai.core.events import ADMINISTRATOR, MASTER, Data
from tachiai.core.history import as_object
from tachiai.core.protocol import Adjustable
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.matches import StoredMatch
from tachiai.server.routes.matches import terms_in_words
from tachiai.server.routes.play import obstacle_to_referral
from tachiai.server.states import MatchState, recent_chat, state_for
from tachiai.table import corrections, deadlines, motions, objection_period, objections, orders
from tachiai.table.chat import Line, Topic
from tachiai.table.holders import has_changed_hands, holders_of
from tachiai.table.narration import describe_hand_over, name_of, title_of
from tachiai.table.options import time_to_answer
from tachiai.table.remedies import absent_sides, is_needed, unplayed, would_win
from tachiai.table.state import Objection
from tachiai.table.time import timestamp
from tachiai.text import Message, Name
from tachiai.web import comparisons
from tachiai.web.comparisons import Comparison
from tachiai.web.game_pages import LivePage, pages_of
from tachiai.web.invitations import Invitation, invitations_for
from tachiai.web.logged_step import LoggedStep
from tachiai.web.match_ties import MatchTies
from tachiai.web.paging import LINES, STEPS, ListPage
from tachiai.web.recent_log import RECENT_STEPS, recent_steps
from tachiai.web.status import open_offer, status_of

MOST_OPENED, MOST_TIMES = 500, 200
Opened = Annotated[
    dict[Annotated[str, Meta(max_length=1000)], Annotated[int, Meta(ge=1, le=MOST_TIMES)]], Meta(max_length=MOST_OPENED)
]
"""How many times a page has asked for each thing that is drawn only when it is wanted: a drawer, or older lines."""


class MatchBoard:
    """What is dear is worked out only if a template reads it. Each value compares by what it holds, for regions."""

    def __init__(self, call: HttpCall, caller: Caller, opened: Mapping[str, int], earlier: Self | None = None) -> None:
        """`earlier` is the same page's board before a change of the match."""
        table = caller.table
        self._call, self._caller, self._table, self._viewer = call, caller, table, caller.viewer
        self._opened, self._chat_source = opened, caller.stored
        self.id = caller.stored.id
        self.api = f"/api/matches/{self.id}"
        self.actor = caller.actor
        self.pages = pages_of(table.game.name)
        self.title = title_of(table)
        self.state: MatchState = state_for(
            caller, earlier.state.view if earlier and earlier._has_view_of(caller) else None
        )
        self.table, self.result = self.state.table, self.state.result
        # A region that reads only these is not drawn again at each step, as one that reads `table` is.
        self.seats, self.options, self.may_call = self.table.seats, self.table.options, self.table.may_call
        self.offer = open_offer(table, self.state)
        self.speakers = self.pages.log_style.speakers(table)
        status = status_of(table, self.state, self.offer)
        self.status = replace(status, text=self.speakers.with_names(status.text, table.match.history.summary.step))
        self.names = {seat: name_of(table.match.rules, seat) for seat in (*table.places, MASTER)}
        self.tabs, self._holders = self.table.tabs, holders_of(table)
        self.players = table.players
        self.has_master = table.has_master
        self.is_contest, self.has_open_seating = table.game.is_contest, table.game.open_seating
        self.own_words = table.game.own_words
        self.has_dice = table.game.rolls_dice
        self.purposes = table.game.purposes
        self.is_master = caller.actor == MASTER
        self.is_player = caller.actor in table.players
        self.is_alone = caller.actor is not None and table.is_alone(caller.actor)
        self.is_paused = table.state.paused
        self.has_allies = self.is_player and len(table.match.rules.allies(table.match.state, str(caller.actor))) > 1
        self.watch_link = f"{call.public_url}/m/{self.id}"
        self.summary = partial(orders.describe_order, table)
        self.is_needed = partial(is_needed, table)
        self.ruling_at = partial(comparisons.of_step, table, viewer=caller.viewer)
        self._ties: MatchTies = MatchTies.of(call, caller.stored, earlier._ties if earlier else None)
        self.own_seats, self.series, self.fate = self._ties.own_seats, self._ties.series, self._ties.fate
        self.latest = self._last_ruling()
        display = self.pages.display(self.state.view, self.latest.events if self.latest else [])
        page = LivePage(call, caller, opened, self.latest.at if self.latest else None, self._events_since_the_ruling)
        self.display = self.pages.live(display, page)

    def _has_view_of(self, caller: Caller) -> bool:
        """A draft or a sealed order leaves the game's state, and so the view, as it was."""
        before, now = self._table.match, caller.table.match
        return before.state is now.state and before.rules is now.rules and self._viewer == caller.viewer

    def with_chat_of(self, stored: StoredMatch) -> Self:
        """The board of a match in which nothing but the chat has changed."""
        board = copy(self)
        board._chat_source = stored
        return board

    def opened(self, name: str) -> int:
        return self._opened.get(name, 0)

    def chat(self, most: int, topic: Topic | None = None) -> Sequence[Line]:
        """The last lines, oldest first."""
        return recent_chat(self._call.site, self._chat_source, self._caller.seat, most, topic)

    def steps(self, most: int) -> Sequence[LoggedStep]:
        """The last steps, oldest first."""
        return recent_steps(self._call.site, self._caller.stored, self._viewer, most)

    def may_edit(self, line: Line) -> bool:
        return line.seat == self.actor and not has_changed_hands(self._holders, line.seat, line.after)

    def chat_page(self) -> ListPage:
        length = LINES.length(self.opened("chat-lines"))
        lines = self.chat(length + 1)
        return LINES.page(lines[-length:], lambda line: line.id, length, has_older=len(lines) > length)

    def log_page(self) -> ListPage:
        length = STEPS.length(self.opened("log-steps"))
        steps = self.steps(length + 1)
        return STEPS.page(steps[-length:], lambda step: str(step.number), length, has_older=len(steps) > length)

    def _events_since_the_ruling(self) -> list[Data]:
        last = self.latest.number if self.latest else 0
        return [event for step in self.steps(STEPS.first + 1) if step.number > last for event in step.events]

    def _last_ruling(self) -> LoggedStep | None:
        """It looks past the first page only if it must, since steps that are asked for are kept up to date."""
        for length in (STEPS.first + 1, RECENT_STEPS):
            steps = self.steps(length)
            ruling = next((step for step in reversed(steps) if step.is_ruling(self.pages.asides)), None)
            if ruling or len(steps) < length:
                break
        return ruling

    @cached_property
    def has_gone_back(self) -> bool:
        return any(step.abandoned for step in self.steps(STEPS.first))

    @cached_property
    def terms(self) -> list[Message]:
        return terms_in_words(self._table)

    @cached_property
    def setup(self) -> Data:
        terms = self._table.match.rules.terms()
        return terms if self._table.state.started else self.pages.own_terms(self._call, terms)

    @cached_property
    def invitations(self) -> list[Invitation]:
        return invitations_for(self._call, self._caller)

    @cached_property
    def remedies(self) -> list[Data]:
        return [as_object(remedy) for remedy in self.table.remedies]

    @cached_property
    def request_id(self) -> str | None:
        """Of the request that the caller can answer, or answer again."""
        request, sealed = self.state.request, self.state.sealed
        return request["id"] if request else sealed["request"] if sealed else None

    @cached_property
    def open_request(self) -> Data | None:
        """The same request in full, also once an order for it is sealed."""
        request = self._table.match.open_requests.get(str(self.actor)) if self.request_id else None
        return request.as_data() if request else None

    @cached_property
    def warning_at(self) -> str | None:
        clock = deadlines.running_clocks(self._table).get(str(self.actor))
        return timestamp(self._table.now.wall_at(deadlines.warning_time(self._table, clock))) if clock else None

    def purpose_in_words(self, purpose: str) -> object:
        return self.purposes.get(kind_of_purpose(purpose), purpose)

    def may_object_to(self, step: int) -> bool:
        """Against bots, nobody could answer an objection."""
        is_open = step in self.table.open_steps and (self.actor, step) not in self._table.state.objected
        return self.is_player and not self.is_alone and is_open

    @property
    def has_objection_period(self) -> bool:
        """Whether anyone could be waiting for a result to stand. One person among bots waits for nothing."""
        return not any(map(self._table.is_alone, self._table.places))

    def may_decide(self, objection: Objection) -> bool:
        return self.actor in objections.deciders(self._table, objection)

    @cached_property
    def referral_obstacle(self) -> Message | None:
        return obstacle_to_referral(self._call)

    @cached_property
    def may_correct(self) -> bool:
        table = self._table
        has_power = self.actor in (MASTER, ADMINISTRATOR) or (self.is_player and not self.has_master)
        in_time = bool(table.state.objections) or not objection_period.window_has_passed(table)
        return has_power and in_time and table.state.started and table.state.motion is None

    @cached_property
    def may_apply_by_hand(self) -> bool:
        """Unlike other corrections, the players may propose it where there is a master."""
        has_power = self.is_master or self.is_player
        is_open = self.table.phase in ("playing", "paused", "finished") and self.table.motion is None
        return has_power and is_open and not objection_period.window_has_passed(self._table)

    @cached_property
    def needs_consent(self) -> bool:
        """With nobody else to ask, a player's correction is made at once."""
        return self.is_player and any(seat != self.actor for seat in self._table.voters)

    @cached_property
    def has_side_of_bots(self) -> bool:
        return corrections.has_side_of_bots(self._table)

    @cached_property
    def steps_to_go_back_to(self) -> list[tuple[int, Message]]:
        reachable = {*self.table.open_steps, *(objection.step for objection in self.table.objections)}
        last = self._table.match.history.summary.step
        steps = self.steps(min(last - min(reachable, default=last) + 1, RECENT_STEPS))
        return [(step.number, step.gist) for step in steps if step.number in reachable]

    @cached_property
    def adjustables(self) -> Mapping[str, Adjustable]:
        match = self._table.match
        adjustables = match.rules.adjustables(match.state)
        return {key: each for key, each in adjustables.items() if self._viewer == MASTER or not each.secret}

    @cached_property
    def proposed_correction(self) -> tuple[str, Comparison | None] | None:
        """Its reason, and for a player what it would do."""
        command = self._table.correction_proposed
        if command is None:
            return None
        try:
            seen = comparisons.of_correction(self._table, self.actor, self._viewer, command) if self.actor else None
        except TachiaiError:
            seen = None
        return command.reason, seen

    @cached_property
    def proposed_hand_over(self) -> Message | None:
        motion = self.table.motion
        if motion is None or motion.about is None:
            return None
        return describe_hand_over(self._table.match.rules, motion.seat, motion.about, motion.kind == "hand_to_bot")

    @cached_property
    def rollers(self) -> Mapping[str, Name]:
        return self._table.rollers

    @cached_property
    def has_a_say(self) -> bool:
        motion = self._table.state.motion
        return motion is not None and self.actor is not None and motions.has_a_say(self._table, self.actor, motion)

    @cached_property
    def time_to_answer(self) -> int:
        return max(time_to_answer(self._table.options_agreed_by(seat)) for seat in self.table.may_call)

    @cached_property
    def seats_without_a_player(self) -> list[str]:
        return [seat for seat in unplayed(self._table) if not self._table.is_absent(seat)]

    @cached_property
    def is_short_of_a_player(self) -> bool:
        """A master who gives no orders is not one."""
        return any(seat in self._table.match.seats for seat in unplayed(self._table))

    @cached_property
    def is_filling_seats(self) -> bool:
        """The master has only emptied or added them, and nobody is absent."""
        return self.actor == MASTER and not any(seat in self._table.state.occupants for seat in unplayed(self._table))

    @cached_property
    def would_win_by_claim(self) -> bool:
        return would_win(self._table, str(self.actor))

    @cached_property
    def absent_sides(self) -> list[object]:
        return [self.names[seat] for seat in absent_sides(self._table)]

    @cached_property
    def secret_seeds_spent(self) -> bool:
        return self.is_master and bool(self._table.match.spent_epochs(self._table.state.closed, secret=True))
