"""A question as a request: its choices, of which the first is the harmless one, and what a page shows beside them."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import MASTER
from tachiai.core.history import as_data
from tachiai.core.requests import Ask
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules import legal_orders
from tachiai.games.dream.rules.casting import free_characters
from tachiai.games.dream.rules.odds import Odds, odds_by_target, odds_of, skill_odds
from tachiai.games.dream.rules.orders import Go, Order, Pick, Prevail, Rule
from tachiai.games.dream.rules.questions import OpenQuestion
from tachiai.games.dream.rules.referee import attendance, calls, check_rolls, interrupts, scenes, suppression
from tachiai.games.dream.rules.referee.passives import reach
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message, Name, as_name

BLANK = ""
"""What is picked where a room has no ready-made character: one with only what everyone starts with."""


class Usable(Struct, frozen=True):
    character: str
    skill: str
    name: Name
    range: int | None
    odds: Odds | None
    odds_after: dict[str, Odds] = {}
    """The odds after each move that changes them, by going into or out of a passive's range."""
    odds_against: dict[str, dict[str, Odds]] = {}
    """By the move and then the target, the odds that differ because a passive depends on the target."""

    def odds_for(self, move: int, target: str | None) -> Odds | None:
        return self.odds_against.get(str(move), {}).get(target or "") or self.odds_after.get(str(move), self.odds)


class Detail(Struct, frozen=True, omit_defaults=True):
    character: str | None = None
    skills: tuple[Usable, ...] = ()
    odds: Odds | None = None
    label: Name | None = None
    """What a check is for, the skill to be ruled on, or the scene to come."""
    text: Name | None = None
    trigger: str | None = None
    chosen: tuple[Name, ...] = ()
    """The skills that the seat has already chosen for this timing."""


def ask_for(room: RoomReader, seat: str, question: OpenQuestion) -> Ask:
    choices = tuple(map(msgspec.to_builtins, choices_for(room, question)))
    countdown = room.options.countdown if question.topic == "interrupt" and seat != MASTER else 0
    detail = as_data(_detail(room, seat, question))
    untimed = _is_untimed(room, question)
    return Ask(question.topic, choices, detail, question.group, question.hidden, countdown or None, untimed=untimed)


def _is_untimed(room: RoomReader, question: OpenQuestion) -> bool:
    """No deadline hurries the preparing, tells the story to an empty room, or ends it."""
    is_preparing = not room.state.scene_number and room.state.battle is None
    if question.topic == "cue":
        return is_preparing or attendance.is_deserted(room) or scenes.next_cue(room) == "end"
    return question.topic == "character" and is_preparing


def choices_for(room: RoomReader, question: OpenQuestion) -> Iterable[Order]:
    match question.topic:
        case "character":
            return [Pick(character=key) for key in free_characters(room) or [BLANK]]
        case "cue":
            return [Go(to=scenes.next_cue(room))]
        case "action":
            return legal_orders.actions(room, room.figure(question.character))
        case "dodge" | "check":
            return legal_orders.rolls(room, room.figure(question.character))
        case "interrupt":
            return legal_orders.interrupts(room, question.offers)
        case "ruling":
            return [Rule(works=True), Rule(works=False)]
        case "conflict" if question.rivals:
            holders = [each.character for each in question.rivals]
            return [
                Prevail(character=each.character, skill=each.skill if holders.count(each.character) > 1 else None)
                for each in question.rivals
            ]
        case "conflict":
            return [Prevail(character=figure.id) for figure in suppression.suppressors(room)]


def _detail(room: RoomReader, seat: str, question: OpenQuestion) -> Detail:
    if question.topic == "interrupt":
        skills = tuple(_interrupt(room, offer.figure, offer.skill) for offer in question.offers)
        return Detail(skills=skills, trigger=room.top.phase, chosen=_chosen_by(room, seat))
    if question.rivals:
        rivals = ((each.character, room.skill_in(each)) for each in question.rivals)
        return Detail(skills=tuple(Usable(holder, skill.id, skill.name, None, None) for holder, skill in rivals))
    if question.topic == "cue" and scenes.next_cue(room) == "scene" and (scene := scenes.next_scene(room)):
        return Detail(label=scene.name)
    if question.topic == "cue" and room.state.battle and attendance.is_deserted(room):
        return Detail(label=as_name(Message("The battle waits until a player's character is here.")))
    if question.character is None:
        return Detail()
    figure = room.figure(question.character)
    if question.topic == "action":
        return Detail(
            figure.id, tuple(_action(room, figure, skill) for skill in legal_orders.action_skills(room, figure))
        )
    if question.topic == "check" and (call := calls.call_for(room, seat)):
        odds = odds_of(room, figure, check_rolls.trial_check(room, call.trial), ("check",), seat)
        return Detail(figure.id, odds=odds, label=call.trial.label)
    if question.topic == "dodge" and room.top.check:
        return Detail(figure.id, odds=odds_of(room, figure, room.top.check, room.top.kinds, seat, room.top.targets))
    skill = room.skill_in(room.top)
    return Detail(figure.id, label=skill.name, text=skill.text)


def _chosen_by(room: RoomReader, seat: str) -> tuple[Name, ...]:
    chosen = [choice.held for choice in room.top.chosen]
    offers = interrupts.offers(room) if chosen else []
    return tuple(offer.skill.name for offer in offers if offer.held in chosen and offer.figure.seat == seat)


def _action(room: RoomReader, figure: Figure, skill: Skill) -> Usable:
    usable, after, against = _usable(room, figure, skill), {}, {}
    for move in legal_orders.moves(room, figure) if skill.has_check else ():
        if abs(move) <= legal_orders.LONGEST_MOVE_WITH_A_SKILL:
            moved = legal_orders.after_moving(room, figure, move)
            user = moved.figure(figure.id)
            odds = skill_odds(moved, user, skill) if move else usable.odds
            if odds and odds != usable.odds:
                after[str(move)] = odds
            if differing := odds_by_target(moved, user, skill, odds):
                against[str(move)] = differing
    return replace(usable, odds_after=after, odds_against=against)


def _interrupt(room: RoomReader, figure: Figure, skill: Skill) -> Usable:
    usable = _usable(room, figure, skill)
    differing = odds_by_target(room, figure, skill, usable.odds)
    return replace(usable, odds_against={"0": differing}) if differing else usable


def _usable(room: RoomReader, figure: Figure, skill: Skill) -> Usable:
    return Usable(figure.id, skill.id, skill.name, reach(room, figure, skill), skill_odds(room, figure, skill))
