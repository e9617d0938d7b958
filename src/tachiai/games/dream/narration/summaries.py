"""Orders and terms in words."""

import msgspec
from msgspec.structs import asdict

from tachiai.core.events import Data
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.narration.calculations import describe_effect
from tachiai.games.dream.narration.words import CUES, OPTION_NAMES, Glossary, option_value
from tachiai.games.dream.rules.orders import Go, Order, Pass, Pick, Prevail, RollDice, Rule, TakeAction, UseSkill
from tachiai.games.dream.rules.resolution import NAMELESS
from tachiai.games.dream.rules.setup import Setup
from tachiai.text import Message, counted, signed

ALWAYS_STATED = ("criticals", "boosts", "dodge")


def describe_order(glossary: Glossary, data: Data) -> Message:
    order: Order = msgspec.convert(data, Order)
    match order:
        case TakeAction():
            return _action(glossary, order)
        case RollDice(boost=boost):
            return _boosted(glossary, Message("dream::Roll"), boost)
        case UseSkill():
            name = glossary.character(order.character)
            return Message("{name}: {used}", name=name, used=_skill(glossary, order.skill, order))
        case Pass():
            return Message("Pass for the round") if order.round else Message("dream::Pass")
        case Rule():
            verdict = Message("The skill works") if order.works else Message("The skill fails")
            effects = [describe_effect(effect) for effect in order.effects]
            return Message("{name} ({parts})", name=verdict, parts=effects) if effects else verdict
        case Prevail(character=character, skill=str(skill)):
            names = {"name": glossary.character(character), "skill": glossary.skill(skill)}
            return Message("{name}'s {skill} applies", **names)
        case Prevail(character=character):
            return Message("{name}'s passive applies", name=glossary.character(character))
        case Pick(character=character):
            return Message("Play {name}", name=glossary.ready_made.get(character, character or NAMELESS.name))
        case Go(to=cue):
            return CUES[cue]


def _action(glossary: Glossary, order: TakeAction) -> Message:
    move = Message("Move {move} in depth", move=signed(order.move))
    if order.skill is None:
        return move if order.move else Message("dream::Wait")
    used = _skill(glossary, order.skill, order)
    return Message("{move}, then: {used}", move=move, used=used) if order.move else used


def _skill(glossary: Glossary, skill_id: str, order: TakeAction | UseSkill) -> Message:
    skill: object = glossary.skill(skill_id)
    if order.target:
        skill = Message("{skill} on {targets}", skill=skill, targets=glossary.character(order.target))
    return _boosted(glossary, Message("Use {skill}", skill=skill), order.boost)


def _boosted(glossary: Glossary, text: Message, boost: str | None) -> Message:
    return Message("{text}, boosted with {other}", text=text, other=glossary.character(boost)) if boost else text


def describe_terms(setup: Setup) -> list[Message]:
    usual = asdict(RoomOptions())
    lines = [Message("Scenario: {title}", title=setup.title)] if setup.title else []
    lines.append(counted("A GM and {count} player", "A GM and {count} players", len(setup.players)))
    for option, value in asdict(setup.options).items():
        if option in ALWAYS_STATED or value != usual[option]:
            lines.append(Message("dream::{rule}: {value}", rule=OPTION_NAMES[option], value=option_value(value)))
    return lines
