"""Offering to resign, and accepting (match-7)."""

from collections.abc import Collection

from tachiai.core.errors import OUT_OF_DATE, OrderError
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Resignation
from tachiai.games.mecha.rules.orders import BattleAct
from tachiai.games.mecha.rules.state import Battle, ResignationOffer, Status
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message, Technical


def seats_on_the_map(field: Battlefield, battle: Battle) -> set[str]:
    return {field.seat(machine.id) for machine in battle.active()}


def awaited(field: Battlefield, battle: Battle) -> list[str]:
    """The enemies who have yet to accept the open offer."""
    offer = battle.offer
    if offer is None:
        return []
    undecided = seats_on_the_map(field, battle) - set(offer.accepted_by)
    return sorted(seat for seat in undecided if field.sides[seat] != field.sides[offer.seat])


def check(field: Battlefield, battle: Battle, seat: str, act: BattleAct) -> None:
    if act == BattleAct(resign=True):
        if battle.phase != "plan" or seat not in seats_on_the_map(field, battle):
            raise _refusal(Message("Only a player with a machine on the map can resign, and only before a turn."))
        if battle.offer:
            raise _refusal(Message("An offer to resign is already open."))
    elif act.dazzle or act.roll or act.resign is not None or act.accept_resignation is None:
        raise _refusal(
            Technical(
                Message("An act is one of resign: true, accept_resignation: true or false, dazzle and roll."),
                OUT_OF_DATE,
            )
        )
    elif seat not in awaited(field, battle):
        raise _refusal(Message("No offer to resign is waiting for your answer."))


def _refusal(message: Message) -> OrderError:
    return OrderError(message, field="act", rule="match-7")


def apply(turn: Turn, seat: str, act: BattleAct) -> None:
    if act.resign and not turn.field.has("match-7"):
        withdraw(turn, [seat], "resigned", "match-7")
    elif act.resign:
        turn.set(offer=ResignationOffer(seat))
        turn.log(Resignation(seat, "offered"))
    elif act.accept_resignation:
        accept(turn, seat)
    else:
        turn.set(offer=None)
        turn.log(Resignation(seat, "declined"))


def accept(turn: Turn, seat: str) -> None:
    offer = turn.battle.offer
    if offer is None or seat not in awaited(turn.field, turn.battle):
        return
    turn.set(offer=ResignationOffer(offer.seat, (*offer.accepted_by, seat)))
    turn.log(Resignation(seat, "accepted"))
    if not awaited(turn.field, turn.battle):
        withdraw(turn, [offer.seat], "resigned", "match-7")


def lapse(turn: Turn) -> None:
    if offer := turn.battle.offer:
        turn.set(offer=None)
        turn.log(Resignation(offer.seat, "lapsed"))


def withdraw(turn: Turn, seats: Collection[str], status: Status, rule: str) -> None:
    for name in sorted(turn.battle.machines):
        if turn[name].present and turn.field.seat(name) in seats:
            turn.remove(name, status, rule)
    turn.set(offer=None)
