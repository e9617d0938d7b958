"""The last lines of each match's chat, in memory. What is new is read from the store once, for all who hear it."""

import threading
from dataclasses import dataclass, field

from cachetools import LRUCache

from tachiai.store import chat
from tachiai.store.chat import NumberedLine
from tachiai.store.database import Database
from tachiai.store.matches import Origin
from tachiai.table.chat import Line, Topic

LINES_KEPT = 100_000
# Further behind than this, reading the last lines afresh is less work than catching up.
LONGEST_GAP = 500


@dataclass
class _Tail:
    """The last lines that one seat hears of one topic, or of all."""

    lines: list[NumberedLine] = field(default_factory=list)
    most: int = 0
    """The most that anyone has asked for."""
    is_whole: bool = False

    def add(self, heard: list[NumberedLine]) -> None:
        self.lines += heard
        if len(self.lines) > self.most:
            del self.lines[: -self.most]
            self.is_whole = False


class _MatchChat:
    def __init__(self, database: Database, match_id: str) -> None:
        self._database = database
        self._id = match_id
        self._lock = threading.Lock()
        self._revision = 0
        self._tails: dict[tuple[str | None, Topic | None], _Tail] = {}
        self.size = 1

    def last(self, revision: int, seat: str | None, most: int, topic: Topic | None) -> tuple[Line, ...]:
        with self._lock:
            if revision > self._revision:
                self._catch_up(revision)
            tail = self._tails.setdefault((seat, topic), _Tail())
            tail.most = max(tail.most, most)
            if len(tail.lines) < most and not tail.is_whole:
                self._reach_back(tail, seat, topic)
            self.size = 1 + sum(len(each.lines) for each in self._tails.values())
            return tuple([each.line for each in tail.lines[-most:]])

    def _catch_up(self, revision: int) -> None:
        changes = revision - self._revision
        if changes > LONGEST_GAP:
            self._tails.clear()
        if self._tails:
            new = self._database.read(chat.said_between, self._id, self._revision, revision)
            if len(new) < changes:
                self._take_edits_and_deletions()
            for (seat, topic), tail in self._tails.items():
                tail.add([each for each in new if each.line.is_heard_by(seat) and topic in (None, each.line.topic)])
        self._revision = revision

    def _take_edits_and_deletions(self) -> None:
        kept = self._kept()
        for line_id, line in self._database.read(chat.changed_among, self._id, kept).items():
            if line is None:
                del kept[line_id]
            elif line != kept[line_id].line:
                kept[line_id] = NumberedLine(kept[line_id].number, line)
        for tail in self._tails.values():
            tail.lines = [kept[each.line.id] for each in tail.lines if each.line.id in kept]

    def _reach_back(self, tail: _Tail, seat: str | None, topic: Topic | None) -> None:
        before = tail.lines[0].number if tail.lines else self._revision + 1
        wanted = tail.most - len(tail.lines)
        older, kept = self._database.read(chat.heard_by, self._id, seat, wanted, topic, before), self._kept()
        tail.lines[:0] = [kept.get(each.line.id, each) for each in older]
        tail.is_whole = len(older) < wanted

    def _kept(self) -> dict[str, NumberedLine]:
        return {each.line.id: each for tail in self._tails.values() for each in tail.lines}


class ChatCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        # By origin, since a rematch that is deleted can be made again under the same ID.
        self._chats: LRUCache[Origin, _MatchChat] = LRUCache(LINES_KEPT, lambda kept: min(kept.size, LINES_KEPT))

    def last(self, origin: Origin, revision: int, seat: str | None, most: int, topic: Topic | None) -> tuple[Line, ...]:
        """Oldest first, and no older than this `chat_revision`."""
        if revision == 0 or most == 0:
            return ()
        with self._lock:
            kept = self._chats.setdefault(origin, _MatchChat(self._database, origin.id))
        lines = kept.last(revision, seat, most, topic)
        with self._lock:
            # The cache weighs a value only when it is put in.
            self._chats[origin] = kept
        return lines
