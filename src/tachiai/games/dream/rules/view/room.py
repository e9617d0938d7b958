"""The whole view: all that a page needs, so that no rule lives in the browser."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import MASTER, Viewer
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.scenes import Handout
from tachiai.games.dream.rules.memo import text_of
from tachiai.games.dream.rules.questions import OpenQuestion, Topic, questions
from tachiai.games.dream.rules.referee import check_rolls, interrupts, passives, rival_passives
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.state import Battle, Figure, HeldSkill, ShownHandout, Victor
from tachiai.games.dream.rules.view.figures import FigureView, figure_view, knows_as_much
from tachiai.games.dream.rules.view.random_tables import TableView, table_views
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
    """A seat's open question. It stays after the answer is sealed: the match's `waiting` says who has yet to answer."""

    seat: str
    kind: Topic
    character: str | None


class HandoutView(Struct, frozen=True):
    handout: Handout
    seats: tuple[str, ...] | None


class ContestView(Struct, frozen=True):
    rivals: tuple[HeldSkill, ...]
    winner: HeldSkill | None


class RoomView(Struct, frozen=True, kw_only=True):
    title: Name | None
    viewer: Viewer
    seats: dict[str, str | None]
    """Each player's character."""
    options: RoomOptions
    scene: SceneView | None
    music: str | None = None
    """The track that is playing."""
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
    readiable: list[HeldSkill]
    """For the GM: hidden NPCs' skills whose timing may come when the GM is not asked."""
    handouts: list[HandoutView]
    library: Shelf
    """What can be chosen or brought in. A player has the public part, whenever they could make a character."""
    victor: Victor
    ended: bool
    tables: tuple[TableView, ...] = ()
    memo: str | None = None
    """None for a spectator."""


class RoomViews:
    """Every viewer's view of one state. Each is made once, and those who know the same of a character share it."""

    def __init__(self, room: RoomReader, title: Name | None) -> None:
        self.state = room.state
        self._room, self._title, self._asked = room, title, questions(room)
        self._views: dict[Viewer, RoomView] = {}
        self._figures: dict[tuple[str, Viewer], FigureView] = {}

    def of(self, viewer: Viewer) -> RoomView:
        if viewer not in self._views:
            characters = [self._figure(figure, viewer) for figure in self.state.figures]
            self._views[viewer] = _room_view(self._room, self._title, characters, self._asked, viewer)
        return self._views[viewer]

    def _figure(self, figure: Figure, viewer: Viewer) -> FigureView:
        knower = knows_as_much(figure, viewer)
        if (figure.id, knower) not in self._figures:
            self._figures[figure.id, knower] = figure_view(self._room, figure, knower)
        return self._figures[figure.id, knower]


def _room_view(
    room: RoomReader,
    title: Name | None,
    characters: list[FigureView],
    asked: Mapping[str, OpenQuestion],
    viewer: Viewer,
) -> RoomView:
    state = room.state
    known = {seat: question for seat, question in asked.items() if not question.hidden or viewer == MASTER}
    contests = rival_passives.contests(room) if viewer == MASTER else []
    return RoomView(
        title=title,
        viewer=viewer,
        seats={seat: figure.id if (figure := room.figure_of(seat)) else None for seat in room.players},
        options=room.options,
        scene=_scene(room, viewer),
        music=_music(room),
        characters=characters,
        battle=state.battle,
        stack=[frame_view(room, place, frame, viewer) for place, frame in enumerate(state.stack)],
        calls=[
            CallView(call.character, call.trial.label, check_rolls.trial_check(room, call.trial).difficulty)
            for call in state.calls
        ],
        asked=[Asked(seat, question.topic, question.character) for seat, question in known.items()],
        passing=viewer in state.passing,
        precedence=state.precedence,
        prevailing=state.prevailing,
        contests=[ContestView(rivals, passives.winner_of(room, rivals)) for rivals in contests],
        readiable=interrupts.readiable(room) if viewer == MASTER else [],
        handouts=[_handout(room, shown) for shown in state.handouts if _may_see(shown, viewer)],
        library=_library(room, viewer),
        victor=state.victor,
        ended=state.ended,
        tables=table_views(room.library, viewer),
        memo=text_of(state.memo) if viewer else None,
    )


def _scene(room: RoomReader, viewer: Viewer) -> SceneView | None:
    if (scene := room.scene) is None:
        return None
    notes = scene.notes if viewer == MASTER else None
    return SceneView(room.state.scene_number, scene.name, scene.text, scene.picture, notes)


def _music(room: RoomReader) -> str | None:
    if room.state.ended:
        return None
    if room.state.music is not None:
        return room.state.music or None
    return room.scene.music if room.scene else None


def _may_see(shown: ShownHandout, viewer: Viewer) -> bool:
    return shown.seats is None or viewer == MASTER or viewer in shown.seats


def _handout(room: RoomReader, shown: ShownHandout) -> HandoutView:
    handout = room.library.handouts[shown.handout] if isinstance(shown.handout, str) else shown.handout
    return HandoutView(replace(handout, id=""), shown.seats)


def _library(room: RoomReader, viewer: Viewer) -> Shelf:
    library = room.library
    if viewer == MASTER:
        return library.shelf
    if viewer is None or (room.state.battle and room.figure_of(viewer)):
        return Shelf()
    return Shelf(skills=tuple(library.listed.values()), characters=library.shelf.characters)
