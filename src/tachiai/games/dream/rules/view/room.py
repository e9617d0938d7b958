"""The whole view: all that a page needs, so that no rule lives in the browser."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import MASTER, Viewer
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.options import Options
from tachiai.games.dream.content.scenes import Handout
from tachiai.games.dream.rules.questions import Question, Topic
from tachiai.games.dream.rules.referee import check_rolls, interrupts, passives
from tachiai.games.dream.rules.referee import rival_passives as contests
from tachiai.games.dream.rules.referee.room_reader import Stage
from tachiai.games.dream.rules.state import Battle, Held, Shown, Victor
from tachiai.games.dream.rules.view.figures import FigureView, figure_view
from tachiai.games.dream.rules.view.stack import FrameView, frame_view
from tachiai.text import Name


class SceneView(Struct, frozen=True):
    number: int
    name: Name
    text: Name
    picture: str | None
    notes: Name | None


class CallView(Struct, frozen=True):
    character: str
    label: Name | None
    difficulty: int


class Asked(Struct, frozen=True):
    """A seat stays here after it has sealed its answer. The match's `waiting` says who has yet to give one."""

    seat: str
    kind: Topic
    character: str | None


class HandoutView(Struct, frozen=True):
    handout: Handout
    seats: tuple[str, ...] | None


class ContestView(Struct, frozen=True):
    rivals: tuple[Held, ...]
    winner: Held | None


class RoomView(Struct, frozen=True, kw_only=True):
    title: Name | None
    viewer: Viewer
    seats: dict[str, str | None]
    """Each player's character."""
    options: Options
    scene: SceneView | None
    characters: list[FigureView]
    battle: Battle | None
    stack: list[FrameView]
    calls: list[CallView]
    asked: list[Asked]
    passing: bool
    precedence: tuple[str, ...]
    prevailing: tuple[str, ...]
    contests: list[ContestView]
    """For the GM: the passives that set one value differently."""
    readiable: list[Held]
    """For the GM: hidden NPCs' skills whose timing may come when the GM is not asked."""
    handouts: list[HandoutView]
    library: Shelf
    """What can be chosen or brought in. A player has the public part, whenever they could make a character."""
    victor: Victor
    ended: bool


def room_view(stage: Stage, title: Name | None, asked: Mapping[str, Question], viewer: Viewer) -> RoomView:
    room = stage.room
    known = {seat: question for seat, question in asked.items() if not question.hidden or viewer == MASTER}
    return RoomView(
        title=title,
        viewer=viewer,
        seats={seat: figure.id if (figure := stage.figure_of(seat)) else None for seat in stage.players},
        options=stage.options,
        scene=_scene(stage, viewer),
        characters=[figure_view(stage, figure, viewer) for figure in room.figures],
        battle=room.battle,
        stack=[frame_view(stage, place, frame, viewer) for place, frame in enumerate(room.stack)],
        calls=[
            CallView(call.character, call.trial.label, check_rolls.trial_check(stage, call.trial).difficulty)
            for call in room.calls
        ],
        asked=[Asked(seat, question.topic, question.character) for seat, question in known.items()],
        passing=viewer in room.passing,
        precedence=room.precedence,
        prevailing=room.prevailing,
        contests=_contests(stage) if viewer == MASTER else [],
        readiable=interrupts.readiable(stage) if viewer == MASTER else [],
        handouts=[_handout(stage, shown) for shown in room.handouts if _may_see(shown, viewer)],
        library=_library(stage, viewer),
        victor=room.victor,
        ended=room.ended,
    )


def _scene(stage: Stage, viewer: Viewer) -> SceneView | None:
    if (scene := stage.scene) is None:
        return None
    notes = scene.notes if viewer == MASTER else None
    return SceneView(stage.room.scene_number, scene.name, scene.text, scene.picture, notes)


def _contests(stage: Stage) -> list[ContestView]:
    return [ContestView(rivals, passives.winner_of(stage, rivals)) for rivals in contests.contests(stage)]


def _may_see(shown: Shown, viewer: Viewer) -> bool:
    return shown.seats is None or viewer == MASTER or viewer in shown.seats


def _handout(stage: Stage, shown: Shown) -> HandoutView:
    handout = stage.library.handouts[shown.handout] if isinstance(shown.handout, str) else shown.handout
    return HandoutView(replace(handout, id=""), shown.seats)


def _library(stage: Stage, viewer: Viewer) -> Shelf:
    library = stage.library
    if viewer == MASTER:
        return library.shelf
    if viewer is None or (stage.room.battle and stage.figure_of(viewer)):
        return Shelf()
    return Shelf(skills=tuple(library.listed.values()), characters=library.shelf.characters)
