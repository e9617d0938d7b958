"""Who may interrupt what is being resolved, and who is asked about it (dream-18 to dream-23)."""

from typing import get_args

from msgspec import Struct

from tachiai.core.events import MASTER
from tachiai.games.dream.content.skills import Mode, Skill, Trigger
from tachiai.games.dream.referee.aiming import is_ready, target_choices
from tachiai.games.dream.referee.passives import is_of
from tachiai.games.dream.referee.stage import Stage, is_pc, relates
from tachiai.games.dream.state import Figure, Frame, Held

TRIGGERS: tuple[str, ...] = get_args(Trigger)


class Offer(Struct, frozen=True):
    figure: Figure
    skill: Skill
    targets: list[str | None]

    @property
    def is_automatic(self) -> bool:
        return mode_of(self.figure, self.skill) in ("once", "always")


def mode_of(figure: Figure, skill: Skill) -> Mode:
    return figure.modes.get(skill.id, skill.mode)


def is_stop(stage: Stage) -> bool:
    """Whether the GM is asked now on behalf of hidden NPCs. It depends on nothing that players cannot see."""
    frame, stops = stage.top, stage.options.stops
    if stops == "held" or stage.room.battle is None or not any(figure.hidden for figure in stage.standing):
        return False
    if stops == "all":
        return True
    if frame.what != "skill" or not is_pc(stage.figure(frame.actor)):
        return False
    return frame.phase == ("rolled" if frame.check and "action" in frame.kinds else "declared")


def offers(stage: Stage) -> list[Offer]:
    """Every support skill that fits the open trigger and is not set to pass."""
    frame = stage.top
    # At the one stop of an action, a hidden NPC may still answer its declaration, which it was not asked about.
    late = frame.phase == "rolled" and stage.options.stops == "actions" and is_stop(stage)
    found = []
    for figure in stage.standing:
        for skill in stage.distinct_skills(figure):
            timely = frame.phase in skill.trigger or (late and figure.hidden and "declared" in skill.trigger)
            if timely and mode_of(figure, skill) != "pass" and _may_answer(stage, figure, skill, frame):
                found.append(Offer(figure, skill, target_choices(stage, figure, skill, frame)))
    return [offer for offer in found if offer.targets]


def _may_answer(stage: Stage, figure: Figure, skill: Skill, frame: Frame) -> bool:
    """A skill answers one trigger once, and other support skills once in a chain, so every chain ends."""
    held = Held(character=figure.id, skill=skill.id)
    if held in frame.answered or (is_within_support(stage) and held in stage.room.chained):
        return False
    if any(each.what == "skill" and (each.actor, each.skill) == (figure.id, skill.id) for each in stage.room.stack):
        return False
    return is_ready(stage, figure, skill) and _condition_holds(stage, figure, skill, frame)


def is_within_support(stage: Stage) -> bool:
    return any("support" in frame.kinds for frame in stage.room.stack)


def _condition_holds(stage: Stage, holder: Figure, skill: Skill, frame: Frame) -> bool:
    when = skill.when
    if frame.actor is None:
        return True
    if not is_of(when.of, frame.kinds) or not relates(holder, when.whose or "anyone", stage.figure(frame.actor)):
        return False
    if when.against and not any(relates(holder, when.against, stage.figure(each)) for each in frame.targets):
        return False
    if when.outcome is None:
        return True
    check = frame.check
    return check is not None and check.total is not None and check.succeeds == (when.outcome == "succeeding")


def askers(stage: Stage, on_offer: list[Offer]) -> dict[str, list[Offer]]:
    """Only those who hold a usable skill are asked, and the GM at a stop, whatever the hidden NPCs hold."""
    stop = is_stop(stage)
    hidden_may_ask = stop or stage.options.stops == "held"
    asked: dict[str, list[Offer]] = {}
    for offer in on_offer:
        if not offer.is_automatic and (hidden_may_ask or not offer.figure.hidden):
            asked.setdefault(offer.figure.seat, []).append(offer)
    if stop:
        asked.setdefault(MASTER, [])
    excused = (*stage.room.passing, *stage.top.passed)
    return {seat: asked[seat] for seat in stage.seats if seat in asked and seat not in excused}
