"""What one socket has been told, and what it has yet to be."""

from starlette.concurrency import run_in_threadpool

from tachiai.core.events import Data
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.errors import HttpError
from tachiai.server.frames import PatchFrames, WholeFrames
from tachiai.server.matches import StoredMatch
from tachiai.server.one_language import in_language
from tachiai.server.states import chat_for
from tachiai.store.matches import Stamp
from tachiai.text import LANGUAGES, Language, Message


class Feed:
    """Makes one socket's frames. A change that its viewer cannot see gives none, not even an empty one.

    It keeps no copy of the match, so one that is watched but idle leaves memory like any other.
    """

    def __init__(
        self, call: HttpCall, after: int, language: Language | None = None, changes_only: bool = False
    ) -> None:
        self.call = call
        self._after = after
        self._stamp: Stamp | None = None
        self._seat: str | None = None
        self._language = language
        self._frames = PatchFrames() if changes_only else WholeFrames()

    async def news(self, stored: StoredMatch | None = None) -> list[bytes]:
        """The frames to send about a match that has just been stored, or else about the match as it is now.

        The token is checked each time, which ends the feed of a seat that has changed hands.
        """
        if stored and self._stamp and stored.stamp.seat_revision == self._stamp.seat_revision:
            if not stored.stamp.is_news_after(self._stamp):
                return []
            caller = self.call.caller_in(stored)
            if (events := self._events_if_all_in_memory(caller)) is not None:
                return self._frames_for(caller, events, None)
        return await run_in_threadpool(self._frames_from_the_store)

    def _events_if_all_in_memory(self, caller: Caller) -> list[Data] | None:
        """None unless the frames can be made without reading the store, and so on the event loop."""
        table = caller.table
        # With real dice, which rulings are open depends on entries that may not be at hand.
        if self._may_lack_chat(caller) or table.state.options.real_dice:
            return None
        return table.match.history.events_at_hand(caller.reader, self._after)

    def _frames_from_the_store(self) -> list[bytes]:
        caller = self.call.caller()
        history = caller.table.match.history
        if self._stamp is None:
            # An `after` from beyond the end, as when a backup was restored, must not hide the events to come.
            self._after = min(self._after, history.summary.seen_by(caller.reader))
        chat = self._frames.chat(chat_for(self.call.site, caller)) if self._may_lack_chat(caller) else None
        return self._frames_for(caller, history.shared_events(caller.reader, self._after), chat)

    def _frames_for(self, caller: Caller, events: list[Data], chat: bytes | None) -> list[bytes]:
        state = self._frames.state(caller, events)
        self._stamp, self._seat = caller.stored.stamp, caller.seat
        self._after += len(events)
        if self._language is None:
            return [frame for frame in (state, chat) if frame]
        _require_no_seat_like_a_language(caller)
        return [in_language(frame, self._language) for frame in (state, chat) if frame]

    def _may_lack_chat(self, caller: Caller) -> bool:
        told = self._stamp.chat_revision if self._stamp else 0
        return caller.stored.stamp.chat_revision != told or (told > 0 and caller.seat != self._seat)


def _require_no_seat_like_a_language(caller: Caller) -> None:
    """What is given by seat would be taken for a text that is given by language."""
    seats = caller.table.match.seats
    for seat in LANGUAGES:
        if seat in seats:
            message = Message(
                "This match has a seat called {seat}, so it can be sent only in both languages.", seat=seat
            )
            raise HttpError(422, "illegal", message, "language")
