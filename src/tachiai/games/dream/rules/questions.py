"""Who is asked what, when the referee can go no further alone."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import MASTER
from tachiai.games.dream.rules.casting import free_characters
from tachiai.games.dream.rules.referee import attendance, calls, interrupts, rival_passives, scenes, suppression
from tachiai.games.dream.rules.referee.interrupts import SkillOffer
from tachiai.games.dream.rules.referee.room_reader import RoomReader

Topic = Literal["character", "cue", "action", "dodge", "check", "interrupt", "ruling", "conflict"]


class OpenQuestion(Struct, frozen=True):
    topic: Topic
    group: str
    """What identifies the question. It changes whenever the question does, and is never shown."""
    character: str | None = None
    offers: list[SkillOffer] = []
    hidden: bool = False
    rivals: rival_passives.Contest = ()
    """The passives that set one value, where that is the conflict."""


def questions(room: RoomReader) -> dict[str, OpenQuestion]:
    """What each seat is asked now. A player who has no character yet holds up at most the GM's later cues."""
    if room.state.ended or not room.state.settled:
        return {}
    state, casting, of_play = room.state, _of_casting(room), _of_play(room)
    is_first_scene_next = not state.scene_number and scenes.next_cue(room) == "scene"
    if of_play or (casting and not is_first_scene_next and not state.wait_for_cue):
        return casting | of_play
    return casting | {MASTER: OpenQuestion("cue", f"cue {state.scene_number} {state.cues}")}


def _of_casting(room: RoomReader) -> dict[str, OpenQuestion]:
    """Picks wait for one another, which gives people the first choice over bots. In a battle, none waits."""
    seats = [seat for seat in room.players if seat not in room.state.away and not room.figure_of(seat)]
    group = f"casting {free_characters(room)}" if seats else ""
    return {seat: OpenQuestion("character", f"{group} {seat}" if room.state.battle else group) for seat in seats}


def _of_play(room: RoomReader) -> dict[str, OpenQuestion]:
    state = room.state
    if suppression.awaits_choice(room):
        return {MASTER: OpenQuestion("conflict", "conflict")}
    if contest := rival_passives.undecided(room):
        return {MASTER: OpenQuestion("conflict", f"contest {contest}", rivals=contest)}
    if state.stack:
        return _of_the_stack(room)
    if state.calls:
        called = {seat: call for seat in room.players if (call := calls.call_for(room, seat))}
        return {seat: OpenQuestion("check", f"call {call.serial}", call.character) for seat, call in called.items()}
    if state.battle and (actor := state.battle.actor) and not attendance.is_deserted(room):
        return {room.figure(actor).seat: OpenQuestion("action", f"action {actor} {state.beat}", actor)}
    if state.battle and state.battle.paused:
        return {MASTER: OpenQuestion("cue", f"round {state.battle.round}")}
    return {}


def _of_the_stack(room: RoomReader) -> dict[str, OpenQuestion]:
    frame = room.top
    group = f"{frame.phase} {frame.serial}"
    if frame.phase == "ruling":
        return {MASTER: OpenQuestion("ruling", group, frame.actor)}
    if frame.phase == "dodge":
        return {room.figure(frame.actor).seat: OpenQuestion("dodge", group, frame.actor)}
    # Whoever has sealed an answer is asked again if the GM changes what they answered, as far as they can see it.
    check = frame.check and (replace(frame.check, forced=None), frame.check.total and frame.check.succeeds)
    group += f" {len(frame.answered)} {check} {frame.damage}"
    on_offer = interrupts.offers(room)
    is_stop = interrupts.is_stop(room, on_offer)
    asked = {}
    for seat, offers in interrupts.askers(room, on_offer).items():
        hidden = not is_stop and all(offer.figure.hidden for offer in offers)
        asked[seat] = OpenQuestion("interrupt", group, offers=offers, hidden=hidden)
    return asked
