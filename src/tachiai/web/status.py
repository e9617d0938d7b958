"""One line that makes plain whose move it is."""

from dataclasses import dataclass
from typing import Literal

from tachiai.core.events import ADMINISTRATOR
from tachiai.server.states import MatchState
from tachiai.table.agreement import seats_needed
from tachiai.table.calls import awaits_answer
from tachiai.table.narration import CALLED_OFF, name_in_mid_sentence
from tachiai.table.notices import HEADLINES
from tachiai.table.table import Table
from tachiai.text import Message
from tachiai.web.game_pages import pages_of
from tachiai.web.offers import Offer

MOST_NAMED = 3


@dataclass(frozen=True)
class Status:
    text: Message
    tone: Literal["yours", "waiting", "over"]
    headline: Message | None = None
    """For the tab's title and a notification."""
    subject: str = ""
    """Changes when there is something new to notify."""


def status_of(table: Table, state: MatchState, offer: Offer | None) -> Status:
    view = state.table
    if state.seat and awaits_answer(table, state.seat):
        call = table.state.calls[state.seat]
        return Status(HEADLINES["call"], "yours", HEADLINES["call"], f"call {call.id}")
    if view.called_off and not view.your_turn:
        return Status(CALLED_OFF, "over", HEADLINES["result"], "called off")
    if state.seat in table.state.excused and state.result is None and not view.your_turn:
        return Status(Message("You are marked as away"), "waiting")
    if offer and offer.awaits_viewer:
        text = Message("{offer} Accept it, or play on", offer=offer.text)
        return Status(text, "yours", offer.text, f"offer {view.last_ruling}")
    if view.your_turn or state.seat == ADMINISTRATOR:
        subject = f"{view.phase} {view.version} {view.last_ruling} {state.request and state.request['id']}"
        return Status(_what_is_wanted(state), "yours", HEADLINES["turn"], subject)
    if state.result is not None and view.phase != "disputed":
        return Status(_verdict(table, state), "over", HEADLINES["result"], f"result {view.last_ruling}")
    return Status(_wait(table, state), "waiting")


def open_offer(table: Table, state: MatchState) -> Offer | None:
    """None while play is on hold, when nobody could answer it."""
    if state.table.phase != "playing":
        return None
    return pages_of(table.game.name).offer(table.match.rules, state.view, state.seat)


def _what_is_wanted(state: MatchState) -> Message:
    view = state.table
    if view.deletion is not None and state.seat not in view.deletion and not state.request:
        return Message("A proposal needs your answer")
    if view.phase == "gathering":
        return Message("The terms have changed. Do you agree?")
    if view.motion and state.seat in view.motion.awaited:
        return Message("A proposal needs your answer")
    return Message("An objection needs your answer") if view.phase == "disputed" else Message("Your move")


def _verdict(table: Table, state: MatchState) -> Message:
    result = state.result or {}
    outcome = table.match.rules.describe_result(result)
    if not table.game.is_contest:
        return outcome
    if state.seat in result["winners"]:
        return Message("Victory! {outcome}", outcome=outcome)
    has_lost = result["winners"] and state.seat in table.players
    return Message("Defeat. {outcome}", outcome=outcome) if has_lost else outcome


def _wait(table: Table, state: MatchState) -> Message:
    view, rules = state.table, table.match.rules
    if view.phase == "paused":
        return Message("Paused by the master")
    if view.phase == "disputed":
        return Message("Play waits while a ruling is checked")
    if view.phase == "gathering":
        needed = seats_needed(table)
        if absent := [name_in_mid_sentence(rules, seat) for seat in needed if not view.seats[seat].taken]:
            return Message("Waiting for a player to take the seat of {names}", names=absent)
        undecided = [name_in_mid_sentence(rules, seat) for seat in needed if not view.seats[seat].agreed]
        return Message("Waiting for {names} to agree", names=undecided)
    names: list[object] = [name_in_mid_sentence(rules, seat) for seat in view.waiting]
    if len(names) > MOST_NAMED + 1:
        # The line stays on the screen, and a long one would cover much of a phone.
        names[MOST_NAMED:] = [Message("{count} others", count=len(names) - MOST_NAMED)]
    if not names:
        unnamed = Message("Waiting for those who have a choice")
        return Message("Sealed. {waiting}", waiting=unnamed) if state.sealed else unnamed
    if state.sealed:
        return Message("Sealed. Waiting for {names}", names=names)
    return Message("Waiting for {names}", names=names)
