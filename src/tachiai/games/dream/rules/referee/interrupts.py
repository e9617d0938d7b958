"""Who may interrupt what is being resolved, and who is asked about it (dream-18 to dream-23)."""

from operator import attrgetter
from typing import get_args

from msgspec import Struct

from tachiai.core.events import MASTER
from tachiai.games.dream.content.skills import CLOVER, Mode, Skill, Trigger, is_for
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc, relates
from tachiai.games.dream.rules.referee.skill_index import Support, Supports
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
    if not any(figure.hidden and not figure.out for figure in room.state.figures):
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
    for support in _unspent(room, _fitting(room, frame)):
        figure, skill = room.figure(support.held.character), support.skill
        is_open = _is_timely(room, figure, skill) and mode_of(figure, skill) != "pass"
        if is_open and _may_answer(room, figure, skill, frame):
            found.append(SkillOffer(figure, skill, target_choices(room, figure, skill, frame)))
    return [offer for offer in found if offer.targets]


def _fitting(room: RoomReader, frame: StackFrame) -> Supports:
    """The skills that are for this trigger, this kind of thing and whoever does it. No number decides that."""
    index, triggers = room.index, ("declared", "rolled") if frame.phase == "rolled" else (frame.phase,)
    anyones, actors = (frame.phase, frame.kinds, None), (frame.phase, frame.kinds, frame.actor)
    if anyones not in index.fitting:
        index.fitting[anyones] = {
            key: each
            for key, each in index.supports.items()
            if any(trigger in each.skill.trigger for trigger in triggers)
            and (frame.actor is None or is_for(each.skill.when, frame.kinds))
        }
    if actors not in index.fitting:
        actor = room.figure(frame.actor)
        index.fitting[actors] = {
            key: each
            for key, each in index.fitting[anyones].items()
            if not each.skill.when.whose or relates(room.figure(each.held.character), each.skill.when.whose, actor)
        }
    return index.fitting[actors]


def _unspent(room: RoomReader, supports: Supports) -> list[Support]:
    """A skill answers a trigger once, support skills once a chain, and nothing while it is under way. So chains end."""
    if not supports:
        return []
    spent = (*room.top.answered, *(room.state.chained if is_within_support(room) else ()))
    under_way = [(frame.actor, frame.skill) for frame in room.state.stack if frame.what == "skill"]
    keys = supports.keys() - under_way - set(map(attrgetter("character", "skill"), spent))
    return sorted(map(supports.__getitem__, keys), key=attrgetter("place"))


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
    return figure.hidden and room.options.stops == "actions" and frame.strike == 1 and _is_a_skills_stop(room, frame)


def _may_answer(room: RoomReader, figure: Figure, skill: Skill, frame: StackFrame) -> bool:
    if skill is CLOVER and not (figure.clovers and room.options.clovers):
        return False
    if figure.out and not is_last_stand(figure, skill, frame):
        return False
    return _condition_holds(room, figure, skill, frame) and has_what_it_takes(room, figure, skill, frame)


def is_within_support(room: RoomReader) -> bool:
    return any("support" in frame.kinds for frame in room.state.stack)


def _condition_holds(room: RoomReader, holder: Figure, skill: Skill, frame: StackFrame) -> bool:
    when = skill.when
    if frame.actor is None:
        return True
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
    return not skill.is_for_no_hp and not always_stopped_for.issuperset(skill.trigger)
