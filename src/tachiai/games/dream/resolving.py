"""Carrying out orders that have been checked."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.games.dream.asks import BLANK
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.events import PassingSet, SkillRuled, Waited
from tachiai.games.dream.orders import Act, Go, Order, Pass, Pick, Prevail, Roll, Rule, Use
from tachiai.games.dream.referee import calls, casting, conflicts, scenes, vitals
from tachiai.games.dream.referee.boosts import boosted
from tachiai.games.dream.referee.declaring import Declaration, close_window, declared
from tachiai.games.dream.referee.effects import Source, apply_effects
from tachiai.games.dream.referee.play import Play

NAMELESS = Sheet(name={"en": "Dreamer", "ja": "夢見る者"})


def carry_out(play: Play, orders: Mapping[str, Order]) -> None:
    """The orders are those of one group. They are taken in seat order, so arrival order never matters (dream-20)."""
    seats = [seat for seat in play.seats if seat in orders]
    if any(isinstance(order, Use | Pass) for order in orders.values()):
        _interrupt(play, {seat: orders[seat] for seat in seats})
        return
    for seat in seats:
        match order := orders[seat]:
            case Act():
                _take_phase(play, order)
            case Roll(boost=boost):
                _roll(play, seat, boost)
            case Rule():
                _rule(play, order)
            case Prevail(character=character):
                conflicts.let_prevail(play, play.figure(character))
            case Pick(character=character):
                casting.seat_character(play, seat, NAMELESS if character == BLANK else character)
            case Go():
                scenes.follow_cue(play)


def set_passing(play: Play, seat: str, passing: bool) -> None:
    others = tuple(each for each in play.room.passing if each != seat)
    play.change(passing=(*others, seat) if passing else others)
    play.log(PassingSet(seat, passing, audience=(seat,)))


def _interrupt(play: Play, orders: Mapping[str, Order]) -> None:
    declarations = [
        Declaration(order.character, skill, order.target, order.boost)
        for order in orders.values()
        if isinstance(order, Use) and (skill := play.skill(play.figure(order.character), order.skill))
    ]
    for seat, order in orders.items():
        if isinstance(order, Pass) and order.round:
            set_passing(play, seat, True)
    close_window(play, declarations)


def _take_phase(play: Play, order: Act) -> None:
    battle = play.room.battle
    assert battle is not None
    figure = play.figure(battle.actor)
    play.change(battle=replace(battle, acted=(*battle.acted, figure.id)))
    if order.move:
        vitals.move_to(play, figure.id, figure.depth + order.move)
    if skill := play.skill(figure, order.skill):
        play.push(declared(play, Declaration(figure.id, skill, order.target, order.boost)))
    elif not order.move:
        play.log(Waited(play.name(figure.id)))


def _roll(play: Play, seat: str, boost: str | None) -> None:
    if play.room.stack and (dodge := play.top.check):
        check = boosted(play, play.figure(play.top.actor), dodge, boost)
        play.change_top(check=check, phase="roll")
    elif call := calls.call_for(play, seat):
        calls.answer_call(play, call, boost)


def _rule(play: Play, order: Rule) -> None:
    frame, skill = play.top, play.skill_in(play.top)
    play.log(SkillRuled(skill.name, order.works, order.note))
    play.change_top(phase="apply" if order.works else "done")
    # The ruling on an attack can change the attack itself.
    answers = len(play.room.stack) - 1 if frame.answers is None else frame.answers
    apply_effects(play, order.effects, Source(skill.name, frame.actor, answers), frame.targets)
