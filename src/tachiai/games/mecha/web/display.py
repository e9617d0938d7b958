"""All that the battle's templates show, from one viewer's view alone."""

from dataclasses import dataclass
from functools import cached_property

import msgspec

from tachiai.core.events import Data
from tachiai.games.mecha.view import BattleView
from tachiai.games.mecha.web.known_battle import known_to
from tachiai.games.mecha.web.machine_cards import MachineCard, cards_in
from tachiai.games.mecha.web.marks import Marks, marks_of
from tachiai.games.mecha.web.planner import Planner, planner_for
from tachiai.games.mecha.web.playback import PlayedPhase
from tachiai.games.mecha.web.rulings.positions import marks_on_the_sheet
from tachiai.games.mecha.web.rulings.screen import RulingScreen
from tachiai.games.mecha.web.situation import Situation
from tachiai.web.game_pages import LivePage


@dataclass(frozen=True)
class StillDisplay:
    """For a replay, a door or a correction. Nothing is worked out until it is drawn."""

    data: Data
    events: list[Data]

    beats = ()
    planner = None
    opened = None
    """Such a page cannot ask for more, so its drawers come filled."""

    @cached_property
    def view(self) -> BattleView:
        return msgspec.convert(self.data, BattleView)

    @cached_property
    def situation(self) -> Situation:
        return Situation(self.view)

    @cached_property
    def cards(self) -> dict[str, MachineCard]:
        return cards_in(self.situation)

    @cached_property
    def marks(self) -> Marks:
        return marks_of(self.events)

    @property
    def played(self) -> tuple[int, str] | None:
        """The turn and the phase of the last of the events that left a mark."""
        marking = [event for event in self.events if event.get("kind") in ("moved", "target_declared", "attacked")]
        return (marking[-1]["turn"], marking[-1]["phase"]) if marking else None


@dataclass(frozen=True)
class LiveDisplay:
    """For the match page, which adds the latest turn's playback and the plans that are being written."""

    situation: Situation
    cards: dict[str, MachineCard]
    marks: Marks
    beats: list[PlayedPhase]
    planner: Planner | None
    opened: frozenset[str]
    """What the page has asked for."""
    rulings: RulingScreen | None

    @property
    def view(self) -> BattleView:
        return self.situation.view


def live_display(_still: StillDisplay, page: LivePage) -> LiveDisplay:
    caller, known = page.caller, known_to(page.caller)
    playback, planner = known.playback(page.call.site, caller), planner_for(page.call.site, caller, known, page.opened)
    marks = marks_on_the_sheet(known.view, known.view.sheet, playback) if known.view.sheet else playback.marks
    opened = frozenset(page.opened)
    return LiveDisplay(known.situation, known.cards, marks, playback.beats, planner, opened, known.rulings)
