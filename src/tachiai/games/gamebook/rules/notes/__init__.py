"""Applying a note, which is a printed rule that the referee cannot apply by itself (duel-36)."""
