"""The GM's rulings, which stand above every rule and are logged (dream-1)."""

from msgspec.structs import asdict, replace

from tachiai.core.errors import OrderError
from tachiai.games.dream.content.effect_validation import effect_problems
from tachiai.games.dream.content.options import RoomOptions, changed_options
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.content.verbs import IN_A_RULING, ON_A_CHARACTER
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.skill_gifts import give_skill, take_skill
from tachiai.games.dream.rules.acts.stat_changes import set_number
from tachiai.games.dream.rules.acts.types import (
    Apply,
    ChangeRules,
    Force,
    GiveSkill,
    GmRuling,
    PassFor,
    Reorder,
    SetNumber,
    TakeSkill,
)
from tachiai.games.dream.rules.asks import choices_for
from tachiai.games.dream.rules.events.battles import OrderSet
from tachiai.games.dream.rules.events.rulings import PassedFor, ResultForced, RuleChanged, Ruled
from tachiai.games.dream.rules.orders import Prevail
from tachiai.games.dream.rules.questions import questions
from tachiai.games.dream.rules.referee import effects, rival_passives, suppression
from tachiai.games.dream.rules.referee.answers import void
from tachiai.games.dream.rules.referee.battles import turn_order
from tachiai.games.dream.rules.referee.check_rolls import THE_GM
from tachiai.games.dream.rules.referee.passives import winner_of
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter, sheet_audience
from tachiai.games.dream.rules.referee.sources import Source
from tachiai.games.dream.rules.resolution import carry_out
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message

ON_THE_SHEET_ALONE = ("heal", "hp", "clover", "counter")
"""The effects that do not show on a hidden NPC."""


def overrule(room: RoomWriter, act: GmRuling) -> None:  # noqa: C901 (one case for each ruling)
    match act:
        case SetNumber():
            set_number(room, act)
        case Force():
            _force(room, act)
        case Apply():
            _apply(room, act)
        case ChangeRules():
            room.log(Ruled(act.note))
            change_rules(room, changed_options(room.options, act.options, ("options",)))
        case Reorder():
            _reorder(room, act)
        case Prevail():
            _prevail(room, act)
        case GiveSkill():
            give_skill(room, act)
        case TakeSkill():
            take_skill(room, act)
        case PassFor(seat=seat):
            if lookups.named_seat(room, seat) not in questions(room):
                raise OrderError(Message("Nothing is being asked of this seat."), field="seat", rule="dream-23")
            room.log(PassedFor(seat))
            pass_for(room, seat)


def pass_for(room: RoomWriter, seat: str) -> None:
    """Give a seat's harmless order. The others who are asked with it keep their requests and sealed orders."""
    if question := questions(room).get(seat):
        carry_out(room, {seat: next(iter(choices_for(room, question)))})


def change_rules(room: RoomWriter, options: RoomOptions) -> None:
    before = asdict(room.options)
    room.change(options=options)
    for option, value in asdict(options).items():
        if value != before[option]:
            room.log(RuleChanged(option, before[option], value))
    for figure in room.state.figures:
        room.change_figure(figure.id, depth=min(figure.depth, options.deepest))


def _place(room: RoomWriter, act: Force | Apply) -> int:
    """The place in the stack that a ruling is about. By default, the top."""
    stack = room.state.stack
    place = len(stack) - 1 if act.place is None else act.place
    if act.frame is not None:
        serials = [frame.serial for frame in stack]
        if act.frame not in serials:
            raise OrderError(Message("That is no longer being resolved."), field="frame")
        place = serials.index(act.frame)
    if not 0 <= place < len(stack) or stack[place].actor is None:
        raise OrderError(Message("No skill or check is being resolved there."), field="place")
    return place


def _log_forced(room: RoomWriter, act: Force, figure: Figure, success: bool | None) -> None:
    audience = sheet_audience(figure)
    room.log(Ruled(act.note, audience=audience))
    room.log(ResultForced(room.name(figure.id), success, audience=audience))


def _force(room: RoomWriter, act: Force) -> None:
    success = None if act.result == "void" else act.result == "success"
    if act.character is not None:
        figure = lookups.named_figure(room, act.character)
        if success is None and figure.fate is None:
            raise OrderError(Message("No result is forced on that character's next check."), field="result")
        room.change_figure(figure.id, fate=success)
        _log_forced(room, act, figure, success)
        return
    place = _place(room, act)
    frame = room.state.stack[place]
    undecided = frame.check if frame.phase in ("declared", "dodge", "roll", "rolled", "judge") else None
    if success is not None and undecided:
        room.change_frame(place, check=replace(undecided, forced=success))
        _log_forced(room, act, room.figure(frame.actor), success)
    elif success:
        raise OrderError(Message("That has no check left to force."), field="place")
    else:
        room.log(Ruled(act.note))
        void(room, place)


def _apply(room: RoomWriter, act: Apply) -> None:
    refuse_errors(effect_problems(act.effects, IN_A_RULING, ("effects",)))
    targets = lookups.named_figures(room, act.characters)
    on_characters = [effect.do in ON_A_CHARACTER for effect in act.effects]
    if any(on_characters) and not targets:
        raise OrderError(Message("Name the characters that the effects are for."), field="characters")
    place = None if all(on_characters) else _place(room, act)
    on_sheets = bool(act.effects) and all(effect.do in ON_THE_SHEET_ALONE for effect in act.effects)
    is_secret = on_sheets and all(each.hidden for each in targets)
    room.log(Ruled(act.note, audience=GM_ONLY if is_secret else None))
    source = Source(THE_GM, answers=place, is_secret=is_secret)
    effects.apply_effects(room, act.effects, source, [each.id for each in targets])


def _prevail(room: RoomWriter, act: Prevail) -> None:
    """Let a character's passive prevail, where the GM picks again or before being asked (dream-21)."""
    figure = lookups.named_figure(room, act.character)
    if act.skill is None and figure in suppression.suppressors(room):
        suppression.let_prevail(room, figure)
        return
    winners = {each: rival_passives.rival_named(each, figure.id, act.skill) for each in rival_passives.contests(room)}
    if not any(winners.values()):
        message = Message("No passive of that character contradicts another.")
        raise OrderError(message, field="character", rule="dream-21")
    for contest, winner in winners.items():
        if winner and winner_of(room, contest) != winner:
            rival_passives.decide(room, contest, winner)


def _reorder(room: RoomWriter, act: Reorder) -> None:
    """Put those named first in the order of skills, or of this round's turns. The rest keep their order."""
    named = tuple(figure.id for figure in lookups.named_figures(room, act.characters))
    battle = room.state.battle
    room.log(Ruled(act.note))
    if act.of == "skills":
        room.change(precedence=named)
        room.log(OrderSet("skills", tuple(map(room.name, named)), rule="dream-20"))
        return
    if battle is None:
        raise OrderError(Message("There is no battle."), rule="dream-24")
    order = tuple(dict.fromkeys((*named, *(battle.order or turn_order(room)))))
    room.change(battle=replace(battle, order=order, actor=battle.actor if battle.has_its_order else None))
    room.log(OrderSet("turns", tuple(map(room.name, order)), rule="dream-1"))
