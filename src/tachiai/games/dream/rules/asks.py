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
from tachiai.games.dream.rules.odds import Odds, odds_of, skill_odds
from tachiai.games.dream.rules.orders import Go, Order, Pick, Prevail, Rule
from tachiai.games.dream.rules.questions import Question
from tachiai.games.dream.rules.referee import calls, check_rolls, interrupts, scenes, suppression
from tachiai.games.dream.rules.referee.passives import reach
from tachiai.games.dream.rules.referee.room_reader import Stage
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Name

BLANK = ""
"""In place of a ready-made character, where a room has none: one with nothing but what everyone starts with."""


class Usable(Struct, frozen=True):
    character: str
    skill: str
    name: Name
    range: int | None
    odds: Odds | None
    odds_after: dict[str, Odds] = {}
    """By the move made first, where that changes them: into or out of a passive's range."""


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


def ask_for(stage: Stage, seat: str, question: Question) -> Ask:
    choices = tuple(map(msgspec.to_builtins, choices_for(stage, question)))
    countdown = stage.options.countdown if question.topic == "interrupt" and seat != MASTER else 0
    detail = as_data(_detail(stage, seat, question))
    return Ask(question.topic, choices, detail, question.group, question.hidden, countdown or None)


def choices_for(stage: Stage, question: Question) -> Iterable[Order]:
    match question.topic:
        case "character":
            return [Pick(character=key) for key in stage.library.characters or [BLANK]]
        case "cue":
            return [Go(to=scenes.next_cue(stage))]
        case "action":
            return legal_orders.actions(stage, stage.figure(question.character))
        case "dodge" | "check":
            return legal_orders.rolls(stage, stage.figure(question.character))
        case "interrupt":
            return legal_orders.interrupts(stage, question.offers)
        case "ruling":
            return [Rule(works=True), Rule(works=False)]
        case "conflict" if question.rivals:
            holders = [each.character for each in question.rivals]
            return [
                Prevail(character=each.character, skill=each.skill if holders.count(each.character) > 1 else None)
                for each in question.rivals
            ]
        case "conflict":
            return [Prevail(character=figure.id) for figure in suppression.suppressors(stage)]


def _detail(stage: Stage, seat: str, question: Question) -> Detail:
    if question.topic == "interrupt":
        skills = tuple(_usable(stage, offer.figure, offer.skill) for offer in question.offers)
        return Detail(skills=skills, trigger=stage.top.phase, chosen=_chosen_by(stage, seat))
    if question.rivals:
        rivals = ((each.character, stage.held_skill(each)) for each in question.rivals)
        return Detail(skills=tuple(Usable(holder, skill.id, skill.name, None, None) for holder, skill in rivals))
    if question.topic == "cue" and scenes.next_cue(stage) == "scene" and (scene := scenes.next_scene(stage)):
        return Detail(label=scene.name)
    if question.character is None:
        return Detail()
    figure = stage.figure(question.character)
    if question.topic == "action":
        return Detail(
            figure.id, tuple(_action(stage, figure, skill) for skill in legal_orders.action_skills(stage, figure))
        )
    if question.topic == "check" and (call := calls.call_for(stage, seat)):
        odds = odds_of(stage, figure, check_rolls.trial_check(stage, call.trial), ("check",), seat)
        return Detail(figure.id, odds=odds, label=call.trial.label)
    if question.topic == "dodge" and stage.top.check:
        return Detail(figure.id, odds=odds_of(stage, figure, stage.top.check, ("dodge",), seat))
    skill = stage.skill_in(stage.top)
    return Detail(figure.id, label=skill.name, text=skill.text)


def _chosen_by(stage: Stage, seat: str) -> tuple[Name, ...]:
    chosen = [choice.held for choice in stage.top.chosen]
    offers = interrupts.offers(stage) if chosen else []
    return tuple(offer.skill.name for offer in offers if offer.held in chosen and offer.figure.seat == seat)


def _action(stage: Stage, figure: Figure, skill: Skill) -> Usable:
    usable, after = _usable(stage, figure, skill), {}
    for move in legal_orders.moves(stage, figure) if skill.has_check else ():
        if abs(move) == legal_orders.LONGEST_MOVE_WITH_A_SKILL:
            moved = replace(figure, depth=figure.depth + move)
            if (odds := skill_odds(stage.with_figure(moved), moved, skill)) and odds != usable.odds:
                after[str(move)] = odds
    return replace(usable, odds_after=after)


def _usable(stage: Stage, figure: Figure, skill: Skill) -> Usable:
    return Usable(figure.id, skill.id, skill.name, reach(stage, figure, skill), skill_odds(stage, figure, skill))
