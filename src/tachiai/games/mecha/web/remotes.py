"""A machine's remote weapons in its draft, and the edits that send them out, steer them and call them back."""

from collections.abc import Iterable
from dataclasses import dataclass

from tachiai.core.events import Data
from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.preview import PlanPreview
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.state import Drone
from tachiai.games.mecha.view import RemoteStore

STAND_OFF = 2
"""How far from an enemy they are sent: near enough to hit, and out of its way."""


@dataclass(frozen=True)
class RemoteDraft:
    id: str
    store: RemoteStore
    drone: Drone | None
    """Where the draft leaves it. None if it is aboard."""
    places: tuple[Hex, ...]
    """Where the draft could put it."""
    home: Hex
    aim: Hex
    """What it is turned toward when it is moved."""
    recalls: tuple[str, ...]

    @property
    def hex(self) -> Hex:
        return self.drone.hex if self.drone else self.home

    @property
    def other_recalls(self) -> list[str]:
        return [name for name in self.recalls if name != self.id]

    def placed(self, place: Hex, facing: int | None = None) -> Data:
        placing = {"to": place, "facing": facing or hexes.toward(place, self.aim)}
        return {f"remotes.{self.id}": placing, "recall": self.other_recalls}

    def nudged(self, direction: int) -> Data | None:
        place = hexes.shifted(self.hex, hexes.STEPS[direction])
        return self.placed(place) if place in self.places else None

    def turned(self, facing: int) -> Data | None:
        return self.placed(self.hex, facing) if self.hex in self.places else None

    @property
    def left_alone(self) -> Data:
        return {f"remotes.{self.id}": None, "recall": self.other_recalls}

    @property
    def recalled(self) -> Data:
        return self.left_alone | {"recall": [*self.other_recalls, self.id]}


def remotes_in(
    draft: Plan, preview: PlanPreview, places: dict[str, tuple[Hex, ...]], threats: list[Hex]
) -> list[RemoteDraft]:
    """`threats` are where the enemies would drift to."""
    ahead = hexes.shifted(preview.hex, hexes.STEPS[preview.facing])
    aim = min(threats, key=lambda place: hexes.distance(preview.hex, place), default=ahead)
    return [
        RemoteDraft(name, store, preview.remotes.get(name), places.get(name, ()), preview.hex, aim, draft.recall)
        for name, store in preview.stores.remotes.items()
    ]


def sent_at_the_enemy(remotes: list[RemoteDraft], avoiding: Iterable[Hex] = ()) -> Data:
    """Each to a hex of its own, as near to its aim as is safe."""
    edit: Data = {}
    taken = set(avoiding)
    for remote in (each for each in remotes if each.places):
        free = [place for place in remote.places if place not in {*taken, remote.home}] or list(remote.places)
        _, _, best = min(
            (abs(hexes.distance(place, remote.aim) - STAND_OFF), hexes.distance(place, remote.home), place)
            for place in free
        )
        taken.add(best)
        edit |= remote.placed(best)
    sent = {remote.id for remote in remotes}
    return edit | {"recall": [name for name in remotes[0].recalls if name not in sent]} if edit else {}
