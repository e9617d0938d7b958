"""Putting skills on the stack: the last declared resolves first (dream-19, dream-20)."""

from tachiai.core.events import MASTER
from tachiai.games.dream.content.skills import CLOVER, MOST_STRIKES, Skill
from tachiai.games.dream.rules.events.battles import Waited
from tachiai.games.dream.rules.events.effects import NobodyThere, SkillUnmet
from tachiai.games.dream.rules.events.skills import SkillDeclared
from tachiai.games.dream.rules.referee import aiming, costs, interrupts
from tachiai.games.dream.rules.referee.boosts import boosted
from tachiai.games.dream.rules.referee.check_rolls import skill_check
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter, sheet_audience
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.referee.stats import speed
from tachiai.games.dream.rules.referee.workings import damage_in, with_dice, worked_out
from tachiai.games.dream.rules.state import ChosenSkill, Figure, HeldSkill, Phase, StackFrame

AFTER: dict[Phase, Phase] = {"declared": "roll", "rolled": "judge", "damage": "hit"}


def declared(
    room: RoomWriter, choice: ChosenSkill, answers: int | None = None, overruled: bool = False
) -> StackFrame | None:
    """Announce a skill, count its use and pay for it. The caller pushes the frame, if the skill comes to anything.

    One that turns out to lack what it needs costs nothing (dream-29), unless the GM has `overruled` that.
    """
    figure, skill = room.figure(choice.held.character), room.skill_in(choice.held)
    answered = None if answers is None else room.state.stack[answers]
    scope = Scope(room, figure, damage=damage_in(room, answered))
    targets = aiming.aimed_at(scope, skill, choice.target, answered)
    if not overruled and (skill.needs or skill.costs):
        targets = aiming.qualified(scope, skill, targets)
        if not targets or not all(costs.can_pay(scope, cost) for cost in skill.costs):
            room.log(SkillUnmet(room.name(figure.id), skill.name, audience=sheet_audience(figure)))
            if answered is None and figure.hidden:
                room.log(Waited(room.name(figure.id)))
            return None
    targets = aiming.left_to_chance(room, scope, skill, targets)
    names = tuple(room.name(target.id) for target in targets if target.id != figure.id)
    rule = "dream-18" if answers is None else "dream-19"
    room.log(SkillDeclared(room.name(figure.id), skill.name, names, answers is not None, rule))
    _spend(room, scope, skill)
    if not targets and skill.at_depth is not None:
        room.log(NobodyThere(skill.name))
        if skill.power is not None:
            room.note(figure.id, "attacked")
        return None
    strikes = 1 if skill.strikes == 1 else worked_out(room, with_dice(room, scope, "effect"), skill.strikes, skill.name)
    return StackFrame(
        what="skill",
        # An item is not a skill that others can answer.
        phase="apply" if skill is CLOVER else "declared",
        actor=figure.id,
        skill=skill.id,
        targets=tuple(target.id for target in targets),
        kinds=skill.kinds,
        answers=answers,
        check=boosted(room, skill_check(room, skill), choice.boost) if skill.has_check else None,
        partner=choice.boost,
        strikes=min(max(strikes, 1), MOST_STRIKES),
    )


def _spend(room: RoomWriter, scope: Scope, skill: Skill) -> None:
    if skill.uses:
        room.change_figure(scope.user.id, used=(*scope.user.used, skill.id))
    costs.pay(room, scope, skill)


def precedence(room: RoomReader, figure: Figure) -> tuple[int, bool, int, int]:
    """A sort key for whose skill applies first: the GM's order, then PCs, higher speed and seat order (dream-20)."""
    chosen = room.state.precedence
    place = chosen.index(figure.id) if figure.id in chosen else len(chosen)
    return place, not is_pc(figure), -speed(figure), seat_order(room, figure)


def seat_order(room: RoomReader, figure: Figure) -> int:
    if is_pc(figure):
        return room.players.index(figure.seat)
    return [each.id for each in room.state.figures].index(figure.id)


def close_window(room: RoomWriter, on_offer: list[interrupts.SkillOffer]) -> None:
    """Once everyone has answered a trigger, declare together the skills that were chosen or are always used."""
    declarations = _declarations(room, on_offer)
    offered = (*(room.top.offered or ()), *_put_to_their_holders(room, on_offer))
    if not declarations:
        spent = _still_spent(room, (*room.top.answered, *offered))
        room.change_top(phase=AFTER.get(room.top.phase, "done"), answered=spent, passed=(), chosen=(), offered=None)
        return
    held = tuple(each.held for each in declarations)
    room.change_top(answered=room.top.answered + held, passed=(), chosen=(), offered=offered)
    if interrupts.is_within_support(room):
        room.change(chained=room.state.chained + held)
    for offer in on_offer:
        if interrupts.mode_of(offer.figure, offer.skill) == "once":
            room.change_figure(offer.figure.id, modes=room.figure(offer.figure.id).modes | {offer.skill.id: "ask"})
    place = len(room.state.stack) - 1
    for frame in reversed([declared(room, each, place) for each in declarations]):
        if frame:
            room.push(frame)


def _declarations(room: RoomReader, on_offer: list[interrupts.SkillOffer]) -> list[ChosenSkill]:
    """The skills to declare, in the order in which they apply. One that the GM has since made unusable is dropped."""
    offers = {offer.held: offer for offer in on_offer}
    chosen = (each for each in room.top.chosen if each.held in offers)
    found = {each.held: each for each in chosen if each.target in offers[each.held].targets}
    for offer in on_offer:
        if offer.is_automatic:
            found.setdefault(offer.held, ChosenSkill(held=offer.held, target=offer.targets[0]))

    holders = {offer.figure.id: offer.figure for offer in on_offer}
    ranks = {figure.id: precedence(room, figure) for figure in holders.values()}

    def place(choice: ChosenSkill) -> tuple[int, ...]:
        offer = offers[choice.held]
        # A late answer belongs to the earlier timing.
        return not interrupts.is_late(room, offer.figure, offer.skill), *ranks[offer.figure.id]

    return sorted(found.values(), key=place)


def _put_to_their_holders(room: RoomReader, on_offer: list[interrupts.SkillOffer]) -> list[HeldSkill]:
    gm_was_asked = interrupts.is_stop(room, on_offer) and MASTER not in room.state.passing
    return [offer.held for offer in on_offer if gm_was_asked or not offer.figure.hidden]


def _still_spent(room: RoomReader, spent: tuple[HeldSkill, ...]) -> tuple[HeldSkill, ...]:
    """The skills that are barred after the roll too. A hidden NPC may answer late, but not twice with one skill."""

    def answers_rolls(held: HeldSkill) -> bool:
        skill = room.skill(room.figure(held.character), held.skill) if room.has_figure(held.character) else None
        return skill is not None and "rolled" in skill.trigger

    if room.top.phase != "declared":
        return ()
    return tuple(held for held in dict.fromkeys(spent) if not answers_rolls(held))
