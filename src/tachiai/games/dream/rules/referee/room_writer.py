"""A room while a step is being resolved: each change replaces its immutable state, and events and dice are logged."""

from typing import Any

from msgspec.structs import replace

from tachiai.core.dice import Roll, Rolled
from tachiai.core.events import Event
from tachiai.core.step import Step
from tachiai.games.dream.content.library import ItemKey, Library, Shelf, overlaid, without
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.requirements import Happening
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.state import Figure, Room, StackFrame

GM_ONLY: tuple[str, ...] = ()


def sheet_audience(figure: Figure) -> tuple[str, ...] | None:
    return GM_ONLY if figure.hidden else None


class RoomWriter(RoomReader):
    def __init__(self, state: Room, library: Library, options: RoomOptions, step: Step) -> None:
        super().__init__(state, library, options)
        self.step = step
        # How much has been done in this step with nobody asked.
        self.phases_worked = 0
        self.rounds_begun = 0

    def log(self, event: Event) -> None:
        self.step.log(event)

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def add(self, content: Shelf) -> None:
        self.change(added=overlaid(self.state.added, content))
        self._read_content()

    def remove(self, key: ItemKey) -> None:
        is_prepared = self.prepared.item(key) and key not in self.state.removed
        removed = (*self.state.removed, key) if is_prepared else self.state.removed
        self.change(added=without(self.state.added, [key]), removed=removed)
        self._read_content()

    def restore(self, key: ItemKey) -> None:
        self.change(removed=tuple(each for each in self.state.removed if each != key))
        self._read_content()

    def _read_content(self) -> None:
        self.library = self.prepared.without(self.state.removed).with_added(self.state.added)

    def change_figure(self, figure_id: str | None, /, **changes: Any) -> None:
        figures = (replace(each, **changes) if each.id == figure_id else each for each in self.state.figures)
        self.change(figures=tuple(figures))

    def note(self, figure_id: str | None, happening: Happening) -> None:
        if happening not in (past := self.figure(figure_id).past).this_round:
            self.change_figure(figure_id, past=past.with_happening(happening))

    def change_frame(self, place: int, /, **changes: Any) -> None:
        stack = list(self.state.stack)
        stack[place] = replace(stack[place], **changes)
        self.change(stack=tuple(stack))

    def change_top(self, **changes: Any) -> None:
        self.change_frame(-1, **changes)

    def next_serial(self) -> int:
        self.change(serial=self.state.serial + 1)
        return self.state.serial

    def push(self, frame: StackFrame) -> None:
        frame = replace(frame, serial=self.next_serial())
        self.change(stack=(*self.state.stack, frame))

    def pop(self) -> None:
        rest = self.state.stack[:-1]
        self.change(stack=rest, chained=self.state.chained if rest else ())

    def drop_chain(self) -> None:
        self.change(stack=(), chained=())

    def prune_chain(self) -> None:
        """Drop from the stack whatever has lost its user, its skill or all its targets, with its answers."""
        kept: list[StackFrame] = []
        places: dict[int | None, int | None] = {None: None}
        for place, frame in enumerate(self.state.stack):
            targets = tuple(filter(self.has_figure, frame.targets))
            if frame.answers in places and (targets or not frame.targets) and self._has_its_user(frame):
                places[place] = len(kept)
                kept.append(replace(frame, targets=targets, answers=places[frame.answers]))
        self.change(stack=tuple(kept), chained=self.state.chained if kept else ())

    def _has_its_user(self, frame: StackFrame) -> bool:
        if not self.has_figure(frame.actor):
            return frame.actor is None
        return frame.skill is None or self.skill(self.figure(frame.actor), frame.skill) is not None

    def roll(self, figure: Figure, count: int, sides: int, purpose: str, secret: bool = False) -> Rolled:
        seat, audience = (None, GM_ONLY) if secret else (figure.seat, None)
        return self.step.roll(Roll(count, sides, str(self.state.beat), figure.id, purpose, seat, audience))
