"""Carrying out orders that have been checked."""

from collections.abc import Mapping

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.rules.asks import BLANK
from tachiai.games.dream.rules.casting import free_characters
from tachiai.games.dream.rules.events.battles import Waited
from tachiai.games.dream.rules.events.rulings import PassingSet
from tachiai.games.dream.rules.events.skills import SkillRuled
from tachiai.games.dream.rules.orders import Go, Order, Pass, Pick, Prevail, RollDice, Rule, TakeAction, UseSkill
from tachiai.games.dream.rules.referee import calls, rival_passives, roster, scenes, suppression, vitals
from tachiai.games.dream.rules.referee.boosts import boosted
from tachiai.games.dream.rules.referee.declarations import declared
from tachiai.games.dream.rules.referee.effects import apply_effects
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.sources import Source
from tachiai.games.dream.rules.state import ChosenSkill, HeldSkill

NAMELESS = Sheet(name={"en": "Dreamer", "ja": "夢見る者"})


def carry_out(room: RoomWriter, orders: Mapping[str, Order]) -> None:
    """Carry out the orders of one group, in seat order, so that the order of arrival never matters (dream-20)."""
    seats = [seat for seat in room.seats if seat in orders]
    if any(isinstance(order, UseSkill | Pass) for order in orders.values()):
        _interrupt(room, {seat: orders[seat] for seat in seats})
        return
    for seat in seats:
        match order := orders[seat]:
            case TakeAction():
                _take_phase(room, order)
            case RollDice(boost=boost):
                _roll(room, seat, boost)
            case Rule():
                _rule(room, order)
            case Prevail():
                _prevail(room, order)
            case Pick(character=character):
                _pick(room, seat, character)
            case Go():
                scenes.follow_cue(room)


def _pick(room: RoomWriter, seat: str, character: str) -> None:
    """Of those who pick the same character together, the first seat gets it and the others are asked again."""
    if character == BLANK:
        roster.seat_character(room, seat, NAMELESS)
    elif character in free_characters(room):
        roster.seat_character(room, seat, character)


def set_passing(room: RoomWriter, seat: str, passing: bool) -> None:
    others = tuple(each for each in room.state.passing if each != seat)
    room.change(passing=(*others, seat) if passing else others)
    room.log(PassingSet(seat, passing, audience=(seat,)))


def _interrupt(room: RoomWriter, orders: Mapping[str, Order]) -> None:
    """Note each answer to a trigger. Who chose a skill may add another; who passed is not asked again (dream-20)."""
    for seat, order in orders.items():
        if isinstance(order, UseSkill):
            held = HeldSkill(character=order.character, skill=order.skill)
            room.change_top(chosen=(*room.top.chosen, ChosenSkill(held=held, target=order.target, boost=order.boost)))
        else:
            room.change_top(passed=(*room.top.passed, seat))
        if isinstance(order, Pass) and order.round:
            set_passing(room, seat, True)


def _prevail(room: RoomWriter, order: Prevail) -> None:
    if suppression.awaits_choice(room):
        suppression.let_prevail(room, room.figure(order.character))
    elif (contest := rival_passives.undecided(room)) and (
        winner := rival_passives.rival_named(contest, order.character, order.skill)
    ):
        rival_passives.decide(room, contest, winner)


def _take_phase(room: RoomWriter, order: TakeAction) -> None:
    battle = room.state.battle
    assert battle is not None
    figure = room.figure(battle.actor)
    room.change(battle=battle.with_order_given())
    if order.move:
        vitals.move_to(room, figure.id, figure.depth + order.move)
        room.note(figure.id, "moved")
    if skill := room.skill(figure, order.skill):
        held = HeldSkill(character=figure.id, skill=skill.id)
        if frame := declared(room, ChosenSkill(held=held, target=order.target, boost=order.boost)):
            room.push(frame)
    elif not order.move:
        room.log(Waited(room.name(figure.id)))


def _roll(room: RoomWriter, seat: str, boost: str | None) -> None:
    if room.state.stack and (dodge := room.top.check):
        room.change_top(check=boosted(room, dodge, boost), partner=boost, phase="roll")
    elif call := calls.call_for(room, seat):
        calls.answer_call(room, call, boost)


def _rule(room: RoomWriter, order: Rule) -> None:
    frame, skill = room.top, room.skill_in(room.top)
    room.log(SkillRuled(skill.name, order.works, order.note))
    room.change_top(phase="apply" if order.works else "done")
    # The ruling on an attack can change the attack itself.
    answers = len(room.state.stack) - 1 if frame.answers is None else frame.answers
    apply_effects(room, order.effects, Source(skill.name, frame.actor, answers), frame.targets)
