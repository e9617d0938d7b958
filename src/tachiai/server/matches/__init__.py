"""Stored matches. A change is made to a copy, written by compare-and-swap, and only then shown to anyone."""

from tachiai.server.matches.access import Answer, StoredMatches
from tachiai.server.matches.stored_match import MatchChange, StoredMatch

__all__ = ["Answer", "MatchChange", "StoredMatch", "StoredMatches"]
