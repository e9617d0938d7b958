"""What a room's timeline shows of talk, dice and rulings."""

import msgspec

from tachiai.core.dice import kind_of_purpose
from tachiai.core.events import MASTER
from tachiai.dice import Result
from tachiai.games.dream.rules.events.rooms import ChatRolled, Portrait
from tachiai.games.dream.web.cast import Cast, Character
from tachiai.games.dream.web.speakers import RoomSpeakers
from tachiai.table.chat import Line
from tachiai.table.holders import has_changed_hands
from tachiai.table.narration import LogLine

BOOKKEEPING = ("opened", "terms_set", "epoch_opened", "entropy_added", "seed_revealed", "play_began", "agreed")
SEEN_OR_HEARD = ("expressions_revised", "expression_shown", "music_changed")


class Talk(msgspec.Struct, frozen=True):
    """A line of talk, with the little that it shows of the room."""

    line: Line
    character: Character | None
    """Who spoke it, if they are still here."""
    speaker: object
    initial: str
    """In place of a portrait."""
    hearer: object
    """To whom it was whispered."""
    may_edit: bool
    may_delete: bool


def talk_of(line: Line, cast: Cast, speakers: RoomSpeakers, reader: str | None = None) -> Talk:
    is_own = reader == line.seat and not has_changed_hands(speakers.holders, line.seat, line.after)
    return Talk(
        line,
        character=cast.by_id.get(line.voice.id) if line.voice else None,
        speaker=speakers.of_line(line),
        initial="GM" if line.seat == MASTER else (speakers.own_name(line.seat, line.after)[:1] or line.seat).upper(),
        hearer=_hearer(line, cast, speakers),
        may_edit=is_own,
        may_delete=reader in (line.seat, MASTER),
    )


def _hearer(line: Line, cast: Cast, speakers: RoomSpeakers) -> object:
    if line.channel == "all" or not line.audience:
        return None
    return cast.player(MASTER) if line.audience == (line.seat,) else speakers.of_seat(line.audience[-1], line.after)


def roll_in(line: LogLine) -> tuple[object, Result, Portrait | None] | None:
    """Who rolled, as the log names them, what came of it, and how they looked."""
    if line.event.get("kind") != "chat_rolled" or not line.of_play:
        return None
    rolled = msgspec.convert(line.event, ChatRolled)
    return (line.text.values["name"], rolled.result, rolled.portrait) if rolled.result else None


def is_worth_reading(line: LogLine) -> bool:
    """A command's answer already shows its dice."""
    kind = line.event.get("kind")
    if kind in SEEN_OR_HEARD:
        return False
    return kind not in BOOKKEEPING and not (kind == "rolled" and kind_of_purpose(line.event["purpose"]) == "chat")
