"""Who may interrupt what is being resolved, and who is asked about it (dream-18 to dream-23)."""

from typing import get_args

from msgspec import Struct

from tachiai.core.events import MASTER
from tachiai.games.dream.content.skills import CLOVER, Mode, Skill, Trigger
from tachiai.games.dream.rules.referee.passives import is_of
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc, relates
from tachiai.games.dream.rules.referee.targets import has_what_it_takes, is_last_stand, target_choices
from tachiai.games.dream.rules.state import Figure, HeldSkill, StackFrame

TRIGGERS: tuple[str, ...] = get_args(Trigger)


class SkillOffer(Struct, frozen=True):
    figure: Figure
    skill: Skill
    targets: list[str | None]

    @property
    def held(self) -> HeldSkill:
        return HeldSkill(character=self.figure.id, skill=self.skill.id)

    @property
    def is_automatic(self) -> bool:
        return mode_of(self.figure, self.skill) in ("once", "always")


def mode_of(figure: Figure, skill: Skill) -> Mode:
    return figure.modes.get(skill.id, skill.mode)


def is_stop(room: RoomReader, on_offer: list[SkillOffer]) -> bool:
    """Whether the GM is asked now on behalf of hidden NPCs. It depends on nothing that they hold (dream-23)."""
    frame, stops = room.top, room.options.stops
    if stops == "held" or frame.offered is not None:
        return False
    if frame.phase == "hurt" and (victim := room.figure(frame.targets[0])).hidden and victim.out:
        return True
    if not any(figure.hidden for figure in room.standing):
        return False
    return stops == "all" or _is_a_skills_stop(room, frame) or _others_answer(room, on_offer)


def _is_a_skills_stop(room: RoomReader, frame: StackFrame) -> bool:
    if frame.what != "skill":
        return False
    if frame.check and "action" in frame.kinds:
        # An answer that came late would find the boost spent (dream-12).
        return frame.phase == "rolled" or (frame.phase == "declared" and frame.partner is not None)
    return frame.phase == "declared" and is_pc(room.figure(frame.actor))


def _others_answer(room: RoomReader, on_offer: list[SkillOffer]) -> bool:
    """Whether anyone in the open answers this trigger. Then everyone is asked together (dream-20)."""
    in_the_open = (offer for offer in on_offer if not offer.figure.hidden)
    return any(offer.is_automatic or offer.figure.seat not in room.state.passing for offer in in_the_open)


def offers(room: RoomReader) -> list[SkillOffer]:
    """Every support skill that fits the open trigger and is not set to pass, chosen already or not."""
    frame, found = room.top, []
    for figure in room.state.figures:
        for skill in room.distinct_skills(figure):
            is_open = _is_timely(room, figure, skill) and mode_of(figure, skill) != "pass"
            if is_open and _may_answer(room, figure, skill, frame):
                found.append(SkillOffer(figure, skill, target_choices(room, figure, skill, frame)))
    return [offer for offer in found if offer.targets]


def _is_timely(room: RoomReader, figure: Figure, skill: Skill) -> bool:
    frame = room.top
    if frame.offered is not None:
        # The timing is over (dream-20). A clover is no skill, and is for a check that has only now begun to fail.
        is_new = HeldSkill(character=figure.id, skill=skill.id) not in frame.offered
        return skill is CLOVER and frame.phase in skill.trigger and is_new
    return frame.phase in skill.trigger or is_late(room, figure, skill)


def is_late(room: RoomReader, figure: Figure, skill: Skill) -> bool:
    """Whether a hidden NPC's skill answers an action's declaration late, at the stop after its dice."""
    frame = room.top
    if frame.phase != "rolled" or "rolled" in skill.trigger or "declared" not in skill.trigger:
        return False
    return figure.hidden and room.options.stops == "actions" and _is_a_skills_stop(room, frame)


def _may_answer(room: RoomReader, figure: Figure, skill: Skill, frame: StackFrame) -> bool:
    """Whether a skill can answer a frame. It answers a trigger once, and support skills once a chain, so chains end."""
    held = HeldSkill(character=figure.id, skill=skill.id)
    if held in frame.answered or (is_within_support(room) and held in room.state.chained):
        return False
    if any(each.what == "skill" and (each.actor, each.skill) == (figure.id, skill.id) for each in room.state.stack):
        return False
    if figure.out and not is_last_stand(figure, skill, frame):
        return False
    return has_what_it_takes(room, figure, skill) and _condition_holds(room, figure, skill, frame)


def is_within_support(room: RoomReader) -> bool:
    return any("support" in frame.kinds for frame in room.state.stack)


def _condition_holds(room: RoomReader, holder: Figure, skill: Skill, frame: StackFrame) -> bool:
    when = skill.when
    if frame.actor is None:
        return True
    if not is_of(when.of, frame.kinds) or not relates(holder, when.whose or "anyone", room.figure(frame.actor)):
        return False
    if when.against and not any(relates(holder, when.against, room.figure(each)) for each in frame.targets):
        return False
    if when.outcome is None:
        return True
    check = frame.check
    return check is not None and check.total is not None and check.succeeds == (when.outcome == "succeeding")


def askers(room: RoomReader, on_offer: list[SkillOffer]) -> dict[str, list[SkillOffer]]:
    """The seats to ask, with their skills: those that hold a usable one, and at a stop the GM in any case."""
    frame, stop = room.top, is_stop(room, on_offer)
    hidden_may_ask = stop or room.options.stops == "held"
    chosen = [choice.held for choice in frame.chosen]
    asked: dict[str, list[SkillOffer]] = {}
    for offer in on_offer:
        if not offer.is_automatic and offer.held not in chosen and (hidden_may_ask or not offer.figure.hidden):
            asked.setdefault(offer.figure.seat, []).append(offer)
    if stop:
        asked.setdefault(MASTER, [])
    excused = (*room.state.passing, *frame.passed)
    return {seat: asked[seat] for seat in room.seats if seat in asked and seat not in excused}


def readiable(room: RoomReader) -> list[HeldSkill]:
    """Hidden NPCs' skills whose timing may come with no stop, so that the GM decides on them beforehand."""
    if room.options.stops != "actions":
        return []
    return [
        HeldSkill(character=figure.id, skill=skill.id)
        for figure in room.standing
        for skill in (room.distinct_skills(figure) if figure.hidden else ())
        if _may_come_unasked(skill) and room.uses_left(figure, skill) != 0
    ]


def _may_come_unasked(skill: Skill) -> bool:
    always_stopped_for = {"declared", "rolled"} if set(skill.when.of) == {"action"} else {"declared"}
    return skill.when.hp_at_most != 0 and not always_stopped_for.issuperset(skill.trigger)
