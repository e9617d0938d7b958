"""Carrying out orders that have been checked."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.rules.asks import BLANK
from tachiai.games.dream.rules.events import PassingSet, SkillRuled, Waited
from tachiai.games.dream.rules.orders import Act, Go, Order, Pass, Pick, Prevail, Roll, Rule, Use
from tachiai.games.dream.rules.referee import calls, rival_passives, roster, scenes, suppression, vitals
from tachiai.games.dream.rules.referee.boosts import boosted
from tachiai.games.dream.rules.referee.declarations import Declaration, declared
from tachiai.games.dream.rules.referee.effects import Source, apply_effects
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.state import Choice, Held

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
            case Prevail():
                _prevail(play, order)
            case Pick(character=character):
                roster.seat_character(play, seat, NAMELESS if character == BLANK else character)
            case Go():
                scenes.follow_cue(play)


def set_passing(play: Play, seat: str, passing: bool) -> None:
    others = tuple(each for each in play.room.passing if each != seat)
    play.change(passing=(*others, seat) if passing else others)
    play.log(PassingSet(seat, passing, audience=(seat,)))


def _interrupt(play: Play, orders: Mapping[str, Order]) -> None:
    """Who chooses a skill may add another before any is declared. Who passes is not asked again (dream-20)."""
    for seat, order in orders.items():
        if isinstance(order, Use):
            held = Held(character=order.character, skill=order.skill)
            play.change_top(chosen=(*play.top.chosen, Choice(held=held, target=order.target, boost=order.boost)))
        else:
            play.change_top(passed=(*play.top.passed, seat))
        if isinstance(order, Pass) and order.round:
            set_passing(play, seat, True)


def _prevail(play: Play, order: Prevail) -> None:
    if suppression.awaits_choice(play):
        suppression.let_prevail(play, play.figure(order.character))
    elif (contest := rival_passives.undecided(play)) and (
        winner := rival_passives.rival_named(contest, order.character, order.skill)
    ):
        rival_passives.decide(play, contest, winner)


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
        play.change_top(check=boosted(play, dodge, boost), partner=boost, phase="roll")
    elif call := calls.call_for(play, seat):
        calls.answer_call(play, call, boost)


def _rule(play: Play, order: Rule) -> None:
    frame, skill = play.top, play.skill_in(play.top)
    play.log(SkillRuled(skill.name, order.works, order.note))
    play.change_top(phase="apply" if order.works else "done")
    # The ruling on an attack can change the attack itself.
    answers = len(play.room.stack) - 1 if frame.answers is None else frame.answers
    apply_effects(play, order.effects, Source(skill.name, frame.actor, answers), frame.targets)
