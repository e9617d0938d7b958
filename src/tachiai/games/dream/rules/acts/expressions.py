"""A character's expressions: keeping them on its sheet, and showing one on the stage (dream-17)."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError, not_a_choice
from tachiai.games.dream.content.expressions import (
    MOST_EXPRESSIONS,
    Expression,
    bare_name,
    expression_named,
    expression_problems,
)
from tachiai.games.dream.content.library import Shelf, not_found
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.rules.acts import lookups, types
from tachiai.games.dream.rules.events.characters import ExpressionShown, ExpressionsRevised
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message


def shown_expression(room: RoomReader, figure: Figure) -> Expression | None:
    return expression_named(room.sheet(figure).expressions, figure.expression) if figure.expression else None


def change_expression(room: RoomWriter, seat: str, act: types.ExpressionAct) -> None:
    figure = lookups.own_figure(room, seat, act.character)
    match act:
        case types.ShowExpression():
            _show(room, figure, act)
        case types.SetExpression():
            _set(room, figure, act)
        case types.RemoveExpression():
            _remove(room, figure, act)


def _show(room: RoomWriter, figure: Figure, act: types.ShowExpression) -> None:
    """Everyone sees the picture, but not what its owner calls it."""
    chosen = _named(room, figure, act.name) if act.name else None
    room.change_figure(figure.id, expression=chosen.name if chosen else None)
    room.log(ExpressionShown(room.name(figure.id)))


def _set(room: RoomWriter, figure: Figure, act: types.SetExpression) -> None:
    old = _named(room, figure, act.replaces) if act.replaces else None
    picture = act.picture or (old.picture if old else None)
    if picture is None:
        raise OrderError(Message("Choose a picture for the expression."), field="picture")
    new, held = Expression(name=bare_name(act.name), picture=picture), room.sheet(figure).expressions
    others = tuple(each for each in held if each != old)
    refuse_errors(replace(problem, path=("name",)) for problem in expression_problems((*others, new), ()))
    if len(others) >= MOST_EXPRESSIONS:
        raise OrderError(Message("A character has up to {limit} expressions.", limit=MOST_EXPRESSIONS), field="name")
    if old and old == shown_expression(room, figure):
        room.change_figure(figure.id, expression=new.name)
    _revise(room, figure, tuple(new if each == old else each for each in held) if old else (*held, new))


def _remove(room: RoomWriter, figure: Figure, act: types.RemoveExpression) -> None:
    old = _named(room, figure, act.name)
    if old == shown_expression(room, figure):
        room.change_figure(figure.id, expression=None)
    _revise(room, figure, tuple(each for each in room.sheet(figure).expressions if each != old))


def _named(room: RoomReader, figure: Figure, name: str) -> Expression:
    held = room.sheet(figure).expressions
    if (expression := expression_named(held, name)) is None:
        raise OrderError(not_a_choice(not_found(name, [each.name for each in held])), field="name")
    return expression


def _revise(room: RoomWriter, figure: Figure, expressions: tuple[Expression, ...]) -> None:
    sheet = room.sheet(figure)
    if not is_pc(figure) and (listed := room.library.npcs.get(sheet.id)):
        # A scenario's NPC becomes one of the GM's own, which stay on the list as last edited, for later scenes.
        room.add(Shelf(npcs=(listed,)))
    room.change_figure(figure.id, sheet=replace(sheet, expressions=expressions))
    room.log(ExpressionsRevised(room.name(figure.id), audience=(figure.seat,)))
