"""One view of a match, which is drawn once for all the pages that show it."""

from collections.abc import Mapping

from tachiai.core.events import MASTER
from tachiai.core.requests import Sealed
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.matches import StoredMatch
from tachiai.web.board import MatchBoard
from tachiai.web.live.drawing import Drawing, draw


class PageView:
    def __init__(self, call: HttpCall, opened: Mapping[str, int], earlier: Drawing | None) -> None:
        self._call = call
        self._opened = opened
        self._drawing = earlier
        self._last: tuple[Caller, MatchBoard] | None = None

    def drawing_of(self, stored: StoredMatch, afresh: bool) -> Drawing:
        """The token is checked each time. `afresh` also reads again what is stored apart from the match."""
        caller = self._call.caller_in(stored)
        board = self._board_for(caller, afresh)
        if self._drawing is None or self._last is None or board is not self._last[1]:
            shown, self._drawing = self._drawing, draw(self._call, board, self._drawing)
            if shown and shown.digest != self._drawing.digest:
                # Here it is off the event loop.
                self._drawing.frame_after(shown)
        self._last = caller, board
        return self._drawing

    def rest(self) -> None:
        """Let go of the match, so that one that is watched but idle leaves memory like any other."""
        self._last = None

    def _board_for(self, caller: Caller, afresh: bool) -> MatchBoard:
        if self._last is None:
            return MatchBoard(self._call, caller, self._opened)
        before, board = self._last
        if afresh or _play_for(caller) != _play_for(before):
            return MatchBoard(self._call, caller, self._opened, board.display)
        if caller.stored.stamp.chat_revision != before.stored.stamp.chat_revision:
            return board.with_chat_of(caller.stored)
        return board


def _play_for(caller: Caller) -> tuple[float, int, list[Sealed | None]]:
    """What changes with anything on the caller's board but the chat: the revision, and the drafts of their side."""
    stored, seat, match = caller.stored, caller.seat, caller.table.match
    side = () if seat is None else (seat,) if seat == MASTER else match.rules.allies(match.state, seat)
    return stored.stamp.created_at, stored.stamp.revision, [stored.seating.drafts.get(each) for each in side]
