"""Putting skills on the stack: the last declared resolves first (dream-19, dream-20)."""

from collections.abc import Iterable

from msgspec import Struct

from tachiai.games.dream.content.skills import CLOVER, Skill
from tachiai.games.dream.events import SkillDeclared
from tachiai.games.dream.referee import windows
from tachiai.games.dream.referee.aiming import in_reach
from tachiai.games.dream.referee.boosts import boosted
from tachiai.games.dream.referee.passives import speed
from tachiai.games.dream.referee.play import Play
from tachiai.games.dream.referee.rolling import skill_check
from tachiai.games.dream.referee.stage import Stage, is_pc
from tachiai.games.dream.state import Figure, Frame, Held, Phase

AFTER: dict[Phase, Phase] = {"declared": "roll", "rolled": "judge", "damage": "hit"}


class Declaration(Struct, frozen=True):
    character: str
    skill: Skill
    target: str | None = None
    boost: str | None = None


def declared(play: Play, declaration: Declaration, answers: int | None = None) -> Frame:
    """Announce a skill and pay for it. The frame is the caller's to push."""
    figure, skill = play.figure(declaration.character), declaration.skill
    answered = None if answers is None else play.room.stack[answers]
    targets = [declaration.target] if declaration.target else in_reach(play, figure, skill, answered)
    names = tuple(play.name(target) for target in targets if target != figure.id)
    rule = "dream-18" if answers is None else "dream-19"
    play.log(SkillDeclared(play.name(figure.id), skill.name, names, answers is not None, rule))
    if skill.uses:
        play.change_figure(figure.id, used=(*figure.used, skill.id))
    return Frame(
        what="skill",
        # An item is not a skill that others can answer.
        phase="apply" if skill is CLOVER else "declared",
        actor=figure.id,
        skill=skill.id,
        targets=tuple(targets),
        kinds=skill.kinds,
        answers=answers,
        check=boosted(play, figure, skill_check(play, skill), declaration.boost) if skill.has_check else None,
    )


def precedence(stage: Stage, figure: Figure) -> tuple[int, bool, int, int]:
    """The GM's order if there is one; then PCs before NPCs, higher speed, and seat order (dream-20)."""
    chosen = stage.room.precedence
    place = chosen.index(figure.id) if figure.id in chosen else len(chosen)
    return place, not is_pc(figure), -speed(figure), seat_order(stage, figure)


def seat_order(stage: Stage, figure: Figure) -> int:
    if is_pc(figure):
        return stage.players.index(figure.seat)
    return [each.id for each in stage.room.figures].index(figure.id)


def _still_spent(stage: Stage) -> tuple[Held, ...]:
    """A hidden NPC may answer a declaration after the roll, but not with a skill that has answered it already."""

    def answers_rolls(held: Held) -> bool:
        skill = stage.skill(stage.figure(held.character), held.skill) if stage.has_figure(held.character) else None
        return skill is not None and "rolled" in skill.trigger

    answered = stage.top.answered if stage.top.phase == "declared" else ()
    return tuple(held for held in answered if not answers_rolls(held))


def close_window(play: Play, chosen: Iterable[Declaration]) -> None:
    """Declare what was chosen and what is always used. The trigger is offered again after them, until all pass."""
    automatic = [offer for offer in windows.offers(play) if offer.is_automatic]
    declarations = [*chosen, *(Declaration(offer.figure.id, offer.skill, offer.targets[0]) for offer in automatic)]
    if not declarations:
        play.change_top(phase=AFTER.get(play.top.phase, "done"), answered=_still_spent(play), passed=())
        return
    declarations.sort(key=lambda each: precedence(play, play.figure(each.character)))
    held = tuple(Held(character=each.character, skill=each.skill.id) for each in declarations)
    play.change_top(answered=play.top.answered + held, passed=())
    if windows.is_within_support(play):
        play.change(chained=play.room.chained + held)
    for offer in automatic:
        if windows.mode_of(offer.figure, offer.skill) == "once":
            play.change_figure(offer.figure.id, modes=play.figure(offer.figure.id).modes | {offer.skill.id: "ask"})
    place = len(play.room.stack) - 1
    for frame in reversed([declared(play, each, place) for each in declarations]):
        play.push(frame)
