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
    is_partner_own: bool

    @property
    def is_agreed(self) -> bool:
        return self.partner.draft.dock == self.plot.id

    @property
    def is_kept(self) -> bool:
        own, other = self.plot.preview, self.partner.preview
        return self.is_agreed and (own.hex, own.altitude) == (other.hex, other.altitude)

    @property
    def meetings(self) -> list[Meeting]:
        """The cheapest. Another player's machine is met where its plan ends."""
        own, end = self.plot.reach.routes, self.partner.preview.hex
        other = self.partner.reach.routes if self.is_partner_own else {}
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


@dataclass(frozen=True)
class Docking:
    """What the side's other plans mean for one machine's choice of form."""

    machine: str
    docks: dict[str, str | None]
    """With whom each of the player's machines plans to dock."""
    pair: DockingPair | None

    def with_partner(self, partner: str | None) -> dict[str, Data]:
        """The edits that make the player's other machines agree to this one's docking, or to its not docking."""
        parted: dict[str, Data] = {name: {"dock": None} for name, dock in self.docks.items() if dock == self.machine}
        return parted | {name: {"dock": self.machine, "transform": None} for name in self.docks if name == partner}
