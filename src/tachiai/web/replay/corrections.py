"""A match's corrections, which say whether an earlier frame was abandoned. The store is searched for them once."""

import threading
from dataclasses import dataclass

import msgspec
from cachetools import LRUCache

from tachiai.core.causes import Correction
from tachiai.core.entries import Entry
from tachiai.server.matches import StoredMatch
from tachiai.store import entry_texts
from tachiai.store.database import Database
from tachiai.store.matches import Origin
from tachiai.web.happening import Happening

MATCHES_KEPT = 200
CAUSE_AS_STORED = '"cause":{"kind":"correction"'


@dataclass(frozen=True)
class _Search:
    count: int = 0
    """The entries that were searched."""
    found: tuple[Happening, ...] = ()


_SEARCHES: LRUCache[Origin, _Search] = LRUCache(MATCHES_KEPT)
_LOCK = threading.Lock()


def corrections_in(database: Database, stored: StoredMatch) -> list[Happening]:
    """Oldest first."""
    summary = stored.table.match.history.summary
    with _LOCK:
        search = _SEARCHES.get(stored.origin, _Search())
    if search.count < summary.count:
        texts = database.read(entry_texts.containing, stored.id, range(search.count, summary.count), CAUSE_AS_STORED)
        entries = (msgspec.json.decode(text, type=Entry) for text in texts)
        new = (Happening.of(entry) for entry in entries if isinstance(entry.cause, Correction))
        search = _Search(summary.count, (*search.found, *new))
        with _LOCK:
            _SEARCHES[stored.origin] = search
    return [each for each in search.found if each.step <= summary.step]
