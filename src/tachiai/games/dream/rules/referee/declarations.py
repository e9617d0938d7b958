"""Putting skills on the stack: the last declared resolves first (dream-19, dream-20)."""

from msgspec import Struct

from tachiai.core.events import MASTER
from tachiai.games.dream.content.skills import CLOVER, Skill
from tachiai.games.dream.rules.events import SkillDeclared
from tachiai.games.dream.rules.referee import interrupts
from tachiai.games.dream.rules.referee.boosts import boosted
from tachiai.games.dream.rules.referee.check_rolls import skill_check
from tachiai.games.dream.rules.referee.passives import speed
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.referee.targets import in_reach
from tachiai.games.dream.rules.state import Figure, Frame, Held, Phase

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
        check=boosted(play, skill_check(play, skill), declaration.boost) if skill.has_check else None,
        partner=declaration.boost,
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


def close_window(play: Play) -> None:
    """Everyone has answered. What was chosen and what is always used are declared together, and only once."""
    on_offer = interrupts.offers(play)
    declarations = _declarations(play, on_offer)
    offered = (*(play.top.offered or ()), *_put_to_their_holders(play, on_offer))
    if not declarations:
        spent = _still_spent(play, (*play.top.answered, *offered))
        play.change_top(phase=AFTER.get(play.top.phase, "done"), answered=spent, passed=(), chosen=(), offered=None)
        return
    held = tuple(Held(character=each.character, skill=each.skill.id) for each in declarations)
    play.change_top(answered=play.top.answered + held, passed=(), chosen=(), offered=offered)
    if interrupts.is_within_support(play):
        play.change(chained=play.room.chained + held)
    for offer in on_offer:
        if interrupts.mode_of(offer.figure, offer.skill) == "once":
            play.change_figure(offer.figure.id, modes=play.figure(offer.figure.id).modes | {offer.skill.id: "ask"})
    place = len(play.room.stack) - 1
    for frame in reversed([declared(play, each, place) for each in declarations]):
        play.push(frame)


def _declarations(stage: Stage, on_offer: list[interrupts.Offer]) -> list[Declaration]:
    """In the order in which they apply. A choice is dropped if the GM has since taken away what it needs."""
    offers = {offer.held: offer for offer in on_offer}
    found = {
        choice.held: Declaration(offer.figure.id, offer.skill, choice.target, choice.boost)
        for choice in stage.top.chosen
        if (offer := offers.get(choice.held)) and choice.target in offer.targets
    }
    for offer in on_offer:
        if offer.is_automatic:
            found.setdefault(offer.held, Declaration(offer.figure.id, offer.skill, offer.targets[0]))

    def place(declaration: Declaration) -> tuple[int, ...]:
        figure = stage.figure(declaration.character)
        # A late answer belongs to the earlier timing.
        return not interrupts.is_late(stage, figure, declaration.skill), *precedence(stage, figure)

    return sorted(found.values(), key=place)


def _put_to_their_holders(stage: Stage, on_offer: list[interrupts.Offer]) -> list[Held]:
    gm_was_asked = interrupts.is_stop(stage, on_offer) and MASTER not in stage.room.passing
    return [offer.held for offer in on_offer if gm_was_asked or not offer.figure.hidden]


def _still_spent(stage: Stage, spent: tuple[Held, ...]) -> tuple[Held, ...]:
    """A hidden NPC may answer a declaration after the roll, but not with a skill that has had its turn already."""

    def answers_rolls(held: Held) -> bool:
        skill = stage.skill(stage.figure(held.character), held.skill) if stage.has_figure(held.character) else None
        return skill is not None and "rolled" in skill.trigger

    if stage.top.phase != "declared":
        return ()
    return tuple(held for held in dict.fromkeys(spent) if not answers_rolls(held))
