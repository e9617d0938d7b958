"""Two machines that mean to dock, and the hexes where they could."""

from dataclasses import dataclass

from tachiai.core.events import Data
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.web.machine_draft import MachineDraft

MOST_OFFERED = 5


@dataclass(frozen=True)
class Meeting:
    hex: Hex
    edit: Data
    partners_edit: dict[str, Data]


@dataclass(frozen=True)
class DockingPair:
    plot: MachineDraft
    partner: MachineDraft

    @property
    def is_agreed(self) -> bool:
        return self.partner.draft.dock == self.plot.id

    @property
    def is_kept(self) -> bool:
        own, other = self.plot.preview, self.partner.preview
        return self.is_agreed and (own.hex, own.altitude) == (other.hex, other.altitude)

    @property
    def meetings(self) -> list[Meeting]:
        """The cheapest. Another player's machine has no routes here, and is met where its plan ends."""
        own, other, end = self.plot.routes, self.partner.routes, self.partner.preview.hex
        if not other:
            return [Meeting(end, {"move": own[end].move}, {})] if end in own else []
        shared = [place for place in own if place in other and own[place].altitude == other[place].altitude]
        shared.sort(key=lambda place: (own[place].thrust + other[place].thrust, place))
        return [
            Meeting(
                place, {"move": own[place].move}, {self.partner.id: {"move": other[place].move, "dock": self.plot.id}}
            )
            for place in shared[:MOST_OFFERED]
        ]
