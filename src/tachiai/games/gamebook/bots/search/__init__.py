"""Judging a duel with no solution, in plain Python. The work is bounded by counts, never by the clock."""
