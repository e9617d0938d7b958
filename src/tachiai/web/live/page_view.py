"""One view of a match, which is drawn once for all the pages that show it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum

from tachiai.core.events import MASTER
from tachiai.core.requests import Sealed
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.matches import StoredMatch
from tachiai.web.board import MatchBoard
from tachiai.web.live.drawing import Drawing, draw


class Need(IntEnum):
    """What a page wants to be brought up to date with. Each includes those before it."""

    NEWS = 0
    """Play, chat and its allies' drafts."""
    OWN_DRAFT = 1
    """Only while it is saving one, so that another tab's draft does not change what has been chosen in this."""
    ALL = 2
    """Also what is stored apart from the match."""


@dataclass(frozen=True)
class BoardSource:
    """What a board was made from."""

    revision: tuple[float, int]
    opened: Mapping[str, int]
    allied_drafts: list[Sealed | None]
    own_draft: Sealed | None
    chat_revision: int

    @classmethod
    def of(cls, caller: Caller, opened: Mapping[str, int]) -> "BoardSource":
        stamp, drafts, seat, match = caller.stored.stamp, caller.stored.seating.drafts, caller.seat, caller.table.match
        side = () if seat is None or seat == MASTER else match.rules.allies(match.state, seat)
        allied = [drafts.get(each) for each in side if each != seat]
        return cls((stamp.created_at, stamp.revision), opened, allied, drafts.get(seat or ""), stamp.chat_revision)


class PageView:
    def __init__(self, call: HttpCall, earlier: Drawing | None) -> None:
        self._call = call
        self._drawing = earlier
        self._last: tuple[BoardSource, MatchBoard] | None = None

    def drawing_of(self, stored: StoredMatch, opened: Mapping[str, int], need: Need) -> Drawing:
        """The token is checked each time, which ends the page of a seat that has changed hands."""
        caller = self._call.caller_in(stored)
        source, board = self._board_for(caller, BoardSource.of(caller, opened), need)
        if self._drawing is None or self._last is None or board is not self._last[1]:
            shown, self._drawing = self._drawing, draw(self._call, board, self._drawing)
            if shown and shown.digest != self._drawing.digest:
                # Here it is off the event loop.
                self._drawing.frame_after(shown)
        self._last = source, board
        return self._drawing

    def rest(self) -> None:
        """Let go of the match, so that one that is watched but idle leaves memory like any other."""
        self._last = None

    def _board_for(self, caller: Caller, source: BoardSource, need: Need) -> tuple[BoardSource, MatchBoard]:
        if self._last is None or need is Need.ALL:
            return source, MatchBoard(self._call, caller, source.opened)
        before, board = self._last
        wanted = source if need >= Need.OWN_DRAFT else replace(source, own_draft=before.own_draft)
        if replace(wanted, chat_revision=before.chat_revision) != before:
            return source, MatchBoard(self._call, caller, source.opened, board)
        return wanted, board if wanted == before else board.with_chat_of(caller.stored)
