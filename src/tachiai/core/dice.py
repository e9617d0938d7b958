"""Dice: the referee's own (table-12), and those that a player or the master enters (table-13)."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import Data, Event
from tachiai.core.seeds import ROOT, Seeds, commitment, die
from tachiai.text import Message

LEAVE_TO_REFEREE: Data = {"dice": None}

Epochs = Annotated[str, Meta(pattern=r"\A[0-9]{1,18}\.[0-9]{1,18}(-[0-9]{1,18})?\Z")]
"""One epoch, or in a checkpoint a run of them."""


class Roll(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A roll that a game wants. Its dice depend on the turn, actor and purpose, and not on the rolls of others."""

    count: int
    sides: int
    turn: str
    """The game's name for the moment of play. It never returns to an earlier value in one line of play."""
    actor: str
    purpose: str
    seat: str | None = None
    """Who throws it at a table with real dice. None leaves it to the referee.

    All play waits for that seat, which everyone can see. So a roll whose very making is secret names no seat.
    """
    audience: tuple[str, ...] | None = None
    """A roll with an audience is secret, and comes from the epoch's secret seed."""


def kind_of_purpose(purpose: str) -> str:
    """The first word of a roll's purpose. The words after it only tell the roll from the actor's others."""
    return purpose.partition(" ")[0]


@lru_cache(maxsize=256)
def ways_to_roll(count: int, sides: int) -> Mapping[int, int]:
    """In how many ways so many dice give each total, from the lowest total up."""
    ways = Counter([0])
    for _ in range(count):
        before, ways = ways, Counter()
        for total, number in before.items():
            ways.update(dict.fromkeys(range(total + 1, total + sides + 1), number))
    return ways


