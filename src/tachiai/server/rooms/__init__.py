"""Stored tables. A change is made to a copy, written by compare-and-swap, and only then shown to anyone."""

from tachiai.server.rooms.access import Answer, Rooms
from tachiai.server.rooms.room import Change, Room

__all__ = ["Answer", "Change", "Room", "Rooms"]
