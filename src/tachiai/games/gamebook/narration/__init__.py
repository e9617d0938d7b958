"""The duel in words."""
