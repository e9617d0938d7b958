"""One book's hints against another, with the caches that make a position cheap once the pair has been met."""

from functools import lru_cache
from hashlib import blake2b
from threading import Lock

import msgspec
from cachetools import LRUCache, cached
from msgspec import Struct

from tachiai.games.gamebook.content.books.model import RANGES, Book, range_of_move
from tachiai.games.gamebook.web.hints import words
from tachiai.games.gamebook.web.hints.claims import Claim, Verdicts, claims_of
from tachiai.games.gamebook.web.hints.kinds import Kinds
from tachiai.games.gamebook.web.hints.meetings import Meetings
from tachiai.games.gamebook.web.hints.replies import Replies
from tachiai.text import Message

MATCHUPS_KEPT = 48


class Advice(Struct, frozen=True):
    claims: tuple[Claim, ...]
    sentences: tuple[words.Sentence, ...]
    caveats: tuple[Message, ...]


class Matchup:
    def __init__(self, own: Book, theirs: Book) -> None:
        self._books = own, theirs
        self.meetings = Meetings(own, theirs)
        self.kinds = {at_range: Kinds(theirs, at_range) for at_range in RANGES}
        self.advice = lru_cache(256)(self._advice)

    def _advice(self, move: int, verdicts: Verdicts, asked: Replies, caveats: tuple[Message, ...]) -> Advice:
        claims = tuple(claims_of(move, verdicts, self.kinds[range_of_move(move)], asked))
        return Advice(claims, tuple(words.in_words(claim, *self._books) for claim in claims), caveats)


def _content_of(own: Book, theirs: Book) -> bytes:
    return blake2b(msgspec.json.encode((own, theirs)), digest_size=16).digest()


@cached(LRUCache(MATCHUPS_KEPT), key=_content_of, lock=Lock())
def matchup_of(own: Book, theirs: Book) -> Matchup:
    return Matchup(own, theirs)