class Override(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Values or a modifier for the next roll that fits. A field left as None fits any roll."""

    actor: str | None = None
    purpose: str | None = None
    turn: str | None = None
    index: int | None = None
    values: tuple[int, ...] | None = None
    modifier: int = 0

    def fits(self, roll: Roll, index: int) -> bool:
        # A master names a kind of roll. One that is tied to a turn means one very roll.
        is_of_the_kind = self.turn is None and self.purpose == kind_of_purpose(roll.purpose)
        wanted = (self.actor, None if is_of_the_kind else self.purpose, self.turn, self.index)
        actual = (roll.actor, roll.purpose, roll.turn, index)
        named = all(want is None or want == have for want, have in zip(wanted, actual, strict=True))
        return named and (self.values is None or could_show(roll, self.values))


class DiceState(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    real: bool = False
    """The players throw real dice and enter them."""
    entropy: tuple[str, ...] = ()
    earlier_entropy: dict[str, int] = {}
    """By `roll_key`: how much of `entropy` there was for a roll that is to be made again with the same dice."""
    line: int = 1
    scene: int = 1
    turn: str = ""
    thrown: dict[str, int] = {}
    """How many dice each actor has thrown for each purpose in this turn."""
    overrides: tuple[Override, ...] = ()
    entered: tuple[Override, ...] = ()
    unrevealed: tuple[Epochs, ...] = ()
    unrevealed_secret: tuple[Epochs, ...] = ()

    @property
    def epoch(self) -> str:
        return f"{self.line}.{self.scene}"

    def unrevealed_of(self, secret: bool) -> tuple[str, ...]:
        return self.unrevealed_secret if secret else self.unrevealed


class Rolled(Event, frozen=True):
    turn: str
    actor: str
    purpose: str
    index: int
    sides: int
    values: tuple[int, ...]
    modifier: int
    source: Literal["seed", "entered", "master"]
    epoch: str
    rule: str

    @property
    def total(self) -> int:
        return sum(self.values) + self.modifier


def roll_key(epoch: str, secret: bool, turn: str, actor: str, purpose: str, index: int) -> str:
    """What a roll has in common with itself, when it is made again with the same dice."""
    return f"{epoch} {'secret' if secret else 'open'} {turn} {actor} {purpose} {index}"


def key_of_rolled(event: Data) -> str:
    is_secret = event["audience"] is not None
    return roll_key(event["epoch"], is_secret, event["turn"], event["actor"], event["purpose"], event["index"])


class EpochOpened(Event, frozen=True):
    epoch: str
    seed_hash: str
    secret_seed_hash: str
    root_hash: str
    secret_root_hash: str
    rule: str = "table-12"


class DiceNeededError(Exception):
    """Suspends a resolution until a player has entered a roll."""

    def __init__(self, roll: Roll, index: int) -> None:
        self.roll = roll
        self.index = index


def could_show(roll: Roll, values: tuple[int, ...]) -> bool:
    return len(values) == roll.count and all(type(value) is int and 1 <= value <= roll.sides for value in values)


def check_entered(roll: Roll, order: object) -> tuple[int, ...] | None:
    """The dice in an order such as `{"dice": [3, 4]}`. `{"dice": None}` leaves this roll to the referee."""
    match order:
        case {"dice": None, **rest} if not rest:
            return None
        case {"dice": [*values], **rest} if not rest and could_show(roll, tuple(values)):
            return tuple(values)
    message = Message("Enter {count} dice, each from 1 to {sides}.", count=roll.count, sides=roll.sides)
    raise OrderError(message, field="dice", rule="table-13")


def open_epoch(dice: DiceState, seeds: Seeds) -> tuple[DiceState, EpochOpened]:
    epoch = dice.epoch
    opened = replace(
        dice,
        unrevealed=tuple(dict.fromkeys((*dice.unrevealed, epoch))),
        unrevealed_secret=tuple(dict.fromkeys((*dice.unrevealed_secret, epoch))),
    )
    hashes = (commitment(seeds.seed(name, secret)) for name in (epoch, ROOT) for secret in (False, True))
    return opened, EpochOpened(epoch, *hashes)


def _take(overrides: tuple[Override, ...], roll: Roll, index: int) -> tuple[Override | None, tuple[Override, ...]]:
    for place, override in enumerate(overrides):
        if override.fits(roll, index):
            return override, overrides[:place] + overrides[place + 1 :]
    return None, overrides


def throw(dice: DiceState, seeds: Seeds, roll: Roll) -> tuple[DiceState, Rolled]:
    secret, epoch = roll.audience is not None, dice.epoch
    thrown = dice.thrown if dice.turn == roll.turn else {}
    # Secret dice are counted apart, or an open roll's index would give their number away.
    counter = f"{'secret' if secret else 'open'} {roll.actor} {roll.purpose}"
    index = thrown.get(counter, 0)
    by_master, overrides = _take(dice.overrides, roll, index)
    by_player, entered = _take(dice.entered, roll, index)
    source: Literal["seed", "entered", "master"]
    if by_master and by_master.values:
        source, values = "master", by_master.values
    elif by_player and by_player.values:
        source, values = "entered", by_player.values
    elif dice.real and roll.seat and not by_player:
        raise DiceNeededError(roll, index)
    else:
        seed, indexes = seeds.seed(epoch, secret), range(index, index + roll.count)
        source = "seed"
        entropy = dice.entropy
        if dice.earlier_entropy:
            key = roll_key(epoch, secret, roll.turn, roll.actor, roll.purpose, index)
            entropy = entropy[: dice.earlier_entropy.get(key)]
        values = tuple(die(seed, entropy, roll.turn, roll.actor, roll.purpose, n, roll.sides) for n in indexes)
    modifier = by_master.modifier if by_master else 0
    rolled = Rolled(
        *(roll.turn, roll.actor, roll.purpose, index, roll.sides, values, modifier, source, epoch),
        rule="table-12" if source == "seed" and not modifier else "table-13",
        audience=roll.audience,
    )
    thrown = {**thrown, counter: index + roll.count}
    return replace(dice, turn=roll.turn, thrown=thrown, overrides=overrides, entered=entered), rolled
