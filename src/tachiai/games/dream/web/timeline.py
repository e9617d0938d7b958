"""Talk, dice and rulings as one stream, in the order in which they happened."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import groupby

import msgspec

from tachiai.core.events import MASTER
from tachiai.dice import Result
from tachiai.games.dream.rules.events import ChatRolled
from tachiai.games.dream.web.cast import Cast, Character
from tachiai.table.chat import Line
from tachiai.table.narration import LogLine
from tachiai.web.logged_step import LoggedStep

BOOKKEEPING = ("opened", "terms_set", "epoch_opened", "entropy_added", "seed_revealed", "play_began", "agreed")


class Talk(msgspec.Struct, frozen=True):
    """A line of talk, with the little that it shows of the room."""

    line: Line
    character: Character | None
    """Who spoke it, if they are still here."""
    player: str | None
    hearer: object
    """To whom it was whispered."""
    may_delete: bool


def talk_of(line: Line, cast: Cast, player: str | None = None, reader: str | None = None) -> Talk:
    character = cast.by_id.get(line.voice.id) if line.voice else None
    hearer = cast.player(MASTER if line.audience == (line.seat,) else line.audience[-1]) if line.audience else None
    return Talk(line, character, player, hearer, reader in (line.seat, MASTER))


class TimelineItem(msgspec.Struct, frozen=True):
    """A line of talk, or else a step of play."""

    at: str
    step: int
    said: Line | None = None
    told: tuple[LogLine, ...] = ()
    abandoned: bool = False

    @property
    def has_a_roll(self) -> bool:
        return any(line.event.get("kind") == "chat_rolled" and line.of_play for line in self.told)

    @staticmethod
    def roll_in(line: LogLine) -> tuple[ChatRolled, Result] | None:
        if line.event.get("kind") != "chat_rolled" or not line.of_play:
            return None
        rolled = msgspec.convert(line.event, ChatRolled)
        return (rolled, rolled.result) if rolled.result else None


def timeline_of(steps: Iterable[LoggedStep], talk: Iterable[Line]) -> list[TimelineItem]:
    """Oldest first, as the `talk` must be."""
    said = (TimelineItem(line.at, line.after, said=line) for line in talk)
    played = (item for step in sorted(steps, key=lambda step: step.number) for item in _items_of(step))
    return list(heapq.merge(played, said, key=_place_of))


def _place_of(item: TimelineItem) -> tuple[int, str]:
    """A clock can be wrong, so it only places talk among the secrets that follow one open step."""
    is_open = any(line.event["audience"] is None for line in item.told)
    return item.step, "" if is_open else item.at


def _items_of(step: LoggedStep) -> Iterator[TimelineItem]:
    """A secret is counted in the open step before it, however much later it comes."""
    for at, told in groupby(filter(_is_worth_reading, step.lines), key=lambda line: line.event["at"]):
        yield TimelineItem(at or "", step.number, told=tuple(told), abandoned=step.abandoned)


def _is_worth_reading(line: LogLine) -> bool:
    """A command's answer already shows its dice."""
    kind = line.event.get("kind")
    return kind not in BOOKKEEPING and (kind, line.event.get("purpose")) != ("rolled", "chat")
