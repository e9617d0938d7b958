"""What one socket has been told, and what it has yet to be."""

import msgspec
from starlette.concurrency import run_in_threadpool

from tachiai.server.calls import Caller, HttpCall
from tachiai.server.matches import StoredMatch
from tachiai.server.states import chat_for, state_for
from tachiai.store.matches import Stamp
from tachiai.table.chat import Line

_encode = msgspec.json.Encoder().encode


class Feed:
    """Makes one socket's frames. A change that its viewer cannot see gives none, not even an empty one.

    It keeps no copy of the match, so one that is watched but idle leaves memory like any other.
    """

    def __init__(self, call: HttpCall, after: int) -> None:
        self.call = call
        self._after = after
        self._stamp: Stamp | None = None
        self._seat: str | None = None
        # Hashes of what was last sent, which take a thousandth of its memory.
        self._state: int | None = None
        self._chat = hash(b"[]")

    async def news(self, stored: StoredMatch | None = None) -> list[bytes]:
        """The frames to send about a match that has just been stored, or else about the match as it is now.

        The token is checked each time, which ends the feed of a seat that has changed hands.
        """
        if stored and self._stamp and stored.stamp.seat_revision == self._stamp.seat_revision:
            if not stored.stamp.is_news_after(self._stamp):
                return []
            if self._is_all_in_memory(caller := self.call.caller_in(stored)):
                return self._frames_for(caller)
        return await run_in_threadpool(lambda: self._frames_for(self.call.caller()))

    def _is_all_in_memory(self, caller: Caller) -> bool:
        """Whether the frames can be made without reading the store, and so on the event loop."""
        # With real dice, which rulings are open depends on entries that may not be at hand.
        if self._may_lack_chat(caller) or caller.table.state.options.real_dice:
            return False
        return caller.table.match.history.has_at_hand(caller.reader, self._after)

    def _frames_for(self, caller: Caller) -> list[bytes]:
        if self._stamp is None:
            # An `after` from beyond the end, as when a backup was restored, must not hide the events to come.
            self._after = min(self._after, caller.table.match.history.summary.seen_by(caller.reader))
        chat = self._chat_frames(chat_for(self.call.site, caller)) if self._may_lack_chat(caller) else []
        return self._state_frames(caller) + chat

    def _may_lack_chat(self, caller: Caller) -> bool:
        told = self._stamp.chat_revision if self._stamp else 0
        return caller.stored.stamp.chat_revision != told or (told > 0 and caller.seat != self._seat)

    def _state_frames(self, caller: Caller) -> list[bytes]:
        state = state_for(caller)
        events = caller.table.match.history.shared_events(caller.reader, self._after)
        # A draft is no news to the program that saved it.
        undrafted = _encode(msgspec.structs.replace(state, draft=None) if state.draft else state)
        is_news = bool(events) or hash(undrafted) != self._state
        self._stamp, self._seat, self._state = caller.stored.stamp, caller.seat, hash(undrafted)
        self._after += len(events)
        fields = _encode(state) if state.draft else undrafted
        return [b'{"type":"state",%b,"events":%b}' % (fields[1:-1], _encode(events))] if is_news else []

    def _chat_frames(self, lines: list[Line]) -> list[bytes]:
        encoded = _encode(lines)
        told, self._chat = self._chat, hash(encoded)
        return [] if told == self._chat else [b'{"type":"chat","lines":%b}' % encoded]
