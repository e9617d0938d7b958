"""All that the match page shows to one caller. Templates read only this, so they cannot show a secret."""

from collections.abc import Mapping
from functools import partial

from tachiai.core.dice import kind_of_purpose
from tachiai.core.errors import TachiaiError
from tachiai.core.events import ADMINISTRATOR, MASTER, Data
from tachiai.core.history import as_data
from tachiai.core.protocol import Adjustable
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.deletion.consent import deletion_status_of
from tachiai.server.routes.matches import series_of, terms_in_words
from tachiai.server.routes.play import obstacle_to_referral
from tachiai.server.routes.seats import own_seats
from tachiai.server.states import chat_for, state_for
from tachiai.table import corrections, deadlines, motions, objection_period, objections, orders
from tachiai.table.narration import describe_hand_over, name_of, title_of
from tachiai.table.options import time_to_answer
from tachiai.table.remedies import absent_sides, is_needed, unplayed, would_win
from tachiai.table.state import Objection
from tachiai.text import Message, Name
from tachiai.web import comparisons
from tachiai.web.comparisons import Comparison
from tachiai.web.game_pages import pages_of
from tachiai.web.invitations import invitations_for
from tachiai.web.recent_log import STEPS_SHOWN, recent_steps
from tachiai.web.status import open_offer, status_of


class MatchBoard:
    def __init__(self, call: HttpCall, caller: Caller) -> None:
        table = caller.table
        self._call, self._table, self._viewer = call, table, caller.viewer
        self.id = caller.stored.id
        self.api = f"/api/matches/{self.id}"
        self.actor = caller.actor
        self.pages = pages_of(table.game.name)
        self.title = title_of(table)
        self.state = state_for(caller)
        self.table = self.state.table
        self.offer = open_offer(table, self.state)
        self.status = status_of(table, self.state)
        self.terms = terms_in_words(table)
        terms = table.match.rules.terms()
        self.setup = terms if table.state.started else self.pages.own_terms(call, terms)
        self.names = {seat: name_of(table.match.rules, seat) for seat in (*table.places, MASTER)}
        self.players = table.players
        self.has_master = table.has_master
        self.has_dice = table.game.rolls_dice
        self.purposes = table.game.purposes
        self.is_master = caller.actor == MASTER
        self.is_player = caller.actor in table.players
        self.is_alone = caller.actor is not None and table.is_alone(caller.actor)
        self.is_paused = table.state.paused
        self.has_allies = self.is_player and len(table.match.rules.allies(table.match.state, str(caller.actor))) > 1
        self.own_seats = own_seats(call)
        self.invitations = invitations_for(call, caller)
        self.chat = chat_for(call.site, caller)
        self.series = series_of(call.site, caller.stored)
        self.fate = deletion_status_of(call, caller.stored)
        self.watch_link = f"{call.public_url}/m/{self.id}"
        self.now = table.now.wall
        self.summary = partial(orders.describe_order, table)
        self.is_needed = partial(is_needed, table)
        self.ruling_at = partial(comparisons.of_step, table, viewer=caller.viewer)
        self.remedies: list[Data] = as_data(self.table.remedies)
        steps = list(recent_steps(call.site, caller.stored, caller.viewer, STEPS_SHOWN + 1))
        self.steps = steps[: -STEPS_SHOWN - 1 : -1]
        self.has_older_steps = len(steps) > STEPS_SHOWN
        self.latest = next((step for step in reversed(steps) if step.is_ruling(self.pages.asides)), None)
        display = self.pages.display(self.state.view, self.latest.events if self.latest else [])
        self.display = self.pages.live(display, call, caller, steps)

    @property
    def request_id(self) -> str | None:
        """Of the request that the caller can answer, or answer again."""
        request, sealed = self.state.request, self.state.sealed
        return request["id"] if request else sealed["request"] if sealed else None

    @property
    def open_request(self) -> Data | None:
        """The same request in full, also once an order for it is sealed."""
        request = self._table.match.open_requests.get(str(self.actor)) if self.request_id else None
        return request.as_data() if request else None

    @property
    def seconds_to_warning(self) -> int | None:
        clock = deadlines.running_clocks(self._table).get(str(self.actor))
        return round(deadlines.warning_time(self._table, clock) - self._table.now.running) if clock else None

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

    @property
    def referral_obstacle(self) -> Message | None:
        return obstacle_to_referral(self._call)

    @property
    def may_correct(self) -> bool:
        table = self._table
        has_power = self.actor in (MASTER, ADMINISTRATOR) or (self.is_player and not self.has_master)
        in_time = bool(table.state.objections) or not objection_period.window_has_passed(table)
        return has_power and in_time and table.state.started and table.state.motion is None

    @property
    def needs_consent(self) -> bool:
        """With nobody else to ask, a player's correction is made at once."""
        return self.is_player and any(seat != self.actor for seat in self._table.voters)

    @property
    def has_side_of_bots(self) -> bool:
        return corrections.has_side_of_bots(self._table)

    @property
    def steps_to_go_back_to(self) -> list[tuple[int, Message]]:
        reachable = {*self.table.open_steps, *(objection.step for objection in self.table.objections)}
        return [(step.number, step.lines[0].text) for step in reversed(self.steps) if step.number in reachable]

    @property
    def adjustables(self) -> Mapping[str, Adjustable]:
        match = self._table.match
        adjustables = match.rules.adjustables(match.state)
        return {key: each for key, each in adjustables.items() if self._viewer == MASTER or not each.secret}

    @property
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

    @property
    def proposed_hand_over(self) -> Message | None:
        motion = self.table.motion
        if motion is None or motion.about is None:
            return None
        return describe_hand_over(self._table.match.rules, motion.seat, motion.about, motion.kind == "hand_to_bot")

    @property
    def rollers(self) -> Mapping[str, Name]:
        return self._table.rollers

    @property
    def has_a_say(self) -> bool:
        motion = self._table.state.motion
        return motion is not None and self.actor is not None and motions.has_a_say(self._table, self.actor, motion)

    @property
    def time_to_answer(self) -> int:
        return max(time_to_answer(self._table.options_agreed_by(seat)) for seat in self.table.may_call)

    @property
    def seats_without_a_player(self) -> list[str]:
        return [seat for seat in unplayed(self._table) if not self._table.is_absent(seat)]

    @property
    def is_short_of_a_player(self) -> bool:
        """A master who gives no orders is not one."""
        return any(seat in self._table.match.seats for seat in unplayed(self._table))

    @property
    def is_filling_seats(self) -> bool:
        """The master has only emptied or added them, and nobody is absent."""
        return self.actor == MASTER and not any(seat in self._table.state.occupants for seat in unplayed(self._table))

    @property
    def would_win_by_claim(self) -> bool:
        return would_win(self._table, str(self.actor))

    @property
    def absent_sides(self) -> list[object]:
        return [self.names[seat] for seat in absent_sides(self._table)]

    @property
    def secret_seeds_spent(self) -> bool:
        return self.is_master and bool(self._table.match.spent_epochs(self._table.state.closed, secret=True))
