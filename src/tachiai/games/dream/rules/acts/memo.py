"""Writing in the shared memo (dream-34)."""

from tachiai.core.errors import OrderError
from tachiai.games.dream.rules.acts.types import SpliceMemo, WriteMemo
from tachiai.games.dream.rules.events.rulings import MemoWritten
from tachiai.games.dream.rules.memo import Memo, check_size, lines_in, lines_of, memo_of
from tachiai.games.dream.rules.memo_merge import merged, spliced, splices_between
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.text import Message


def as_splices(memo: Memo, act: WriteMemo) -> SpliceMemo:
    """The act as the record keeps it: only the lines that it changes in the memo as that now stands."""
    base, typed, saved = lines_in(act.before), lines_in(act.text), lines_of(memo)
    check_size(base)
    check_size(typed)
    joined = merged(base, saved, typed)
    check_size(joined.lines)
    return SpliceMemo(splices=splices_between(saved, joined.lines), clashed=joined.clashed)


def splice_memo(room: RoomWriter, seat: str, act: SpliceMemo) -> None:
    saved = lines_of(room.state.memo)
    if (changed := spliced(saved, act.splices)) is None:
        raise OrderError(Message("The memo has changed since then."), code="stale", field="splices", rule="dream-34")
    lines = lines_in("\n".join(changed))
    check_size(lines)
    if lines != saved or act.clashed:
        room.change(memo=memo_of(lines))
        figure = room.figure_of(seat)
        room.log(MemoWritten(seat, room.name(figure.id) if figure else None, act.clashed, audience=room.players))
