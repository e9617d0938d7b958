"""Simulating duels, by the Python rules or by a compiled kernel."""

from tachiai.games.gamebook.simulation.subject import SUBJECT

__all__ = ["SUBJECT"]
