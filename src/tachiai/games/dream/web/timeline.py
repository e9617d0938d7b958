"""What a room's timeline shows of talk, dice and rulings."""

import msgspec

from tachiai.core.dice import kind_of_purpose
from tachiai.core.events import MASTER
from tachiai.dice import Result
from tachiai.games.dream.rules.events import ChatRolled
from tachiai.games.dream.web.cast import Cast, Character
from tachiai.table.chat import Line
from tachiai.table.narration import LogLine
from tachiai.web.timeline import TimelineItem

BOOKKEEPING = ("opened", "terms_set", "epoch_opened", "entropy_added", "seed_revealed", "play_began", "agreed")
SEEN_OR_HEARD = ("expression_shown", "music_changed")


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


def has_a_roll(item: TimelineItem) -> bool:
    return any(line.event.get("kind") == "chat_rolled" and line.of_play for line in item.told)


def roll_in(line: LogLine) -> tuple[ChatRolled, Result] | None:
    if line.event.get("kind") != "chat_rolled" or not line.of_play:
        return None
    rolled = msgspec.convert(line.event, ChatRolled)
    return (rolled, rolled.result) if rolled.result else None


def is_worth_reading(line: LogLine) -> bool:
    """A command's answer already shows its dice."""
    kind = line.event.get("kind")
    if kind in SEEN_OR_HEARD:
        return False
    return kind not in BOOKKEEPING and not (kind == "rolled" and kind_of_purpose(line.event["purpose"]) == "chat")
