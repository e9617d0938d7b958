"""What a game logs events to, and rolls dice with, while it resolves orders or an act."""

from msgspec.structs import replace

from tachiai.core.dice import DiceState, Roll, Rolled, open_epoch, throw
from tachiai.core.events import Event
from tachiai.core.seeds import Seeds


class Step:
    """Collects the events, dice and cancelled requests of one resolution. It is thrown away if the game refuses."""

    __slots__ = ("cancelled", "dice", "events", "seeds")

    def __init__(self, dice: DiceState | None, seeds: Seeds) -> None:
        self.dice = dice
        self.seeds = seeds
        self.events: list[Event] = []
        self.cancelled: tuple[str, ...] = ()

    def log(self, *events: Event) -> None:
        self.events += events

    def cancel(self, *seats: str) -> None:
        """Withdraw these seats' open requests. A seat that is still asked gets a new one."""
        self.cancelled += seats

    def roll(self, roll: Roll) -> Rolled:
        self.dice, rolled = throw(self.held_dice(), self.seeds, roll)
        self.log(rolled)
        return rolled

    def new_scene(self) -> None:
        """Go on with new seeds, so that the old ones can be revealed before the match is over."""
        self.open_epoch(replace(self.held_dice(), scene=self.held_dice().scene + 1))

    def open_epoch(self, dice: DiceState) -> None:
        self.dice, opened = open_epoch(dice, self.seeds)
        self.log(opened)

    def held_dice(self) -> DiceState:
        if self.dice is None:
            raise TypeError(
                "there are no dice here: the game does not declare rolls_dice, or is starting or being corrected"
            )
        return self.dice
