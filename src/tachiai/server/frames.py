"""The two ways in which a program's socket is told of the state and the chat: whole, or by what has changed."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from tachiai.core.events import Data, Viewer
from tachiai.server.calls import Caller
from tachiai.server.json_patch import Replace, patch_between, patch_by_id
from tachiai.server.states import MatchState, state_for
from tachiai.table.chat import Line

_encode = msgspec.json.Encoder().encode


class WholeFrames:
    """Each method gives a frame, or None if it has no news. A draft is no news to the program that saved it."""

    def __init__(self) -> None:
        # Hashes of what was last sent, which take a thousandth of its memory.
        self._state: int | None = None
        self._chat = hash(b"[]")

    def state(self, caller: Caller, events: Sequence[Data]) -> bytes | None:
        state = state_for(caller)
        undrafted = _encode(replace(state, draft=None) if state.draft else state)
        told, self._state = self._state, hash(undrafted)
        if told == self._state and not events:
            return None
        return _state_frame(_encode(state) if state.draft else undrafted, events)

    def chat(self, lines: Sequence[Line]) -> bytes | None:
        encoded = _encode(lines)
        told, self._chat = self._chat, hash(encoded)
        return None if told == self._chat else _chat_frame(encoded)


class PatchFrames:
    """Gives a frame whenever `WholeFrames` would. Each but the first of its kind is a patch to the one before."""

    def __init__(self) -> None:
        self._undrafted: MatchState | None = None
        self._source: tuple[str, Viewer] | None = None
        """The digest of the last entry, and the viewer, that the view was made from."""
        self._draft = b"null"
        self._lines: dict[str, Line] | None = None

    def state(self, caller: Caller, events: Sequence[Data]) -> bytes | None:
        told, source = self._undrafted, (caller.table.match.history.summary.digest, caller.viewer)
        # Sealing an order adds no entry, and so changes no view.
        state = state_for(caller, told.view if told and source == self._source else None)
        self._source, self._undrafted = source, replace(state, draft=None) if state.draft else state
        if told is None:
            self._draft = _encode(state.draft)
            return _state_frame(_encode(state), events)
        patch = patch_between(told, self._undrafted)
        if not patch and not events:
            return None
        # A draft is any JSON, and Python would take its 1 and its true for the same.
        if (draft := _encode(state.draft)) != self._draft:
            self._draft = draft
            patch.append(Replace("/draft", state.draft))
        return _encode({"type": "state_patch", "patch": patch, "events": events})

    def chat(self, lines: Sequence[Line]) -> bytes | None:
        told, by_id = self._lines, {line.id: line for line in lines}
        if by_id == (told or {}):
            return None
        self._lines = by_id
        if told is None:
            return _chat_frame(_encode(lines))
        edits = [
            Replace(f"/lines/{index}", line) for index, line in enumerate(lines) if told.get(line.id, line) != line
        ]
        return _encode({"type": "chat_patch", "patch": [*patch_by_id(list(told), by_id, "/lines"), *edits]})


def _state_frame(state: bytes, events: Sequence[Data]) -> bytes:
    return b'{"type":"state",%b,"events":%b}' % (state[1:-1], _encode(events))


def _chat_frame(lines: bytes) -> bytes:
    return b'{"type":"chat","lines":%b}' % lines
