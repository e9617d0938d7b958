"""Stored tables. A change is made to a copy, written by compare-and-swap, and only then shown to anyone."""

from tachiai.server.matches.access import Answer, Rooms
from tachiai.server.matches.stored_match import Change, Room

__all__ = ["Answer", "Change", "Room", "Rooms"]
