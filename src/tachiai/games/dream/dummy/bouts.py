"""One playing of the occasion by the referee. The user takes the first chance to use the skill, and all else passes."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.dice import DiceState
from tachiai.core.events import Event
from tachiai.core.seeds import Seeds
from tachiai.core.step import Step
from tachiai.games.dream.content.scenes import Trial
from tachiai.games.dream.dummy.cast import PROP, SHEETS
from tachiai.games.dream.dummy.dials import Values
from tachiai.games.dream.dummy.scratch_room import ScratchRoom
from tachiai.games.dream.rules.asks import choices_for
from tachiai.games.dream.rules.events.characters import DamageDealt
from tachiai.games.dream.rules.events.effects import NobodyThere
from tachiai.games.dream.rules.events.skills import CheckJudged, SkillDeclared
from tachiai.games.dream.rules.orders import Order, UseSkill
from tachiai.games.dream.rules.questions import OpenQuestion, questions
from tachiai.games.dream.rules.referee.calls import call_check
from tachiai.games.dream.rules.referee.declarations import declared
from tachiai.games.dream.rules.referee.main_loop import advance
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.targets import is_ready, target_choices
from tachiai.games.dream.rules.resolution import carry_out
from tachiai.games.dream.rules.state import ChosenSkill, HeldSkill, StackFrame

CALLED = Trial(difficulty=7)


class Bout(Struct, frozen=True):
    events: list[Event]
    came: bool
    """Whether the skill was used or, for a passive, what it changes took place."""
    worked: bool
    """Whether it then passed its check and, as an attack, hit someone."""
    effort: int


def play(scratch: ScratchRoom, values: Values, seeds: Seeds) -> Bout:
    step = Step(DiceState(), seeds)
    room = RoomWriter(scratch.set_to(values).state, scratch.library, scratch.options, step)
    _begin(room, scratch)
    advance(room)
    # The referee cuts off a chain that is too long, so the questions come to an end.
    while asked := {seat: each for seat, each in questions(room).items() if each.topic not in ("action", "cue")}:
        is_used = _since_its_use(scratch, step.events) is not None
        carry_out(room, {seat: _answer(room, scratch, question, is_used) for seat, question in asked.items()})
        advance(room)
    if scratch.skill.timing == "passive":
        came = scratch.occasion.deed != "dodge" or any(map(_is_a_dodge, step.events))
        return Bout(step.events, came, came, room.phases_worked)
    since = _since_its_use(scratch, step.events)
    return Bout(step.events, since is not None, since is not None and _has_worked(scratch, since), room.phases_worked)


def _begin(room: RoomWriter, scratch: ScratchRoom) -> None:
    occasion, skill, user, battle = scratch.occasion, scratch.skill, room.figure("User"), room.state.battle
    assert battle
    match occasion.deed:
        case "use":
            if is_ready(room, user, skill) and (targets := target_choices(room, user, skill)):
                _declare(room, user.id, skill.id, scratch.target if scratch.target in targets else targets[0])
        case "attack" | "blow" | "skill" | "condition":
            _declare(room, occasion.actor, PROP, occasion.other)
        case "dodge":
            _declare(room, occasion.other, PROP, occasion.actor)
        case "check":
            call_check(room, [room.figure(occasion.actor)], CALLED)
        case "round":
            room.push(StackFrame(what="round", phase=occasion.trigger or "round_start"))
        case "next_round":
            room.change(battle=replace(battle, part="end", actor=None))


def _declare(room: RoomWriter, user: str, skill: str, target: str | None) -> None:
    if frame := declared(room, ChosenSkill(held=HeldSkill(character=user, skill=skill), target=target)):
        room.push(frame)


def _answer(room: RoomWriter, scratch: ScratchRoom, question: OpenQuestion, is_used: bool) -> Order:
    for offer in () if is_used else question.offers:
        if (offer.figure.id, offer.skill.id) == ("User", scratch.skill.id) and _is_the_occasion(room, scratch):
            target = scratch.target if scratch.target in offer.targets else offer.targets[0]
            return UseSkill(character="User", skill=offer.skill.id, target=target)
    return next(iter(choices_for(room, question)))


def _is_the_occasion(room: RoomWriter, scratch: ScratchRoom) -> bool:
    """A skill with several triggers may be offered earlier."""
    frame, occasion = room.top, scratch.occasion
    return frame.phase == occasion.trigger and (frame.what == "dodge") == (occasion.deed == "dodge")


def _is_a_dodge(event: Event) -> bool:
    return isinstance(event, CheckJudged) and event.purpose == "dodge"


def _since_its_use(scratch: ScratchRoom, logged: list[Event]) -> list[Event] | None:
    use = SHEETS["User"].name, scratch.skill.name
    for place, event in enumerate(logged):
        if isinstance(event, SkillDeclared) and (event.name, event.skill) == use:
            return logged[place:]
    return None


def _has_worked(scratch: ScratchRoom, since: list[Event]) -> bool:
    declaration, skill = since[0], scratch.skill
    assert isinstance(declaration, SkillDeclared)
    if any(isinstance(event, NobodyThere) for event in since):
        return False
    if skill.power is not None:
        struck = (declaration.name,) if scratch.target == "User" else declaration.targets
        return any(isinstance(event, DamageDealt) and event.name in struck for event in since)
    return not skill.has_check or next((each.success for each in since if isinstance(each, CheckJudged)), False)
