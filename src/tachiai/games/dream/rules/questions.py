"""Who is asked what, when the referee can go no further alone."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import MASTER
from tachiai.games.dream.rules.referee import calls, interrupts, rival_passives, suppression
from tachiai.games.dream.rules.referee.interrupts import Offer
from tachiai.games.dream.rules.referee.room_reader import Stage

Topic = Literal["character", "cue", "action", "dodge", "check", "interrupt", "ruling", "conflict"]


class Question(Struct, frozen=True):
    topic: Topic
    group: str
    """It changes whenever the question does, and is never shown."""
    character: str | None = None
    offers: list[Offer] = []
    hidden: bool = False
    rivals: rival_passives.Contest = ()
    """The passives that set one value, where that is the conflict."""


def questions(stage: Stage) -> dict[str, Question]:
    """A player who has no character yet holds up nothing but the GM's next cue."""
    if stage.room.ended or not stage.room.settled:
        return {}
    casting = {seat: Question("character", "casting") for seat in stage.players if not stage.figure_of(seat)}
    asked = casting | _of_play(stage)
    room = stage.room
    return asked or {MASTER: Question("cue", f"cue {room.scene_number} {room.cues}")}


def _of_play(stage: Stage) -> dict[str, Question]:
    room = stage.room
    if suppression.awaits_choice(stage):
        return {MASTER: Question("conflict", "conflict")}
    if contest := rival_passives.undecided(stage):
        return {MASTER: Question("conflict", f"contest {contest}", rivals=contest)}
    if room.stack:
        return _of_the_stack(stage)
    if room.calls:
        called = {seat: call for seat in stage.players if (call := calls.call_for(stage, seat))}
        return {seat: Question("check", f"call {call.serial}", call.character) for seat, call in called.items()}
    if room.battle and (actor := room.battle.actor):
        return {stage.figure(actor).seat: Question("action", f"action {actor} {room.beat}", actor)}
    if room.battle and room.battle.paused:
        return {MASTER: Question("cue", f"round {room.battle.round}")}
    return {}


def _of_the_stack(stage: Stage) -> dict[str, Question]:
    frame = stage.top
    group = f"{frame.phase} {frame.serial}"
    if frame.phase == "ruling":
        return {MASTER: Question("ruling", group, frame.actor)}
    if frame.phase == "dodge":
        return {stage.figure(frame.actor).seat: Question("dodge", group, frame.actor)}
    # Whoever has sealed an answer is asked again if the GM changes what they answered, as far as they can see it.
    check = frame.check and (replace(frame.check, forced=None), frame.check.total and frame.check.succeeds)
    group += f" {len(frame.answered)} {check} {frame.damage}"
    on_offer = interrupts.offers(stage)
    is_stop = interrupts.is_stop(stage, on_offer)
    return {
        seat: Question("interrupt", group, offers=offers, hidden=not is_stop and _are_hidden(offers))
        for seat, offers in interrupts.askers(stage, on_offer).items()
    }


def _are_hidden(offers: list[Offer]) -> bool:
    return all(offer.figure.hidden for offer in offers)
